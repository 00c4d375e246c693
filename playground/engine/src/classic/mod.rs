//! The classic game on three pegs, where every question has an answer by arithmetic.

mod position;
mod route;
mod tower;

pub use position::Position;
pub use route::Route;
pub use tower::TowerSolution;

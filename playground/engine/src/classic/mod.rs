//! The classic game on three pegs. Everything here is computed by arithmetic, with no search.

mod position;
mod route;
mod tower;

pub use position::Position;
pub use route::Route;
pub use tower::TowerSolution;

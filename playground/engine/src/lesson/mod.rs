//! The data behind the learning pages. The pages supply the text.
//!
//! Every lesson is about the classic game, with the tower on C as its goal.

mod blocks;
mod call_tree;
mod coach;
mod counter;
mod drill;
mod pascal;
mod reasoning;
mod trace;

pub use blocks::{BlockGame, Piece, Touch};
pub use call_tree::CallTree;
pub use coach::{Advice, Phase};
pub use counter::Tick;
pub use drill::Drill;
pub use pascal::{Place, pascal_rows};
pub use reasoning::{Finding, Thought, reasoning};
pub use trace::{Call, Event, Frame, Moment, Trace};

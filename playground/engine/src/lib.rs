//! The Tower of Hanoi, for the site generator and the browser alike. It has no I/O and no clock.
//!
//! [`Position`], [`TowerSolution`] and [`Route`] solve the classic game by arithmetic, for up to 64 discs.
//! [`Puzzle`] and [`State`] put that game and every other [`Variant`] behind one interface.
//!
//! The crate is part of `hanoi-site`, and its API is not stable.
//!
//! ```
//! use hanoi_engine::{Peg, Puzzle, Variant};
//!
//! let puzzle = Puzzle::standard(Variant::Classic, 3)?;
//! let (state, step) = puzzle.play(puzzle.start(), Peg::A, Peg::C)?;
//! assert_eq!(step.to_string(), "1 A C");
//! assert_eq!(state.to_string(), "CAA");
//! assert_eq!(puzzle.distance(state), 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod arithmetic;
mod classic;
mod count;
pub mod diagram;
mod disc;
pub mod discovery;
mod distances;
pub mod draft;
mod duration;
mod error;
pub mod exercise;
pub mod game;
mod hint;
pub mod lesson;
pub mod map;
mod notation;
mod peg;
pub mod problem;
mod puzzle;
mod rng;
mod rules;
pub mod scramble;
mod state;
mod variant;
pub mod verify;

pub use classic::{Position, Route, TowerSolution};
pub use count::{four_peg_moves, tower_moves};
pub use disc::{Colour, Disc};
pub use duration::{Duration, Unit};
pub use error::{NotationError, PuzzleError, Refusal};
pub use hint::{Hint, Reason};
pub use peg::{Move, Peg};
pub use puzzle::{Puzzle, Search};
pub use rng::Rng;
pub use rules::Variant;
pub use state::State;

/// The tallest tower whose move count fits in a `u64`.
pub const MAX_DISCS: u8 = 64;

/// Where the classic game ends.
const GOAL: Peg = Peg::C;

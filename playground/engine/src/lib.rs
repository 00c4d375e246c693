//! The Tower of Hanoi, for the site generator and the browser alike. It has no I/O and no clock.
//!
//! [`Position`], [`TowerSolution`] and [`Route`] solve the classic game by arithmetic, for up to 64 discs.
//! [`Puzzle`] and [`State`] put that game and every other [`Variant`] behind one interface.
//!
//! The modules that only serve the generator and the scripts of `hanoi-site` are hidden from this documentation.
//! The crate is part of that program, and its API is not stable.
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

#[doc(hidden)]
pub mod arithmetic;
mod classic;
mod count;
#[doc(hidden)]
pub mod diagram;
mod disc;
#[doc(hidden)]
pub mod discovery;
mod distances;
#[doc(hidden)]
pub mod draft;
mod duration;
mod error;
#[doc(hidden)]
pub mod exercise;
#[doc(hidden)]
pub mod game;
mod hint;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod map;
mod notation;
mod peg;
#[doc(hidden)]
pub mod problem;
mod puzzle;
mod rng;
mod rules;
#[doc(hidden)]
pub mod scramble;
mod state;
mod variant;
#[doc(hidden)]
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

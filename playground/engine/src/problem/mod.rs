//! What a problem expects, the marking of what a reader types, and which version of it each reader gets.
//!
//! ```
//! use hanoi_engine::problem::{Expected, Outcome, mark};
//!
//! let expected = Expected::Number(1023);
//! assert_eq!(mark(&expected, "1.023").verdict.outcome(), Outcome::Right);
//! assert_eq!(mark(&expected, "1024").verdict.outcome(), Outcome::Wrong);
//! assert_eq!(mark(&expected, "lots").verdict.outcome(), Outcome::Unreadable);
//! ```

mod deal;
mod expected;
mod marking;
mod path;
mod typed;
mod units;

pub use deal::{class_code, fingerprint, fingerprint_of_all, name_key, version_for_copy, version_for_name};
pub use expected::{Expected, FORMULA_SIZES, Kind, PAIR_SEPARATOR};
pub use marking::{MAX_ANSWER_LENGTH, Marked, Outcome, Unclear, Verdict, mark, mark_with_unit};
pub use path::{MarkedPath, Standing, mark_path};
pub use typed::{estimates, formulas};

use crate::{GOAL, Position};

/// [`scrambles`] examines every position, and eight discs already have 6,561.
pub const MAX_SCRAMBLED_DISCS: u8 = 8;

/// Each position that is not a tower and whose largest disc is not on C, with its distance from the tower on C.
///
/// Problems draw their versions from this, so its order must never change.
pub fn scrambles(discs: u8) -> impl Iterator<Item = (Position, u64)> {
    let is_scrambled = move |position: &Position| {
        let largest = position.peg_of(discs);
        largest != Some(GOAL) && position.smallest_first().any(|(_, peg)| Some(peg) != largest)
    };
    Position::all(discs).filter(is_scrambled).map(|position| (position, position.distance_to_tower(GOAL)))
}

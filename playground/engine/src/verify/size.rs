//! The sizes that the lab works with.

use super::{Attempt, judge};
use crate::{Puzzle, Variant};

/// The most positions that can be searched without blocking the page.
const MOST_POSITIONS: u64 = 70_000;
/// The size assumed for a list that is too short to show its own.
const USUAL_DISCS: u8 = 3;

/// The most discs that a board can show and the lab can judge without a delay.
pub fn most_lab_discs(variant: Variant) -> u8 {
    let is_quick = |&discs: &u8| {
        variant == Variant::Classic || variant.positions(discs).is_some_and(|positions| positions <= MOST_POSITIONS)
    };
    variant.board_discs().rfind(is_quick).unwrap_or(1)
}

/// Guesses a list's number of discs from the largest disc that it lifts, up to its first illegal move.
pub fn likely_discs(variant: Variant, moves: &[Attempt]) -> u8 {
    let Some(mut state) = variant.start(variant.max_state_discs()) else { return USUAL_DISCS };
    let (mut largest, mut legal, mut refused) = (0, 0, 0);
    for attempt in moves {
        let Ok((next, step)) = variant.play(state, attempt.from, attempt.to) else {
            refused = state.top(attempt.from).map_or(0, |disc| disc.size);
            break;
        };
        state = next;
        largest = largest.max(step.disc);
        legal += 1;
    }

    // An illegal move after a complete solution does not imply a taller tower. `A → C` alone is not complete.
    let is_whole = (2..=most_lab_discs(variant)).contains(&largest)
        && Puzzle::standard(variant, largest)
            .is_ok_and(|puzzle| judge(&puzzle, moves[..legal].iter().copied()).is_solved());
    if is_whole { largest } else { largest.max(refused).max(USUAL_DISCS) }
}

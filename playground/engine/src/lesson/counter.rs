//! Counting the moves of a tower in binary and in Gray code.

use std::ops::RangeInclusive;

use crate::{Move, Position, TowerSolution};

/// The counter and the board after some number of moves. Bits are in reading order, the largest disc's first.
#[derive(Clone, Debug)]
pub struct Tick {
    pub binary: Vec<bool>,
    pub gray: Vec<bool>,
    /// The move that was just made.
    pub step: Option<Move>,
    pub position: Position,
}

impl Tick {
    /// The bits of a taller tower would not fit across a phone.
    pub const DISCS: RangeInclusive<u8> = 2..=6;

    /// One tick for the start, and one for each move.
    pub fn all(discs: u8) -> Option<Vec<Tick>> {
        let solution = TowerSolution::standard(discs).filter(|_| Self::DISCS.contains(&discs))?;
        let bits = |number: u64| (0..discs).rev().map(|bit| number >> bit & 1 == 1).collect();
        let tick = |k| {
            let position = solution.position_after(k)?;
            Some(Tick { binary: bits(k), gray: bits(k ^ k >> 1), step: solution.move_at(k), position })
        };
        (0..=solution.len()).map(tick).collect()
    }
}

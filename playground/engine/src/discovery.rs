//! Judges the tasks of the discovery path. Its typed answers are ordinary problems, which `problem` marks.

use crate::{Rng, TowerSolution, tower_moves};

/// The result of asking a reader whether a tower can be solved in fewer moves than their best game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Belief {
    /// Their game is the shortest, and they said so.
    Confirmed,
    /// Their game is the shortest, but they expected a shorter one.
    Modest,
    /// A shorter game exists, and they said so.
    Hopeful,
    /// A shorter game exists, but they thought not.
    Mistaken,
}

impl Belief {
    pub fn judge(discs: u8, moves: u64, expects_fewer: bool) -> Belief {
        match (moves == tower_moves(discs), expects_fewer) {
            (true, false) => Self::Confirmed,
            (true, true) => Self::Modest,
            (false, true) => Self::Hopeful,
            (false, false) => Self::Mistaken,
        }
    }

    /// Whether the reader has found the shortest game.
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Confirmed | Self::Modest)
    }
}

/// When a reader stopped a shortest solution, relative to the move of its largest disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Early,
    /// Just before that move, or just after it.
    Right,
    Late,
}

impl Timing {
    /// The number of the largest disc's only move. `None` for no discs, or more than 64.
    pub fn key_move(discs: u8) -> Option<u64> {
        TowerSolution::standard(discs)?.first_move_of(discs)
    }

    pub fn judge(discs: u8, moves_made: u64) -> Option<Timing> {
        let key = Timing::key_move(discs)?;
        Some(match moves_made {
            made if made < key - 1 => Self::Early,
            made if made > key => Self::Late,
            _ => Self::Right,
        })
    }
}

/// A proof to put in order. Its lines are numbered from 0 in the right order, and the traps are numbered after them.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub lines: usize,
}

/// How a chosen line fits the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Next,
    /// It comes next, and ends the proof.
    Last,
    /// It belongs somewhere else.
    Elsewhere,
    Trap,
}

impl Proof {
    /// Judges the choice of `line` once `placed` lines are in place.
    pub fn judge(self, placed: usize, line: usize) -> Fit {
        match line {
            _ if line >= self.lines => Fit::Trap,
            _ if line != placed => Fit::Elsewhere,
            _ if line + 1 == self.lines => Fit::Last,
            _ => Fit::Next,
        }
    }

    /// Shuffles the lines and traps so that the order gives no hint: line 0 is not first, and no line comes directly
    /// after its predecessor.
    pub fn shuffled(self, traps: usize, rng: &mut Rng) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.lines + traps).collect();
        let tells = |order: &[usize]| order[0] == 0 || order.windows(2).any(|pair| pair[0] + 1 == pair[1]);
        // The loop ends, because at least one order (the reverse) is acceptable.
        while order.len() > 1 && tells(&order) {
            for last in (1..order.len()).rev() {
                order.swap(last, rng.below(last as u64 + 1) as usize);
            }
        }
        order
    }
}

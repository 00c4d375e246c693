//! What to tell a beginner in any position.

use crate::{GOAL, Move, Position};

/// The three phases of moving a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The smaller discs make way for the largest.
    Clear,
    /// The largest goes to the goal.
    Cross,
    /// The smaller discs follow it.
    Rebuild,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub phase: Phase,
    pub step: Move,
    /// The larger disc's move that this one makes way for. `None` if the disc is going to its final place.
    pub purpose: Option<Move>,
}

impl Advice {
    /// `None` at the goal.
    pub fn of(position: Position) -> Option<Advice> {
        let largest = position.discs();
        let mut wanted: Vec<Move> = position.gathering(largest, GOAL).collect();
        let step = wanted.pop()?;
        let phase = if step.disc == largest {
            Phase::Cross
        } else if position.peg_of(largest) == Some(GOAL) {
            Phase::Rebuild
        } else {
            Phase::Clear
        };
        Some(Advice { phase, step, purpose: wanted.pop() })
    }
}

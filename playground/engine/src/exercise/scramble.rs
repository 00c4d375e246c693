//! One puzzle of a pair, with its picture and its answer. The texts have no words, so they read in any language.

use super::{Level, picture};
use crate::diagram::Diagram;
use crate::{GOAL, Move, Peg, Position};

/// The boxes for a puzzle's moves come in whole rows of this many.
const BOXES_IN_A_ROW: u64 = 8;

/// A scrambled position to be gathered on peg C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scramble {
    pub start: Position,
    pub level: Level,
}

impl Scramble {
    pub fn minimum(&self) -> u64 {
        self.start.distance_to_tower(GOAL)
    }

    /// The unique shortest solution.
    pub fn solution(&self) -> impl Iterator<Item = Move> + use<> {
        let mut position = self.start;
        std::iter::from_fn(move || {
            let step = position.next_move(GOAL)?;
            position = position.play(step.from, step.to).ok()?.0;
            Some(step)
        })
    }

    /// How many boxes its moves get on paper. It is the same for every puzzle of a level, so it gives nothing away.
    pub fn boxes(&self) -> u64 {
        if self.level.is_reasoned() { 0 } else { self.level.longest_puzzle().next_multiple_of(BOXES_IN_A_ROW) }
    }

    /// Both pictures of a pair have the same size.
    pub fn diagram(&self) -> Diagram {
        picture(self.start).room(self.level.discs()[1])
    }

    /// `3 | 41 | 2` for `BCAB`, which can be checked against a sheet's picture at a glance.
    pub fn stacks(&self) -> String {
        let stack = |peg| self.start.stack(peg).iter().map(u8::to_string).collect::<String>();
        Peg::THREE.map(stack).map(|discs| if discs.is_empty() { "–".into() } else { discs }).join(" | ")
    }

    /// The minimum. At the level that works it out, this is a sum with a term for each misplaced disc: `16 + 4 = 20`.
    pub fn working(&self) -> String {
        let costs: Vec<_> = self.start.costs(GOAL).map(|(_, cost)| cost.to_string()).collect();
        let has_sum = self.level.is_reasoned() && costs.len() > 1;
        if has_sum { format!("{} = {}", costs.join(" + "), self.minimum()) } else { self.minimum().to_string() }
    }

    /// The solution, with each move's disc before it: `1 A→B, 2 A→C`. A line breaks only between moves.
    pub fn moves(&self) -> String {
        let written = |Move { disc, from, to }| format!("{disc}\u{a0}{from}→{to}");
        self.solution().map(written).collect::<Vec<_>>().join(", ")
    }
}

//! Reviews a game: which moves were wasted, and what would have been better.

use super::{Detour, Game};
use crate::Move;

/// A move that did not bring the goal one move nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves longer it made the game.
    pub cost: u64,
    pub better: Move,
}

impl Game {
    /// The fewest moves left at the start, and after each move of the timeline.
    pub fn distances(&self) -> impl Iterator<Item = u64> {
        self.history.places().iter().map(|place| place.distance)
    }

    /// The indices of the mistakes in [`moves`](Self::moves).
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.moves().len()).filter(|&index| self.cost(index).is_some())
    }

    /// What was wrong with the move at `index`, if anything.
    pub fn mistake(&self, index: usize) -> Option<Mistake> {
        let cost = self.cost(index)?;
        Some(Mistake { cost, better: self.puzzle.solution_from(self.history.places()[index].state).next()? })
    }

    /// In the order of the timeline.
    pub fn detours(&self) -> &[Detour] {
        self.history.detours()
    }

    /// Whether a detour's first move was a mistake. It may not be, since a player can also take back a good move.
    pub fn began_badly(&self, detour: &Detour) -> bool {
        let before = self.history.places()[detour.after];
        let played = self.puzzle.play(before.state, detour.first.from, detour.first.to);
        played.is_ok_and(|(after, _)| self.puzzle.distance(after) >= before.distance)
    }

    fn cost(&self, index: usize) -> Option<u64> {
        let [before, after, ..] = self.history.places().get(index..)? else { return None };
        after.distance.checked_sub(before.distance).map(|lost| lost + 1)
    }
}

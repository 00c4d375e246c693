//! Positions for the question "what is the next move?".

use std::ops::RangeInclusive;

use crate::{GOAL, Move, Position, Rng};

/// A shuffled deck of positions, so that none repeats until all have been asked.
#[derive(Clone, Debug)]
pub struct Drill {
    deck: Vec<Position>,
}

impl Drill {
    pub const DISCS: RangeInclusive<u8> = 3..=7;
    /// Every question has this many legal moves to choose from.
    pub const CHOICES: usize = 3;

    pub fn new(discs: u8, seed: u64) -> Option<Drill> {
        // With one move left there is nothing to work out.
        let worth_asking = |position: &Position| {
            position.distance_to_tower(GOAL) > 1 && position.legal_moves().count() == Self::CHOICES
        };
        let mut deck: Vec<_> =
            Self::DISCS.contains(&discs).then(|| Position::all(discs))?.filter(worth_asking).collect();
        Rng::new(seed).shuffle(&mut deck);
        Some(Drill { deck })
    }

    /// Counting from 0. The deck starts again when it runs out.
    pub fn question(&self, number: usize) -> Position {
        self.deck[number % self.deck.len()]
    }

    /// Each legal move, with the fewest moves left after it. Exactly one has the lowest count.
    pub fn choices(position: Position) -> impl Iterator<Item = (Move, u64)> {
        position.legal_moves().filter_map(move |step| {
            let (next, _) = position.play(step.from, step.to).ok()?;
            Some((step, next.distance_to_tower(GOAL)))
        })
    }
}

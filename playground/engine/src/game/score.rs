//! How well a game is going, and how finished games rank.

use super::Game;

/// A game's score at its current position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: u64,
    /// The fewest moves left.
    pub distance: u64,
    /// The fewest moves from the start.
    pub optimum: u64,
    pub taken_back: u64,
    /// Whether the engine chose or suggested any move.
    pub helped: bool,
}

/// A win without help. Lower is better, comparing moves, then moves taken back, then time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    pub moves: u64,
    pub taken_back: u64,
    pub milliseconds: u64,
}

impl Score {
    /// How many moves off the optimal path the game is.
    pub fn wasted(&self) -> u64 {
        self.moves.saturating_add(self.distance) - self.optimum
    }

    /// The optimum as a percentage of the best total still possible. Rounded down, so 100 means no waste at all.
    pub fn efficiency(&self) -> u64 {
        let (optimum, total) = (u128::from(self.optimum), u128::from(self.moves) + u128::from(self.distance));
        // Search instead of dividing, because 128-bit division would add a routine to the wasm.
        (1..=100).rfind(|&percent| u128::from(percent) * total <= 100 * optimum).unwrap_or(0)
    }
}

impl Game {
    pub fn score(&self) -> Score {
        Score {
            moves: self.history.made() as u64,
            distance: self.history.place().distance,
            optimum: self.history.places()[0].distance,
            taken_back: self.history.taken_back() as u64,
            helped: self.helped,
        }
    }

    /// Won in the fewest moves, with no help and nothing taken back.
    pub fn is_perfect(&self) -> bool {
        let score = self.score();
        self.is_won() && score.wasted() == 0 && score.taken_back == 0 && !score.helped
    }

    /// Whether this game, played in `milliseconds`, beats the `best` record so far.
    pub fn sets_record(&self, milliseconds: u64, best: Option<Record>) -> bool {
        let Score { moves, taken_back, helped, .. } = self.score();
        self.is_won() && !helped && best.is_none_or(|best| Record { moves, taken_back, milliseconds } < best)
    }
}

//! How many moves and positions each game has, by formula where one is known.

use crate::{MAX_DISCS, Puzzle, Variant};

/// 2ⁿ − 1, the fewest moves for a classic tower. It stays at `u64::MAX` beyond 64 discs.
pub const fn tower_moves(discs: u8) -> u64 {
    if discs >= MAX_DISCS { u64::MAX } else { (1 << discs) - 1 }
}

impl Variant {
    /// The most discs that [`minimum_moves`](Self::minimum_moves) answers for.
    pub const fn max_counted_discs(self) -> u8 {
        match self {
            Self::Classic | Self::FourPegs => MAX_DISCS,
            // The last counts that fit in a `u64`.
            Self::Ring => 44,
            Self::Line => 40,
            Self::TwoColours => self.max_discs(),
        }
    }

    /// The fewest moves from the usual start to the usual goal. Two colours have no formula here, and are searched.
    ///
    /// ```
    /// use hanoi_engine::Variant;
    ///
    /// assert_eq!(Variant::FourPegs.minimum_moves(64), Some(18_433));
    /// ```
    pub fn minimum_moves(self, discs: u8) -> Option<u64> {
        if discs > self.max_counted_discs() {
            return None;
        }
        match self {
            Self::Classic => Some(tower_moves(discs)),
            Self::FourPegs => Some(four_peg_moves(discs)),
            Self::Ring => Some(ring(discs)),
            Self::Line => Some(3u64.pow(discs.into()) - 1),
            Self::TwoColours => Puzzle::standard(self, discs).ok().map(|puzzle| puzzle.minimum()),
        }
    }

    /// The number of legal positions, if it fits in a `u64`.
    pub fn positions(self, discs: u8) -> Option<u64> {
        (self.placings() as u64).checked_pow(discs.into())
    }
}

/// The Frame–Stewart count. Each further disc adds a power of two: 1 once, 2 twice, 4 three times, and so on.
pub fn four_peg_moves(discs: u8) -> u64 {
    (0..).flat_map(|power| std::iter::repeat_n(1 << power, power + 1)).take(discs.into()).sum()
}

/// A tower one step round the ring and a tower two steps round it are each made of smaller ones of both kinds.
fn ring(discs: u8) -> u64 {
    let (_, two_steps) = (0..discs).fold((0, 0), |(one, two), _| (2 * two + 1, 2 * two + one + 2));
    two_steps
}

//! How many moves and positions each game has, by formula where one is known.

use crate::disc::DiscSet;
use crate::rules::Ways;
use crate::{MAX_DISCS, Puzzle, Variant};

/// 2ⁿ − 1, the fewest moves for a classic tower. It stays at `u64::MAX` beyond 64 discs.
pub const fn tower_moves(discs: u8) -> u64 {
    if discs >= MAX_DISCS { u64::MAX } else { (1 << discs) - 1 }
}

/// The Frame–Stewart count for four pegs.
pub fn four_peg_moves(discs: u8) -> u64 {
    frame_stewart(4, discs)
}

/// How a variant's move count is computed.
#[derive(Clone, Copy)]
enum Method {
    Tower,
    FrameStewart,
    Ring,
    Line,
    DoubleTower,
    /// No formula is known here.
    Search,
}

impl Variant {
    /// The most discs that [`minimum_moves`](Self::minimum_moves) supports.
    pub const fn max_counted_discs(self) -> u8 {
        match self.method() {
            Method::Tower | Method::FrameStewart | Method::DoubleTower => self.max_state_discs(),
            // The largest sizes whose counts fit in a `u64`.
            Method::Ring => 44,
            Method::Line => 40,
            Method::Search => self.max_discs(),
        }
    }

    /// The fewest moves from the usual start to the usual goal, or the fewest known: see
    /// [`is_minimum_proved`](Self::is_minimum_proved). A game with no formula is searched.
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
        match self.method() {
            Method::Tower => Some(tower_moves(discs)),
            Method::FrameStewart => Some(frame_stewart(self.pegs().len(), discs)),
            Method::Ring => Some(ring(discs)),
            Method::Line => Some(3u64.pow(discs.into()) - 1),
            Method::DoubleTower => Some(2 * tower_moves(discs)),
            Method::Search => Puzzle::standard(self, discs).ok().map(|puzzle| puzzle.minimum()),
        }
    }

    /// False if the count relies on the Frame–Stewart conjecture: five or more pegs, with too many discs to search.
    ///
    /// ```
    /// use hanoi_engine::Variant;
    ///
    /// assert!(Variant::FivePegs.is_minimum_proved(8));
    /// assert!(!Variant::FivePegs.is_minimum_proved(64));
    /// ```
    pub const fn is_minimum_proved(self, discs: u8) -> bool {
        self.pegs().len() <= 4 || discs <= self.max_discs()
    }

    /// The number of legal positions, if it fits in a `u64`.
    pub fn positions(self, discs: u8) -> Option<u64> {
        (self.placings() as u64).checked_pow(discs.into())
    }

    const fn method(self) -> Method {
        let rules = self.rules();
        match (rules.pegs, rules.ways, rules.discs) {
            (3, Ways::Any, DiscSet::Plain) => Method::Tower,
            (_, Ways::Any, DiscSet::Plain) => Method::FrameStewart,
            (3, Ways::Ring, DiscSet::Plain) => Method::Ring,
            (3, Ways::Neighbours, DiscSet::Plain) => Method::Line,
            (3, Ways::Any, DiscSet::Twins) => Method::DoubleTower,
            _ => Method::Search,
        }
    }
}

/// The count of the Frame–Stewart method, on four pegs or more.
///
/// Each further disc adds a power of two. How often each is added is a diagonal of Pascal's triangle: on four pegs 1
/// once, 2 twice and 4 three times; on five, 1 once, 2 three times and 4 six times.
fn frame_stewart(pegs: usize, discs: u8) -> u64 {
    let times = |power: usize| (1..=pegs - 3).fold(1, |product, k| product * (power + k) / k);
    (0..).flat_map(|power| std::iter::repeat_n(1 << power, times(power))).take(discs.into()).sum()
}

/// The moves to take a tower two steps round the ring. The counts for one step and two are mutually recursive.
fn ring(discs: u8) -> u64 {
    let (_, two_steps) = (0..discs).fold((0, 0), |(one, two), _| (2 * two + 1, 2 * two + one + 2));
    two_steps
}

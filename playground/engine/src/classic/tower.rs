//! The shortest way to carry a whole tower from one peg to another.

use crate::{MAX_DISCS, Move, Peg, Position, tower_moves};

/// The 2ⁿ − 1 moves that solve a tower. They are computed on demand, not stored.
///
/// ```
/// use hanoi_engine::TowerSolution;
///
/// let solution = TowerSolution::standard(64).unwrap();
/// assert_eq!(solution.len(), u64::MAX);
/// assert_eq!(solution.move_at(1 << 63).unwrap().to_string(), "64 A C");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TowerSolution {
    pub(super) discs: u8,
    pub(super) from: Peg,
    pub(super) to: Peg,
}

impl TowerSolution {
    /// `None` unless there are at most 64 discs and two different pegs among A, B and C.
    pub fn new(discs: u8, from: Peg, to: Peg) -> Option<TowerSolution> {
        (discs <= MAX_DISCS && from != to && Peg::THREE.contains(&from.max(to))).then_some(TowerSolution {
            discs,
            from,
            to,
        })
    }

    /// From A to C.
    pub fn standard(discs: u8) -> Option<TowerSolution> {
        TowerSolution::new(discs, Peg::A, Peg::C)
    }

    pub fn len(&self) -> u64 {
        tower_moves(self.discs)
    }

    pub fn is_empty(&self) -> bool {
        self.discs == 0
    }

    pub fn moves(self) -> impl DoubleEndedIterator<Item = Move> + Clone {
        (1..=self.len()).map(move |k| self.step(k))
    }

    /// The `k`-th move, counting from 1.
    pub fn move_at(&self, k: u64) -> Option<Move> {
        (1..=self.len()).contains(&k).then(|| self.step(k))
    }

    /// The position once `k` moves are made.
    pub fn position_after(&self, k: u64) -> Option<Position> {
        let start = Position::tower(self.discs, self.from)?;
        (k <= self.len()).then(|| self.advance(start, k))
    }

    /// The position before the `k`-th move, the move, and the position after it.
    pub fn around(&self, k: u64) -> Option<(Position, Move, Position)> {
        let step = self.move_at(k)?;
        Some((self.position_after(k - 1)?, step, self.position_after(k)?))
    }

    /// The source and target pegs of the three phases: the smaller discs move aside, the largest moves to the goal,
    /// and the smaller discs move onto it.
    pub fn legs(&self) -> [(Peg, Peg); 3] {
        let spare = Peg::spare(self.from, self.to);
        [(self.from, spare), (self.from, self.to), (spare, self.to)]
    }

    /// How often `disc` moves: 2ⁿ⁻ᵈ times, or never if there is no such disc.
    pub fn moves_of(&self, disc: u8) -> u64 {
        if (1..=self.discs).contains(&disc) { 1 << (self.discs - disc) } else { 0 }
    }

    /// The number of the move on which `disc` first moves, once the smaller ones are out of its way.
    pub fn first_move_of(&self, disc: u8) -> Option<u64> {
        (1..=self.discs).contains(&disc).then(|| tower_moves(disc - 1) + 1)
    }

    /// Puts this tower's discs where they are after `k` moves. Larger discs are unchanged.
    pub(super) fn advance(&self, position: Position, k: u64) -> Position {
        (1..=self.discs).fold(position, |position, disc| {
            // Disc d moves at the odd multiples of 2ᵈ⁻¹.
            let turns = (k >> (disc - 1)).div_ceil(2);
            position.with_disc(disc, self.peg_after(disc, turns))
        })
    }

    fn step(&self, k: u64) -> Move {
        let disc = k.trailing_zeros() as u8 + 1;
        let turns = k >> (disc - 1) >> 1;
        Move { disc, from: self.peg_after(disc, turns), to: self.peg_after(disc, turns + 1) }
    }

    /// Each disc circles the pegs one way: the largest straight to the goal, the next the other way, and so on.
    fn peg_after(&self, disc: u8, turns: u64) -> Peg {
        let spare = Peg::spare(self.from, self.to);
        let like_largest = (self.discs - disc).is_multiple_of(2);
        let circuit = if like_largest { [self.from, self.to, spare] } else { [self.from, spare, self.to] };
        circuit[(turns % 3) as usize]
    }
}

//! A position of the classic game.

use std::fmt;
use std::str::FromStr;

use crate::{MAX_DISCS, Move, NotationError, Peg, Refusal, State, Variant, tower_moves};

/// Up to 64 discs on pegs A, B and C. It records a peg for each disc, so it cannot be illegal.
///
/// Written as each disc's peg, smallest first.
///
/// ```
/// use hanoi_engine::{Peg, Position};
///
/// let position: Position = "bba".parse()?;
/// assert_eq!(position.top(Peg::B), Some(1));
/// assert_eq!(position.distance_to_tower(Peg::C), 4);
/// # Ok::<(), hanoi_engine::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) State);

impl Position {
    /// Every disc on one peg. `None` for a peg beyond C or more than 64 discs.
    pub fn tower(discs: u8, peg: Peg) -> Option<Position> {
        State::tower(discs, peg)?.position()
    }

    /// Each disc's peg, smallest first. `None` for a peg beyond C or more than 64 discs.
    pub fn from_pegs(pegs: impl IntoIterator<Item = Peg>) -> Option<Position> {
        State::from_pegs(pegs)?.position()
    }

    /// All 3ⁿ positions of `discs` discs, the smallest disc changing fastest.
    pub fn all(discs: u8) -> impl Iterator<Item = Position> {
        std::iter::successors(Position::tower(discs.min(MAX_DISCS), Peg::A), |position| {
            let (disc, peg) = position.smallest_first().find(|&(_, peg)| peg != Peg::C)?;
            Some(position.with_tower(disc - 1, Peg::A).with_disc(disc, Peg::THREE[peg.index() + 1]))
        })
    }

    pub fn discs(&self) -> u8 {
        self.0.discs()
    }

    pub fn peg_of(&self, disc: u8) -> Option<Peg> {
        self.0.peg_of(disc.into())
    }

    /// Each disc with its peg.
    pub(crate) fn smallest_first(self) -> impl DoubleEndedIterator<Item = (u8, Peg)> {
        (1..=self.discs()).filter_map(move |disc| Some((disc, self.peg_of(disc)?)))
    }

    pub fn top(&self, peg: Peg) -> Option<u8> {
        self.0.top(peg).map(|disc| disc.size)
    }

    /// The discs on `peg`, from the bottom up.
    pub fn stack(&self, peg: Peg) -> Vec<u8> {
        self.0.stack(peg).iter().map(|disc| disc.size).collect()
    }

    /// Moves the top disc of `from` to `to`.
    pub fn play(self, from: Peg, to: Peg) -> Result<(Position, Move), Refusal> {
        Variant::Classic.play(self.0, from, to).map(|(state, step)| (Position(state), step))
    }

    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        Variant::Classic.legal_moves(self.0)
    }

    /// Moves still needed to gather every disc on `goal`, which must be A, B or C.
    pub fn distance_to_tower(&self, goal: Peg) -> u64 {
        self.costs(goal).map(|(_, cost)| cost).sum()
    }

    /// Each misplaced disc's first move, and its cost: that move, plus moving the tower of smaller discs onto it.
    pub(crate) fn costs(self, goal: Peg) -> impl Iterator<Item = (Move, u64)> {
        self.gathering(self.discs(), goal).map(|step| (step, 1 + tower_moves(step.disc - 1)))
    }

    /// The first move of the unique shortest solution to a tower on `goal` (A, B or C). `None` if already there.
    pub fn next_move(&self, goal: Peg) -> Option<Move> {
        self.gathering(self.discs(), goal).last()
    }

    /// The first move of each misplaced disc, largest first, when the `discs` smallest gather on `goal`.
    ///
    /// Each move sets the next disc's target: before a disc can move, all the smaller ones must be on the third peg.
    pub(crate) fn gathering(self, discs: u8, mut goal: Peg) -> impl Iterator<Item = Move> {
        (1..=discs).rev().filter_map(move |disc| {
            let from = self.peg_of(disc).filter(|&from| from != goal)?;
            let step = Move { disc, from, to: goal };
            goal = Peg::spare(from, goal);
            Some(step)
        })
    }

    pub(crate) fn with_disc(self, disc: u8, peg: Peg) -> Position {
        Position(self.0.with_bits(1 << (disc - 1), peg))
    }

    /// This position with the `discs` smallest discs moved to `peg`.
    pub(crate) fn with_tower(self, discs: u8, peg: Peg) -> Position {
        Position(self.0.with_bits(tower_moves(discs), peg))
    }
}

impl From<Position> for State {
    fn from(position: Position) -> State {
        position.0
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Position, NotationError> {
        Variant::Classic.parse(text).map(Position)
    }
}

//! The rules of each game: its pegs, its legal moves, its start and its goal.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Colour, Disc, MAX_DISCS, Move, NotationError, Peg, Refusal, State};

/// A set of rules. In all of them one top disc moves at a time, and never onto a smaller one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    #[default]
    Classic,
    /// From A to D.
    FourPegs,
    /// Only A → B, B → C and C → A.
    Ring,
    /// Only between neighbouring pegs.
    Line,
    /// Two towers of alternating colours are sorted by colour, and their bases swapped.
    TwoColours,
}

/// What tells one variant from another, besides the ways of [`Variant::check_way`].
struct Rules {
    name: &'static str,
    pegs: &'static [Peg],
    coloured: bool,
    board_discs: RangeInclusive<u8>,
    max_discs: u8,
}

impl Variant {
    pub const ALL: &[Variant] = &[Self::Classic, Self::FourPegs, Self::Ring, Self::Line, Self::TwoColours];

    const fn rules(self) -> Rules {
        let (name, pegs, coloured, board_discs, max_discs): (_, &[_], _, _, _) = match self {
            Self::Classic => ("classic", &Peg::THREE, false, 3..=15, MAX_DISCS),
            Self::FourPegs => ("four-pegs", &Peg::ALL, false, 3..=10, 10),
            Self::Ring => ("ring", &Peg::THREE, false, 3..=8, 10),
            Self::Line => ("line", &Peg::THREE, false, 3..=6, 10),
            Self::TwoColours => ("two-colours", &Peg::THREE, true, 2..=5, 6),
        };
        Rules { name, pegs, coloured, board_discs, max_discs }
    }

    pub const fn name(self) -> &'static str {
        self.rules().name
    }

    /// The name of each of [`ALL`](Self::ALL).
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().map(|variant| variant.name())
    }

    pub const fn pegs(self) -> &'static [Peg] {
        self.rules().pegs
    }

    /// Whether each size has a red disc and a blue one.
    pub const fn is_coloured(self) -> bool {
        self.rules().coloured
    }

    /// The sizes a board offers.
    pub const fn board_discs(self) -> RangeInclusive<u8> {
        self.rules().board_discs
    }

    /// The largest [`Puzzle`](crate::Puzzle). Beyond the classic game, the distance table sets the limit.
    pub const fn max_discs(self) -> u8 {
        self.rules().max_discs
    }

    /// The largest [`State`], which holds 64 discs in all.
    pub const fn max_state_discs(self) -> u8 {
        if self.is_coloured() { MAX_DISCS / 2 } else { MAX_DISCS }
    }

    /// The ways in which the discs of one size can lie. Two of them have 9 pairs of pegs, 3 of those in two orders.
    pub(crate) const fn placings(self) -> usize {
        if self.is_coloured() { 12 } else { self.pegs().len() }
    }

    /// The usual start. `None` for more than 64 discs in all.
    pub fn start(self, discs: u8) -> Option<State> {
        let alternating = |size: u8| (discs - size).is_multiple_of(2);
        if self.is_coloured() { two_towers(discs, alternating) } else { State::tower(discs, Peg::A) }
    }

    /// The usual goal: a tower on the last peg, or the colours sorted. `None` for more than 64 discs in all.
    pub fn goal(self, discs: u8) -> Option<State> {
        if self.is_coloured() { two_towers(discs, |_| false) } else { State::tower(discs, *self.pegs().last()?) }
    }

    /// Whether `state` has this variant's pegs and colours.
    pub(crate) fn admits(self, state: State) -> bool {
        let mut lacking = Peg::ALL.into_iter().skip(self.pegs().len());
        state.is_coloured() == self.is_coloured() && lacking.all(|peg| state.top(peg).is_none())
    }

    /// Whether a disc may ever go straight from one peg to the other.
    pub(crate) fn check_way(self, from: Peg, to: Peg) -> Result<(), Refusal> {
        match self {
            _ if from.max(to).index() >= self.pegs().len() => Err(Refusal::NoSuchPeg(from.max(to))),
            _ if from == to => Err(Refusal::SamePeg(from)),
            Self::Ring if to.index() != (from.index() + 1) % 3 => Err(Refusal::WrongWay { from, to }),
            Self::Line if from.index().abs_diff(to.index()) != 1 => Err(Refusal::NotNeighbours { from, to }),
            Self::Classic | Self::FourPegs | Self::Ring | Self::Line | Self::TwoColours => Ok(()),
        }
    }

    /// Every pair of pegs between which a disc may ever go straight.
    pub fn ways(self) -> impl Iterator<Item = (Peg, Peg)> {
        let pairs = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to)));
        pairs.filter(move |&(from, to)| self.check_way(from, to).is_ok())
    }

    /// Moves the top disc of `from` to `to`.
    pub fn play(self, state: State, from: Peg, to: Peg) -> Result<(State, Move), Refusal> {
        self.check_way(from, to)?;
        let disc = state.top(from).ok_or(Refusal::EmptyPeg(from))?;
        check_rest(disc, state.top(to))?;
        Ok((state.with_on_top(disc, to), Move { disc: disc.size, from, to }))
    }

    pub fn legal_moves(self, state: State) -> impl Iterator<Item = Move> {
        self.ways().filter_map(move |(from, to)| Some(self.play(state, from, to).ok()?.1))
    }
}

/// The rule that every variant shares.
pub(crate) fn check_rest(disc: Disc, below: Option<Disc>) -> Result<(), Refusal> {
    match below {
        Some(below) if below.size < disc.size => Err(Refusal::LargerOnSmaller { disc: disc.size, onto: below.size }),
        _ => Ok(()),
    }
}

fn two_towers(discs: u8, red_on_a: impl Fn(u8) -> bool) -> Option<State> {
    let place = |state: State, size| {
        let (red, blue) = if red_on_a(size) { (Peg::A, Peg::B) } else { (Peg::B, Peg::A) };
        let disc = |colour| Disc { size, colour: Some(colour) };
        state.with_on_top(disc(Colour::Red), red).with_on_top(disc(Colour::Blue), blue)
    };
    (discs <= Variant::TwoColours.max_state_discs()).then(|| (1..=discs).fold(State::empty(true), place))
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Variant, NotationError> {
        let named = |variant: &Variant| variant.name().eq_ignore_ascii_case(text.trim());
        Variant::ALL.iter().copied().find(named).ok_or(NotationError::UnknownVariant)
    }
}

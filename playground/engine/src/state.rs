//! Where the discs are, in any variant.

use std::fmt;

use crate::{MAX_DISCS, Peg, Position, tower_moves};

/// A disc's colour in the two-colour variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Red,
    Blue,
}

/// A disc, as a drawing needs it. Written `3`, or `3r` with a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc {
    pub size: u8,
    pub colour: Option<Colour>,
}

/// A legal arrangement of discs in any variant. [`Variant::parse`](crate::Variant::parse) reads one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// For each peg, a bit for each disc on it, smallest first. With colours a size has two bits: red, then blue.
    pegs: [u64; 4],
    /// A bit for each size whose blue disc lies directly on its red one.
    blue_on_red: u32,
    coloured: bool,
}

impl State {
    pub(crate) const fn empty(coloured: bool) -> State {
        State { pegs: [0; 4], blue_on_red: 0, coloured }
    }

    /// Every disc on one peg. `None` for more than 64 discs.
    pub(crate) fn tower(discs: u8, peg: Peg) -> Option<State> {
        (discs <= MAX_DISCS).then(|| State::empty(false).with_bits(tower_moves(discs), peg))
    }

    /// Each disc's peg, smallest first. `None` for more than 64 discs.
    pub fn from_pegs(pegs: impl IntoIterator<Item = Peg>) -> Option<State> {
        let mut sizes = 1..=MAX_DISCS;
        pegs.into_iter().try_fold(State::empty(false), |state, peg| Some(state.with_on_top(sizes.next()?.into(), peg)))
    }

    /// The number of sizes: with two colours, the discs of each colour.
    pub fn discs(&self) -> u8 {
        let count: u32 = self.pegs.iter().map(|bits| bits.count_ones()).sum();
        count as u8 >> u8::from(self.coloured)
    }

    pub(crate) fn is_coloured(&self) -> bool {
        self.coloured
    }

    /// The same as a classic position, unless it has colours or uses peg D.
    pub fn position(self) -> Option<Position> {
        (!self.coloured && self.pegs[Peg::D.index()] == 0).then_some(Position(self))
    }

    pub fn peg_of(&self, disc: Disc) -> Option<Peg> {
        let bit = self.bit(disc);
        Peg::ALL.into_iter().find(|peg| self.pegs[peg.index()] & bit != 0)
    }

    pub fn top(&self, peg: Peg) -> Option<Disc> {
        let bits = self.pegs[peg.index()];
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        if !self.coloured {
            return Some(Disc::from(lowest + 1));
        }
        let size = lowest / 2 + 1;
        let blue = lowest % 2 == 1 || self.is_blue_on_red(size);
        Some(Disc { size, colour: Some(if blue { Colour::Blue } else { Colour::Red }) })
    }

    /// The discs on `peg`, from the bottom up.
    pub fn stack(&self, peg: Peg) -> Vec<Disc> {
        let (mut rest, mut stack) = (*self, Vec::new());
        while let Some(disc) = rest.top(peg) {
            stack.insert(0, disc);
            rest = rest.without(disc);
        }
        stack
    }

    /// Each disc with its peg, smallest first and red before blue.
    pub fn placements(self) -> impl Iterator<Item = (Disc, Peg)> {
        Disc::up_to(self.discs(), self.coloured).filter_map(move |disc| Some((disc, self.peg_of(disc)?)))
    }

    /// Sets up a position: `disc` is taken from wherever it lies and slipped in among the discs of `peg`.
    pub fn with_disc_on(self, disc: Disc, peg: Peg) -> State {
        if self.peg_of(disc).is_some() && !(self.coloured && peg == Peg::D) {
            self.with_on_top(disc, peg)
        } else {
            self
        }
    }

    /// Puts `disc` on `peg`, above its twin if that is there. The caller answers for the rules.
    pub(crate) fn with_on_top(self, disc: Disc, peg: Peg) -> State {
        let mut state = self.without(disc);
        state.pegs[peg.index()] |= self.bit(disc);
        if disc.colour == Some(Colour::Blue) && state.pegs[peg.index()] & self.bit(disc) >> 1 != 0 {
            state.blue_on_red |= 1 << (disc.size - 1);
        }
        state
    }

    /// Moves the discs with these bits to `peg`. Only for plain discs, which have one possible order.
    pub(crate) fn with_bits(mut self, bits: u64, peg: Peg) -> State {
        self.pegs = self.pegs.map(|held| held & !bits);
        self.pegs[peg.index()] |= bits;
        self
    }

    /// How the discs of one size lie, as a number below [`Variant::placings`](crate::Variant::placings).
    pub(crate) fn placing(&self, size: u8) -> usize {
        let peg = |colour| self.peg_of(Disc { size, colour }).map_or(0, Peg::index);
        if !self.coloured {
            peg(None)
        } else if self.is_blue_on_red(size) {
            9 + peg(Some(Colour::Red))
        } else {
            3 * peg(Some(Colour::Red)) + peg(Some(Colour::Blue))
        }
    }

    fn without(mut self, disc: Disc) -> State {
        let bit = self.bit(disc);
        self.pegs = self.pegs.map(|held| held & !bit);
        if self.coloured {
            self.blue_on_red &= !(1 << (disc.size - 1));
        }
        self
    }

    fn is_blue_on_red(&self, size: u8) -> bool {
        self.blue_on_red >> (size - 1) & 1 == 1
    }

    /// Zero for a disc that no state of this kind can hold.
    fn bit(&self, disc: Disc) -> u64 {
        let place = match (u32::from(disc.size).checked_sub(1), disc.colour) {
            (Some(below), None) if !self.coloured => below,
            (Some(below), Some(colour)) if self.coloured => 2 * below + colour as u32,
            _ => return 0,
        };
        1u64.checked_shl(place).unwrap_or(0)
    }
}

impl Colour {
    pub const fn letter(self) -> &'static str {
        match self {
            Self::Red => "r",
            Self::Blue => "b",
        }
    }
}

impl Disc {
    /// A full set of discs.
    pub(crate) fn up_to(largest: u8, coloured: bool) -> impl Iterator<Item = Disc> {
        let colours: &[_] = if coloured { &[Some(Colour::Red), Some(Colour::Blue)] } else { &[None] };
        (1..=largest).flat_map(move |size| colours.iter().map(move |&colour| Disc { size, colour }))
    }
}

impl From<u8> for Disc {
    fn from(size: u8) -> Disc {
        Disc { size, colour: None }
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.fmt(f)?;
        self.colour.map_or(Ok(()), |colour| f.write_str(colour.letter()))
    }
}

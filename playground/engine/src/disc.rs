//! Discs, and the sets that they come in.

use std::fmt;

use crate::MAX_DISCS;

/// A disc's colour in the two-colour variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Red,
    Blue,
}

/// A disc's size and colour. Written `3`, or `3r` with a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc {
    pub size: u8,
    pub colour: Option<Colour>,
}

/// The discs that a game has of each size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DiscSet {
    /// One disc of each size.
    Plain,
    /// Two identical discs of each size, called twins.
    Twins,
    /// A red one and a blue one.
    Coloured,
}

impl Colour {
    pub const fn letter(self) -> &'static str {
        match self {
            Self::Red => "r",
            Self::Blue => "b",
        }
    }
}

impl DiscSet {
    pub const fn per_size(self) -> u8 {
        match self {
            Self::Plain => 1,
            Self::Twins | Self::Coloured => 2,
        }
    }

    /// How many identical copies of each disc there are.
    pub const fn copies(self) -> u8 {
        match self {
            Self::Twins => 2,
            Self::Plain | Self::Coloured => 1,
        }
    }

    /// The most sizes that fit within the limit of 64 discs.
    pub const fn max_sizes(self) -> u8 {
        MAX_DISCS / self.per_size()
    }

    /// Every disc up to the size `largest`: smallest first, red before blue, and twins twice.
    pub fn all(self, largest: u8) -> impl Iterator<Item = Disc> {
        (0..largest * self.per_size()).map(move |index| {
            let colour = if index % 2 == 0 { Colour::Red } else { Colour::Blue };
            Disc { size: index / self.per_size() + 1, colour: (self == Self::Coloured).then_some(colour) }
        })
    }

    /// The number of ways to arrange the discs of one size on this many pegs.
    pub const fn placings(self, pegs: usize) -> usize {
        match self {
            Self::Plain => pegs,
            Self::Twins => pegs * (pegs + 1) / 2,
            // Twice as many as for twins, because the order of the two discs matters.
            Self::Coloured => pegs * (pegs + 1),
        }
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

//! The engine's error types.
//!
//! `Display` gives English, for the command line and for authors. Pages show their own translated text instead.
//! The enums that pages translate are exhaustive on purpose: a new case does not compile until it has its text.

use std::error::Error;
use std::fmt;

use crate::{Disc, MAX_DISCS, Peg, Variant};

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchPeg(Peg),
    EmptyPeg(Peg),
    SamePeg(Peg),
    LargerOnSmaller {
        disc: u8,
        onto: u8,
    },
    /// Against the direction of the ring.
    WrongWay {
        from: Peg,
        to: Peg,
    },
    /// Over the middle peg of the line.
    NotNeighbours {
        from: Peg,
        to: Peg,
    },
}

/// Why a text is not a position, a peg or a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationError {
    Empty,
    Unexpected(char),
    TooManyDiscs,
    UnknownPeg {
        disc: u8,
        found: char,
    },
    StackCount {
        expected: usize,
        found: usize,
    },
    /// A disc numbered 0, or too high for any position.
    BadSize,
    NoColour(u8),
    Missing(Disc),
    Repeated(Disc),
    /// A game of twins has only one disc of this size, or more than two.
    NotAPair(u8),
    LargerOnSmaller {
        disc: u8,
        onto: u8,
    },
    UnknownVariant,
}

/// Why a puzzle cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    TooManyDiscs {
        variant: Variant,
        limit: u8,
    },
    DifferentSizes {
        start: u8,
        goal: u8,
    },
    /// The position's pegs or kind of discs do not match this variant.
    WrongVariant(Variant),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchPeg(peg) => write!(f, "this game has no peg {peg}"),
            Self::EmptyPeg(peg) => write!(f, "peg {peg} is empty"),
            Self::SamePeg(peg) => write!(f, "the disc is already on peg {peg}"),
            Self::LargerOnSmaller { disc, onto } => write!(f, "disc {disc} cannot rest on the smaller disc {onto}"),
            Self::WrongWay { from, to } => write!(f, "the ring does not run from {from} to {to}"),
            Self::NotNeighbours { from, to } => write!(f, "pegs {from} and {to} are not neighbours"),
        }
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("it is empty"),
            Self::Unexpected(found) => write!(f, "`{}` does not belong here", found.escape_debug()),
            Self::TooManyDiscs => write!(f, "it has more than {MAX_DISCS} discs"),
            Self::UnknownPeg { disc, found } => {
                write!(f, "disc {disc} is on `{}`, which is not a peg of this game", found.escape_debug())
            }
            Self::StackCount { expected, found } => {
                write!(f, "it needs {expected} stacks separated by `/`, and has {found}")
            }
            Self::BadSize => write!(f, "discs count from 1, and there can be {MAX_DISCS} in all"),
            Self::NoColour(size) => write!(f, "disc {size} needs a colour: `{size}r` or `{size}b`"),
            Self::Missing(disc) => write!(f, "disc {disc} is missing"),
            Self::Repeated(disc) => write!(f, "disc {disc} appears twice"),
            Self::NotAPair(size) => write!(f, "this game has exactly two discs of size {size}"),
            Self::LargerOnSmaller { disc, onto } => Refusal::LargerOnSmaller { disc, onto }.fmt(f),
            Self::UnknownVariant => write!(f, "the variants are {}", Variant::names().collect::<Vec<_>>().join(", ")),
        }
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyDiscs { variant, limit } => write!(f, "the limit for the {variant} game is {limit} discs"),
            Self::DifferentSizes { start, goal } => write!(f, "the start has {start} discs and the goal has {goal}"),
            Self::WrongVariant(variant) => write!(f, "that is not a position of the {variant} game"),
        }
    }
}

impl Error for Refusal {}
impl Error for NotationError {}
impl Error for PuzzleError {}

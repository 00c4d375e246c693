//! Pegs, and moves between them.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::NotationError;

/// A peg. A variant uses the first three or more. The limit is six, because more would be too narrow to tap on a phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Peg {
    A,
    B,
    C,
    D,
    E,
    F,
}

impl Peg {
    /// Every peg, from the left. [`Variant::pegs`](crate::Variant::pegs) gives those of one game.
    pub const ALL: [Peg; 6] = [Peg::A, Peg::B, Peg::C, Peg::D, Peg::E, Peg::F];
    /// The pegs of the classic game.
    pub const THREE: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

    /// The index from the left, counting from 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn from_index(index: usize) -> Option<Peg> {
        Peg::ALL.get(index).copied()
    }

    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// Reads a letter in either case.
    pub fn from_letter(letter: char) -> Option<Peg> {
        Peg::ALL.into_iter().find(|peg| peg.letter() == letter.to_ascii_uppercase())
    }

    /// The leftmost peg that is neither of these: with three pegs, the third one.
    pub const fn spare(one: Peg, other: Peg) -> Peg {
        let taken: u8 = 1 << one as u8 | 1 << other as u8;
        Peg::ALL[taken.trailing_ones() as usize]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

impl FromStr for Peg {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Peg, NotationError> {
        let mut letters = text.trim().chars();
        let first = letters.next().ok_or(NotationError::Empty)?;
        let peg = Peg::from_letter(first).ok_or(NotationError::Unexpected(first))?;
        letters.next().map_or(Ok(peg), |extra| Err(NotationError::Unexpected(extra)))
    }
}

/// One move. Discs count from 1, the smallest. Written `1 A C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub disc: u8,
    pub from: Peg,
    pub to: Peg,
}

impl Move {
    /// The move that undoes this one.
    pub(crate) const fn reversed(self) -> Move {
        Move { disc: self.disc, from: self.to, to: self.from }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.disc, self.from, self.to)
    }
}

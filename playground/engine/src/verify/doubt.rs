//! Why a line cannot be read as moves.

use std::error::Error;
use std::fmt;

/// A line that looks like a move, but is incomplete or ambiguous.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// Counting from 1.
    pub line: u64,
    /// The start of that line.
    pub text: String,
    pub doubt: Doubt,
}

/// What is unclear about a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// `disc 1 to C`: a peg is missing.
    Incomplete,
    /// `A → X`, `1 → 9`.
    UnknownPeg,
    /// `A B C`, `A ↔ C`, `1 3 1 2`: more than one way to pair or order the pegs.
    Ambiguous,
    /// `3 discs: A → C` may be a heading or a move.
    Heading,
    /// The pegs may count from 0 or from 1, or are numbers here and letters elsewhere.
    Numbering,
}

impl Doubt {
    /// The key of its message in the strings files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Incomplete => "incomplete",
            Self::UnknownPeg => "unknown_peg",
            Self::Ambiguous => "ambiguous",
            Self::Heading => "heading",
            Self::Numbering => "numbering",
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Incomplete => "does not name both pegs of a move",
            Self::UnknownPeg => "has a word or a number that is not a peg",
            Self::Ambiguous => "can be read as moves in more than one way",
            Self::Heading => "could be a heading or a move",
            Self::Numbering => "leaves in doubt which number is which peg",
        })
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} {}: `{}`", self.line, self.doubt, self.text)
    }
}

impl Error for Unreadable {}

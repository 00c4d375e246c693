//! A right answer, and its form as one line of text.
//!
//! That line is sent to the browser and hashed into the problem's fingerprint, so its format must never change.

use std::fmt;
use std::ops::RangeInclusive;

use crate::arithmetic::{Expression, Number};
use crate::{Puzzle, Variant};

/// Two formulas are the same if they agree at each of these values of n.
pub const FORMULA_SIZES: RangeInclusive<u32> = 1..=20;

#[derive(Clone, Debug)]
pub enum Expected {
    Number(u128),
    /// Anything from `margin` below `value` to `margin` above it.
    Estimate {
        value: u128,
        margin: Number,
    },
    /// Choices count from 1.
    Choice {
        right: usize,
        count: usize,
    },
    /// The formula's value at each of [`FORMULA_SIZES`], or `None` where it is undefined.
    Formula(Vec<Option<Number>>),
    /// With `shortest`, a longer solution is wrong.
    Moves {
        puzzle: Puzzle,
        shortest: bool,
    },
    /// A person marks it.
    Open,
}

/// The kinds of problem. Each has its own type of answer field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Choice,
    Formula,
    Moves,
    Open,
}

impl Expected {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Number(_) | Self::Estimate { .. } => Kind::Number,
            Self::Choice { .. } => Kind::Choice,
            Self::Formula(_) => Kind::Formula,
            Self::Moves { .. } => Kind::Moves,
            Self::Open => Kind::Open,
        }
    }

    /// Reads what `Display` wrote.
    pub fn read(line: &str) -> Option<Expected> {
        let number = |text: &str| Expression::parse(text).ok()?.at(0).ok();
        let words: Vec<_> = line.split_whitespace().collect();
        Some(match words[..] {
            ["number", value] => Self::Number(value.parse().ok()?),
            ["estimate", value, margin] => Self::Estimate { value: value.parse().ok()?, margin: number(margin)? },
            ["choice", right, count] => Self::Choice { right: right.parse().ok()?, count: count.parse().ok()? },
            ["formula", ref values @ ..] => Self::Formula(values.iter().map(|value| number(value)).collect()),
            ["moves", variant, start, goal, length] => {
                let variant: Variant = variant.parse().ok()?;
                let puzzle = Puzzle::new(variant, variant.parse(start).ok()?, variant.parse(goal).ok()?).ok()?;
                Self::Moves { puzzle, shortest: length == "shortest" }
            }
            ["open"] => Self::Open,
            _ => return None,
        })
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => write!(f, "number {value}"),
            Self::Estimate { value, margin } => write!(f, "estimate {value} {margin}"),
            Self::Choice { right, count } => write!(f, "choice {right} {count}"),
            Self::Formula(values) => {
                f.write_str("formula")?;
                values.iter().try_for_each(|value| match value {
                    Some(value) => write!(f, " {value}"),
                    None => f.write_str(" ?"),
                })
            }
            Self::Moves { puzzle, shortest } => {
                let length = if *shortest { "shortest" } else { "any" };
                write!(f, "moves {} {} {} {length}", puzzle.variant(), puzzle.start(), puzzle.goal())
            }
            Self::Open => f.write_str("open"),
        }
    }
}

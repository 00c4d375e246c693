//! A right answer, and its form as one line of text.
//!
//! That line is sent to the browser and hashed into the problem's fingerprint, so its format must never change.

use std::fmt;
use std::ops::RangeInclusive;

use super::typed;
use crate::arithmetic::{Expression, Number};
use crate::exercise::Scramble;
use crate::{Puzzle, PuzzleError, Variant};

/// Two formulas are the same if they agree at each of these values of n.
pub const FORMULA_SIZES: RangeInclusive<u32> = 1..=20;
pub const PAIR_SEPARATOR: char = ';';

#[derive(Clone, Debug)]
pub enum Expected {
    Number(u128),
    /// A fraction or a negative number, which only a teacher's own question can have.
    Fraction(Number),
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
    /// Two puzzles. Their answers are typed with [`PAIR_SEPARATOR`] between them, and both must be right.
    Pair(Box<[Expected; 2]>),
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
    Pair,
    Open,
}

impl Expected {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Number(_) | Self::Fraction(_) | Self::Estimate { .. } => Kind::Number,
            Self::Choice { .. } => Kind::Choice,
            Self::Formula(_) => Kind::Formula,
            Self::Moves { .. } => Kind::Moves,
            Self::Pair(_) => Kind::Pair,
            Self::Open => Kind::Open,
        }
    }

    /// The shortest solution of each puzzle or, at the level that works them out, the length of each.
    pub fn of_pair([first, second]: [Scramble; 2]) -> Result<Expected, PuzzleError> {
        let of = |scramble: Scramble| {
            if scramble.level.is_reasoned() {
                return Ok(Self::Number(scramble.minimum().into()));
            }
            Puzzle::from_start(Variant::Classic, scramble.start.into())
                .map(|puzzle| Self::Moves { puzzle, shortest: true })
        };
        Ok(Self::Pair(Box::new([of(first)?, of(second)?])))
    }

    /// The answer that a teacher typed, in a language with this decimal mark: `1.023`, `12,5`, `-3/4` or `2^10 - 1`.
    pub fn of_number(text: &str, decimal_mark: char) -> Option<Expected> {
        let number = typed::value(text, decimal_mark)?;
        Some(number.whole().map_or(Self::Fraction(number), Self::Number))
    }

    /// Reads what `Display` wrote.
    pub fn read(line: &str) -> Option<Expected> {
        if let Some((first, second)) = line.strip_prefix("pair").and_then(|rest| rest.split_once(PAIR_SEPARATOR)) {
            return Some(Self::Pair(Box::new([Self::read(first)?, Self::read(second)?])));
        }
        let number = |text: &str| Expression::parse(text).ok()?.at(0).ok();
        let words: Vec<_> = line.split_whitespace().collect();
        Some(match words[..] {
            ["number", value] => Self::Number(value.parse().ok()?),
            ["fraction", value] => Self::Fraction(number(value)?),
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
            Self::Fraction(value) => write!(f, "fraction {value}"),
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
            Self::Pair(puzzles) => write!(f, "pair {}{PAIR_SEPARATOR} {}", puzzles[0], puzzles[1]),
            Self::Open => f.write_str("open"),
        }
    }
}

//! Marks an answer. A problem's page, a teacher's key and a class's results all use this code.

use super::units::without_unit;
use super::{Expected, FORMULA_SIZES, PAIR_SEPARATOR, typed};
use crate::arithmetic::{ArithmeticError, Expression, MAX_LENGTH, Number};
use crate::{Puzzle, verify};

/// The most characters in typed moves or an open answer.
pub const MAX_ANSWER_LENGTH: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    pub verdict: Verdict,
    /// The answer in a normalised form that gets the same verdict: `1023` for `1.023`, `ACAB` for two moves.
    pub tidy: String,
    /// In a pair, the index of the puzzle that the verdict is about: the first that is not right.
    pub puzzle: Option<u8>,
}

impl Marked {
    fn new(verdict: Verdict, tidy: impl Into<String>) -> Self {
        Self { verdict, tidy: tidy.into(), puzzle: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Equal,
    /// An estimate within its margin.
    Close,
    Different,
    /// A formula whose first wrong value is at this n.
    DifferentAt(u32),
    Moves {
        judged: verify::Verdict,
        right: bool,
    },
    Open,
    Unreadable(Unclear),
}

/// Why a text cannot be read as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unclear {
    Empty,
    TooLong,
    NotANumber,
    NotAnEstimate,
    NotAChoice,
    NotAFormula,
    /// A formula with a letter other than n.
    NotInN,
    /// A formula that is right wherever it can be worked out exactly, but that has a root or too large a number.
    NotExact,
    NotMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    Wrong,
    /// The text could not be read, so it does not count as an attempt.
    Unreadable,
    /// For a person to mark.
    Open,
}

impl Verdict {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Equal | Self::Close | Self::Moves { right: true, .. } => Outcome::Right,
            Self::Different | Self::DifferentAt(_) | Self::Moves { right: false, .. } => Outcome::Wrong,
            Self::Open => Outcome::Open,
            Self::Unreadable(_) => Outcome::Unreadable,
        }
    }
}

/// A text that can be read in more than one way is right if any reading is.
pub fn mark(expected: &Expected, text: &str) -> Marked {
    let text = text.trim();
    let is_long = matches!(expected, Expected::Moves { .. } | Expected::Pair(_) | Expected::Open);
    let longest = if is_long { MAX_ANSWER_LENGTH } else { MAX_LENGTH };
    let marked = match expected {
        _ if text.is_empty() => Err(Unclear::Empty),
        _ if text.chars().nth(longest).is_some() => Err(Unclear::TooLong),
        Expected::Number(value) => number(*value, &typed::narrowed(text)),
        Expected::Fraction(value) => fraction(*value, &typed::narrowed(text)),
        Expected::Estimate { value, margin } => estimate(*value, *margin, &typed::narrowed(text)),
        Expected::Choice { right, count } => choice(*right, *count, text),
        Expected::Formula(values) => formula(values, text),
        Expected::Moves { puzzle, shortest } => moves(puzzle, *shortest, text),
        Expected::Pair(puzzles) => Ok(pair(puzzles, text)),
        Expected::Open => Ok(Marked::new(Verdict::Open, text)),
    };
    marked.unwrap_or_else(|unclear| Marked::new(Verdict::Unreadable(unclear), ""))
}

/// Like [`mark`], for a problem that shows `unit` beside its field, so that readers type it too. It may be empty.
pub fn mark_with_unit(expected: &Expected, unit: &str, text: &str) -> Marked {
    let is_amount = matches!(expected, Expected::Number(_) | Expected::Fraction(_) | Expected::Estimate { .. });
    mark(expected, if is_amount || !unit.is_empty() { without_unit(text, unit) } else { text })
}

fn compared(is_equal: bool, tidy: String) -> Marked {
    Marked::new(if is_equal { Verdict::Equal } else { Verdict::Different }, tidy)
}

fn number(value: u128, text: &str) -> Result<Marked, Unclear> {
    let readings = typed::whole_numbers(text);
    let right = readings.iter().find(|reading| **reading == value.into());
    let number = right.or(readings.first()).ok_or(Unclear::NotANumber)?;
    Ok(compared(right.is_some(), number.to_string()))
}

fn fraction(value: Number, text: &str) -> Result<Marked, Unclear> {
    let readings = typed::fractions(text);
    if readings.is_empty() { Err(Unclear::NotAnEstimate) } else { Ok(compared(readings.contains(&value), text.into())) }
}

fn estimate(value: u128, margin: Number, text: &str) -> Result<Marked, Unclear> {
    let readings = typed::estimates(text);
    let is_close = |reading: &Number| {
        let Ok(error) = reading.plus(Number::from(value).negated()) else { return false };
        let leaves_room = |error: Number| margin.plus(error).is_ok_and(|room| !room.is_negative());
        leaves_room(error) && leaves_room(error.negated())
    };
    let verdict = if readings.is_empty() {
        return Err(Unclear::NotAnEstimate);
    } else if readings.contains(&value.into()) {
        Verdict::Equal
    } else if readings.iter().any(is_close) {
        Verdict::Close
    } else {
        Verdict::Different
    };
    Ok(Marked::new(verdict, text))
}

/// `2`, `b` or `(B)`.
fn choice(right: usize, count: usize, text: &str) -> Result<Marked, Unclear> {
    let chosen = match text.trim_matches(['(', ')', '.', ' ']).as_bytes() {
        [digit @ b'1'..=b'9'] => usize::from(digit - b'0'),
        [letter] if letter.is_ascii_alphabetic() => usize::from(letter.to_ascii_lowercase() - b'a') + 1,
        _ => return Err(Unclear::NotAChoice),
    };
    if chosen > count { Err(Unclear::NotAChoice) } else { Ok(compared(chosen == right, chosen.to_string())) }
}

fn formula(values: &[Option<Number>], text: &str) -> Result<Marked, Unclear> {
    let readings = typed::formulas(text);
    let verdicts: Vec<_> = readings.iter().filter(|reading| reading.is_in_n()).map(|r| compare(r, values)).collect();
    let latest_difference = verdicts.iter().filter_map(|verdict| match verdict {
        Some(Verdict::DifferentAt(n)) => Some(*n),
        _ => None,
    });
    let verdict = match latest_difference.max() {
        _ if readings.is_empty() => return Err(Unclear::NotAFormula),
        _ if verdicts.contains(&Some(Verdict::Equal)) => Verdict::Equal,
        _ if verdicts.contains(&None) => return Err(Unclear::NotExact),
        Some(n) => Verdict::DifferentAt(n),
        None => return Err(Unclear::NotInN),
    };
    Ok(Marked::new(verdict, text))
}

/// `None` if no value differs but some cannot be worked out exactly, since the formula may then be right.
fn compare(formula: &Expression, values: &[Option<Number>]) -> Option<Verdict> {
    let mut is_exact = true;
    for (n, value) in FORMULA_SIZES.zip(values).filter(|(_, value)| value.is_some()) {
        match formula.at(n) {
            Err(ArithmeticError::NotWhole | ArithmeticError::Overflow) => is_exact = false,
            found if found.ok() != *value => return Some(Verdict::DifferentAt(n)),
            _ => {}
        }
    }
    is_exact.then_some(Verdict::Equal)
}

fn moves(puzzle: &Puzzle, shortest: bool, text: &str) -> Result<Marked, Unclear> {
    let (listed, unreadable) = verify::read(puzzle, text);
    // Treat a peg that the puzzle lacks as a typo, anywhere in the list: `AD` is unreadable, like `AX`.
    let mut named = listed.iter().flat_map(|listed| [listed.attempt.from, listed.attempt.to]);
    if listed.is_empty() || unreadable.is_some() || named.any(|peg| !puzzle.variant().pegs().contains(&peg)) {
        return Err(Unclear::NotMoves);
    }
    let judged = verify::judge(puzzle, listed.iter().map(|listed| listed.attempt));
    let right = if shortest { matches!(judged, verify::Verdict::Shortest { .. }) } else { judged.is_solved() };
    // If a move names the wrong disc, keep the original text. Reducing it to pegs would hide the error.
    let names_wrong_disc =
        matches!(judged, verify::Verdict::Illegal(verify::Illegal { offence: verify::Offence::WrongDisc { .. }, .. }));
    let pegs = listed.iter().map(|listed| format!("{}{}", listed.attempt.from, listed.attempt.to));
    let tidy = if names_wrong_disc { text.to_owned() } else { pegs.collect() };
    Ok(Marked::new(Verdict::Moves { judged, right }, tidy))
}

/// An unreadable half comes before a wrong one, since the answer then does not count as an attempt.
fn pair(puzzles: &[Expected; 2], text: &str) -> Marked {
    let (first, second) = text.split_once(PAIR_SEPARATOR).unwrap_or((text, ""));
    let marks = [mark(&puzzles[0], first), mark(&puzzles[1], second)];
    let with = |outcome| (0..).zip(&marks).find(|(_, marked)| marked.verdict.outcome() == outcome);
    if let Some((index, unreadable)) = with(Outcome::Unreadable) {
        return Marked { puzzle: Some(index), ..unreadable.clone() };
    }
    let wrong = with(Outcome::Wrong);
    Marked {
        verdict: wrong.map_or(Verdict::Equal, |(_, marked)| marked.verdict),
        tidy: format!("{}{PAIR_SEPARATOR}{}", marks[0].tidy, marks[1].tidy),
        puzzle: wrong.map(|(index, _)| index),
    }
}

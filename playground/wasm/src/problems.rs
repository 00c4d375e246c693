//! The engine's exports for the problems script: marking, and which version each reader gets.

use std::cell::RefCell;
use std::collections::BTreeMap;

use hanoi_engine::problem::{self, Expected, Kind, Marked, Standing, Unclear, Verdict};
use hanoi_engine::verify::{self, Offence};
use hanoi_engine::{Refusal, exercise};
use wasm_bindgen::prelude::*;

use crate::seam::{names, shape};
use problem::Outcome;

thread_local! {
    /// Caches `Expected::read`. It runs a search for a variant, and a class's results repeat the same problems.
    static READ: RefCell<BTreeMap<String, Option<Expected>>> = const { RefCell::new(BTreeMap::new()) };
}

pub enum Reason {
    Equal,
    Close,
    Different,
    Shortest,
    Solved,
    Unfinished,
    Illegal,
    Open,
    Empty,
    TooLong,
    NotANumber,
    NotAnEstimate,
    NotAChoice,
    NotAFormula,
    NotInN,
    NotExact,
    NotMoves,
}

/// The rule that an illegal move breaks.
pub enum Breach {
    Empty,
    Larger,
    SamePeg,
    NoSuchPeg,
    WrongWay,
    NotNeighbours,
    WrongDisc,
}

names!(Kind { Number, Choice, Formula, Moves, Pair, Open });
names!(Outcome { Right, Wrong, Unreadable, Open });
names!(Standing { Done, Skipped, Open });
names!(Breach { Empty, Larger, SamePeg, NoSuchPeg, WrongWay, NotNeighbours, WrongDisc });
names!(Reason {
    Equal,
    Close,
    Different,
    Shortest,
    Solved,
    Unfinished,
    Illegal,
    Open,
    Empty,
    TooLong,
    NotANumber,
    NotAnEstimate,
    NotAChoice,
    NotAFormula,
    NotInN,
    NotExact,
    NotMoves
});

shape! {
    pub struct Marking {
        /// An `unreadable` answer does not count as an attempt. An `open` one must be marked by a person.
        outcome: Outcome,
        reason: Reason,
        /// A short form of the answer that gets the same mark: `1023`, `2` for the second choice, `ACABCB`.
        tidy: String,
        /// For moves: how many were made, or the number of the one that is illegal.
        moves: Option<u32>,
        /// For moves that reach the goal: how many more than the fewest.
        extra: Option<u32>,
        refusal: Option<Breach>,
        /// For a wrong formula: the first n at which it differs.
        at: Option<u32>,
        /// For a pair that is not right: the index of the puzzle that the verdict is about.
        puzzle: Option<u8>,
    }

    pub struct PathMarking {
        /// One for each step that has a task.
        standings: Vec<Standing>,
        /// The steps that earn credit. Each is worth the same.
        earned: u32,
    }
}

/// `None` if `expected` is not in the generator's format.
#[wasm_bindgen]
pub fn mark(expected: &str, unit: &str, typed: &str) -> Option<Marking> {
    let Marked { verdict, tidy, puzzle } = READ.with_borrow_mut(|read| {
        let expected = read.entry(expected.to_owned()).or_insert_with(|| Expected::read(expected));
        Some(problem::mark_with_unit(expected.as_ref()?, unit, typed))
    })?;
    let outcome = verdict.outcome();
    let plain = |reason| Marking { outcome, reason, tidy, moves: None, extra: None, refusal: None, at: None, puzzle };
    Some(match verdict {
        Verdict::Equal => plain(Reason::Equal),
        Verdict::Close => plain(Reason::Close),
        Verdict::Different => plain(Reason::Different),
        Verdict::DifferentAt(n) => Marking { at: Some(n), ..plain(Reason::Different) },
        Verdict::Open => plain(Reason::Open),
        Verdict::Unreadable(unclear) => plain(reason_for(unclear)),
        Verdict::Moves { judged, .. } => match judged {
            verify::Verdict::Shortest { moves } => {
                Marking { moves: Some(moves as u32), extra: Some(0), ..plain(Reason::Shortest) }
            }
            verify::Verdict::Solved { moves, extra } => {
                Marking { moves: Some(moves as u32), extra: Some(extra as u32), ..plain(Reason::Solved) }
            }
            verify::Verdict::Unfinished { moves, .. } => {
                Marking { moves: Some(moves as u32), ..plain(Reason::Unfinished) }
            }
            verify::Verdict::Illegal(illegal) => {
                let refusal = Some(breach(illegal.offence));
                Marking { moves: Some(illegal.number as u32), refusal, ..plain(Reason::Illegal) }
            }
        },
    })
}

/// `None` if `answer` is not that of a path with this many steps.
#[wasm_bindgen(js_name = markPath)]
pub fn mark_path(steps: usize, answer: &str) -> Option<PathMarking> {
    let problem::MarkedPath { standings, earned } = problem::mark_path(steps, answer)?;
    Some(PathMarking { standings, earned: earned as u32 })
}

fn reason_for(unclear: Unclear) -> Reason {
    match unclear {
        Unclear::Empty => Reason::Empty,
        Unclear::TooLong => Reason::TooLong,
        Unclear::NotANumber => Reason::NotANumber,
        Unclear::NotAnEstimate => Reason::NotAnEstimate,
        Unclear::NotAChoice => Reason::NotAChoice,
        Unclear::NotAFormula => Reason::NotAFormula,
        Unclear::NotInN => Reason::NotInN,
        Unclear::NotExact => Reason::NotExact,
        Unclear::NotMoves => Reason::NotMoves,
    }
}

fn breach(offence: Offence) -> Breach {
    match offence {
        Offence::Refused(Refusal::EmptyPeg(_)) => Breach::Empty,
        Offence::Refused(Refusal::LargerOnSmaller { .. }) => Breach::Larger,
        Offence::Refused(Refusal::SamePeg(_)) => Breach::SamePeg,
        Offence::Refused(Refusal::NoSuchPeg(_)) => Breach::NoSuchPeg,
        Offence::Refused(Refusal::WrongWay { .. }) => Breach::WrongWay,
        Offence::Refused(Refusal::NotNeighbours { .. }) => Breach::NotNeighbours,
        Offence::WrongDisc { .. } => Breach::WrongDisc,
    }
}

/// The number that a teacher typed, in the form that `mark` takes. `None` if it is not a number.
#[wasm_bindgen(js_name = expectedNumber)]
pub fn expected_number(typed: &str, decimal_mark: char) -> Option<String> {
    Expected::of_number(typed, decimal_mark).map(|expected| expected.to_string())
}

/// A classic position as SVG. `None` if it is not a position.
#[wasm_bindgen]
pub fn picture(position: &str) -> Option<String> {
    Some(exercise::picture(position.parse().ok()?).to_string())
}

#[wasm_bindgen(js_name = formulaAt)]
pub fn formula_at(formula: &str, n: u32) -> Option<String> {
    problem::formulas(formula).iter().find_map(|reading| Some(reading.at(n).ok()?.to_string()))
}

#[wasm_bindgen(js_name = versionForCopy)]
pub fn version_for_copy(code: &str, copy: usize, key: &str, count: usize) -> usize {
    problem::version_for_copy(code, copy, key, count)
}

#[wasm_bindgen(js_name = versionForName)]
pub fn version_for_name(code: &str, name: &str, key: &str, count: usize) -> usize {
    problem::version_for_name(code, name, key, count)
}

#[wasm_bindgen(js_name = classCode)]
pub fn class_code(typed: &str) -> String {
    problem::class_code(typed)
}

#[wasm_bindgen(js_name = nameKey)]
pub fn name_key(typed: &str) -> String {
    problem::name_key(typed)
}

#[wasm_bindgen(js_name = fingerprintOfAll)]
pub fn fingerprint_of_all(fingerprints: Vec<String>) -> String {
    problem::fingerprint_of_all(fingerprints.iter().map(String::as_str))
}

//! The site's own problems, as the browser gets them: every answer is right, and no version ever changes.

mod answers;
mod exams;
mod model;

use std::collections::{BTreeMap, BTreeSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use crate::support::{BUILT_IN, on_demand};
use model::Game;

/// Formulas are compared with a search up to this size.
const SEARCHED_SIZES: u128 = 7;

#[derive(Deserialize)]
struct Problem {
    key: String,
    fingerprint: String,
    packed: String,
}

#[derive(Deserialize)]
struct Version {
    statement: String,
    choices: Vec<String>,
    hints: Vec<String>,
    solution: String,
    guide: String,
    answer: String,
    replies: Vec<Reply>,
    expected: String,
    values: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Reply {
    expected: String,
}

impl Problem {
    fn name(&self) -> &str {
        self.key.trim_start_matches("problems/")
    }

    fn versions(&self) -> Vec<Version> {
        let deflated = BASE64_STANDARD.decode(&self.packed).unwrap();
        serde_json::from_slice(&miniz_oxide::inflate::decompress_to_vec(&deflated).unwrap()).unwrap()
    }
}

impl Version {
    fn number(&self, name: &str) -> u128 {
        self.values[name].parse().unwrap()
    }

    fn letters(&self, name: &str) -> &[u8] {
        self.values[name].as_bytes()
    }

    /// The first part of the statement between these two tags.
    fn between(&self, opening: &str, closing: &str) -> &str {
        self.statement.split_once(opening).unwrap().1.split_once(closing).unwrap().0
    }

    /// The number of the only choice that shows this text, apart from tags and the dots in Portuguese thousands.
    fn choice_showing(&self, text: &str) -> u128 {
        let shown = |html: &str| {
            let pieces = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, after)| after));
            pieces.collect::<String>().replace('.', "")
        };
        let numbered = (1..).zip(&self.choices);
        let found: Vec<u128> = numbered.filter(|(_, html)| shown(html) == text).map(|(number, _)| number).collect();
        assert_eq!(found.len(), 1, "`{text}` among {:?}", self.choices);
        found[0]
    }
}

fn bank(language: &str) -> Vec<Problem> {
    let script =
        on_demand(&BUILT_IN, if language == "pt" { "montar-folha.html" } else { "en/builder.html" }, "problem-bank.js");
    let mut problems: Vec<Problem> =
        serde_json::from_str(script.split_once('=').unwrap().1.split_once(";hanoiActivityPages=").unwrap().0).unwrap();
    problems.retain(|problem| problem.key.starts_with("problems/"));
    problems.sort_by(|left, right| left.key.cmp(&right.key));
    problems
}

/// The moves in the key are legal, reach the goal, and are as few as a search finds.
fn check_moves(variant: &str, start: &str, goal: &str, key: &str) {
    let game = match variant {
        "classic" => Game::Classic,
        "line" => Game::Line,
        "four-pegs" => Game::FourPegs,
        _ => panic!("the model has no {variant} game"),
    };
    let words: Vec<_> = key.split(|letter: char| letter.is_whitespace() || ",.".contains(letter)).collect();
    let ways: Vec<_> = words.windows(3).filter(|words| words[1] == "→").collect();
    let mut position = start.as_bytes().to_vec();
    for way in &ways {
        position = game.play(&position, way[0].as_bytes()[0], way[2].as_bytes()[0]).expect(key);
    }
    assert_eq!(position, goal.as_bytes(), "{key}");
    assert_eq!(ways.len() as u128, game.search(start.as_bytes())[&position], "{key}");
}

/// English has the same values and answers, as the fingerprints show.
#[test]
fn every_version_has_the_answer_that_an_independent_model_gives() {
    for problem in bank("pt") {
        for version in problem.versions() {
            let (name, values) = (problem.name(), &version.values);
            match version.expected.split(' ').collect::<Vec<_>>()[..] {
                ["number" | "estimate" | "choice", right, ..] => {
                    assert_eq!(right, answers::number(name, &version).to_string(), "{name} with {values:?}");
                }
                ["formula", ref terms @ ..] => {
                    for (n, term) in (1..=SEARCHED_SIZES).zip(terms) {
                        assert_eq!(*term, answers::formula(name, n).to_string(), "{name} at {n}");
                    }
                }
                ["moves", variant, start, goal, "shortest"] => check_moves(variant, start, goal, &version.answer),
                ["open"] => assert_ne!(version.guide, "", "{name} has no marking guide"),
                _ => panic!("{name} expects `{}`", version.expected),
            }
        }
    }
}

#[test]
fn every_problem_has_graded_hints_and_a_solution() {
    for problem in bank("pt").into_iter().chain(bank("en")) {
        for version in problem.versions() {
            assert!(version.hints.len() >= 2 && !version.solution.is_empty(), "{}", problem.key);
        }
    }
}

#[test]
fn every_exam_problem_has_five_different_choices_and_a_reply_to_each_wrong_one() {
    for language in ["pt", "en"] {
        let problems = bank(language);
        for name in exams::NAMES {
            for version in problems.iter().find(|problem| problem.name() == name).expect(name).versions() {
                let place = format!("{name} in {language} with {:?}", version.values);
                let different: BTreeSet<_> = version.choices.iter().collect();
                assert_eq!((version.choices.len(), different.len()), (5, 5), "{place}");

                let mut replied: Vec<String> = version.replies.into_iter().map(|reply| reply.expected).collect();
                replied.sort();
                let all = (1..=5).map(|number| format!("choice {number} 5"));
                let wrong: Vec<String> = all.filter(|choice| *choice != version.expected).collect();
                assert_eq!(replied, wrong, "{place}");
            }
        }
    }
}

/// Printed sheets and students' receipts depend on these. To change a problem's numbers, give it a new key.
#[test]
fn the_versions_are_pinned() {
    let pinned: Vec<_> = include_str!("fingerprints.txt").lines().collect();
    for language in ["pt", "en"] {
        let line = |problem: &Problem| format!("{} {}", problem.name(), problem.fingerprint);
        assert_eq!(bank(language).iter().map(line).collect::<Vec<_>>(), pinned, "{language}");
    }
}

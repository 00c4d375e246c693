//! The lessons about choosing a move: the coach and the drill.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::lesson::{self, Drill, Finding, Thought, reasoning};
use hanoi_engine::{Move, Peg, Position};
use wasm_bindgen::prelude::*;

use crate::seam::{names, shape};

names!(Finding { Settled, Blocked, Free });

shape! {
    pub struct Advice {
        /// Counting from 0: clear the way, move the largest disc, rebuild.
        phase: u8,
        step: Move,
        /// The larger disc's move that this one makes way for.
        purpose: Option<Move>,
    }

    pub struct Question {
        position: Position,
        /// For each peg, its discs from the bottom up.
        stacks: Vec<Vec<u8>>,
        choices: Vec<Choice>,
        reasoning: Vec<Thought>,
    }

    /// A legal move, with the fewest moves left after it.
    pub struct Choice { step: Move, left: u32, right: bool }

    impl struct Thought { finding: Finding, disc: u8, from: Peg, to: Peg, rest: Peg }
}

/// `None` at the goal.
#[wasm_bindgen]
pub fn advice(position: &str) -> Option<Advice> {
    let lesson::Advice { phase, step, purpose } = lesson::Advice::of(position.parse().ok()?)?;
    Some(Advice { phase: phase as u8, step, purpose })
}

/// `None` if the drill has no such size.
#[wasm_bindgen]
pub fn question(discs: u8, seed: u32, number: usize) -> Option<Question> {
    let position = Drill::new(discs, seed.into())?.question(number);
    let best = lesson::Advice::of(position)?.step;
    let choice = |(step, left): (Move, u64)| Choice { step, left: left as u32, right: step == best };
    Some(Question {
        position,
        stacks: Peg::THREE.map(|peg| position.stack(peg)).into(),
        choices: Drill::choices(position).map(choice).collect(),
        reasoning: reasoning(position),
    })
}

/// The position as SVG, with the best move drawn on it once the question is `answered`.
#[wasm_bindgen(js_name = questionPicture)]
pub fn question_picture(position: &str, answered: bool, label: &str) -> String {
    let Ok(position) = position.parse::<Position>() else { return String::new() };
    let diagram = Diagram::new(position).headroom().label(label);
    match lesson::Advice::of(position).filter(|_| answered) {
        Some(advice) => diagram.step(advice.step).to_string(),
        None => diagram.to_string(),
    }
}

//! The lessons about choosing a move: the coach and the drill.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::lesson::{Advice, Drill, Thought, reasoning};
use hanoi_engine::{Peg, Position};
use wasm_bindgen::prelude::*;

use super::{list, optional, step};

#[wasm_bindgen]
pub fn advice(position: &str) -> String {
    optional(position.parse().ok().and_then(Advice::of).map(|advice| {
        let (phase, purpose) = (advice.phase as u8, optional(advice.purpose.map(step)));
        format!(r#"{{"phase":{phase},"step":{},"purpose":{purpose}}}"#, step(advice.step))
    }))
}

#[wasm_bindgen]
pub fn question(discs: u8, seed: u32, number: usize) -> String {
    optional(Drill::new(discs, seed.into()).map(|drill| {
        let position = drill.question(number);
        let stacks = list(Peg::THREE.map(|peg| list(position.stack(peg).iter().map(u8::to_string))));
        let choice = |(choice, left)| format!(r#"{{"step":{},"left":{left}}}"#, step(choice));
        let choices = list(Drill::choices(position).map(choice));
        let thoughts = list(reasoning(position).into_iter().map(thought));
        format!(r#"{{"position":"{position}","stacks":{stacks},"choices":{choices},"reasoning":{thoughts}}}"#)
    }))
}

/// The position as SVG, with the best move drawn on it once the question is `answered`.
#[wasm_bindgen(js_name = questionPicture)]
pub fn question_picture(position: &str, answered: bool, label: &str) -> String {
    let Ok(position) = position.parse::<Position>() else { return String::new() };
    let diagram = Diagram::new(position).headroom().label(label);
    match Advice::of(position).filter(|_| answered) {
        Some(Advice { step, .. }) => diagram.arrow(step.from, step.to).highlight(step.disc).to_string(),
        None => diagram.to_string(),
    }
}

fn thought(Thought { finding, disc, from, to, rest }: Thought) -> String {
    format!(r#"{{"finding":"{}","disc":{disc},"from":"{from}","to":"{to}","rest":"{rest}"}}"#, finding.name())
}

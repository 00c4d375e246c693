//! The lessons about choosing a move: the coach and the drill.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::lesson::{Advice, Drill, Thought, reasoning};
use hanoi_engine::{Peg, Position};
use wasm_bindgen::prelude::*;

use super::or_null;
use crate::json::{Object, list, step};

#[wasm_bindgen]
pub fn advice(position: &str) -> String {
    or_null(position.parse().ok().and_then(Advice::of).map(|advice| {
        Object::new()
            .number("phase", advice.phase as u64)
            .json("step", &step(advice.step).end())
            .json("purpose", &or_null(advice.purpose.map(step)))
    }))
}

#[wasm_bindgen]
pub fn question(discs: u8, seed: u32, number: usize) -> String {
    or_null(Drill::new(discs, seed.into()).map(|drill| {
        let position = drill.question(number);
        let best = Advice::of(position).map(|advice| advice.step);
        let choice = |(choice, left)| {
            Object::new()
                .json("step", &step(choice).end())
                .number("left", left)
                .flag("right", Some(choice) == best)
                .end()
        };
        Object::new()
            .text("position", &position)
            .json("stacks", &list(Peg::THREE.map(|peg| list(position.stack(peg).iter().map(u8::to_string)))))
            .json("choices", &list(Drill::choices(position).map(choice)))
            .json("reasoning", &list(reasoning(position).into_iter().map(thought)))
    }))
}

/// The position as SVG, with the best move drawn on it once the question is `answered`.
#[wasm_bindgen(js_name = questionPicture)]
pub fn question_picture(position: &str, answered: bool, label: &str) -> String {
    let Ok(position) = position.parse::<Position>() else { return String::new() };
    let diagram = Diagram::new(position).headroom().label(label);
    match Advice::of(position).filter(|_| answered) {
        Some(Advice { step, .. }) => diagram.step(step).to_string(),
        None => diagram.to_string(),
    }
}

fn thought(Thought { finding, disc, from, to, rest }: Thought) -> String {
    Object::new()
        .text("finding", &finding.name())
        .number("disc", disc.into())
        .between(from, to)
        .text("rest", &rest)
        .end()
}

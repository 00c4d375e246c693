//! The lessons that are stepped through: the recursion and the counter.

use hanoi_engine::lesson::{Call, Frame, Moment, Tick, Trace};
use wasm_bindgen::prelude::*;

use super::or_null;
use crate::json::{Object, list, step};

#[wasm_bindgen]
pub fn moments(discs: u8) -> String {
    let frame = |&Frame { call: Call { discs, from, to, via, .. }, event }: &Frame| {
        Object::new()
            .number("n", discs.into())
            .between(from, to)
            .text("via", &via)
            .json("line", &event.line())
            .text("event", &event.name())
            .end()
    };
    let moment = |Moment { stack, position, moves }: &Moment| {
        Object::new()
            .json("stack", &list(stack.iter().map(frame)))
            .text("position", position)
            .json("moves", moves)
            .end()
    };
    list(Trace::new(discs).iter().flat_map(Trace::moments).map(moment))
}

#[wasm_bindgen(js_name = callTree)]
pub fn call_tree(discs: u8, moment: usize) -> String {
    Trace::new(discs).map(|trace| trace.tree(moment).to_string()).unwrap_or_default()
}

#[wasm_bindgen]
pub fn ticks(discs: u8) -> String {
    let bits = |bits: Vec<bool>| list(bits.into_iter().map(|bit| u8::from(bit).to_string()));
    list(Tick::all(discs).into_iter().flatten().map(|tick| {
        Object::new()
            .json("binary", &bits(tick.binary))
            .json("gray", &bits(tick.gray))
            .json("step", &or_null(tick.step.map(step)))
            .text("position", &tick.position)
            .end()
    }))
}

//! The lessons that are stepped through: the recursion and the counter.

use hanoi_engine::lesson::{Call, Frame, Moment, Tick, Trace};
use wasm_bindgen::prelude::*;

use super::{list, optional, step};

#[wasm_bindgen]
pub fn moments(discs: u8) -> String {
    let frame = |&Frame { call: Call { discs, from, to, via, .. }, event }: &Frame| {
        let (line, event) = (event.line(), event.name());
        format!(r#"{{"n":{discs},"from":"{from}","to":"{to}","via":"{via}","line":{line},"event":"{event}"}}"#)
    };
    let moment = |Moment { stack, position, moves }: &Moment| {
        format!(r#"{{"stack":{},"position":"{position}","moves":{moves}}}"#, list(stack.iter().map(frame)))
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
        let (binary, gray, step) = (bits(tick.binary), bits(tick.gray), optional(tick.step.map(step)));
        format!(r#"{{"binary":{binary},"gray":{gray},"step":{step},"position":"{}"}}"#, tick.position)
    }))
}

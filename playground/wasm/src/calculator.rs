//! What the calculator script asks of the engine: counts, times, and any one move of a tower.

use std::num::NonZeroU64;

use hanoi_engine::diagram::Diagram;
use hanoi_engine::{Duration, TowerSolution, four_peg_moves, tower_moves};
use wasm_bindgen::prelude::*;

/// The fewest moves on three pegs, then on four.
#[wasm_bindgen(js_name = minimumMoves)]
pub fn minimum_moves(discs: u8) -> Vec<u64> {
    vec![tower_moves(discs), four_peg_moves(discs)]
}

#[wasm_bindgen(getter_with_clone)]
pub struct Time {
    #[wasm_bindgen(readonly)]
    pub tenths: u64,
    #[wasm_bindgen(readonly)]
    pub unit: String,
}

/// The time for `moves` when `count` of them take `millis`. Nothing if `count` is 0.
#[wasm_bindgen(js_name = timeFor)]
pub fn time_for(moves: u64, count: u64, millis: u64) -> Option<Time> {
    let Duration { tenths, unit } = Duration::at_pace(moves, NonZeroU64::new(count)?, millis);
    Some(Time { tenths, unit: unit.name().into() })
}

/// One move, with the positions on either side of it and a picture.
#[wasm_bindgen(getter_with_clone)]
pub struct Snapshot {
    #[wasm_bindgen(readonly)]
    pub disc: u8,
    #[wasm_bindgen(readonly)]
    pub from: char,
    #[wasm_bindgen(readonly)]
    pub to: char,
    #[wasm_bindgen(readonly)]
    pub before: String,
    #[wasm_bindgen(readonly)]
    pub after: String,
    #[wasm_bindgen(readonly)]
    pub svg: String,
}

/// The `k`-th move from A to C, if there is one.
#[wasm_bindgen]
pub fn snapshot(discs: u8, k: u64) -> Option<Snapshot> {
    let (before, step, after) = TowerSolution::standard(discs)?.around(k)?;
    Some(Snapshot {
        disc: step.disc,
        from: step.from.letter(),
        to: step.to.letter(),
        before: before.to_string(),
        after: after.to_string(),
        svg: Diagram::new(before).step(step).to_string(),
    })
}

//! The engine's exports for the calculator script: counts, times, and any one move of a tower.

use std::num::NonZeroU64;

use hanoi_engine::diagram::Diagram;
use hanoi_engine::{Duration, Move, Position, TowerSolution, Unit, four_peg_moves, tower_moves};
use wasm_bindgen::prelude::*;

use crate::seam::{names, shape};

names!(Unit { Second, Minute, Hour, Day, Year, ThousandYears, MillionYears, BillionYears, TrillionYears });

shape! {
    pub struct Minimum { three_pegs: u64, four_pegs: u64 }

    pub struct Time { tenths: u64, unit: Unit }

    /// One move, with the positions before and after it, and a diagram.
    pub struct Snapshot { step: Move, before: Position, after: Position, svg: String }
}

#[wasm_bindgen(js_name = minimumMoves)]
pub fn minimum_moves(discs: u8) -> Minimum {
    Minimum { three_pegs: tower_moves(discs), four_pegs: four_peg_moves(discs) }
}

/// The time for `moves` when `count` of them take `millis`. `None` if `count` is 0.
#[wasm_bindgen(js_name = timeFor)]
pub fn time_for(moves: u64, count: u64, millis: u64) -> Option<Time> {
    let Duration { tenths, unit } = Duration::at_pace(moves, NonZeroU64::new(count)?, millis);
    Some(Time { tenths, unit })
}

/// The `k`-th move from A to C, if there is one.
#[wasm_bindgen]
pub fn snapshot(discs: u8, k: u64) -> Option<Snapshot> {
    let (before, step, after) = TowerSolution::standard(discs)?.around(k)?;
    Some(Snapshot { step, before, after, svg: Diagram::new(before).step(step).to_string() })
}

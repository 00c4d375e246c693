//! The engine's exports for the discovery path: the verdict on each task.

use hanoi_engine::discovery::{Belief, Fit, Proof, Timing};
use wasm_bindgen::prelude::*;

use crate::seam::{names, shape};

names!(Belief { Confirmed, Modest, Hopeful, Mistaken });
names!(Timing { Early, Right, Late });
names!(Fit { Next, Last, Elsewhere, Trap });

shape! {
    pub struct BeliefVerdict { belief: Belief, settled: bool }
    pub struct StopVerdict { timing: Timing }
    pub struct LineVerdict { fit: Fit }
}

#[wasm_bindgen(js_name = judgeBelief)]
pub fn judge_belief(discs: u8, moves: u32, expects_fewer: bool) -> BeliefVerdict {
    let belief = Belief::judge(discs, moves.into(), expects_fewer);
    BeliefVerdict { belief, settled: belief.is_settled() }
}

#[wasm_bindgen(js_name = judgeStop)]
pub fn judge_stop(discs: u8, moves_made: u32) -> Option<StopVerdict> {
    Timing::judge(discs, moves_made.into()).map(|timing| StopVerdict { timing })
}

#[wasm_bindgen(js_name = judgeLine)]
pub fn judge_line(lines: usize, placed: usize, line: usize) -> LineVerdict {
    LineVerdict { fit: Proof { lines }.judge(placed, line) }
}

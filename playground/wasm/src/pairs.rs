//! The rest of the `problems` feature: the versions of a `pair` problem, which are too many to render beforehand.
//!
//! A pair is named by its two starts, as in `ACB ABBA`. Each function returns `None` for an unknown level or position.

use hanoi_engine::exercise::{self, Level, Scramble};
use hanoi_engine::problem::Expected;
use wasm_bindgen::prelude::*;

use crate::seam::shape;

shape! {
    pub struct Pair { expected: String, puzzles: Vec<PairPuzzle> }

    /// The engine's `Scramble` describes these fields.
    pub struct PairPuzzle { from: String, svg: String, minimum: u32, stacks: String, working: String, moves: String }
}

#[wasm_bindgen(js_name = pairVersions)]
pub fn pair_versions(level: &str) -> Option<Vec<String>> {
    Some(exercise::versions(Level::from_name(level)?).into_iter().map(name).collect())
}

#[wasm_bindgen(js_name = classSet)]
pub fn class_set(level: &str, code: &str) -> Option<Vec<String>> {
    Some(exercise::class_set(Level::from_name(level)?, code).into_iter().map(name).collect())
}

#[wasm_bindgen]
pub fn pair(level: &str, name: &str) -> Option<Pair> {
    let (level, (first, second)) = (Level::from_name(level)?, name.split_once(' ')?);
    let scrambles = [first.parse().ok()?, second.parse().ok()?].map(|start| Scramble { start, level });
    let expected = Expected::of_pair(scrambles).ok()?.to_string();
    Some(Pair { expected, puzzles: scrambles.map(puzzle).into() })
}

fn name([first, second]: [Scramble; 2]) -> String {
    format!("{} {}", first.start, second.start)
}

fn puzzle(scramble: Scramble) -> PairPuzzle {
    PairPuzzle {
        from: scramble.start.to_string(),
        svg: scramble.diagram().to_string(),
        minimum: scramble.minimum() as u32,
        stacks: scramble.stacks(),
        working: scramble.working(),
        moves: scramble.moves(),
    }
}

//! The engine's exports for the classroom script: the puzzles of a class set, with diagrams and solutions.

use hanoi_engine::exercise::{Level, Scramble, class_set};
use hanoi_engine::{Move, Position};
use wasm_bindgen::prelude::*;

use crate::seam::shape;

shape! {
    /// One student's sheet. Copies count from 1.
    pub struct SheetCopy { number: usize, puzzles: Vec<SheetPuzzle> }

    pub struct SheetPuzzle {
        position: Position,
        svg: String,
        /// The shortest solution.
        moves: Vec<Move>,
        /// What each misplaced disc adds to the count, largest first.
        costs: Vec<u32>,
    }
}

/// The first `copies` sheets of a class. `None` if there is no such level.
#[wasm_bindgen(js_name = classSet)]
pub fn deal(level: &str, code: &str, copies: usize) -> Option<Vec<SheetCopy>> {
    let set = class_set(Level::from_name(level)?, code);
    let copy =
        |(number, scrambles): (usize, [Scramble; 2])| SheetCopy { number, puzzles: scrambles.map(puzzle).into() };
    Some((1..=copies).zip(set).map(copy).collect())
}

fn puzzle(scramble: Scramble) -> SheetPuzzle {
    SheetPuzzle {
        position: scramble.start,
        svg: scramble.diagram().to_string(),
        moves: scramble.solution().collect(),
        costs: scramble.costs().map(|(_, cost)| cost as u32).collect(),
    }
}

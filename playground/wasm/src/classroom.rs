//! What the classroom script asks of the engine: the puzzles of a class set, drawn and solved.

use hanoi_engine::exercise::{Level, Scramble, class_set};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct ClassSet(Vec<[Scramble; 2]>);

#[wasm_bindgen]
impl ClassSet {
    /// Nothing if there is no such level.
    pub fn deal(level: &str, code: &str) -> Option<ClassSet> {
        Some(ClassSet(class_set(Level::from_name(level)?, code)))
    }

    /// The puzzles of one copy, counting from 1. There are none beyond the last copy.
    pub fn puzzles(&self, copy: usize) -> Vec<SheetPuzzle> {
        self.0.get(copy.wrapping_sub(1)).into_iter().flatten().copied().map(SheetPuzzle).collect()
    }
}

#[wasm_bindgen]
pub struct SheetPuzzle(Scramble);

#[wasm_bindgen]
impl SheetPuzzle {
    pub fn position(&self) -> String {
        self.0.start.to_string()
    }

    pub fn svg(&self) -> String {
        self.0.diagram().to_string()
    }

    /// The shortest solution, each move as `1 A C`.
    pub fn moves(&self) -> Vec<String> {
        self.0.solution().map(|step| step.to_string()).collect()
    }

    /// What each misplaced disc adds to the count, largest first.
    pub fn costs(&self) -> Vec<u32> {
        self.0.costs().map(|(_, cost)| cost as u32).collect()
    }
}

//! The engine's exports for the map script: the picture, and conversions between positions and points on it.

use hanoi_engine::Position;
use hanoi_engine::map::{Map, Point};
use wasm_bindgen::prelude::*;

use crate::seam::shape;

shape! {
    pub struct Spot { x: i32, y: i32 }
}

/// Positions come from the board, as text. Invalid ones are ignored.
#[wasm_bindgen]
pub struct Chart(Map);

#[wasm_bindgen]
impl Chart {
    /// `None` unless `discs` is 1 to 6.
    pub fn of(discs: u8) -> Option<Chart> {
        Map::new(discs).map(Chart)
    }

    pub fn svg(&self) -> String {
        self.0.to_string()
    }

    pub fn point(&self, position: &str) -> Option<Spot> {
        let Point { x, y } = Map::point(position.parse().ok()?);
        Some(Spot { x, y })
    }

    pub fn nearest(&self, x: i32, y: i32) -> String {
        self.0.nearest(Point { x, y }).to_string()
    }

    pub fn neighbour(&self, position: &str, right: i8, down: i8) -> Option<String> {
        Some(Map::neighbour(position.parse().ok()?, right, down)?.to_string())
    }

    /// Path data through these positions.
    pub fn trace(&self, positions: Vec<String>) -> String {
        Map::trace(positions.iter().filter_map(|text| text.parse::<Position>().ok()))
    }

    /// Path data for the shortest way from `start` to the goal.
    pub fn shortest(&self, start: &str) -> String {
        start.parse().map(|start| self.0.shortest(start)).unwrap_or_default()
    }
}

//! `practice`: a board with a coach, for a first game.

use std::ops::RangeInclusive;

use hanoi_engine::TowerSolution;
use serde::Deserialize;
use serde_json::json;

use super::{board, render, wrong_size};
use crate::widgets::notation::step;
use crate::widgets::play::Mode;
use crate::widgets::{Context, Fault, Widget};

/// Nobody wants to be talked through more than 31 moves.
const DISCS: RangeInclusive<u8> = 3..=5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    discs: Option<u8>,
}

impl Widget for Practice {
    const NAME: &str = "practice";
    const ASSETS: &[&str] = &["activities.css", "lessons.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = self.discs.unwrap_or(3);
        let solution = TowerSolution::standard(discs).filter(|_| DISCS.contains(&discs));
        let moves: Vec<_> = solution.ok_or_else(|| wrong_size(discs, DISCS))?.moves().map(step).collect();
        let board = board(discs, Mode::Practice, context)?;
        render("practice", discs, DISCS, json!({ "board": board, "moves": moves }), context)
    }
}

//! `induction`: the induction step, played with the n − 1 smaller discs as one block.

use hanoi_engine::lesson::{BlockGame, Piece};
use serde::Deserialize;
use serde_json::json;

use super::{render, wrong_size};
use crate::source::yaml;
use crate::widgets::{Context, Fault, Widget, figures};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Induction {
    discs: Option<u8>,
    /// Whether to show the formula. Turn it off if the reader has yet to discover it.
    #[serde(default = "shown", deserialize_with = "yaml::flag")]
    formula: bool,
}

fn shown() -> bool {
    true
}

impl Widget for Induction {
    const NAME: &str = "induction";
    const ASSETS: &[&str] = &["activities.css", "lessons.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = self.discs.unwrap_or(4);
        let game = BlockGame::new(discs).ok_or_else(|| wrong_size(discs, BlockGame::DISCS))?;
        let data = json!({
            "phases": figures::phases(discs, context)?,
            "plain": !self.formula,
            "price": game.price(Piece::Block),
            "minimum": game.minimum(),
        });
        render("induction", discs, BlockGame::DISCS, data, context)
    }
}

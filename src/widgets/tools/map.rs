//! `map`: the graph of all positions, beside a board that walks on it.

use hanoi_engine::map::Map;
use hanoi_engine::{Variant, tower_moves};
use serde::Deserialize;
use serde_json::json;

use crate::widgets::play::{Board, Mode};
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PositionMap {
    discs: Option<u8>,
}

impl Widget for PositionMap {
    const NAME: &str = "map";
    const ASSETS: &[&str] = &["activities.css", "map.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = self.discs.unwrap_or(3);
        let map = Map::new(discs)
            .ok_or_else(|| Fault::new(format!("a map has from 1 to {} discs", Map::MAX_DISCS)).key("discs"))?;
        let board = Board { discs: Some(discs), mode: Mode::Practice, save: Some(true), ..Board::default() };
        let data = json!({
            "board": board.html(context)?,
            "id": context.unique_id("map-where"),
            "discs": discs,
            "limit": Map::MAX_DISCS,
            "picture": map.to_string(),
            "start": Variant::Classic.start(discs).map(|start| start.to_string()),
            "distance": tower_moves(discs),
        });
        context.render("map", &data)
    }
}

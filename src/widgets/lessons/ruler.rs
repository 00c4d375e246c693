//! `ruler`: a bar for each move of a solution, as tall as the number of the disc that moves.

use std::ops::RangeInclusive;

use hanoi_engine::TowerSolution;
use serde::Deserialize;
use serde_json::json;

use super::wrong_size;
use crate::widgets::{Context, Fault, Widget};

/// More bars would be too narrow for their numbers on a phone.
const DISCS: RangeInclusive<u8> = 2..=5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruler {
    discs: Option<u8>,
}

impl Widget for Ruler {
    const NAME: &str = "ruler";
    const ASSETS: &[&str] = &["activities.css"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = self.discs.unwrap_or(4);
        let solution = TowerSolution::standard(discs).filter(|_| DISCS.contains(&discs));
        let bars: Vec<_> = solution.ok_or_else(|| wrong_size(discs, DISCS))?.moves().map(|step| step.disc).collect();
        context.render("ruler", &json!({ "discs": discs, "bars": bars }))
    }
}

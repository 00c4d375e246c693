//! `paper-tower`: discs to cut out, and a base to play them on. Lengths are in millimetres.

use serde::Deserialize;
use serde_json::json;

use crate::widgets::{Context, Fault, Widget};

/// The largest tower that the worksheets ask anyone to play.
const DISCS: u8 = 5;
const SMALLEST_RADIUS: f32 = 10.0;
/// How far a disc sticks out from under the next smaller one: enough for its number.
const RIM: f32 = 4.5;
/// Three of the largest disc side by side, with a little to spare, fill the width of a sheet.
const PLACE_RADIUS: f32 = SMALLEST_RADIUS + RIM * (DISCS - 1) as f32 + 1.5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaperTower {}

impl Widget for PaperTower {
    const NAME: &str = "paper-tower";
    const ASSETS: &[&str] = &["activities.css", "print.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let disc = |size| json!({ "size": size, "radius": SMALLEST_RADIUS + RIM * f32::from(size - 1) });
        let discs: Vec<_> = (1..=DISCS).rev().map(disc).collect();
        context.render("paper-tower", &json!({ "discs": discs, "place_radius": PLACE_RADIUS }))
    }
}

//! `lab`: an editor that runs a learner's program and judges it. `task` blocks on the same page give it its tasks.

pub(super) mod task;

use hanoi_engine::Variant;
use hanoi_engine::verify::most_lab_discs;
use serde::Deserialize;
use serde_json::json;

use super::play::{Board, Mode};
use super::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lab {}

impl Widget for Lab {
    const NAME: &str = "lab";
    const ASSETS: &[&str] = &["activities.css", "lab.js", "python.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if context.uses.has("lab.js") {
            return Err(Fault::new("a page has only one lab").help("put all of its `task` blocks after the first"));
        }
        let board = Board { mode: Mode::Display, ..Board::default() }.html(context)?;
        let data = json!({
            "board": board,
            "variants": Variant::names().collect::<Vec<_>>(),
            "sizes": (1..=most_lab_discs(Variant::Classic)).collect::<Vec<_>>(),
        });
        context.render("lab", &data)
    }
}

//! `daily`: the day's scrambled position, with the reader's streak and calendar.

use hanoi_engine::scramble;
use serde::Deserialize;
use serde_json::json;

use crate::widgets::play::{Board, Mode};
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {}

impl Widget for Daily {
    const NAME: &str = "daily";
    const ASSETS: &[&str] = &["activities.css", "daily.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        // A build never reads the clock, so the page shows day 0's puzzle until its script generates today's.
        let example = scramble::daily(0).to_string();
        let board =
            Board { from: Some(example), mode: Mode::Fixed, save: Some(true), ..Board::default() }.html(context)?;
        let id = context.unique_id("daily-month");
        context.render("daily", &json!({ "board": board, "id": id }))
    }
}

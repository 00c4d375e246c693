//! `counter`: the move's number in binary, and in Gray code if asked, ticking along with a board.

use hanoi_engine::lesson::Tick;
use serde::Deserialize;
use serde_json::json;

use super::{board, render, wrong_size};
use crate::source::yaml;
use crate::widgets::notation::step;
use crate::widgets::play::Mode;
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    discs: Option<u8>,
    #[serde(default, deserialize_with = "yaml::flag")]
    gray: bool,
}

impl Widget for Counter {
    const NAME: &str = "counter";
    const ASSETS: &[&str] = &["activities.css", "lessons.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = self.discs.unwrap_or(4);
        let ticks = Tick::all(discs).ok_or_else(|| wrong_size(discs, Tick::DISCS))?;
        let tick = |tick: Tick| json!({ "binary": tick.binary, "gray": tick.gray, "step": tick.step.map(step) });
        let data = json!({
            "board": board(discs, Mode::Display, context)?,
            "gray": self.gray,
            "ticks": ticks.into_iter().map(tick).collect::<Vec<_>>(),
        });
        render("counter", discs, Tick::DISCS, data, context)
    }
}

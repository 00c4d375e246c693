//! `recursion`: the recursive algorithm run line by line, with a board, its stack and its tree of calls.

use hanoi_engine::lesson::Trace;
use serde::Deserialize;
use serde_json::json;

use super::{board, render, wrong_size};
use crate::widgets::play::Mode;
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recursion {
    discs: Option<u8>,
}

impl Widget for Recursion {
    const NAME: &str = "recursion";
    const ASSETS: &[&str] = &["activities.css", "lessons.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = self.discs.unwrap_or(3);
        let trace = Trace::new(discs).ok_or_else(|| wrong_size(discs, Trace::DISCS))?;
        let lines = trace.moments().iter().filter_map(|moment| {
            let frame = moment.stack.last()?;
            let call = frame.call;
            Some(json!({
                "indent": "  ".repeat(moment.stack.len() - 1),
                "event": frame.event.name(),
                "n": call.discs,
                "from": call.from.letter(),
                "to": call.to.letter(),
                "via": call.via.letter(),
            }))
        });
        let data = json!({
            "board": board(discs, Mode::Display, context)?,
            "first_tree": trace.tree(0).to_string(),
            "whole_tree": trace.tree(usize::MAX).to_string(),
            "lines": lines.collect::<Vec<_>>(),
        });
        render("recursion", discs, Trace::DISCS, data, context)
    }
}

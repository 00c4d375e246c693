//! `proof`: the lines of an argument, shuffled with some that do not belong, to be put in order.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::{Rng, Variant, discovery};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::widgets::notation::parse_position;
use crate::widgets::{Context, Fault, Widget};

const MOST_LINES: usize = 10;
const MOST_TRAPS: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proof {
    claim: String,
    lines: Vec<Line>,
    #[serde(default)]
    traps: Vec<Trap>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    text: String,
    /// The reply when it is chosen too soon.
    early: Option<String>,
    /// A classic position, drawn beside the line once it is in place.
    position: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Trap {
    text: String,
    reply: Option<String>,
}

impl Widget for Proof {
    const NAME: &str = "proof";
    const ASSETS: &[&str] = &["activities.css", "discovery.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if !(2..=MOST_LINES).contains(&self.lines.len()) {
            return Err(Fault::new(format!("a proof has from 2 to {MOST_LINES} lines")).key("lines"));
        }
        if self.traps.len() > MOST_TRAPS {
            return Err(Fault::new(format!("a proof has at most {MOST_TRAPS} traps")).key("traps"));
        }
        let lines = self.lines.iter().map(|line| (&line.text, &line.early));
        let all: Vec<_> = lines.chain(self.traps.iter().map(|trap| (&trap.text, &trap.reply))).collect();
        // Seeded by the claim, so that two proofs on a page are mixed differently.
        let mut rng = Rng::new(self.claim.bytes().map(u64::from).sum());
        let order = discovery::Proof { lines: self.lines.len() }.shuffled(self.traps.len(), &mut rng);
        let card = |line: usize| json!({ "line": line, "text": unbroken(all[line].0), "reply": all[line].1 });
        let data = json!({
            "claim": unbroken(&self.claim),
            "lines": self.lines.iter().map(Line::describe).collect::<Result<Value, Fault>>()?,
            "cards": order.into_iter().map(card).collect::<Value>(),
        });
        super::render("proof", data, context)
    }
}

impl Line {
    fn describe(&self) -> Result<Value, Fault> {
        let position = self.position.as_deref().map(|typed| parse_position(typed, Variant::Classic));
        let position = position.transpose().map_err(|fault| fault.key("lines"))?;
        let picture = position.map(|state| Diagram::new(state).to_string());
        Ok(json!({ "text": unbroken(&self.text), "picture": picture }))
    }
}

/// Keeps a short sum such as `2ⁿ − 1` on one line.
fn unbroken(text: &str) -> String {
    let join = |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    ['+', '−', '×', '='].into_iter().fold(text.to_owned(), join)
}

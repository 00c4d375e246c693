//! `growth`: a bet on how long 64 discs take, and then a graph of every size, plain and logarithmic.

use hanoi_engine::{Duration, MAX_DISCS, Unit, tower_moves};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::widgets::{Context, Fault, Widget};

const MOST_MARKS: usize = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    marks: Vec<Mark>,
}

/// A length of time to bet on, which the graph then shows as a line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mark {
    name: String,
    #[serde(default)]
    days: u64,
    #[serde(default)]
    years: u64,
}

impl Widget for Growth {
    const NAME: &str = "growth";
    const ASSETS: &[&str] = &["activities.css", "discovery.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if !(2..=MOST_MARKS).contains(&self.marks.len()) {
            return Err(Fault::new(format!("a graph has from 2 to {MOST_MARKS} marks")).key("marks"));
        }
        let bar = |discs: u8| {
            let moves = tower_moves(discs);
            json!({ "moves": moves.to_string(), "time": context.strings().duration(Duration::of_moves(moves)) })
        };
        let data = json!({
            "bars": (1..=MAX_DISCS).map(bar).collect::<Value>(),
            "marks": self.marks.iter().map(Mark::describe).collect::<Result<Value, Fault>>()?,
        });
        super::render("growth", data, context)
    }
}

impl Mark {
    fn describe(&self) -> Result<Value, Fault> {
        let millis = u128::from(self.days) * Unit::Day.millis() + u128::from(self.years) * Unit::Year.millis();
        let seconds = millis / Unit::Second.millis();
        let passed = (1..=MAX_DISCS).find(|&discs| u128::from(tower_moves(discs)) > seconds);
        match passed {
            Some(discs) if seconds > 0 => {
                Ok(json!({ "name": self.name, "seconds": seconds.to_string(), "discs": discs }))
            }
            _ => Err(Fault::new(format!("`{}` needs a time that is on the graph", self.name))
                .key("marks")
                .help("give it `days` or `years`, above 0 and under the time of 64 discs")),
        }
    }
}

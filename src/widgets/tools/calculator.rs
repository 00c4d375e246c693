//! `calculator`: the fewest moves and their time for any tower, and a picture of any one move.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::{Duration, MAX_DISCS, TowerSolution, Unit, four_peg_moves};
use serde::Deserialize;
use serde_json::json;

use crate::widgets::{Context, Fault, Widget};

/// The units of a pace, as in "N moves a minute". The initial pace is one move per the first unit.
const PERIODS: [Unit; 4] = [Unit::Second, Unit::Minute, Unit::Hour, Unit::Day];

/// The calculator's initial values.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calculator {
    discs: Option<u8>,
    r#move: Option<u64>,
}

impl Widget for Calculator {
    const NAME: &str = "calculator";
    const ASSETS: &[&str] = &["activities.css", "calculator.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let (discs, k) = (self.discs.unwrap_or(10), self.r#move.unwrap_or(1));
        let solution = TowerSolution::standard(discs)
            .filter(|solution| !solution.is_empty())
            .ok_or_else(|| Fault::new(format!("the calculator takes from 1 to {MAX_DISCS} discs")).key("discs"))?;
        let (before, step, after) = solution
            .around(k)
            .ok_or_else(|| Fault::new(format!("this tower's moves count from 1 to {}", solution.len())).key("move"))?;

        let strings = context.strings();
        let total = |pegs, moves| {
            let time = strings.duration(Duration::of_moves(moves));
            json!({ "pegs": pegs, "moves": moves, "time": time })
        };
        let data = json!({
            "id": context.unique_id("calculator"),
            "discs": discs,
            "limit": MAX_DISCS,
            "periods": PERIODS.map(|unit| json!({ "name": unit.name(), "millis": unit.millis() })),
            "totals": [total("three", solution.len()), total("four", four_peg_moves(discs))],
            "k": k,
            "disc": step.disc,
            "from": step.from.letter(),
            "to": step.to.letter(),
            "before": before.to_string(),
            "after": after.to_string(),
            "picture": Diagram::new(before).step(step).to_string(),
        });
        context.render("calculator", &data)
    }
}

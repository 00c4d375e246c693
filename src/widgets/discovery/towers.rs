//! The tasks about small towers: `trial` plays one, `findings` lists the results, and `freeze` stops a solution.

use std::ops::RangeInclusive;

use hanoi_engine::discovery::Timing;
use hanoi_engine::{Puzzle, Variant, tower_moves};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{check_range, render};
use crate::source::yaml;
use crate::widgets::play::{Board, Mode};
use crate::widgets::{Context, Fault, Widget, figures};

/// The reader's table has a column for each, and more would not fit a phone.
const SIZES: RangeInclusive<u8> = 1..=6;

/// A game with no minimum shown, and then the question whether it can be beaten.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    discs: u8,
    /// The largest size in the reader's table.
    table: Option<u8>,
}

impl Widget for Trial {
    const NAME: &str = "trial";
    const ASSETS: &[&str] = &["activities.css", "discovery.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = check_range("discs", self.discs, SIZES)?;
        let table = check_range("table", self.table.unwrap_or(discs), discs..=*SIZES.end())?;
        let board =
            Board { discs: Some(discs), mode: Mode::Practice, help: Some(false), save: Some(true), ..Board::default() };
        let data = json!({ "discs": discs, "sizes": (1..=table).collect::<Value>(), "board": board.html(context)? });
        render("trial", data, context)
    }
}

/// The fewest moves for each size so far, with those that the reader found marked as theirs.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Findings {
    discs: u8,
    /// Whether a last column asks for the next size.
    #[serde(default, deserialize_with = "yaml::flag")]
    next: bool,
    /// The key of a formula problem, whose answer is evaluated under the table as it is typed.
    formula: Option<String>,
}

impl Widget for Findings {
    const NAME: &str = "findings";
    const ASSETS: &[&str] = &["activities.css", "discovery.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = check_range("discs", self.discs, SIZES)?;
        if let Some(key) = self.formula.as_deref().filter(|key| context.link(key).is_none()) {
            let fault = Fault::new(format!("there is no page `{key}`")).key("formula");
            let keys = context.language.pages.keys().map(String::as_str);
            return Err(fault.suggest(key, keys, "give the key of a formula problem on this page"));
        }
        let column = |discs| json!({ "discs": discs, "moves": tower_moves(discs) });
        let columns: Value = (1..=discs).map(column).collect();
        let next = self.next.then(|| column(discs + 1));
        render("findings", json!({ "columns": columns, "next": next, "formula": self.formula }), context)
    }
}

/// A shortest solution, to be stopped at the move of its largest disc.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Freeze {
    discs: u8,
}

impl Widget for Freeze {
    const NAME: &str = "freeze";
    const ASSETS: &[&str] = &["activities.css", "discovery.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = check_range("discs", self.discs, 2..=*SIZES.end())?;
        let puzzle = Puzzle::standard(Variant::Classic, discs)?;
        let data = json!({
            "discs": discs,
            "start": figures::start_and_goal(puzzle.variant(), puzzle.start(), puzzle.goal(), context)?,
            "key_move": Timing::key_move(discs),
            "smaller": tower_moves(discs - 1),
            "board": Board { discs: Some(discs), mode: Mode::Player, ..Board::default() }.html(context)?,
            "phases": figures::phases(discs, context)?,
        });
        render("freeze", data, context)
    }
}

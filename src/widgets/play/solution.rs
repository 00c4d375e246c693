//! `solution`: every move of the shortest solution as text, and a board that plays them.

use std::collections::HashMap;
use std::fmt::Write;

use hanoi_engine::game::Setup;
use hanoi_engine::{Move, Puzzle};
use serde::Deserialize;
use serde_json::json;

use super::{Board, Mode};
use crate::site::{Fill, Strings};
use crate::widgets::{Context, Fault, Widget};

/// Lines in one `<pre>`. The browser lays out only the blocks in view. `solution.css` reserves their height.
const BLOCK: usize = 256;
/// A longer list numbers only every tenth line after its first block, as numbers are 90% of its compressed size.
const MOST_NUMBERED: u64 = 4095;
/// The `tab-size` in `solution.css`. Indenting unnumbered lines with tabs gives a phone a quarter less text to parse.
const TAB: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solution {
    discs: Option<u8>,
    /// Set where it is part of another widget.
    #[serde(skip)]
    puzzle: Option<Board>,
}

impl Solution {
    pub fn of(puzzle: Board) -> Self {
        Self { discs: None, puzzle: Some(puzzle) }
    }
}

impl Widget for Solution {
    const NAME: &str = "solution";
    const ASSETS: &[&str] = &["solution.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let wide = self.puzzle.is_none();
        let of_size = self.discs.or(context.page.discs).map(|discs| Board { discs: Some(discs), ..Board::default() });
        let no_size = || Fault::new("this solution needs a size").help("add a line such as `discs: 4`");
        let board = self.puzzle.or(of_size).ok_or_else(no_size)?;
        let Setup { variant, start, goal } = board.setup()?;
        let puzzle = Puzzle::new(variant, start, goal)?;
        let data = json!({
            "board": Board { mode: Mode::Player, ..board }.html(context)?,
            "puzzle": format!("{variant} {start} {goal}"),
            "blocks": blocks(&puzzle, context.strings()),
            "block": BLOCK,
            "sparse": puzzle.minimum() > MOST_NUMBERED,
            "wide": wide,
        });
        context.render("solution", &data)
    }
}

/// Lines such as `17. disc 1: A → C`, with the numbers aligned.
fn blocks(puzzle: &Puzzle, strings: &Strings) -> Vec<String> {
    let last = puzzle.minimum();
    let width = strings.number(last.into()).chars().count() + ".".len();
    let indent = "\t".repeat((width + 1) / TAB) + &" ".repeat((width + 1) % TAB);
    let describe = |Move { disc, from, to }| {
        let pegs = [("from", from), ("to", to)].map(|(name, peg)| (name, Fill::Text(peg.to_string())));
        let blanks: Vec<_> = pegs.into_iter().chain([("disc", Fill::Number(disc.into()))]).collect();
        strings.fill("board.move", &blanks).unwrap_or_default()
    };
    // Cached, because each disc has only a few distinct moves, however long the solution.
    let mut descriptions = HashMap::new();
    let mut blocks = vec![String::new(); (last as usize).div_ceil(BLOCK)];
    for (index, step) in puzzle.solution().enumerate() {
        let (made, words) = (index as u64 + 1, descriptions.entry(step).or_insert_with(|| describe(step)));
        let is_numbered = last <= MOST_NUMBERED || index < BLOCK || made % 10 == 0 || made == last;
        let block = &mut blocks[index / BLOCK];
        // Writing to a string cannot fail.
        let _ = if is_numbered {
            writeln!(block, "{:>width$} {words}", strings.number(made.into()) + ".")
        } else {
            writeln!(block, "{indent}{words}")
        };
    }
    blocks
}

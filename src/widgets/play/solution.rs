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

/// Lines in one `<pre>`. The browser lays out only the blocks in sight. `solution.css` reserves their height.
const BLOCK: usize = 256;
/// Blocks that wait out of sight as one element. `solution.css` reserves their height.
const GROUP: usize = 8;
/// Lines that the first frame lays out. The rest of their block waits until it is in sight, like the other blocks.
const OPENING: usize = 64;
/// The numbers are nine tenths of a compressed list, so after its first block a longer one has only every tenth.
const MOST_NUMBERED: u64 = 4095;
/// The `tab-size` of `solution.css`. A tab for a missing number leaves a phone a quarter less text to parse.
const TAB: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solution {
    discs: Option<u8>,
}

impl Widget for Solution {
    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let no_size = || Fault::new("this solution needs a size").help("add a line such as `discs: 4`");
        let discs = self.discs.or(context.page.discs).ok_or_else(no_size)?;
        Self::render(Board { discs: Some(discs), ..Board::default() }, context, true)
    }
}

impl Solution {
    /// The solution of any board's puzzle, as a part of another widget.
    pub fn of(board: Board, context: &mut Context) -> Result<String, Fault> {
        Self::render(board, context, false)
    }

    fn render(board: Board, context: &mut Context, wide: bool) -> Result<String, Fault> {
        let Setup { variant, start, goal } = board.setup()?;
        let puzzle = Puzzle::new(variant, start, goal)?;
        let blocks = blocks(&puzzle, context.strings());
        let data = json!({
            "board": Board { mode: Mode::Player, ..board }.html(context)?,
            "puzzle": format!("{variant} {start} {goal}"),
            "blocks": blocks,
            "opening": opening(&blocks),
            "block": BLOCK,
            "group": GROUP,
            "group_starts": group_starts(blocks.len()),
            "sparse": puzzle.minimum() > MOST_NUMBERED,
            "wide": wide,
        });
        context.need_script("solution");
        context.render("solution", &data)
    }
}

/// The first block of each group. The two that a reader meets first are in none, and nor is the last, which is shorter.
fn group_starts(blocks: usize) -> Vec<usize> {
    (2..blocks.saturating_sub(GROUP)).step_by(GROUP).collect()
}

/// The first of several blocks, cut after its opening lines.
fn opening(blocks: &[String]) -> Option<(&str, &str)> {
    let [first, _, ..] = blocks else { return None };
    let (end, _) = first.match_indices('\n').nth(OPENING - 1)?;
    Some(first.split_at(end + 1))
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
    // However long the solution, each disc has only a few different moves.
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

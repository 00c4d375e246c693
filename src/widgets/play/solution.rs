//! `solution`: every move of the shortest solution as text, a board that plays them and, for a small tower, pictures.

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

use hanoi_engine::game::Setup;
use hanoi_engine::{Move, Puzzle};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::board::SOLVER;
use super::{Board, Mode};
use crate::site::{Fill, Strings};
use crate::widgets::{Context, Fault, Widget, figures};

/// The most lines in one `<pre>`. The browser lays out only the blocks in view. `solution.css` reserves their height.
const BLOCK: u64 = 256;
/// A longer list numbers only every tenth line after its first block, as numbers are 90% of its compressed size.
const MOST_NUMBERED: u64 = 4095;
/// The single file leaves a longer list for the engine to write.
const MOST_IN_SINGLE_FILE: u64 = 1023;
/// A taller tower gets no picture for each move.
const MOST_PICTURED: u8 = 6;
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

/// The moves up to a milestone, or one block of a list that has none.
#[derive(Serialize)]
struct Stretch {
    /// The number of moves before it.
    after: u64,
    lines: String,
    milestone: String,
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
        // On its own, it always shows a classic tower.
        let alone = self.puzzle.is_none();
        let of_size = self.discs.or(context.page.discs).map(|discs| Board { discs: Some(discs), ..Board::default() });
        let no_size = || Fault::new("this solution needs a size").help("add a line such as `discs: 4`");
        let board = self.puzzle.or(of_size).ok_or_else(no_size)?;
        let Setup { variant, start, goal } = board.setup()?;
        let puzzle = Puzzle::new(variant, start, goal)?;
        let (discs, last, strings) = (puzzle.discs(), puzzle.minimum(), context.strings());

        let block = if alone { between_milestones(discs) } else { BLOCK };
        // A tower of the smallest discs is complete one move before each multiple of a power of two.
        let early = u64::from(alone);
        let ends = (1..=(last + early).div_ceil(block)).map(|count| (count * block - early).min(last));
        let mut lines = Lines::new(last, strings);
        let mut moves = puzzle.solution();
        let (mut stretches, mut strips, mut after) = (Vec::new(), Vec::new(), 0);
        for end in ends {
            let steps: Vec<_> = moves.by_ref().take((end - after) as usize).collect();
            let milestone =
                steps.last().filter(|_| alone).map(|&step| milestone(end, step, strings)).unwrap_or_default();
            let text = lines.block(after..end, &steps);
            if alone && discs <= MOST_PICTURED {
                let positions = (after..end).filter_map(|made| puzzle.state_after(made));
                let moves = positions.zip(steps).zip(text.lines());
                let moves = moves.map(|((before, step), line)| (before, step, line.trim_start()));
                strips.push(figures::strip(moves, &milestone, context)?);
            }
            stretches.push(Stretch { after, lines: text, milestone });
            after = end;
        }

        let data = json!({
            "board": Board { mode: Mode::Player, ..board }.html(context)?,
            "puzzle": format!("{variant} {start} {goal}"),
            "stretches": stretches,
            "strips": strips,
            "block": block,
            "long": last > MOST_IN_SINGLE_FILE,
            "total": last,
            "phase": last / 2,
            "discs": discs,
            "sparse": last > MOST_NUMBERED,
            "alone": alone,
            "solver": context.link(SOLVER).map(|href| format!("{href}#n={discs}")),
        });
        context.render("solution", &data)
    }
}

/// The moves from one milestone to the next. `solution.css` has a rule for each of the two longest.
fn between_milestones(discs: u8) -> u64 {
    match discs {
        ..=3 => 4,
        4..=8 => 8,
        9..=11 => 32,
        _ => BLOCK,
    }
}

/// `Tower of 3 on C`: what stands where disc 1 has just landed, after move `made`.
fn milestone(made: u64, step: Move, strings: &Strings) -> String {
    let values = [("count", Fill::Number(made.trailing_ones().into())), ("peg", Fill::Text(step.to.to_string()))];
    strings.fill("solution.milestone", &values).unwrap_or_default()
}

/// Writes lines such as `17. disc 1: A → C`.
struct Lines<'a> {
    strings: &'a Strings,
    last: u64,
    /// Cached, because each disc has only a few distinct moves, however long the solution.
    descriptions: HashMap<Move, String>,
}

impl<'a> Lines<'a> {
    fn new(last: u64, strings: &'a Strings) -> Self {
        Self { strings, last, descriptions: HashMap::new() }
    }

    fn describe(&mut self, step @ Move { disc, from, to }: Move) -> &str {
        self.descriptions.entry(step).or_insert_with(|| {
            let pegs = [("from", from), ("to", to)].map(|(name, peg)| (name, Fill::Text(peg.to_string())));
            let blanks: Vec<_> = pegs.into_iter().chain([("disc", Fill::Number(disc.into()))]).collect();
            self.strings.fill("board.move", &blanks).unwrap_or_default()
        })
    }

    fn number(&self, index: u64) -> String {
        self.strings.number((index + 1).into()) + "."
    }

    /// One line for each move, with the numbers aligned.
    fn block(&mut self, indices: Range<u64>, steps: &[Move]) -> String {
        let width = self.number(self.last - 1).chars().count();
        let indent = "\t".repeat((width + 1) / TAB) + &" ".repeat((width + 1) % TAB);
        let is_dense = self.last <= MOST_NUMBERED || indices.start == 0;
        let mut block = String::new();
        for (index, &step) in indices.zip(steps) {
            // Writing to a string cannot fail.
            let _ = if is_dense || (index + 1) % 10 == 0 || index + 1 == self.last {
                writeln!(block, "{:>width$} {}", self.number(index), self.describe(step))
            } else {
                writeln!(block, "{indent}{}", self.describe(step))
            };
        }
        block
    }
}

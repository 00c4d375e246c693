//! `hanoi verify`: checks a list of moves as it arrives.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use hanoi_engine::verify::{Judge, Listed, Reader, Verdict};
use hanoi_engine::{Puzzle, PuzzleError, State, Variant};

use super::solve::variant_parser;
use crate::diagnostic::Diagnostic;

/// The default size of the programs on the code pages.
const USUAL_DISCS: u64 = 3;
const CHUNK_BYTES: usize = 1 << 16;
const HOW_TO_WRITE: &str = "write one move to a line, as in `A -> C` or `Move disc 1 from A to C`";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    /// The number of discs (for two-colours and double, of pairs) [default: 3, or that of a position given]
    #[arg(long, value_name = "N")]
    discs: Option<u64>,
    /// Start from a position: each disc's peg, smallest first (BBA), or the stacks from the bottom up (3/21/)
    #[arg(long, value_name = "POS")]
    from: Option<String>,
    /// End at this position instead of the game's own goal
    #[arg(long, value_name = "POS")]
    to: Option<String>,
    /// The rules
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true, value_parser = variant_parser())]
    variant: Variant,
    /// The moves. Standard input is read if this is `-` or left out
    file: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  python3 hanoi.py 5 | hanoi verify --discs 5
  hanoi verify --variant line --discs 4 moves.txt
  echo AC AB CB | hanoi verify --from AA --to BB

Exit status: 0 if the moves are legal and end at the goal, and otherwise 1.";

impl Verify {
    pub fn run(&self) -> Result<ExitCode, Diagnostic> {
        let puzzle = self.puzzle()?;
        let (verdict, line) = judge_stream(&puzzle, self.open()?)?;
        let tower = counted(puzzle.discs().into(), if self.variant.is_paired() { "pair" } else { "disc" });
        let summary = match verdict {
            Verdict::Shortest { moves } => {
                format!("Solved {tower} in {}, the fewest possible.", counted(moves, "move"))
            }
            Verdict::Solved { moves, extra } => {
                format!("Solved {tower} in {}, {extra} more than the fewest possible.", counted(moves, "move"))
            }
            Verdict::Unfinished { moves: 0, .. } => return Err(Diagnostic::error("no moves found").help(HOW_TO_WRITE)),
            Verdict::Unfinished { moves, remaining } => {
                let (moves, remaining) = (counted(moves, "legal move"), counted(remaining, "move"));
                let message = format!("unfinished: after {moves} with {tower}, the goal is {remaining} away");
                return Err(self.with_size_help(Diagnostic::error(message)));
            }
            Verdict::Illegal(illegal) => {
                return Err(self.with_size_help(Diagnostic::error(format!("{illegal} (line {line})"))));
            }
        };
        super::say(&summary);
        Ok(ExitCode::SUCCESS)
    }

    fn puzzle(&self) -> Result<Puzzle, Diagnostic> {
        let variant = self.variant;
        let start = self.position("--from", self.from.as_deref())?;
        let goal = self.position("--to", self.to.as_deref())?;
        let given = start.or(goal).map(|state| u64::from(state.discs()));
        let discs = self.discs.or(given).unwrap_or(USUAL_DISCS);
        if let Some(given) = given.filter(|&given| given != discs) {
            let error = Diagnostic::error(format!("--discs is {discs}, but the position has {given}"));
            return Err(error.help("with a position, --discs can be left out"));
        }

        let too_many = PuzzleError::TooManyDiscs { variant, limit: variant.max_discs() };
        let usual = |end: fn(Variant, u8) -> Option<State>| end(variant, discs.try_into().ok()?);
        let ends = start.or(usual(Variant::start)).zip(goal.or(usual(Variant::goal)));
        let puzzle = ends.ok_or(too_many).and_then(|(start, goal)| Puzzle::new(variant, start, goal));
        puzzle.map_err(|error| Diagnostic::error(error.to_string()))
    }

    fn position(&self, option: &str, text: Option<&str>) -> Result<Option<State>, Diagnostic> {
        let state = text.map(|text| self.variant.parse(text)).transpose();
        state.map_err(|error| Diagnostic::error(format!("{option} is not a position: {error}")))
    }

    fn open(&self) -> Result<Box<dyn Read>, Diagnostic> {
        if let Some(path) = self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            let unopened = |error| Diagnostic::error(format!("cannot read {}: {error}", path.display()));
            return Ok(Box::new(File::open(path).map_err(unopened)?));
        }
        if io::stdin().is_terminal() {
            super::tell("Type the moves, then Ctrl+D (on Windows, Ctrl+Z and Enter).");
        }
        Ok(Box::new(io::stdin().lock()))
    }

    fn with_size_help(&self, error: Diagnostic) -> Diagnostic {
        let is_assumed = self.discs.is_none() && self.from.is_none() && self.to.is_none();
        if is_assumed { error.help("for another size, give --discs") } else { error }
    }
}

/// The verdict, and the line of the last move judged. Reading stops at the first bad move.
fn judge_stream(puzzle: &Puzzle, mut input: impl Read) -> Result<(Verdict, u64), Diagnostic> {
    let (mut reader, mut judge) = (Reader::new(puzzle), Judge::new(puzzle));
    // The decoder detects a byte-order mark, so it also reads the UTF-16 that PowerShell's `>` writes.
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let (mut bytes, mut text, mut moves) = (vec![0; CHUNK_BYTES], String::new(), Vec::new());
    let mut last_line = 0;
    loop {
        let length = match input.read(&mut bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            outcome => outcome.map_err(|error| Diagnostic::error(format!("cannot read the moves: {error}")))?,
        };
        let is_last = length == 0;
        text.clear();
        text.reserve(decoder.max_utf8_buffer_length(length).unwrap_or_default());
        let _ = decoder.decode_to_string(&bytes[..length], &mut text, is_last);

        let mut outcome = reader.feed(&text, &mut moves);
        if is_last {
            outcome = outcome.and_then(|()| reader.finish(&mut moves));
        }
        for Listed { line, attempt } in moves.drain(..) {
            last_line = line;
            if let Err(illegal) = judge.play(attempt) {
                return Ok((Verdict::Illegal(illegal), line));
            }
        }
        outcome.map_err(|unreadable| Diagnostic::error(unreadable.to_string()).help(HOW_TO_WRITE))?;
        if is_last {
            return Ok((judge.verdict(), last_line));
        }
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

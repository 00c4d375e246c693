//! `hanoi solve`: prints a shortest solution, its length, or one of its moves.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_engine::game::Setup;
use hanoi_engine::{Puzzle, PuzzleError, State, Variant};

use crate::diagnostic::Diagnostic;

#[derive(clap::Args)]
#[command(after_help = help(), group = clap::ArgGroup::new("start").required(true).args(["discs", "from"]))]
pub struct Solve {
    /// Start with a tower of N discs on A (for two-colours and double, N pairs)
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
    /// Print only the number of moves
    #[arg(long)]
    count: bool,
    /// Print only the K-th move, counting from 1
    #[arg(long = "move", value_name = "K", conflicts_with = "count")]
    only_move: Option<u128>,
}

enum Failure {
    Input(String),
    Output(io::Error),
}

impl Solve {
    pub fn run(&self) -> Result<ExitCode, Diagnostic> {
        let message = match self.print(BufWriter::with_capacity(1 << 16, io::stdout().lock())) {
            Ok(()) => return Ok(ExitCode::SUCCESS),
            // The reader closed the pipe, as in `hanoi solve --discs 64 | head`.
            Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return Ok(ExitCode::SUCCESS),
            Err(Failure::Output(error)) => format!("cannot write the solution: {error}"),
            Err(Failure::Input(message)) => message,
        };
        Err(Diagnostic::error(message))
    }

    fn print(&self, mut out: impl Write) -> Result<(), Failure> {
        let (start, goal) = self.ends()?;
        let (variant, discs) = (self.variant, start.discs());
        let usual = Setup { variant, start, goal }.is_standard();
        let puzzle = || Puzzle::new(variant, start, goal);

        if self.count && usual {
            writeln!(out, "{}", variant.minimum_moves(discs).ok_or(self.too_many())?)?;
            if !variant.is_minimum_proved(discs) {
                writeln!(io::stderr(), "note: this is the Frame–Stewart count; that it is the fewest is a conjecture")?;
            }
        } else if self.count {
            writeln!(out, "{}", puzzle()?.minimum())?;
        } else if let Some(k) = self.only_move {
            let puzzle = puzzle()?;
            let step = k.try_into().ok().and_then(|k| puzzle.move_at(k));
            writeln!(out, "{}", step.ok_or_else(|| no_such_move(k, puzzle.minimum()))?)?;
        } else {
            puzzle()?.solution().try_for_each(|step| writeln!(out, "{step}"))?;
        }
        Ok(out.flush()?)
    }

    /// The start and the goal.
    fn ends(&self) -> Result<(State, State), Failure> {
        let tower = || self.variant.start(self.discs?.try_into().ok()?);
        let start = match &self.from {
            Some(text) => self.position("--from", text)?,
            None => tower().ok_or(self.too_many())?,
        };
        let goal = match &self.to {
            Some(text) => self.position("--to", text)?,
            None => self.variant.goal(start.discs()).ok_or(self.too_many())?,
        };
        Ok((start, goal))
    }

    fn position(&self, option: &str, text: &str) -> Result<State, Failure> {
        self.variant.parse(text).map_err(|error| Failure::Input(format!("{option} is not a position: {error}")))
    }

    fn too_many(&self) -> PuzzleError {
        let limit = if self.count { self.variant.max_counted_discs() } else { self.variant.max_discs() };
        PuzzleError::TooManyDiscs { variant: self.variant, limit }
    }
}

fn no_such_move(k: u128, length: u64) -> Failure {
    Failure::Input(match length {
        0 => format!("there is no move {k}: the start is already the goal"),
        _ => format!("there is no move {k}: the moves of this solution count from 1 to {length}"),
    })
}

pub(super) fn variant_parser() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::names()).try_map(|name| name.parse())
}

fn help() -> String {
    let limits = Variant::ALL.iter().map(|variant| {
        format!("  {:<12} {:>2} ({})", variant.name(), variant.max_discs(), variant.max_counted_discs())
    });
    format!(
        "Examples:
  hanoi solve --discs 3
  hanoi solve --from BBA --to AAB
  hanoi solve --discs 64 --move 1000000
  hanoi solve --variant four-pegs --discs 64 --count
  hanoi solve --variant two-colours --from 2r1b/2b1r/

Most discs (in brackets, for --count from the game's own start to its own goal):
{}",
        limits.collect::<Vec<_>>().join("\n")
    )
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Failure {
        Failure::Input(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

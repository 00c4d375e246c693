//! A diagram's `steps`: moments of a shortest solution, each captioned with the move that follows.

use hanoi_engine::{Puzzle, State, TowerSolution, Variant};
use serde::Deserialize;

use super::frame::Frame;
use super::{number, say, way};
use crate::site::Fill;
use crate::widgets::{Context, Fault};

pub const MAX_FRAMES: usize = 64;

#[derive(Deserialize)]
#[serde(untagged, expecting = "`steps` is `all`, `phases`, or a list of move counts such as `[0, 3]`")]
pub enum Steps {
    Named(String),
    /// The positions after these numbers of moves.
    After(Vec<u64>),
}

impl Steps {
    pub fn frames(&self, variant: Variant, start: State, context: &Context) -> Result<Vec<Frame>, Fault> {
        let puzzle = Puzzle::from_start(variant, start)?;
        let moments = match self {
            Self::After(moments) => moments.clone(),
            Self::Named(name) if name == "all" => (0..=puzzle.minimum()).take(MAX_FRAMES + 1).collect(),
            Self::Named(name) if name == "phases" => return phases(&puzzle, context),
            Self::Named(name) => {
                let fix = "write `all`, `phases`, or a list of move counts such as `[0, 3]`";
                return Err(Fault::new(format!("unknown steps `{name}`")).suggest(name, ["all", "phases"], fix));
            }
        };
        if !(1..=MAX_FRAMES).contains(&moments.len()) {
            let fault = Fault::new(format!("a diagram has from 1 to {MAX_FRAMES} frames"));
            return Err(fault.help("choose the moments to show, as in `steps: [0, 3]`"));
        }
        moments.into_iter().map(|made| moment(&puzzle, made, context)).collect()
    }
}

fn moment(puzzle: &Puzzle, made: u64, context: &Context) -> Result<Frame, Fault> {
    let state = puzzle.state_after(made).ok_or_else(|| {
        Fault::new(format!("there is no step {made}")).help(format!("steps go from 0 to {}", puzzle.minimum()))
    })?;
    let next = puzzle.solution_from(state).next();
    let caption = match next {
        Some(step) => {
            let values = [("number", number(made + 1)), ("disc", number(step.disc)), ("way", Fill::Text(way(step)))];
            say(context, "diagram.step", &values)
        }
        None => say(context, "diagram.done", &[("count", number(made))]),
    };
    Ok(Frame { arrow: next.map(|step| (step.from, step.to)), ..Frame::new(puzzle.variant(), state, caption) })
}

/// The start of each of the three phases, and the end.
pub fn phases(puzzle: &Puzzle, context: &Context) -> Result<Vec<Frame>, Fault> {
    let discs = puzzle.discs();
    let is_tower = puzzle.variant() == Variant::Classic && Variant::Classic.start(discs) == Some(puzzle.start());
    let tower = TowerSolution::standard(discs).filter(|_| is_tower && discs >= 2);
    let Some([aside, across, onto]) = tower.map(|tower| tower.legs()) else {
        let fault = Fault::new("only a classic tower of two or more discs has three phases");
        return Err(fault.help("use `steps: all`, or a list such as `steps: [0, 3]`"));
    };
    let (smaller, end) = (discs - 1, puzzle.minimum());
    let cleared = end / 2;
    let values = [("count", number(smaller)), ("moves", number(cleared)), ("disc", number(discs))];
    let phase = |made, key, arrow, block| -> Result<Frame, Fault> {
        Ok(Frame { arrow: Some(arrow), block, caption: say(context, key, &values), ..moment(puzzle, made, context)? })
    };
    Ok(vec![
        phase(0, "diagram.clear", aside, Some(smaller))?,
        phase(cleared, "diagram.largest", across, None)?,
        phase(cleared + 1, "diagram.rebuild", onto, Some(smaller))?,
        moment(puzzle, end, context)?,
    ])
}

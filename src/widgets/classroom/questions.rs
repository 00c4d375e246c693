//! The pictures and figures of each level's shared questions, as `templates/widgets/sheet/LEVEL.html` reads them.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::exercise::questions::{calls_by_depth, legend_estimate, moves_to_judge, phases, positions_to_draw};
use hanoi_engine::exercise::{Level, picture};
use hanoi_engine::{Duration, MAX_DISCS, Peg, TowerSolution, Unit, tower_moves};
use serde_json::{Value, json};

use crate::site::Strings;
use crate::widgets::notation::step;

/// The tower whose solution is shown in four pictures.
const PICTURED_DISCS: u8 = 4;
/// The tower that takes more than a day, but not absurdly more.
const SLOW_DISCS: u8 = 20;
const TRACED_DISCS: u8 = 3;
/// Pegs as tall as this many discs leave a child room to draw three.
const DRAWING_ROOM: u8 = 6;

pub fn of(level: Level, strings: &Strings) -> Value {
    match level {
        Level::Primary => json!({
            "judge": judge(),
            "draw": draw(),
            "empty": Diagram::empty(DRAWING_ROOM).label(strings.get("sheet.empty_pegs")).to_string(),
            "table": table(4, 5),
        }),
        Level::Middle => json!({
            "table": table(5, 7),
            "phases": pictured_solution(0),
            "slow": wait(SLOW_DISCS, strings),
            "legend": wait(MAX_DISCS, strings),
        }),
        Level::Advanced => json!({
            "table": table(7, 7),
            "phases": pictured_solution(PICTURED_DISCS - 1),
            "estimate": estimate(),
            "legend": wait(MAX_DISCS, strings),
            "trace": trace(),
        }),
    }
}

fn judge() -> Value {
    let cases = moves_to_judge().map(|(position, tried, verdict)| {
        let svg = picture(position).step(tried).to_string();
        json!({ "svg": svg, "step": step(tried), "allowed": verdict.is_allowed(), "why": verdict.name() })
    });
    cases.collect()
}

fn draw() -> Value {
    positions_to_draw().map(|(made, at)| json!({ "step": made.map(step), "svg": picture(at).to_string() })).collect()
}

/// Towers of 1 to `last` discs, of which those above `played` are to be predicted.
fn table(played: u8, last: u8) -> Value {
    let moves: Vec<_> = (1..=last).map(tower_moves).collect();
    json!({
        "played": played,
        "moves": moves,
        "gaps": moves.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>(),
        "plus_one": moves.iter().map(|moves| moves + 1).collect::<Vec<_>>(),
    })
}

/// The phases of a solution, with a frame around the `block` smallest discs.
fn pictured_solution(block: u8) -> Value {
    let stops: Vec<_> = TowerSolution::standard(PICTURED_DISCS).into_iter().flat_map(phases).collect();
    json!({
        "discs": PICTURED_DISCS,
        "pictures": stops.iter().map(|&(_, at)| picture(at).block(block).to_string()).collect::<Vec<_>>(),
        "moves": stops.windows(2).map(|pair| pair[1].0 - pair[0].0).collect::<Vec<_>>(),
        "total": tower_moves(PICTURED_DISCS),
    })
}

/// How long a tower takes at one move a second.
fn wait(discs: u8, strings: &Strings) -> Value {
    let moves = tower_moves(discs);
    let day = Unit::Day.millis() / Unit::Second.millis();
    json!({ "discs": discs, "moves": moves, "day": day, "time": strings.duration(Duration::of_moves(moves)) })
}

fn estimate() -> Value {
    let (seconds, years) = legend_estimate();
    json!({ "factor": seconds.factor, "power": seconds.power, "years_factor": years.factor, "years_power": years.power })
}

/// From B to A, so that the moves cannot be copied from a solution learnt by heart.
fn trace() -> Value {
    let (from, to) = (Peg::B, Peg::A);
    let moves = TowerSolution::new(TRACED_DISCS, from, to).into_iter().flat_map(TowerSolution::moves);
    json!({
        "discs": TRACED_DISCS,
        "from": from.letter(),
        "to": to.letter(),
        "spare": Peg::spare(from, to).letter(),
        "moves": moves.map(step).collect::<Vec<_>>(),
        "calls_by_depth": calls_by_depth(TRACED_DISCS).collect::<Vec<_>>(),
        "calls": calls_by_depth(TRACED_DISCS).sum::<u64>(),
    })
}

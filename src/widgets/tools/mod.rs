//! The tools: solver, calculator, daily challenge and map. Each draws one example, which its script then takes over.

mod calculator;
mod daily;
mod map;
mod solver;

use super::Kind;

pub const WIDGETS: &[Kind] = &[
    Kind::of::<solver::Solver>("solver"),
    Kind::of::<calculator::Calculator>("calculator"),
    Kind::of::<daily::Daily>("daily"),
    Kind::of::<map::PositionMap>("map"),
];

//! The tools: solver, calculator, daily challenge and map. Each draws one example, which its script then takes over.

pub(super) mod calculator;
pub(super) mod daily;
pub(super) mod map;
pub(super) mod solver;

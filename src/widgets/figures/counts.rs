//! The engine's counts for tables and inline figures, with an error for a size that it cannot count.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use hanoi_engine::{Duration, MAX_DISCS, TowerSolution, Variant, map};

use crate::widgets::Fault;

/// A cache. A count with no formula takes a long search, and several pages in each language need it.
static COUNTED: LazyLock<Mutex<HashMap<(Variant, u8), u64>>> = LazyLock::new(Mutex::default);

pub fn moves(variant: Variant, discs: u8) -> Result<u64, Fault> {
    let known = COUNTED.lock().ok().and_then(|counted| counted.get(&(variant, discs)).copied());
    let moves = known.or_else(|| variant.minimum_moves(discs)).ok_or_else(|| {
        let limit = variant.max_counted_discs();
        Fault::new(format!("the moves of the {variant} game are counted for up to {limit} discs, not {discs}"))
    })?;
    if let Ok(mut counted) = COUNTED.lock() {
        counted.insert((variant, discs), moves);
    }
    Ok(moves)
}

pub fn time(variant: Variant, discs: u8) -> Result<Duration, Fault> {
    Ok(Duration::of_moves(moves(variant, discs)?))
}

pub fn positions(variant: Variant, discs: u8) -> Result<u64, Fault> {
    variant.positions(discs).ok_or_else(|| too_many_positions(variant, discs))
}

pub fn edges(discs: u8) -> Result<u64, Fault> {
    map::edge_count(discs).ok_or_else(|| too_many_positions(Variant::Classic, discs))
}

fn too_many_positions(variant: Variant, discs: u8) -> Fault {
    let limit = (0..discs).rfind(|&fewer| variant.positions(fewer).is_some()).unwrap_or(0);
    Fault::new(format!("the positions of the {variant} game are counted for up to {limit} discs, not {discs}"))
}

pub fn solution(discs: u8) -> Result<TowerSolution, Fault> {
    TowerSolution::standard(discs).ok_or_else(|| Fault::new(format!("the limit is {MAX_DISCS} discs, not {discs}")))
}

//! Scrambled starts for the classic game. The goal is always the tower on C.

use crate::{GOAL, Peg, Position, Rng};

/// A start worth playing: the largest disc has yet to move, and the discs are spread out. `None` outside 2 to 64 discs.
///
/// [`daily`] draws from this, so its results must never change.
pub fn random(discs: u8, rng: &mut Rng) -> Option<Position> {
    let pegs_to_use = if discs < 4 { 2 } else { 3 };
    Position::tower(discs, Peg::A).filter(|_| discs >= 2)?;
    loop {
        let position = Position::from_pegs((0..discs).map(|_| Peg::THREE[rng.below(3) as usize]))?;
        let pegs_used = Peg::THREE.iter().filter(|&&peg| position.top(peg).is_some()).count();
        if position.peg_of(discs) != Some(GOAL) && pegs_used >= pegs_to_use {
            return Some(position);
        }
    }
}

/// The daily challenge for `day`, which counts days since 1 January 1970 in UTC.
///
/// Monday to Friday have 6 discs and take 40 to 63 moves. Weekends have 7 and take 70 to 110.
pub fn daily(day: u32) -> Position {
    // Day 0 was a Thursday.
    let weekend = matches!(day % 7, 2 | 3);
    let (discs, distances) = if weekend { (7, 70..=110) } else { (6, 40..=63) };
    let mut rng = Rng::new(day.into());
    loop {
        let Some(position) = random(discs, &mut rng) else { continue };
        let distance = position.distance_to_tower(GOAL);
        // Odd and even solution lengths alternate, so that no puzzle appears two days running.
        if distances.contains(&distance) && distance % 2 == u64::from(day % 2) {
            return position;
        }
    }
}

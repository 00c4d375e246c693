//! The shortest way between any two classic positions.

use crate::{Move, Peg, Position, TowerSolution};

/// A shortest solution, stored as a few single moves and whole-tower moves, so any move can be looked up directly.
///
/// Only the largest disc out of place has a choice. It goes straight to its goal, or it stops on the third peg
/// while the smaller discs cross as a tower, which is sometimes shorter (Romik, arXiv math/0310109).
///
/// ```
/// use hanoi_engine::Route;
///
/// let route = Route::new("BBA".parse()?, "AAB".parse()?).unwrap();
/// assert_eq!(route.len(), 5);
/// assert_eq!(route.moves().filter(|step| step.disc == 3).count(), 2);
/// # Ok::<(), hanoi_engine::NotationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Route {
    start: Position,
    legs: Vec<Leg>,
    key_move: Option<Move>,
}

#[derive(Clone, Copy, Debug)]
enum Leg {
    Single(Move),
    Tower(TowerSolution),
}

impl Route {
    /// `None` if the positions have different numbers of discs.
    pub fn new(start: Position, goal: Position) -> Option<Route> {
        (start.discs() == goal.discs()).then(|| Route::between(start, goal))
    }

    pub(crate) fn between(start: Position, goal: Position) -> Route {
        let misplaced = |disc| Some((disc, start.peg_of(disc)?, goal.peg_of(disc)?)).filter(|(_, from, to)| from != to);
        let Some((disc, from, to)) = (1..=start.discs()).rev().find_map(misplaced) else {
            return Route { start, legs: Vec::new(), key_move: None };
        };
        let (smaller, via) = (disc - 1, Peg::spare(from, to));
        let route = |first: Move, rest: &[Leg], gather_on: Peg, spread_from: Peg| {
            let mut legs = gather(start, smaller, gather_on);
            legs.push(Leg::Single(first));
            legs.extend(rest);
            for leg in gather(goal, smaller, spread_from).iter().rev() {
                legs.push(leg.reversed());
            }
            Route { start, legs, key_move: Some(first) }
        };
        let direct = route(Move { disc, from, to }, &[], via, via);
        let crossing = Leg::Tower(TowerSolution { discs: smaller, from: to, to: from });
        let detour =
            route(Move { disc, from, to: via }, &[crossing, Leg::Single(Move { disc, from: via, to })], to, from);
        if detour.len() < direct.len() { detour } else { direct }
    }

    pub fn len(&self) -> u64 {
        // Saturate, because a detour can exceed 2⁶⁴ − 1 moves. Such a detour is never chosen.
        self.legs.iter().map(Leg::len).fold(0, u64::saturating_add)
    }

    pub fn is_empty(&self) -> bool {
        self.legs.is_empty()
    }

    /// Every move in order, in constant memory.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let legs = self.legs.clone();
        let (mut finished, mut made) = (0, 0);
        std::iter::from_fn(move || {
            while made == legs.get(finished)?.len() {
                (finished, made) = (finished + 1, 0);
            }
            made += 1;
            legs[finished].move_at(made)
        })
    }

    /// The `k`-th move, counting from 1.
    pub fn move_at(&self, mut k: u64) -> Option<Move> {
        for leg in &self.legs {
            if k <= leg.len() {
                return leg.move_at(k);
            }
            k -= leg.len();
        }
        None
    }

    /// The position once `k` moves are made.
    pub fn position_after(&self, mut k: u64) -> Option<Position> {
        let mut position = self.start;
        for leg in &self.legs {
            let made = k.min(leg.len());
            position = match leg {
                _ if made == 0 => position,
                Leg::Single(step) => position.with_disc(step.disc, step.to),
                Leg::Tower(tower) => tower.advance(position, made),
            };
            k -= made;
        }
        (k == 0).then_some(position)
    }

    /// The first move of the largest disc that moves at all.
    pub(crate) fn key_move(&self) -> Option<Move> {
        self.key_move
    }
}

/// Brings the `discs` smallest onto `goal`: each misplaced disc moves, then the tower of smaller ones follows it.
fn gather(position: Position, discs: u8, goal: Peg) -> Vec<Leg> {
    let mut legs = Vec::new();
    for step in position.gathering(discs, goal) {
        let followers = TowerSolution { discs: step.disc - 1, from: Peg::spare(step.from, step.to), to: step.to };
        legs.push(Leg::Tower(followers));
        legs.push(Leg::Single(step));
    }
    legs.reverse();
    legs
}

impl Leg {
    fn len(&self) -> u64 {
        match self {
            Leg::Single(_) => 1,
            Leg::Tower(tower) => tower.len(),
        }
    }

    fn move_at(&self, k: u64) -> Option<Move> {
        match self {
            Leg::Single(step) => (k == 1).then_some(*step),
            Leg::Tower(tower) => tower.move_at(k),
        }
    }

    fn reversed(self) -> Leg {
        match self {
            Leg::Single(step) => Leg::Single(step.reversed()),
            Leg::Tower(TowerSolution { discs, from, to }) => Leg::Tower(TowerSolution { discs, from: to, to: from }),
        }
    }
}

//! The distance to the goal from every position, by breadth-first search. All variants but the classic one use it.

use std::collections::VecDeque;

use crate::disc::DiscSet;
use crate::variant::check_rest;
use crate::{Peg, State, Variant};

/// Marks an unvisited position. The longest real distance within [`Variant::max_discs`] is lower: the line's 3¹⁰ − 1.
const UNSEEN: u16 = u16::MAX;

/// A position's index has one digit for each size, which encodes where the discs of that size are.
#[derive(Debug)]
pub(crate) struct DistanceTable {
    /// The place value of each size's digit.
    weights: Vec<usize>,
    distances: Vec<u16>,
}

impl DistanceTable {
    pub fn distance(&self, state: State) -> u64 {
        self.distances.get(self.index(state)).copied().unwrap_or(UNSEEN).into()
    }

    fn index(&self, state: State) -> usize {
        self.weights.iter().zip(1..).map(|(weight, size)| weight * state.placing(size)).sum()
    }
}

/// A table being filled outwards from the goal. The search runs moves backwards, because ring moves are one-way.
#[derive(Debug)]
pub(crate) struct Filling {
    pub table: DistanceTable,
    ways: Vec<(Peg, Peg)>,
    queue: VecDeque<(State, usize)>,
}

impl Filling {
    pub fn new(variant: Variant, goal: State) -> Filling {
        let power = |exponent: u8| variant.placings().pow(exponent.into());
        let weights = (0..goal.discs()).map(power).collect();
        let mut table = DistanceTable { weights, distances: vec![UNSEEN; power(goal.discs())] };
        let origin = table.index(goal);
        table.distances[origin] = 0;
        Filling { table, ways: variant.ways().collect(), queue: VecDeque::from([(goal, origin)]) }
    }

    /// Expands up to this many more positions, and says whether the table is full.
    pub fn advance(&mut self, positions: usize) -> bool {
        for _ in 0..positions {
            let Some((state, index)) = self.queue.pop_front() else { break };
            self.expand(state, index);
        }
        let is_full = self.queue.is_empty();
        debug_assert!(!is_full || !self.table.distances.contains(&UNSEEN), "a position is out of reach, or too far");
        is_full
    }

    fn expand(&mut self, state: State, index: usize) {
        let DistanceTable { weights, distances } = &mut self.table;
        let tops = Peg::ALL.map(|peg| state.top(peg));
        for &(from, to) in &self.ways {
            let Some(disc) = tops[to.index()] else { continue };
            if check_rest(disc, tops[from.index()]).is_err() {
                continue;
            }
            // Most positions are already visited, so for plain discs compute the index without building the position.
            let (old, new) = match state.set() {
                DiscSet::Plain => (to.index(), from.index()),
                _ => (state.placing(disc.size), state.with_moved(disc, to, from).placing(disc.size)),
            };
            let weight = weights[usize::from(disc.size - 1)];
            let before = index - weight * old + weight * new;
            if distances[before] == UNSEEN {
                distances[before] = distances[index] + 1;
                self.queue.push_back((state.with_moved(disc, to, from), before));
            }
        }
    }
}

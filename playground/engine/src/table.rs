//! The distance to the goal from every position, by breadth-first search. All variants but the classic one use it.

use crate::variant::check_rest;
use crate::{Peg, State, Variant};

/// No distance within [`Variant::max_discs`] comes this high: the longest is the line's 3¹⁰ − 1.
const UNSEEN: u16 = u16::MAX;

/// A position's index has one digit for each size, which says how the discs of that size lie.
#[derive(Debug)]
pub(crate) struct DistanceTable {
    /// The value of each size's digit.
    weights: Vec<usize>,
    distances: Vec<u16>,
}

impl DistanceTable {
    /// Searches outwards from `goal`, undoing moves, since the ring's cannot be played both ways.
    pub fn new(variant: Variant, goal: State) -> DistanceTable {
        let power = |exponent: u8| variant.placings().pow(exponent.into());
        let weights = (0..goal.discs()).map(power).collect();
        let mut table = DistanceTable { weights, distances: vec![UNSEEN; power(goal.discs())] };
        let ways: Vec<_> = variant.ways().collect();

        let origin = table.index(goal);
        table.distances[origin] = 0;
        let (mut frontier, mut next, mut distance) = (vec![(goal, origin)], Vec::new(), 0);
        while !frontier.is_empty() {
            distance += 1;
            for (state, index) in frontier.drain(..) {
                let tops = Peg::ALL.map(|peg| state.top(peg));
                for &(from, to) in &ways {
                    let Some(disc) = tops[to.index()].filter(|&disc| check_rest(disc, tops[from.index()]).is_ok())
                    else {
                        continue;
                    };
                    // Most positions are seen already, so a plain disc's digit is changed without making the position.
                    let (old, new) = match disc.colour {
                        None => (to.index(), from.index()),
                        Some(_) => (state.placing(disc.size), state.with_on_top(disc, from).placing(disc.size)),
                    };
                    let weight = table.weights[usize::from(disc.size - 1)];
                    let index = index - weight * old + weight * new;
                    if table.distances[index] == UNSEEN {
                        table.distances[index] = distance;
                        next.push((state.with_on_top(disc, from), index));
                    }
                }
            }
            std::mem::swap(&mut frontier, &mut next);
        }
        table
    }

    pub fn distance(&self, state: State) -> u64 {
        self.distances.get(self.index(state)).copied().unwrap_or(UNSEEN).into()
    }

    fn index(&self, state: State) -> usize {
        self.weights.iter().zip(1..).map(|(weight, size)| weight * state.placing(size)).sum()
    }
}

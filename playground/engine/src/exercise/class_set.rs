//! Deals each copy of a worksheet its own pair of puzzles.
//!
//! Teachers reprint a key long after handing out the sheets, so the puzzles for a class code must never change.

use super::{Level, picture};
use crate::diagram::Diagram;
use crate::{GOAL, Move, Position, Rng};

/// Every level has at least this many different pairs of puzzles.
pub const MAX_COPIES: usize = 60;

/// A scrambled position to be gathered on peg C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scramble {
    pub start: Position,
    /// The most discs in any puzzle on the sheet, so that all its pictures have the same size.
    room: u8,
}

impl Scramble {
    pub fn minimum(&self) -> u64 {
        self.start.distance_to_tower(GOAL)
    }

    /// The unique shortest solution.
    pub fn solution(&self) -> impl Iterator<Item = Move> + use<> {
        let mut position = self.start;
        std::iter::from_fn(move || {
            let step = position.next_move(GOAL)?;
            position = position.play(step.from, step.to).ok()?.0;
            Some(step)
        })
    }

    /// A breakdown of the minimum: the first move of each misplaced disc, largest first, and how many moves it costs.
    pub fn costs(&self) -> impl Iterator<Item = (Move, u64)> + use<> {
        self.start.costs(GOAL)
    }

    pub fn diagram(&self) -> Diagram {
        picture(self.start).room(self.room)
    }
}

/// The puzzles of copies 1 to [`MAX_COPIES`], the shorter one of each pair first.
///
/// No two copies have the same pair, and consecutive copies have no puzzle in common. A smaller set is a prefix of
/// this one, so a latecomer's sheet can be added without changing the others.
///
/// ```
/// use hanoi_engine::exercise::{Level, class_set};
///
/// let [first, second] = class_set(Level::Middle, "7B")[0];
/// assert_eq!(first.minimum() + second.minimum(), Level::Middle.total_moves());
/// ```
pub fn class_set(level: Level, code: &str) -> Vec<[Scramble; 2]> {
    let pool = pool(level);
    let mut pairs = pairs(level, &pool);
    Rng::from_text(code).shuffle(&mut pairs);

    let mut uses = vec![0u32; pool.len()];
    let mut dealt: Vec<[usize; 2]> = Vec::new();
    while dealt.len() < MAX_COPIES {
        // Prefer the least used puzzles, so that students with the same puzzle sit far apart.
        let wear = |pair: &[usize; 2]| {
            let is_next_door = dealt.last().is_some_and(|last| pair.iter().any(|index| last.contains(index)));
            (is_next_door, uses[pair[0]] + uses[pair[1]])
        };
        let Some(next) = (0..pairs.len()).min_by_key(|&index| wear(&pairs[index])) else { break };
        let pair = pairs.remove(next);
        pair.iter().for_each(|&index| uses[index] += 1);
        dealt.push(pair);
    }
    dealt.into_iter().map(|pair| pair.map(|index| pool[index])).collect()
}

/// The puzzles of the single sheet. They are dealt from the empty class code, which no real class can have.
pub fn single_sheet(level: Level) -> [Scramble; 2] {
    // Skip the first copy, because its first puzzle repeats a picture from the primary sheet's other questions.
    class_set(level, "")[1]
}

/// The level's positions in which the largest disc has yet to move, without the plain towers.
fn pool(level: Level) -> Vec<Scramble> {
    let [fewest, most] = level.discs();
    let is_scrambled = |start: &Position| {
        let largest = start.peg_of(start.discs());
        largest != Some(GOAL) && start.smallest_first().any(|(_, peg)| Some(peg) != largest)
    };
    (fewest..=most).flat_map(Position::all).filter(is_scrambled).map(|start| Scramble { start, room: most }).collect()
}

/// Each distinct pair of puzzles whose moves add up to the level's total, as indices into `pool`.
fn pairs(level: Level, pool: &[Scramble]) -> Vec<[usize; 2]> {
    let minimums: Vec<u64> = pool.iter().map(Scramble::minimum).collect();
    let fits = |&[first, second]: &[usize; 2]| {
        minimums[first] + minimums[second] == level.total_moves()
            && (minimums[first], first) < (minimums[second], second)
            && [first, second].map(|index| pool[index].start.discs()) == level.discs()
    };
    (0..pool.len()).flat_map(|first| (0..pool.len()).map(move |second| [first, second])).filter(fits).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_set() -> impl Iterator<Item = (Level, Vec<[Scramble; 2]>)> {
        let codes = || (0..50).map(|number| format!("{number}B")).chain(["".into(), "6º ANO".into()]);
        Level::ALL.into_iter().flat_map(move |level| codes().map(move |code| (level, class_set(level, &code))))
    }

    #[test]
    fn every_copy_has_its_own_pair_and_shares_nothing_with_the_next() {
        for (_, set) in every_set() {
            assert_eq!(set.len(), MAX_COPIES);
            for (index, &[first, second]) in set.iter().enumerate() {
                assert_ne!(first, second);
                assert!(!set[..index].iter().any(|earlier| earlier.contains(&first) && earlier.contains(&second)));
            }
            assert!(set.windows(2).all(|copies| !copies[0].iter().any(|puzzle| copies[1].contains(puzzle))));
        }
    }

    #[test]
    fn every_copy_takes_the_same_total_and_fits_its_boxes() {
        for (level, set) in every_set() {
            for [first, second] in set {
                assert_eq!(first.minimum() + second.minimum(), level.total_moves());
                assert!(first.minimum().max(second.minimum()) <= level.longest_puzzle());
            }
        }
    }

    #[test]
    fn solutions_reach_the_goal_in_the_moves_that_the_working_adds_up_to() {
        for puzzle in Level::ALL.into_iter().flat_map(pool) {
            let end = puzzle.solution().fold(puzzle.start, |at, step| at.play(step.from, step.to).unwrap().0);
            assert_eq!(Some(end), Position::tower(end.discs(), GOAL));
            assert_eq!(puzzle.solution().count() as u64, puzzle.minimum());
            assert_eq!(puzzle.costs().map(|(_, cost)| cost).sum::<u64>(), puzzle.minimum());
        }
    }

    /// If this fails, new keys would not match sheets that are already printed. Fix the code, not the table.
    #[test]
    fn a_code_always_deals_the_same_puzzles() {
        let deal = |level, code| {
            let set = class_set(level, code);
            [0, 1, 29, 59].map(|copy| format!("{} {}", set[copy][0].start, set[copy][1].start)).join(", ")
        };
        assert_eq!(deal(Level::Primary, "7B"), "CBA ACAB, BBA CCBB, ABB CBBA, BAB BABA");
        assert_eq!(deal(Level::Middle, "7B"), "CCBA ACAB, ACBA CCAA, AAAB ABBB, BBBA ABAA");
        assert_eq!(deal(Level::Advanced, "7B"), "ACBBA AABAA, CBABA BACAB, CCBAB ABCAA, AABBA ACACA");
        assert_eq!(deal(Level::Primary, ""), "BBA CCAA, ACB ABBA, AAB AACA, CBB BCAB");
        assert_eq!(deal(Level::Middle, ""), "CAAB CACA, ACBA BBCB, BCAB AACA, AAAB BABB");
        assert_eq!(deal(Level::Advanced, ""), "BCBAB ACCBB, BAAAB ACACB, CCAAB CCACA, ABAAB CBCBB");
    }
}

//! Deals each copy of a worksheet its own pair of puzzles.
//!
//! Teachers reprint a key long after handing out the sheets, so the puzzles for a class code must never change.

use super::{Level, Scramble};
use crate::{GOAL, Position, Rng};

/// Every level has at least this many different pairs of puzzles.
pub const MAX_COPIES: usize = 60;

/// Every pair of the level, in the order in which copies get them. The shorter puzzle of each pair comes first.
///
/// Up to [`MAX_COPIES`], consecutive copies have no puzzle in common. A class takes as many as it needs from the
/// front, so a latecomer's sheet can be added without changing the others.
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
    loop {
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

/// Every pair of the level, as the versions of a problem. The first is on the single sheet.
///
/// Receipts depend on this order. It is that of the empty class code, which no real class can have.
pub fn versions(level: Level) -> Vec<[Scramble; 2]> {
    let mut pairs = class_set(level, "");
    // The first copy's first puzzle repeats a picture from the primary sheet's other questions.
    pairs.swap(0, 1);
    pairs
}

/// The level's positions in which the largest disc has yet to move, without the plain towers.
fn pool(level: Level) -> Vec<Scramble> {
    let [fewest, most] = level.discs();
    let is_scrambled = |start: &Position| {
        let largest = start.peg_of(start.discs());
        largest != Some(GOAL) && start.smallest_first().any(|(_, peg)| Some(peg) != largest)
    };
    (fewest..=most).flat_map(Position::all).filter(is_scrambled).map(|start| Scramble { start, level }).collect()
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
        for (level, set) in every_set() {
            assert_eq!(set.len(), [80, 92, 504][level as usize]);
            for (index, &[first, second]) in set.iter().enumerate() {
                assert_ne!(first, second);
                assert!(!set[..index].iter().any(|earlier| earlier.contains(&first) && earlier.contains(&second)));
            }
            assert!(
                set[..MAX_COPIES].windows(2).all(|copies| !copies[0].iter().any(|puzzle| copies[1].contains(puzzle)))
            );
        }
    }

    #[test]
    fn every_copy_takes_the_same_total_and_fits_its_boxes() {
        for (level, set) in every_set() {
            for [first, second] in set {
                assert_eq!(first.minimum() + second.minimum(), level.total_moves());
                assert!(first.minimum().max(second.minimum()) <= level.longest_puzzle());
                assert!(level.is_reasoned() || first.minimum().max(second.minimum()) < first.boxes());
            }
        }
    }

    #[test]
    fn solutions_reach_the_goal_in_the_moves_that_the_working_adds_up_to() {
        for puzzle in Level::ALL.into_iter().flat_map(pool) {
            let end = puzzle.solution().fold(puzzle.start, |at, step| at.play(step.from, step.to).unwrap().0);
            assert_eq!(Some(end), Position::tower(end.discs(), GOAL));
            assert_eq!(puzzle.solution().count() as u64, puzzle.minimum());
            let sum = |terms: &str| terms.split(" + ").map(|term| term.parse::<u64>().unwrap()).sum::<u64>();
            assert!(puzzle.working().split(" = ").all(|side| sum(side) == puzzle.minimum()));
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

    /// If this fails, homework receipts would be marked against other puzzles than their students saw.
    #[test]
    fn the_versions_keep_their_order() {
        let fingerprint = |level| {
            let starts = versions(level).into_iter().flatten().map(|puzzle| puzzle.start.to_string());
            crate::problem::fingerprint(&starts.collect::<Vec<_>>().join(" "))
        };
        assert_eq!(Level::ALL.map(fingerprint), ["NA2JYK", "Z3VZSJ", "5NNSKJ"]);
    }
}

//! The classic game: towers, any position to a tower, and any position to any other.

use std::collections::HashSet;

use hanoi_engine::Variant::Classic;
use hanoi_engine::{Move, Peg, Position, Rng, Route, TowerSolution};

use crate::oracle::{self, Stacks};

fn position(stacks: &Stacks) -> Position {
    oracle::state(Classic, stacks).position().unwrap()
}

fn any_position(discs: u8, rng: &mut Rng) -> Position {
    Position::from_pegs((0..discs).map(|_| Peg::THREE[rng.below(3) as usize])).unwrap()
}

fn distance(start: Position, goal: Position) -> u64 {
    Route::new(start, goal).unwrap().len()
}

fn recursion(disc: u8, from: Peg, to: Peg, via: Peg) -> Vec<Move> {
    match disc {
        0 => Vec::new(),
        _ => [recursion(disc - 1, from, via, to), vec![Move { disc, from, to }], recursion(disc - 1, via, to, from)]
            .concat(),
    }
}

#[test]
fn a_tower_solution_is_the_textbook_recursion() {
    for discs in 0..=10 {
        for (from, to) in Classic.ways() {
            let solution = TowerSolution::new(discs, from, to).unwrap();
            let expected = recursion(discs, from, to, Peg::spare(from, to));
            assert_eq!(solution.moves().collect::<Vec<_>>(), expected);

            let mut position = Position::tower(discs, from).unwrap();
            for (k, step) in (1..).zip(&expected) {
                position = position.play(step.from, step.to).unwrap().0;
                assert_eq!((solution.move_at(k), solution.position_after(k)), (Some(*step), Some(position)));
            }
            for disc in 0..=discs + 1 {
                assert_eq!(solution.moves_of(disc), expected.iter().filter(|step| step.disc == disc).count() as u64);
                let first = (1..).zip(&expected).find(|(_, step)| step.disc == disc).map(|(k, _)| k);
                assert_eq!(solution.first_move_of(disc), first);
            }
        }
    }
}

#[test]
fn what_does_not_exist_is_none() {
    let solution = TowerSolution::standard(3).unwrap();
    assert_eq!((solution.move_at(0), solution.move_at(8), solution.position_after(8)), (None, None, None));
    assert_eq!(TowerSolution::standard(65), None);
    assert_eq!(TowerSolution::new(3, Peg::A, Peg::A), None);
    assert_eq!(TowerSolution::new(3, Peg::A, Peg::D), None);
    assert_eq!((Position::tower(65, Peg::A), Position::tower(3, Peg::D)), (None, None));
    assert!(Route::new("AAA".parse().unwrap(), "AA".parse().unwrap()).is_none());
}

#[test]
fn any_move_of_sixty_four_discs_joins_its_two_positions() {
    let solution = TowerSolution::standard(64).unwrap();
    let mut rng = Rng::new(64);
    for k in [1, 1 << 63, u64::MAX].into_iter().chain((0..2000).map(|_| 1 + rng.below(u64::MAX))) {
        let (before, after) = (solution.position_after(k - 1).unwrap(), solution.position_after(k).unwrap());
        let step = solution.move_at(k).unwrap();
        assert_eq!(before.play(step.from, step.to), Ok((after, step)));
        assert_eq!(before.next_move(Peg::C), Some(step));
        assert_eq!(after.distance_to_tower(Peg::C), u64::MAX - k);
    }
}

#[test]
fn every_position_up_to_seven_discs_knows_its_way_to_each_tower() {
    for discs in 1..=7 {
        for goal in Peg::THREE {
            let distances = oracle::distances(Classic, &oracle::tower(3, discs, goal.index()));
            assert_eq!(distances.keys().map(position).collect::<HashSet<_>>(), Position::all(discs).collect());
            for (stacks, &distance) in &distances {
                let position = position(stacks);
                assert_eq!(position.distance_to_tower(goal), distance, "{position} to {goal}");
                let (after, made) = oracle::replay(Classic, stacks.clone(), position.next_move(goal).into_iter());
                assert_eq!((made, distances[&after]), (distance.min(1), distance.saturating_sub(1)));
            }
        }
    }
}

#[test]
fn every_pair_up_to_five_discs_gets_a_shortest_route() {
    for discs in 1..=5 {
        for goal in oracle::distances(Classic, &oracle::tower(3, discs, 0)).keys() {
            for (start, distance) in oracle::distances(Classic, goal) {
                let route = Route::new(position(&start), position(goal)).unwrap();
                assert_eq!(route.len(), distance, "{} to {}", position(&start), position(goal));
                assert_eq!(oracle::replay(Classic, start, route.moves()), (goal.clone(), distance));
            }
        }
    }
}

#[test]
fn the_largest_disc_sometimes_moves_twice() {
    for (start, goal, length) in [("BBA", "AAB", 5), ("CCCA", "AAAC", 9)] {
        let route = Route::new(start.parse().unwrap(), goal.parse().unwrap()).unwrap();
        assert_eq!(route.len(), length);
        assert_eq!(route.moves().filter(|step| usize::from(step.disc) == start.len()).count(), 2);
    }
}

#[test]
fn long_routes_are_symmetric_and_shorten_with_each_move() {
    let mut rng = Rng::new(1883);
    for discs in (1..=64).cycle().take(1280) {
        let (start, goal) = (any_position(discs, &mut rng), any_position(discs, &mut rng));
        let route = Route::new(start, goal).unwrap();
        assert_eq!(distance(goal, start), route.len());
        assert_eq!(route.position_after(route.len()), Some(goal));
        if let Some(beyond) = route.len().checked_add(1) {
            assert_eq!((route.move_at(beyond), route.position_after(beyond)), (None, None));
        }
        // With no neighbour more than a move closer, no shorter route can start here.
        for step in start.legal_moves() {
            let next = start.play(step.from, step.to).unwrap().0;
            assert!(distance(next, goal).abs_diff(route.len()) <= 1);
        }

        let k = rng.below(route.len());
        let Some(step) = route.move_at(k + 1) else { continue };
        let before = route.position_after(k).unwrap();
        assert_eq!(distance(before, goal), route.len() - k);
        assert_eq!(before.play(step.from, step.to), Ok((route.position_after(k + 1).unwrap(), step)));
    }
}

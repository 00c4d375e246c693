//! The coach, the drill and its explanations, in every position.

use std::collections::HashSet;

use hanoi_engine::lesson::{Advice, Drill, Finding, Phase, reasoning};

use super::model::{Distances, Step, neighbours, plain};

/// Calls `check` with every position of up to six discs and the shortest way from it.
fn everywhere(check: impl Fn(&str, &[Step])) {
    for distances in (1..=6).map(Distances::search) {
        for position in distances.0.keys() {
            check(position, &distances.path(position).into_iter().map(|(step, _)| step).collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_coach_gives_the_best_move_its_phase_and_its_purpose() {
    everywhere(|position, path| {
        let advice = Advice::of(position.parse().unwrap());
        assert_eq!(advice.map(|advice| plain(advice.step)).as_ref(), path.first());
        let Some(Advice { phase, step, purpose }) = advice else { return };
        let expected = match path.iter().position(|step| usize::from(step.0) == position.len()) {
            Some(0) => Phase::Cross,
            Some(_) => Phase::Clear,
            None => Phase::Rebuild,
        };
        assert_eq!(phase, expected, "{position}");
        assert_eq!(purpose.map(plain).as_ref(), path.iter().find(|later| later.0 > step.disc), "{position}");
    });
}

#[test]
fn every_sentence_of_the_reasoning_comes_true() {
    everywhere(|position, path| {
        let thoughts = reasoning(position.parse().unwrap());
        let discs: Vec<_> = thoughts.iter().map(|thought| thought.disc).collect();
        let mover = path.first().map_or(u8::MAX, |step| step.0);
        assert_eq!(discs, (mover..=position.len() as u8).rev().collect::<Vec<_>>());
        for thought in thoughts {
            // Its disc's next move, unless a larger one moves first.
            let next = path.iter().position(|step| step.0 >= thought.disc).filter(|&at| path[at].0 == thought.disc);
            let expected = match next {
                None => Finding::Settled,
                Some(0) => Finding::Free,
                Some(_) => Finding::Blocked,
            };
            assert_eq!(thought.finding, expected, "{position}");
            let Some(at) = next else { continue };
            assert_eq!(path[at], (thought.disc, thought.from.letter(), thought.to.letter()));
            assert!(thought.rest != thought.from && thought.rest != thought.to);
        }
    });
}

#[test]
fn the_drill_asks_each_position_once_and_marks_every_choice() {
    for discs in Drill::DISCS {
        let (drill, distances) = (Drill::new(discs, 7).unwrap(), Distances::search(discs));
        // All but the three towers and the two positions next to the goal.
        let size = distances.0.len() - 5;
        assert_eq!((0..size).map(|number| drill.question(number)).collect::<HashSet<_>>().len(), size);
        assert_eq!(drill.question(size), drill.question(0));
        for position in (0..size).map(|number| drill.question(number)) {
            let choices: HashSet<_> = Drill::choices(position).map(|(step, left)| (plain(step), left)).collect();
            let expected = neighbours(&position.to_string()).into_iter().map(|(step, next)| (step, distances.0[&next]));
            assert_eq!(choices, expected.collect());
            assert_eq!(choices.len(), Drill::CHOICES);
        }
    }
}

#[test]
fn the_seed_decides_the_order_of_the_questions() {
    let opening = |seed| [0, 1, 2].map(|number| Drill::new(5, seed).unwrap().question(number));
    assert_eq!(opening(1), opening(1));
    assert_ne!(opening(1), opening(2));
    assert!([0, 2, 8, 255].into_iter().all(|discs| Drill::new(discs, 1).is_none()));
}

//! The recursion, line by line, and its tree of calls.

use hanoi_engine::lesson::{Event, Frame, Trace};

use super::model::solution;

fn running(trace: &Trace) -> impl Iterator<Item = &Frame> {
    trace.moments().iter().filter_map(|moment| moment.stack.last())
}

#[test]
fn one_disc_runs_these_lines() {
    let trace = Trace::new(1).unwrap();
    let lines: Vec<_> = running(&trace)
        .map(|Frame { call, event }| format!("{}{}{}{}:{}", call.discs, call.from, call.to, call.via, event.line()))
        .collect();
    assert_eq!(lines.join(" "), "1ACB:1 1ACB:2 1ACB:3 0ABC:1 0ABC:2 1ACB:4 1ACB:5 0BCA:1 0BCA:2 1ACB:5");
    assert!(trace.moments().last().unwrap().stack.is_empty());
}

#[test]
fn line_four_alone_moves_discs_and_plays_the_shortest_solution() {
    for discs in Trace::DISCS {
        let trace = Trace::new(discs).unwrap();
        let mut played = Vec::new();
        for [before, after] in trace.moments().array_windows() {
            match after.stack.last() {
                Some(Frame { call, event: Event::Move }) => {
                    played.push(((call.discs, call.from.letter(), call.to.letter()), after.position.to_string()));
                }
                _ => assert_eq!(after.position, before.position),
            }
            assert_eq!(usize::from(after.moves), played.len());
        }
        assert_eq!(played, solution(discs));
    }
}

#[test]
fn each_waiting_call_passed_the_arguments_that_its_line_says() {
    for moment in Trace::new(4).unwrap().moments() {
        for [Frame { call, event }, Frame { call: inner, .. }] in moment.stack.array_windows() {
            let pegs = match event.line() {
                3 => [call.from, call.via, call.to],
                5 => [call.via, call.to, call.from],
                line => panic!("a call waits on line {line}"),
            };
            assert_eq!((inner.discs, [inner.from, inner.to, inner.via]), (call.discs - 1, pegs));
        }
    }
}

#[test]
fn calls_double_with_each_disc_and_the_stack_grows_by_one() {
    for discs in Trace::DISCS {
        let trace = Trace::new(discs).unwrap();
        assert_eq!(running(&trace).filter(|frame| frame.event == Event::Enter).count(), (2 << discs) - 1);
        assert_eq!(trace.moments().iter().map(|moment| moment.stack.len()).max(), Some(usize::from(discs) + 1));
    }
}

#[test]
fn the_tree_grows_with_the_calls_and_marks_the_stack() {
    let trace = Trace::new(3).unwrap();
    let mut entered = 0;
    for (index, moment) in trace.moments().iter().enumerate() {
        entered += usize::from(moment.stack.last().is_some_and(|frame| frame.event == Event::Enter));
        let svg = trace.tree(index).to_string();
        let count = |class: &str| svg.matches(&format!("<g class=\"{class}")).count();
        assert_eq!(count("ahead"), 15 - entered);
        assert_eq!(count("running"), moment.stack.len().min(1));
        assert_eq!(count("waiting"), moment.stack.len().saturating_sub(1));
        assert_eq!(svg.matches("moved").count(), moment.moves.into());
    }
}

#[test]
fn the_tree_reads_from_left_to_right_as_the_solution() {
    let svg = Trace::new(4).unwrap().tree(usize::MAX).to_string();
    let mut boxes: Vec<(u16, &str)> = (svg.split("translate(").skip(1))
        .filter_map(|node| Some((node.split_once(' ')?.0.parse().ok()?, node.split_once("<text y=\"10\">")?.1)))
        .collect();
    boxes.sort();
    let drawn: Vec<_> = boxes.iter().filter_map(|(_, label)| label.split('<').next()).collect();
    let expected: Vec<_> = solution(4).iter().map(|((_, from, to), _)| format!("{from}→{to}")).collect();
    assert_eq!(drawn, expected);
}

#[test]
fn sizes_out_of_range_are_refused() {
    assert!([0, 5, 64, 255].into_iter().all(|discs| Trace::new(discs).is_none()));
}

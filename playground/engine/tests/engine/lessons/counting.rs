//! The counter, and the rules by which the pages say a tower can be solved without recursion.

use hanoi_engine::lesson::Tick;

use super::model::{plain, solution};

#[test]
fn the_bit_that_turns_on_and_the_gray_bit_that_changes_are_the_disc_that_moves() {
    for discs in Tick::DISCS {
        let (ticks, solution) = (Tick::all(discs).unwrap(), solution(discs));
        assert_eq!(ticks.len(), solution.len() + 1);
        assert_eq!(ticks[0].step, None);
        for ([before, after], (step, position)) in ticks.array_windows().zip(solution) {
            let discs_where = |test: &dyn Fn(usize) -> bool| {
                (1..=discs).filter(|disc| test((discs - disc).into())).collect::<Vec<_>>()
            };
            assert_eq!(discs_where(&|bit| after.binary[bit] && !before.binary[bit]), [step.0]);
            assert_eq!(discs_where(&|bit| after.gray[bit] != before.gray[bit]), [step.0]);
            assert_eq!((after.step.map(plain), after.position.to_string()), (Some(step), position));
        }
    }
}

#[test]
fn three_bits_count_as_in_the_textbooks() {
    let write = |bits: &[bool]| bits.iter().map(|&bit| if bit { '1' } else { '0' }).collect::<String>();
    let ticks = Tick::all(3).unwrap();
    let (binary, gray): (Vec<_>, Vec<_>) = ticks.iter().map(|tick| (write(&tick.binary), write(&tick.gray))).unzip();
    assert_eq!(binary.join(" "), "000 001 010 011 100 101 110 111");
    assert_eq!(gray.join(" "), "000 001 011 010 110 111 101 100");
}

#[test]
fn each_disc_circles_against_the_next_larger_one() {
    for discs in 1..=7 {
        for (k, ((disc, from, to), _)) in (1usize..).zip(solution(discs)) {
            let circuit = if (discs - disc) % 2 == 0 { ['A', 'C', 'B'] } else { ['A', 'B', 'C'] };
            let earlier = ((k >> k.trailing_zeros()) - 1) / 2;
            assert_eq!(u32::from(disc), k.trailing_zeros() + 1);
            assert_eq!((from, to), (circuit[earlier % 3], circuit[(earlier + 1) % 3]));
        }
    }
}

#[test]
fn no_disc_rests_on_one_of_its_own_parity() {
    for (_, position) in (1..=7).flat_map(solution) {
        for (index, peg) in position.char_indices() {
            assert!(position[index + 1..].find(peg).is_none_or(|gap| gap % 2 == 0), "{position}");
        }
    }
}

#[test]
fn sizes_out_of_range_are_refused() {
    assert!([0, 1, 7, 64, 255].into_iter().all(|discs| Tick::all(discs).is_none()));
}

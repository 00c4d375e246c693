//! Seeded starts, which must be the same for everyone and in every release.

use hanoi_engine::{Peg, Rng, scramble};

#[test]
fn a_random_start_is_no_tower_and_at_least_half_the_longest_way() {
    let mut rng = Rng::new(6);
    for discs in (2..=64).cycle().take(2000) {
        let position = scramble::random(discs, &mut rng).unwrap();
        assert!(position.distance_to_tower(Peg::C) >= 1 << (discs - 1));
        assert!(Peg::THREE.iter().all(|&peg| position.distance_to_tower(peg) > 0));
    }
    assert_eq!([0, 1, 65].map(|discs| scramble::random(discs, &mut rng)), [None; 3]);
}

#[test]
fn daily_puzzles_are_pinned() {
    for (date, day, position) in [
        ("1970-01-01", 0, "CAAACB"),
        ("2026-12-25", 20_812, "BACBAB"),
        ("2026-12-26", 20_813, "ABBBCAB"),
        ("2027-01-01", 20_819, "AACBAB"),
        ("2028-02-29", 21_243, "CBCABA"),
        ("2040-07-01", 25_749, "ACBAACA"),
    ] {
        assert_eq!(scramble::daily(day).to_string(), position, "{date}");
    }
}

#[test]
fn no_day_of_a_century_is_trivial_or_repeats_the_last() {
    for day in (20_000..56_525).chain([u32::MAX]) {
        let position = scramble::daily(day);
        assert!((40..=110).contains(&position.distance_to_tower(Peg::C)));
        assert!(Peg::THREE.iter().all(|&peg| position.top(peg).is_some()));
        assert_ne!(position, scramble::daily(day - 1));
    }
}

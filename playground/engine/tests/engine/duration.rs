//! Lengths of time.

use hanoi_engine::{Duration, tower_moves};

fn read(moves: u64, millis_per_move: u64) -> (u64, &'static str) {
    let duration = Duration::at_pace(moves, std::num::NonZeroU64::MIN, millis_per_move);
    (duration.tenths, duration.unit.name())
}

#[test]
fn the_well_known_times_at_a_move_a_second() {
    let times = [3, 10, 20, 30, 64].map(|discs| read(tower_moves(discs), 1000));
    assert_eq!(times, [(70, "second"), (171, "minute"), (121, "day"), (340, "year"), (5850, "billion_years")]);
}

#[test]
fn rounding_up_moves_to_the_next_unit() {
    assert_eq!([read(59_940, 1), read(59_960, 1)], [(599, "second"), (10, "minute")]);
    assert_eq!(read(9_996, 3_155_760_000), (10, "thousand_years"));
}

#[test]
fn extremes_do_not_overflow() {
    assert_eq!([read(0, 1000), read(u64::MAX, 0)], [(0, "second"); 2]);
    assert_eq!(read(u64::MAX, u64::MAX).1, "trillion_years");
}

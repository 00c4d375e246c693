//! How long a number of moves takes, in a unit that a reader can picture.

use std::num::NonZeroU64;

const DAY: u128 = 86_400_000;
/// 365.25 days.
const YEAR: u128 = DAY * 1461 / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Second,
    Minute,
    Hour,
    Day,
    Year,
    ThousandYears,
    MillionYears,
    BillionYears,
    TrillionYears,
}

/// Each unit with its name and its length in milliseconds, shortest first.
const UNITS: [(Unit, &str, u128); 9] = [
    (Unit::Second, "second", 1_000),
    (Unit::Minute, "minute", 60_000),
    (Unit::Hour, "hour", 3_600_000),
    (Unit::Day, "day", DAY),
    (Unit::Year, "year", YEAR),
    (Unit::ThousandYears, "thousand_years", YEAR * 1_000),
    (Unit::MillionYears, "million_years", YEAR * 1_000_000),
    (Unit::BillionYears, "billion_years", YEAR * 1_000_000_000),
    (Unit::TrillionYears, "trillion_years", YEAR * 1_000_000_000_000),
];

impl Unit {
    /// The key of this unit's words in the strings files.
    pub const fn name(self) -> &'static str {
        UNITS[self as usize].1
    }

    /// The length in milliseconds.
    pub const fn millis(self) -> u128 {
        UNITS[self as usize].2
    }
}

/// A rounded length of time: to a tenth of its unit, or to a whole one from 100 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duration {
    pub tenths: u64,
    pub unit: Unit,
}

impl Duration {
    /// The time at one move a second, the pace in the legend.
    ///
    /// ```
    /// use hanoi_engine::{Duration, Unit};
    ///
    /// assert_eq!(Duration::of_moves(1023), Duration { tenths: 171, unit: Unit::Minute });
    /// assert_eq!(Duration::of_moves(u64::MAX), Duration { tenths: 5850, unit: Unit::BillionYears });
    /// ```
    pub fn of_moves(moves: u64) -> Duration {
        Duration::at_pace(moves, NonZeroU64::MIN, Unit::Second.millis() as u64)
    }

    /// The time for `moves` when `count` of them take `millis`.
    pub fn at_pace(moves: u64, count: NonZeroU64, millis: u64) -> Duration {
        let millis = u128::from(moves) * u128::from(millis) / u128::from(count.get());
        let mut index = UNITS.iter().rposition(|&(_, _, length)| length <= millis).unwrap_or(0);
        let mut tenths = tenths_of(millis, UNITS[index].2);
        // Rounding can carry into the next unit: 59.96 seconds become a minute.
        if UNITS.get(index + 1).is_some_and(|next| tenths * UNITS[index].2 >= next.2 * 10) {
            (index, tenths) = (index + 1, 10);
        }
        Duration { tenths: tenths.try_into().unwrap_or(u64::MAX), unit: UNITS[index].0 }
    }
}

fn tenths_of(millis: u128, unit: u128) -> u128 {
    let rounded = |step: u128| millis.saturating_add(step / 2) / step;
    if millis < 100 * unit { rounded(unit / 10) } else { rounded(unit) * 10 }
}

//! `pascal`: Pascal's triangle, with the map of positions drawn through its odd numbers.

use std::ops::RangeInclusive;

use hanoi_engine::lesson::{Place, pascal_rows};
use hanoi_engine::map::Map;
use serde::Deserialize;
use serde_json::json;

use super::wrong_size;
use crate::widgets::{Context, Fault, Widget};

/// With more rows, the numbers would be too small to read on a phone.
const DISCS: RangeInclusive<u8> = 1..=3;
/// The distance between neighbours in a row, and between rows, in the picture's units.
const ACROSS: u64 = 40;
const DOWN: u64 = 35;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pascal {
    discs: Option<u8>,
}

impl Widget for Pascal {
    const NAME: &str = "pascal";
    const ASSETS: &[&str] = &["activities.css"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = self.discs.unwrap_or(3);
        let map = Map::new(discs).filter(|_| DISCS.contains(&discs)).ok_or_else(|| wrong_size(discs, DISCS))?;
        let rows: u64 = 1 << discs;
        let point = |Place { row, column }| [(rows - row + 2 * column) * ACROSS / 2, (2 * row + 1) * DOWN / 2];

        let mut numbers = Vec::new();
        for (row, values) in (0..rows).zip(pascal_rows()) {
            for (column, value) in (0..).zip(values) {
                numbers.push(json!({ "value": value, "at": point(Place { row, column }) }));
            }
        }
        let lines: Vec<_> = map.edges().map(|(one, other)| [point(Place::of(one)), point(Place::of(other))]).collect();
        let size = [rows * ACROSS, rows * DOWN];
        context.render("pascal", &json!({ "rows": rows, "size": size, "numbers": numbers, "lines": lines }))
    }
}

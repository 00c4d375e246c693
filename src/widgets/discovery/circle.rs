//! `circle`: the pieces that chords cut from a disc, which run 1, 2, 4, 8, 16 and then 31.

use serde::Deserialize;
use serde_json::{Value, json};

use super::regions::{Point, Region, regions};
use crate::widgets::{Context, Fault, Widget};

/// On a circle about the origin, in the order in which they are added. They are unevenly spaced, so that no three
/// chords meet and the piece in the middle is large enough to count.
const POINTS: [Point; 6] =
    [(-57.4, -138.6), (148.7, 19.6), (-91.3, 119.0), (57.4, -138.6), (-148.7, 19.6), (91.3, 119.0)];
const RADIUS: f64 = 150.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circle {}

impl Widget for Circle {
    const NAME: &str = "circle";
    const ASSETS: &[&str] = &["activities.css", "discovery.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let piece = |Region { outline, middle: (x, y) }| json!({ "outline": outline, "x": x.round() as i32, "y": y.round() as i32 });
        let frame = |count: usize| {
            let points = &POINTS[..count];
            json!({ "points": points, "pieces": regions(points, RADIUS).into_iter().map(piece).collect::<Value>() })
        };
        super::render("circle", json!({ "frames": (1..=POINTS.len()).map(frame).collect::<Value>() }), context)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pieces_are_as_many_as_published() {
        // OEIS A000127.
        assert_eq!([1, 2, 3, 4, 5, 6].map(|count| regions(&POINTS[..count], RADIUS).len()), [1, 2, 4, 8, 16, 31]);
    }
}

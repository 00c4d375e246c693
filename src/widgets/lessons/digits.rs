//! `digits`: a count of moves with one place for each disc, under the position that those moves lead to.

use std::ops::RangeInclusive;

use hanoi_engine::{Puzzle, Variant};
use serde::Deserialize;
use serde_json::{Value, json};

use super::wrong_size;
use crate::widgets::figures::picture;
use crate::widgets::notation::parse_variant;
use crate::widgets::{Context, Fault, Widget};

/// More places would not fit across a phone.
const DISCS: RangeInclusive<u8> = 2..=6;
const MAX_COUNTS: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Digits {
    discs: Option<u8>,
    variant: Option<String>,
    after: Vec<u64>,
}

impl Widget for Digits {
    const NAME: &str = "digits";
    const ASSETS: &[&str] = &["activities.css"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = self.discs.unwrap_or(4);
        if !DISCS.contains(&discs) {
            return Err(wrong_size(discs, DISCS));
        }
        if !(1..=MAX_COUNTS).contains(&self.after.len()) {
            return Err(Fault::new(format!("`after` lists from 1 to {MAX_COUNTS} counts of moves")).key("after"));
        }
        let variant = self.variant.as_deref().map_or(Ok(Variant::Classic), parse_variant);
        let variant = variant.map_err(|fault| fault.key("variant"))?;
        let base = base(variant)?;
        let puzzle = Puzzle::standard(variant, discs)?;

        let counts = self.after.iter().map(|&made| count(&puzzle, made, base, context));
        context.render("digits", &json!({ "counts": counts.collect::<Result<Vec<_>, _>>()? }))
    }
}

fn base(variant: Variant) -> Result<u64, Fault> {
    match variant {
        Variant::Classic => Ok(2),
        Variant::Line => Ok(3),
        _ => Err(Fault::new(format!("the {variant} game counts in no base"))
            .key("variant")
            .help("use `classic` for binary, or `line` for ternary")),
    }
}

fn count(puzzle: &Puzzle, made: u64, base: u64, context: &Context) -> Result<Value, Fault> {
    let position = puzzle.state_after(made).and_then(|state| state.position()).ok_or_else(|| {
        let fix = format!("counts go from 0 to {}", puzzle.minimum());
        Fault::new(format!("the solution has no move {made}")).key("after").help(fix)
    })?;
    let last_moved = puzzle.move_at(made).map(|step| step.disc);
    let place = |disc: u8| {
        let worth = base.pow(u32::from(disc) - 1);
        json!({ "disc": disc, "worth": worth, "digit": made / worth % base, "moved": last_moved == Some(disc) })
    };
    let places: Vec<_> = (1..=puzzle.discs()).rev().map(place).collect();
    Ok(json!({ "made": made, "picture": picture(position, context)?, "places": places }))
}

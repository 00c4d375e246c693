//! The interactive lessons on the learning pages.
//!
//! Each template extends `lesson.html`. It has an interactive part, and a static part that is shown without scripts and
//! on paper.

pub(super) mod counter;
pub(super) mod digits;
pub(super) mod drill;
pub(super) mod induction;
pub(super) mod pascal;
pub(super) mod practice;
pub(super) mod recursion;
pub(super) mod ruler;

use std::ops::RangeInclusive;

use serde_json::Value;

use super::play::{Board, Mode};
use super::{Context, Fault, Widget};

/// Renders the lesson `name`, which opens with `discs` discs and lets the reader choose any of `sizes`.
fn render(
    name: &str,
    discs: u8,
    sizes: RangeInclusive<u8>,
    mut data: Value,
    context: &mut Context,
) -> Result<String, Fault> {
    data["name"] = name.into();
    data["id"] = context.unique_id(&format!("{name}-lesson")).into();
    data["discs"] = discs.into();
    data["sizes"] = sizes.collect();
    context.render(name, &data)
}

/// A board without hints, because they would give the lesson away.
fn board(discs: u8, mode: Mode, context: &mut Context) -> Result<String, Fault> {
    Board { discs: Some(discs), mode, help: Some(false), save: Some(true), ..Board::default() }.html(context)
}

fn wrong_size(discs: u8, sizes: RangeInclusive<u8>) -> Fault {
    let (fewest, most) = sizes.into_inner();
    let fault = Fault::new(format!("this widget takes from {fewest} to {most} discs, not {discs}")).key("discs");
    fault.help(format!("write `discs: {}`", discs.clamp(fewest, most)))
}

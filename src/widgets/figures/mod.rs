//! Pictures, tables and single figures, all worked out by the engine.

mod counts;
mod diagram;
mod frame;
mod inline;
mod steps;
mod table;

use hanoi_engine::{Move, State, Variant};

use super::{Context, Fault, Kind};
use crate::site::Fill;
pub use inline::inline;

pub const WIDGETS: &[Kind] = &[Kind::of::<diagram::Figure>("diagram"), Kind::of::<table::Table>("table")];

fn parse_variant(typed: &str) -> Result<Variant, Fault> {
    typed.parse().map_err(|all| {
        let names = Variant::ALL.map(Variant::name);
        Fault::new(format!("unknown variant `{typed}`")).suggest(typed, names, format!("{all}"))
    })
}

fn parse_position(typed: &str, variant: Variant) -> Result<State, Fault> {
    variant.parse(typed).map_err(|cause| {
        let example = variant.start(3).map(|start| start.to_string()).unwrap_or_default();
        Fault::new(format!("`{typed}` is not a position: {cause}"))
            .help(format!("the start of the {variant} game of size 3 is written `{example}`"))
    })
}

/// `A → C`, never broken across lines.
fn way(step: Move) -> String {
    format!("{}\u{a0}→\u{a0}{}", step.from, step.to)
}

/// The built-in string `key`, with its blanks filled.
fn say(context: &Context, key: &str, values: &[(&str, Fill)]) -> String {
    context.strings().fill(key, values).unwrap_or_else(|| key.to_owned())
}

fn number(value: impl Into<u128>) -> Fill {
    Fill::Number(value.into())
}

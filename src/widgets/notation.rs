//! Parses the engine's values as authors type them, and formats them for templates. All widgets share this.

use hanoi_engine::{Move, NotationError, State, Variant};
use serde_json::{Value, json};

use super::Fault;

pub fn parse_variant(typed: &str) -> Result<Variant, Fault> {
    typed.parse::<Variant>().map_err(|all| {
        Fault::new(format!("unknown variant `{typed}`")).suggest(typed, Variant::names(), all.to_string())
    })
}

pub fn parse_position(typed: &str, variant: Variant) -> Result<State, Fault> {
    variant.parse(typed).map_err(|cause| not_a_position(typed, variant, cause))
}

pub fn not_a_position(typed: &str, variant: Variant, cause: NotationError) -> Fault {
    let example = variant.start(3).map(|start| start.to_string()).unwrap_or_default();
    Fault::new(format!("`{typed}` is not a position: {cause}"))
        .help(format!("the start of the {variant} game of size 3 is written `{example}`"))
}

pub fn step(Move { disc, from, to }: Move) -> Value {
    json!({ "disc": disc, "from": from.letter(), "to": to.letter() })
}

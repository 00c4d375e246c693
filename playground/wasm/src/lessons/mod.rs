//! The lessons, for `playground/web/lessons`.
//!
//! Values cross as JSON, which is far less code than a class for each; `engine.ts` there declares their shapes.
//! Every text in it is a peg, a position or a fixed name, so none needs escaping.

mod advice;
mod blocks;
mod steps;

use hanoi_engine::Move;

fn step(Move { disc, from, to }: Move) -> String {
    format!(r#"{{"disc":{disc},"from":"{from}","to":"{to}"}}"#)
}

fn optional(value: Option<String>) -> String {
    value.unwrap_or_else(|| "null".into())
}

fn list(values: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", values.into_iter().collect::<Vec<_>>().join(","))
}

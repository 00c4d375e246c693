//! Just enough JSON for the board and the lessons, at a fraction of serde's weight.
//!
//! Every text that it writes is a peg, a position or a fixed name, so none needs escaping.

use std::fmt::{Display, Write};

use hanoi_engine::{Move, Peg};

/// An object that is still open.
pub struct Object(String);

impl Object {
    pub fn new() -> Object {
        Object(String::new())
    }

    /// Adds a value that is JSON already.
    #[inline(never)]
    pub fn json(mut self, key: &str, value: &dyn Display) -> Object {
        let before = if self.0.is_empty() { "{" } else { "," };
        // Writing to a string cannot fail.
        let _ = write!(self.0, "{before}\"{key}\":{value}");
        self
    }

    #[inline(never)]
    pub fn text(self, key: &str, value: &dyn Display) -> Object {
        self.json(key, &quoted(value))
    }

    #[inline(never)]
    pub fn number(self, key: &str, value: u64) -> Object {
        self.json(key, &value)
    }

    pub fn flag(self, key: &str, value: bool) -> Object {
        self.json(key, &value)
    }

    pub fn between(self, from: Peg, to: Peg) -> Object {
        self.text("from", &from).text("to", &to)
    }

    /// Leaves the key out if there is no value.
    #[cfg(feature = "board")]
    pub fn optional(self, key: &str, json: Option<String>) -> Object {
        match json {
            Some(json) => self.json(key, &json),
            None => self,
        }
    }

    #[inline(never)]
    pub fn end(self) -> String {
        self.0 + "}"
    }
}

pub fn step(step: Move) -> Object {
    Object::new().number("disc", step.disc.into()).between(step.from, step.to)
}

pub fn quoted(value: &dyn Display) -> String {
    format!("\"{value}\"")
}

/// An array of items that are JSON already.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    // One copy of the loop serves every kind of iterator.
    #[inline(never)]
    fn join(items: &mut dyn Iterator<Item = String>) -> String {
        let mut text = String::from("[");
        for item in items {
            text.push_str(if text.len() > 1 { "," } else { "" });
            text.push_str(&item);
        }
        text + "]"
    }
    join(&mut items.into_iter())
}

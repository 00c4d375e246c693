//! Keeps long texts out of the template, which would copy each several times. It is given a mark in their place.

use crate::source::{Bytes, Contents};

/// No source has the character 0.
const MARK: &str = "\0piece\0";

#[derive(Default)]
pub struct Pieces(Vec<Vec<Bytes>>);

impl Pieces {
    /// What stands for `parts` in the template.
    pub fn mark(&mut self, parts: Vec<Bytes>) -> String {
        self.0.push(parts);
        format!("{MARK}{}{MARK}", self.0.len() - 1)
    }

    /// `text`, with what each mark stands for.
    pub fn put_into(&self, text: String) -> Contents {
        let whole = Bytes::from(text);
        let mut pieces = Vec::new();
        for (index, part) in str::from_utf8(&whole).unwrap_or_default().split(MARK).enumerate() {
            let is_number = index % 2 == 1;
            match part.parse().ok().filter(|_| is_number).and_then(|number: usize| self.0.get(number)) {
                Some(parts) => pieces.extend_from_slice(parts),
                None => pieces.push(whole.slice_ref(part.as_bytes())),
            }
        }
        Contents::Pieces(pieces.into())
    }
}

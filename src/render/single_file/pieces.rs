//! Keeps long texts out of the template, which would copy each several times. The template gets placeholders instead.

use crate::source::{Bytes, Contents};

/// No source can contain a NUL character.
const MARK: &str = "\0piece\0";

#[derive(Clone, Default)]
pub struct Pieces(Vec<Bytes>);

impl Pieces {
    /// Stores `piece`, and returns its placeholder.
    pub fn mark(&mut self, piece: Bytes) -> String {
        self.0.push(piece);
        format!("{MARK}{}{MARK}", self.0.len() - 1)
    }

    /// `text`, with each placeholder replaced by its piece.
    pub fn put_into(&self, text: String) -> Contents {
        let whole = Bytes::from(text);
        let mut pieces = Vec::new();
        for (index, part) in str::from_utf8(&whole).unwrap_or_default().split(MARK).enumerate() {
            let is_number = index % 2 == 1;
            match part.parse().ok().filter(|_| is_number).and_then(|number: usize| self.0.get(number)) {
                Some(piece) => pieces.push(piece.clone()),
                None => pieces.push(whole.slice_ref(part.as_bytes())),
            }
        }
        Contents::Pieces(pieces.into())
    }
}

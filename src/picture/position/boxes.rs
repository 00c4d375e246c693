//! Walks the boxes that MP4, MOV and HEIF files are made of. It reads only their headers, so a file may have any size.

use std::ops::Range;

use super::{Edit, Error, Result, big_endian, read, slice};
use crate::source::{Bytes, Contents};

const HEADER: u64 = 8;
const LONG_HEADER: u64 = 16;

/// A box, which QuickTime calls an atom.
pub struct Atom {
    pub kind: [u8; 4],
    pub start: u64,
    /// What follows the header.
    pub body: Range<u64>,
}

impl Atom {
    /// Makes it an empty `free` box of the same length, which every reader skips.
    pub fn erase(&self) -> [Edit; 2] {
        [Edit::write(self.start + 4, b"free"), Edit::erase(self.body.clone())]
    }

    pub fn read(&self, file: &Contents) -> Result<Bytes> {
        read(file, self.body.clone())
    }

    /// The same box without the `length` bytes that come before its children.
    pub fn skipping(&self, length: u64) -> Self {
        Self { body: self.body.end.min(self.body.start + length)..self.body.end, ..*self }
    }

    /// The first child of this `kind`.
    pub fn child(&self, file: &Contents, kind: &[u8; 4]) -> Result<Option<Self>> {
        within(file, self.body.clone()).find(|child| !child.as_ref().is_ok_and(|child| child.kind != *kind)).transpose()
    }
}

/// The boxes in `range`. Iteration stops after an error.
pub fn within(file: &Contents, range: Range<u64>) -> impl Iterator<Item = Result<Atom>> {
    let mut next = range.start;
    std::iter::from_fn(move || {
        // QuickTime may end a list with four zeros.
        let atom = (range.end - next >= HEADER).then(|| at(file, next, range.end))?;
        next = atom.as_ref().map_or(range.end, |atom| atom.body.end);
        Some(atom)
    })
}

fn at(file: &Contents, start: u64, limit: u64) -> Result<Atom> {
    let header = read(file, start..limit.min(start + LONG_HEADER))?;
    let (header_length, length) = match big_endian(&header[..4]) {
        0 => (HEADER, limit - start),
        1 => (LONG_HEADER, big_endian(slice(&header, 8, 8)?)),
        length => (HEADER, length),
    };
    let kind = [header[4], header[5], header[6], header[7]];
    let is_name = kind.iter().all(|byte| matches!(byte, b' '..=b'~' | 0xa9));
    if !is_name || length < header_length || length > limit - start {
        return Err(Error::Damaged);
    }
    Ok(Atom { kind, start, body: start + header_length..start + length })
}

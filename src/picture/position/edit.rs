//! Edits to a file's bytes, and how to apply them.

use std::io;
use std::ops::Range;

use super::{Error, Result};
use crate::source::{Bytes, Contents};

#[derive(Clone, PartialEq)]
pub struct Edit {
    range: Range<u64>,
    bytes: Vec<u8>,
    /// How many zeros follow `bytes`.
    padding: u64,
}

impl Edit {
    pub fn replace(range: Range<usize>, bytes: Vec<u8>) -> Self {
        Self { range: range.start as u64..range.end as u64, bytes, padding: 0 }
    }

    pub fn write(start: u64, bytes: &[u8]) -> Self {
        Self { range: start..start + bytes.len() as u64, bytes: bytes.into(), padding: 0 }
    }

    /// Writes `bytes` and fills the rest of `range` with zeros, so that every offset in the file stays right.
    pub fn overwrite(range: Range<u64>, bytes: Vec<u8>) -> Result<Self> {
        let padding = (range.end - range.start).checked_sub(bytes.len() as u64).ok_or(Error::Unsupported)?;
        Ok(Self { range, bytes, padding })
    }

    pub fn erase(range: Range<u64>) -> Self {
        Self { padding: range.end - range.start, range, bytes: Vec::new() }
    }
}

/// Applies `edits` to `file`. `store` saves the new bytes.
pub fn apply(
    file: &Contents,
    mut edits: Vec<Edit>,
    store: impl Fn(Vec<u8>) -> io::Result<Contents>,
) -> Result<Contents> {
    edits.retain(|edit| !edit.range.is_empty());
    edits.sort_by_key(|edit| edit.range.start);
    edits.dedup();
    let (mut parts, mut copied) = (Vec::new(), 0);
    for Edit { range, bytes, padding } in edits {
        if range.start < copied || range.end > file.size() {
            return Err(Error::Damaged);
        }
        parts.push(file.part(copied..range.start));
        if !bytes.is_empty() {
            parts.push(store(bytes)?);
        }
        parts.push(Contents::Zeros(padding));
        copied = range.end;
    }
    parts.push(file.part(copied..file.size()));
    parts.retain(|part| part.size() > 0);
    Ok(Contents::Joined(parts.into()))
}

/// Like [`apply`], but keeps the new bytes in memory.
pub fn apply_in_memory(file: &Contents, edits: Vec<Edit>) -> Result<Contents> {
    apply(file, edits, |bytes| Ok(Bytes::from(bytes).into()))
}

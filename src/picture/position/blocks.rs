//! The rule for JPEG, PNG, WebP and GIF: if any metadata block may hold a location, all of them are removed.
//!
//! Blocks repeat and refer to one another, so removing only some could leave a copy or a broken reference.

use std::ops::Range;

use super::{Edit, Result, exif_block, signs};

/// A part of a picture that is not needed to show it.
pub struct Block {
    range: Range<usize>,
    may_hold_position: bool,
    /// The bytes that replace the block if it is removed.
    replacement: Vec<u8>,
}

impl Block {
    /// A block whose `contents` can be searched, such as XMP, IPTC or a comment.
    pub fn readable(range: Range<usize>, contents: &[u8]) -> Self {
        // XMP holds thumbnails and whole photos in base64, in which a JPEG starts like this.
        let embeds_jpeg = memchr::memmem::find(contents, b"/9j/").is_some();
        Self { range, may_hold_position: embeds_jpeg || signs::in_bytes(contents), replacement: Vec::new() }
    }

    /// A block in a format that is unknown here, and so may hold anything.
    pub fn opaque(range: Range<usize>) -> Self {
        Self { range, may_hold_position: true, replacement: Vec::new() }
    }

    /// `wrap` builds the replacement block, in the picture's format, from the fields that are kept.
    pub fn exif(range: Range<usize>, exif: &[u8], wrap: impl FnOnce(&[u8]) -> Vec<u8>) -> Result<Self> {
        let replacement = exif_block::essentials(exif)?.map(|kept| wrap(&kept)).unwrap_or_default();
        Ok(Self { range, may_hold_position: exif_block::may_hold_position(exif), replacement })
    }

    /// The data after the picture's `end`. Phones put a second picture or a short video there.
    pub fn trailer(file: &[u8], end: usize) -> Self {
        let is_padding = file[end..].iter().all(|byte| matches!(byte, 0 | 0xff) || byte.is_ascii_whitespace());
        Self { range: end..file.len(), may_hold_position: !is_padding, replacement: Vec::new() }
    }

    pub fn replacement(&self) -> &[u8] {
        &self.replacement
    }

    pub fn range(&self) -> &Range<usize> {
        &self.range
    }
}

pub fn edits(blocks: Vec<Block>) -> Vec<Edit> {
    if !blocks.iter().any(|block| block.may_hold_position) {
        return Vec::new();
    }
    blocks.into_iter().map(|block| Edit::replace(block.range, block.replacement)).collect()
}

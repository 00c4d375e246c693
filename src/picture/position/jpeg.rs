//! Finds the metadata of a JPEG: before, between and after its scans.

use std::ops::Range;

use super::blocks::{self, Block};
use super::{Edit, Error, Result, exif_block};
use crate::picture::jpeg::{END, Segment, segments};

const APP0: u8 = 0xe0;
const APP1: u8 = 0xe1;
const APP2: u8 = 0xe2;
const APP12: u8 = 0xec;
const APP13: u8 = 0xed;
const APP14: u8 = 0xee;
const COMMENT: u8 = 0xfe;
/// A longer segment may continue in the next one, which could split a pattern that the search looks for.
const LONGEST_WHOLE_SEGMENT: usize = 60_000;

pub fn edits(file: &[u8]) -> Result<Vec<Edit>> {
    let mut blocks = Vec::new();
    for segment in segments(file) {
        let Segment { marker, range, contents } = segment.map_err(|_| Error::Damaged)?;
        blocks.extend(if marker == END {
            Some(Block::trailer(file, range.end))
        } else {
            metadata(marker, range, contents)?
        });
    }
    Ok(blocks::edits(blocks))
}

/// `None` if the segment is needed to show the picture.
fn metadata(marker: u8, range: Range<usize>, contents: &[u8]) -> Result<Option<Block>> {
    let is = |name: &[u8]| contents.starts_with(name);
    Ok(Some(match marker {
        ..APP0 => return Ok(None),
        APP0 if is(b"JFIF\0") => return Ok(None),
        APP2 if is(b"ICC_PROFILE\0") => return Ok(None),
        APP14 if is(b"Adobe") => return Ok(None),
        APP1 if is(b"Exif\0") => Block::exif(range, contents, exif_segment)?,
        _ if contents.len() > LONGEST_WHOLE_SEGMENT => Block::opaque(range),
        APP1 if is(b"http://ns.adobe.com/xap/1.0/\0") => Block::readable(range, contents),
        APP12 if is(b"Ducky") => Block::readable(range, contents),
        APP13 if is(b"Photoshop 3.0\0") => Block::readable(range, contents),
        COMMENT => Block::readable(range, contents),
        _ => Block::opaque(range),
    }))
}

fn exif_segment(exif: &[u8]) -> Vec<u8> {
    let length = (2 + exif_block::PREFIX.len() + exif.len()) as u16;
    [&[0xff, APP1], &length.to_be_bytes(), exif_block::PREFIX, exif].concat()
}

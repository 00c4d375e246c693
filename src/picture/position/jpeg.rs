//! Finds the metadata of a JPEG: before, between and after its scans.

use std::ops::Range;

use super::blocks::{self, Block};
use super::{Edit, Error, Result, big_endian, exif_block, slice};

const END: u8 = 0xd9;
const SCAN: u8 = 0xda;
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
    let (mut blocks, mut at) = (Vec::new(), 2);
    while at < file.len() {
        match *slice(file, at, 2)? {
            // Some encoders leave padding between segments.
            [0, _] | [0xff, 0xff] => at += 1,
            [0xff, END] => {
                blocks.push(Block::trailer(file, at + 2));
                break;
            }
            [0xff, marker @ (0xc0..=0xcf | SCAN..=COMMENT)] => {
                let length = big_endian(slice(file, at + 2, 2)?) as usize;
                let contents = slice(file, at + 4, length.checked_sub(2).ok_or(Error::Damaged)?)?;
                let end = at + 2 + length;
                blocks.extend(metadata(marker, at..end, contents)?);
                at = if marker == SCAN { end_of_scan(file, end) } else { end };
            }
            _ => return Err(Error::Damaged),
        }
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

/// A scan has no length field. It ends at the first marker that is not a restart, or at the end of a truncated file.
fn end_of_scan(file: &[u8], start: usize) -> usize {
    let mut markers = memchr::memchr_iter(0xff, &file[start..]).map(|at| start + at);
    markers.find(|at| !matches!(file.get(at + 1), None | Some(0 | 0xd0..=0xd7 | 0xff))).unwrap_or(file.len())
}

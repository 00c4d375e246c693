//! Splits a JPEG into its segments. Encoders may put padding between them, which some libraries take for damage.

use std::ops::Range;

use super::Size;

pub const END: u8 = 0xd9;
const SCAN: u8 = 0xda;
const START: [u8; 2] = [0xff, 0xd8];

pub struct Segment<'a> {
    pub marker: u8,
    /// From its marker on. That of a scan includes the coded pixels.
    pub range: Range<usize>,
    /// What follows its length.
    pub contents: &'a [u8],
}

pub struct Damaged;

/// Stops after the end marker, or at the first damage.
pub fn segments(file: &[u8]) -> impl Iterator<Item = Result<Segment<'_>, Damaged>> {
    let mut next = Some(START.len());
    std::iter::from_fn(move || {
        let start = next.take().filter(|start| *start < file.len())?;
        let segment = segment_at(file, start).ok_or(Damaged);
        next = segment.as_ref().ok().filter(|segment| segment.marker != END).map(|segment| segment.range.end);
        Some(segment)
    })
}

fn segment_at(file: &[u8], mut at: usize) -> Option<Segment<'_>> {
    while matches!(file.get(at..at + 2)?, [0, _] | [0xff, 0xff]) {
        at += 1;
    }
    match file[at..] {
        [0xff, END, ..] => Some(Segment { marker: END, range: at..at + 2, contents: &[] }),
        [0xff, marker @ (0xc0..=0xcf | SCAN..=0xfe), high, low, ..] => {
            let end = at + 2 + usize::from(u16::from_be_bytes([high, low]));
            let contents = file.get(at + 4..end)?;
            Some(Segment { marker, range: at..if marker == SCAN { end_of_scan(file, end) } else { end }, contents })
        }
        _ => None,
    }
}

/// A scan has no length field. It ends at the first marker that is not a restart, or at the end of a truncated file.
fn end_of_scan(file: &[u8], start: usize) -> usize {
    let mut markers = memchr::memchr_iter(0xff, &file[start..]).map(|at| start + at);
    markers.find(|at| !matches!(file.get(at + 1), None | Some(0 | 0xd0..=0xd7 | 0xff))).unwrap_or(file.len())
}

/// The size of the stored pixels, before they are turned upright.
pub fn size(file: &[u8]) -> Option<Size> {
    let is_frame = |segment: &Segment| matches!(segment.marker, 0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf);
    let &[_precision, y0, y1, x0, x1, ..] = segments(file).flatten().find(is_frame)?.contents else { return None };
    Some(Size { width: u16::from_be_bytes([x0, x1]).into(), height: u16::from_be_bytes([y0, y1]).into() })
}

/// The file with no padding between its segments. What follows any damage is kept, for the decoder to judge.
pub fn without_padding(file: &[u8]) -> Vec<u8> {
    let (mut joined, mut read) = (Vec::with_capacity(file.len()), START.len());
    joined.extend(START);
    for Segment { range, .. } in segments(file).flatten() {
        read = range.end;
        joined.extend_from_slice(&file[range]);
    }
    joined.extend_from_slice(file.get(read..).unwrap_or_default());
    joined
}

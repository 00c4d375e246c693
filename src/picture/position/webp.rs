//! Finds the metadata of a WebP, and updates the file's length and flags after removing it.

use super::blocks::{self, Block};
use super::{Edit, Error, Result, little_endian, slice};

const HAS_EXIF: u8 = 0x08;
const HAS_XMP: u8 = 0x04;
/// `RIFF` and the length of the rest, or a chunk's kind and length.
const HEADER: usize = 8;

pub fn edits(file: &[u8]) -> Result<Vec<Edit>> {
    let end = HEADER + slice(file, HEADER, little_endian(slice(file, 4, 4)?) as usize)?.len();
    let (mut blocks, mut flags_at, mut at) = (Vec::new(), None, HEADER + 4);
    if end < at {
        return Err(Error::Damaged);
    }
    while at < end {
        let (kind, length) = slice(&file[..end], at, HEADER)?.split_at(4);
        let contents = slice(&file[..end], at + HEADER, little_endian(length) as usize)?;
        let range = at..end.min(at + HEADER + contents.len().next_multiple_of(2));
        at = range.end;
        match kind {
            b"VP8X" if !contents.is_empty() => flags_at = Some(range.start + HEADER),
            b"VP8 " | b"VP8L" | b"ALPH" | b"ANIM" | b"ANMF" | b"ICCP" => {}
            b"EXIF" => blocks.push(Block::exif(range, contents, exif_chunk)?),
            // ImageMagick 6 ends the name with a zero.
            b"XMP " | b"XMP\0" => blocks.push(Block::readable(range, contents)),
            _ => blocks.push(Block::opaque(range)),
        }
    }
    let added: usize = blocks.iter().map(|block| block.replacement().len()).sum();
    let removed: usize = blocks.iter().map(|block| block.range().len()).sum();
    blocks.push(Block::trailer(file, end));

    let mut edits = blocks::edits(blocks);
    if !edits.is_empty() {
        edits.push(Edit::replace(4..HEADER, ((end - HEADER - removed + added) as u32).to_le_bytes().into()));
        let exif = if added > 0 { HAS_EXIF } else { 0 };
        edits.extend(flags_at.map(|at| Edit::replace(at..at + 1, vec![file[at] & !(HAS_EXIF | HAS_XMP) | exif])));
    }
    Ok(edits)
}

fn exif_chunk(exif: &[u8]) -> Vec<u8> {
    [b"EXIF", &(exif.len() as u32).to_le_bytes(), exif, &[0][..exif.len() % 2]].concat()
}

//! Finds the metadata of a GIF, which is in its extensions.

use super::blocks::{self, Block};
use super::{Edit, Error, Result, slice};

const EXTENSION: u8 = 0x21;
const FRAME: u8 = 0x2c;
const END: u8 = 0x3b;
const PLAIN_TEXT: u8 = 0x01;
const FRAME_CONTROL: u8 = 0xf9;
const COMMENT: u8 = 0xfe;
/// The application extensions for looping, the colour profile and gamma.
const NEEDED: [&[u8]; 4] = [b"\x0bNETSCAPE2.0", b"\x0bANIMEXTS1.0", b"\x0bICCRGBG1012", b"\x0bImageMagick"];

pub fn edits(file: &[u8]) -> Result<Vec<Edit>> {
    let (mut blocks, mut at) = (Vec::new(), 13 + palette_length(slice(file, 10, 1)?[0]));
    while at != file.len() {
        match slice(file, at, 1)?[0] {
            FRAME => at = end_of_data(file, at + 11 + palette_length(slice(file, at + 9, 1)?[0]))?,
            EXTENSION => {
                let range = at..end_of_data(file, at + 2)?;
                let contents = &file[at + 2..range.end];
                let label = file[at + 1];
                at = range.end;
                match label {
                    PLAIN_TEXT | FRAME_CONTROL => {}
                    _ if NEEDED.iter().any(|name| contents.starts_with(name)) => {}
                    // Longer data is split into 255-byte pieces, which could split a pattern that the search looks for.
                    COMMENT if contents.len() <= 257 => blocks.push(Block::readable(range, contents)),
                    _ if contents.starts_with(b"\x0bXMP DataXMP") => blocks.push(Block::readable(range, contents)),
                    _ => blocks.push(Block::opaque(range)),
                }
            }
            END => {
                blocks.push(Block::trailer(file, at + 1));
                break;
            }
            _ => return Err(Error::Damaged),
        }
    }
    Ok(blocks::edits(blocks))
}

fn palette_length(flags: u8) -> usize {
    if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) }
}

/// Each piece of data starts with its length, and an empty piece ends the data.
fn end_of_data(file: &[u8], mut at: usize) -> Result<usize> {
    loop {
        let length = usize::from(*file.get(at).ok_or(Error::Damaged)?);
        at += 1 + length;
        if length == 0 {
            return Ok(at);
        }
    }
}

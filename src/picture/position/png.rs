//! Finds the metadata of a PNG, in plain, compressed and hexadecimal chunks.

use std::ops::Range;

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::blocks::{self, Block};
use super::{Edit, Error, Result, big_endian, signs, slice};
use crate::source::bundle::hex;

pub const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// The chunks for pixels, transparency, colour, animation and geometry.
const NEEDED: [&[u8]; 29] = [
    b"IHDR", b"CgBI", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"bKGD", b"gAMA", b"cHRM", b"iCCP", b"sRGB", b"cICP",
    b"mDCV", b"mDCv", b"cLLI", b"cLLi", b"sBIT", b"hIST", b"sPLT", b"acTL", b"fcTL", b"fdAT", b"pHYs", b"sCAL",
    b"oFFs", b"sTER", b"caNv", b"vpAg", b"orNT",
];
/// Text that inflates to more than this is removed without being searched.
const LONGEST_TEXT: usize = 16 << 20;

pub fn edits(file: &[u8]) -> Result<Vec<Edit>> {
    let (mut blocks, mut at) = (Vec::new(), SIGNATURE.len());
    while at < file.len() {
        let (length, kind) = slice(file, at, 8)?.split_at(4);
        let contents = slice(file, at + 8, big_endian(length) as usize)?;
        let range = at..at + contents.len() + 12;
        if range.end > file.len() || !kind.iter().all(u8::is_ascii_alphabetic) {
            return Err(Error::Damaged);
        }
        at = range.end;
        blocks.extend(metadata(kind, range, contents)?);
        if kind == b"IEND" {
            blocks.push(Block::trailer(file, at));
            break;
        }
    }
    Ok(blocks::edits(blocks))
}

/// `None` if the chunk is needed to show the picture.
fn metadata(kind: &[u8], range: Range<usize>, contents: &[u8]) -> Result<Option<Block>> {
    Ok(Some(match kind {
        _ if NEEDED.contains(&kind) => return Ok(None),
        b"eXIf" => Block::exif(range, contents, |exif| chunk(kind, exif))?,
        b"tEXt" | b"zTXt" | b"iTXt" => match text(kind, contents) {
            Some((keyword, text)) => return text_metadata(range, keyword, &text),
            None => Block::opaque(range),
        },
        b"tIME" | b"iDOT" => Block::readable(range, contents),
        _ => Block::opaque(range),
    }))
}

/// ImageMagick and GIMP store the metadata of other formats as hexadecimal text, which they call a raw profile.
fn text_metadata(range: Range<usize>, keyword: &[u8], text: &[u8]) -> Result<Option<Block>> {
    let Some(name) = keyword.strip_prefix(b"Raw profile type ") else {
        return Ok(Some(if signs::in_bytes(keyword) { Block::opaque(range) } else { Block::readable(range, text) }));
    };
    let raw_exif = |exif: &[u8]| {
        let exif = [super::exif_block::PREFIX, exif].concat();
        chunk(b"tEXt", format!("Raw profile type exif\0\nexif\n{:8}\n{}\n", exif.len(), hex(&exif)).as_bytes())
    };
    Ok(Some(match (name, raw_profile(text)) {
        (b"icc" | b"icm", _) => return Ok(None),
        (b"exif" | b"APP1", Some(exif)) => Block::exif(range, &exif, raw_exif)?,
        (b"xmp" | b"iptc" | b"8bim", Some(profile)) => Block::readable(range, &profile),
        _ => Block::opaque(range),
    }))
}

/// A text chunk's keyword, and its text inflated.
fn text<'a>(kind: &[u8], contents: &'a [u8]) -> Option<(&'a [u8], Vec<u8>)> {
    let (keyword, rest) = contents.split_at(memchr::memchr(0, contents)?);
    let (is_compressed, text) = match kind {
        b"zTXt" => (true, rest.get(2..)?),
        // A language and a translated keyword come first.
        b"iTXt" => (*rest.get(1)? != 0, rest.get(3..)?.splitn(3, |byte| *byte == 0).nth(2)?),
        _ => (false, &rest[1..]),
    };
    let text = if is_compressed { decompress_to_vec_zlib_with_limit(text, LONGEST_TEXT).ok()? } else { text.to_vec() };
    Some((keyword, text))
}

/// The digits follow an empty line, the profile's name and its length.
fn raw_profile(text: &[u8]) -> Option<Vec<u8>> {
    let digits = text.splitn(4, |byte| *byte == b'\n').nth(3)?.iter().filter(|byte| !byte.is_ascii_whitespace());
    let digits: Vec<_> = digits.map(|digit| char::from(*digit).to_digit(16)).collect::<Option<_>>()?;
    Some(digits.chunks_exact(2).map(|pair| (pair[0] << 4 | pair[1]) as u8).collect())
}

fn chunk(kind: &[u8], contents: &[u8]) -> Vec<u8> {
    let checked = [kind, contents].concat();
    [&(contents.len() as u32).to_be_bytes(), &checked[..], &crc32fast::hash(&checked).to_be_bytes()].concat()
}

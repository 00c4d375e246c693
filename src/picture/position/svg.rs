//! Cleans the pictures that an SVG, a page or a stylesheet embeds as `data:` URIs. It also removes an SVG's own
//! metadata, if that holds a location.

use std::io::{Read, Write};
use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use memchr::memmem;

use super::{Edit, Error, Format, LARGEST_PICTURE_MIB, Result, clean_embedded, edit, signs};
use crate::html;
use crate::source::Bytes;

/// The deepest nesting of pictures inside pictures.
const MOST_DEPTH: usize = 8;
/// The longest media type with its parameters, and the longest character reference.
const LONGEST_MEDIA_TYPE: usize = 200;
const LONGEST_REFERENCE: usize = 12;

pub fn starts(header: &[u8]) -> bool {
    let text = header.strip_prefix("\u{feff}".as_bytes()).unwrap_or(header).trim_ascii_start();
    text.starts_with(b"<svg") || (text.starts_with(b"<?xml") && memmem::find(text, b"<svg").is_some())
}

/// `format` is `Svg` or `Text`.
pub fn edits(file: &[u8], format: Format, depth: usize) -> Result<Vec<Edit>> {
    if depth > MOST_DEPTH {
        return Err(Error::Unsupported);
    }
    match file {
        [0x1f, 0x8b, ..] if format == Format::Svg => edits_of_compressed(file, depth),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            // The byte-order mark sets the encoding, and the result keeps both.
            let text = encoding_rs::UTF_16LE.decode(file).0.into_owned();
            let Some(cleaned) = cleaned(text.into(), format, depth)? else { return Ok(Vec::new()) };
            let bytes = if file[0] == 0xff { u16::to_le_bytes } else { u16::to_be_bytes };
            let cleaned = String::from_utf8_lossy(&cleaned).encode_utf16().flat_map(bytes).collect();
            Ok(vec![Edit::replace(2..file.len(), cleaned)])
        }
        _ => edits_of_text(file, format, depth),
    }
}

/// An `.svgz` file.
fn edits_of_compressed(file: &[u8], depth: usize) -> Result<Vec<Edit>> {
    let (mut text, limit) = (Vec::new(), LARGEST_PICTURE_MIB << 20);
    if GzDecoder::new(file).take(limit + 1).read_to_end(&mut text).map_err(|_| Error::Damaged)? as u64 > limit {
        return Err(Error::TooLarge);
    }
    let Some(cleaned) = cleaned(text.into(), Format::Svg, depth)? else { return Ok(Vec::new()) };
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&cleaned)?;
    Ok(vec![Edit::replace(0..file.len(), encoder.finish()?)])
}

fn cleaned(text: Bytes, format: Format, depth: usize) -> Result<Option<Bytes>> {
    let edits = edits_of_text(&text, format, depth)?;
    if edits.is_empty() {
        return Ok(None);
    }
    Ok(Some(edit::apply_in_memory(&text.into(), edits)?.read()?))
}

fn edits_of_text(text: &[u8], format: Format, depth: usize) -> Result<Vec<Edit>> {
    let mut starts: Vec<_> = ["data:", "DATA:", "Data:", "<metadata", "<svg:metadata", "<x:xmpmeta"]
        .iter()
        // A page may show such an element as an example.
        .filter(|opening| format == Format::Svg || !opening.starts_with('<'))
        .flat_map(|opening| memmem::find_iter(text, opening).map(move |at| (at, *opening)))
        .collect();
    starts.sort_unstable();
    let (mut edits, mut done) = (Vec::new(), 0);
    for (at, opening) in starts {
        if at < done {
            continue;
        }
        if let Some(name) = opening.strip_prefix('<') {
            if let Some(range) = element(text, at, name).filter(|range| signs::in_bytes(&text[range.clone()])) {
                done = range.end;
                edits.push(Edit::replace(range, Vec::new()));
            }
        } else if let Some(DataUri { media_type, bytes, end }) = DataUri::at(text, at, format) {
            done = end;
            if let Some(cleaned) = clean_embedded(bytes.into(), media_type.parse().ok().as_ref(), depth)? {
                let uri = format!("data:{media_type};base64,{}", STANDARD.encode(cleaned));
                edits.push(Edit::replace(at..end, uri.into()));
            }
        }
    }
    Ok(edits)
}

/// The element `name` that starts at `start`, unless it is empty or never closed.
fn element(text: &[u8], start: usize, name: &str) -> Option<Range<usize>> {
    let end_of_tag = |from: usize| Some(from + memchr::memchr(b'>', &text[from..])? + 1);
    let inside = end_of_tag(start).filter(|end| text[end - 2] != b'/')?;
    Some(start..end_of_tag(inside + memmem::find(&text[inside..], format!("</{name}").as_bytes())?)?)
}

struct DataUri {
    media_type: String,
    bytes: Vec<u8>,
    end: usize,
}

impl DataUri {
    fn at(text: &[u8], start: usize, format: Format) -> Option<Self> {
        let after_scheme = start + "data:".len();
        let mut header = text[after_scheme..].iter().take(LONGEST_MEDIA_TYPE);
        let comma = after_scheme + header.position(|byte| b",\"'<>".contains(byte))?;
        let header = String::from_utf8_lossy(&text[after_scheme..comma]).to_ascii_lowercase();
        let (media_type, rest) = (header.split(';').next()?.trim().to_owned(), &text[comma + 1..]);
        // In Markdown, words may follow a URI that has no quotes.
        let may_have_spaces = format == Format::Svg || matches!(text[..start].last(), Some(b'"' | b'\''));
        let (bytes, length) = match text[comma] {
            b',' if header.trim_end().ends_with("base64") => base64_data(rest, may_have_spaces)?,
            b',' if media_type.starts_with("image/") => percent_data(rest, &text[..start])?,
            _ => return None,
        };
        Some(Self { media_type, bytes, end: comma + 1 + length })
    }
}

/// Decodes the base64 at the start of `text`, and returns the bytes and the length read. Editors split it into lines,
/// and may write any character as a character reference or a percent escape.
fn base64_data(text: &[u8], may_have_spaces: bool) -> Option<(Vec<u8>, usize)> {
    let (mut digits, mut length) = (Vec::new(), 0);
    while let Some((character, width)) = unescaped(&text[length..]) {
        match character {
            b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9' | b'+' | b'/' => digits.push(character),
            b'=' => {}
            b' ' | b'\t' | b'\n' | b'\r' if may_have_spaces => {}
            _ => break,
        }
        length += width;
    }
    // Pad to a multiple of four so that even truncated text decodes, and then drop the extra bytes.
    let bytes_length = digits.len() * 3 / 4;
    digits.resize(digits.len().next_multiple_of(4), b'A');
    let mut bytes = STANDARD.decode(digits).ok()?;
    bytes.truncate(bytes_length);
    Some((bytes, length))
}

/// The first character of `text`, unescaped, and its length in `text`.
fn unescaped(text: &[u8]) -> Option<(u8, usize)> {
    match text {
        [b'%', ..] => Some((percent_encoding::percent_decode(text).next()?, 3)),
        [b'&', ..] => {
            let width = text.iter().take(LONGEST_REFERENCE).position(|byte| *byte == b';')? + 1;
            Some((html::unescape(str::from_utf8(&text[..width]).ok()?).bytes().next()?, width))
        }
        [byte, ..] => Some((*byte, 1)),
        [] => None,
    }
}

/// Like [`base64_data`], for percent-encoded data. It ends where the quote or bracket at the end of `before` closes.
fn percent_data(text: &[u8], before: &[u8]) -> Option<(Vec<u8>, usize)> {
    let pairs = [("\"", "\""), ("'", "'"), ("(", ")"), ("&quot;", "&quot;"), ("&apos;", "&apos;")];
    let (_, closing) = pairs.iter().find(|(opening, _)| before.trim_ascii_end().ends_with(opening.as_bytes()))?;
    let length = memmem::find(text, closing.as_bytes())?;
    let escaped = String::from_utf8_lossy(&text[..length]);
    Some((percent_encoding::percent_decode_str(&html::unescape(&escaped)).collect(), length))
}

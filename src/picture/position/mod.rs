//! Removes the location ("position") from a picture or a video, without decoding it.
//!
//! Each format's module returns a list of edits, so the published file is streamed from the original.

mod blocks;
mod boxes;
mod edit;
mod exif_block;
mod gif;
mod heif;
mod jpeg;
mod mp4;
mod png;
mod signs;
mod svg;
mod tiff;
mod tracks;
mod webp;

use std::io;
use std::ops::Range;

use mime_guess::mime::{self, Mime};

use super::LARGEST_PICTURE_MIB;
use crate::source::{Bytes, Contents, Spool};
use edit::Edit;

/// Enough to identify every format.
const HEADER_BYTES: u64 = 1024;
/// How much of each end of a video is searched if we cannot parse its format. Its tags are at one end or the other.
const VIDEO_END_BYTES: u64 = 4 << 20;
/// Signatures of Photoshop files and of Fujifilm, Minolta and Sigma raw photos, whose names give no image type.
const OTHER_PICTURES: [&[u8]; 4] = [b"8BPS", b"FUJIFILMCCD-RAW", b"\0MRM", b"FOVb"];
const TEXTS: [&str; 3] = ["text/html", "application/xhtml+xml", "text/css"];

/// Why a file's location cannot be removed.
#[derive(Debug)]
pub enum Error {
    Io(io::Error),
    Damaged,
    TooLarge,
    /// We cannot edit this format, or the part of it that holds the location.
    Unsupported,
    /// The video has a track that records where the camera went.
    GpsTrack,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    WebP,
    Gif,
    Svg,
    /// A page or a stylesheet, which may embed pictures.
    Text,
    /// DNG and most other raw photos are TIFF files too.
    Tiff,
    /// HEIC and AVIF.
    Heif,
    /// MOV, 3GP, JPEG XL and JPEG 2000 use the same box structure.
    Mp4,
    OtherPicture,
    OtherVideo,
}

impl Format {
    /// `None` if the file cannot contain a picture or a video. Its first bytes take priority over its `media_type`.
    pub fn of(file: &Contents, media_type: Option<&Mime>) -> io::Result<Option<Self>> {
        let header = file.part(0..file.size().min(HEADER_BYTES)).read()?;
        let is_named = |kind| media_type.is_some_and(|named| named.type_() == kind);
        Ok(Some(match &header[..] {
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            header if header.starts_with(png::SIGNATURE) => Self::Png,
            header if header.starts_with(b"RIFF") && header.get(8..12) == Some(b"WEBP".as_slice()) => Self::WebP,
            header if header.starts_with(b"GIF87a") || header.starts_with(b"GIF89a") => Self::Gif,
            header if tiff::starts(header) => Self::Tiff,
            header if heif::starts(header) => Self::Heif,
            header if mp4::starts(header, file.size()) => Self::Mp4,
            _ if media_type.is_some_and(|named| TEXTS.contains(&named.essence_str())) => Self::Text,
            header if svg::starts(header) || media_type.is_some_and(|named| named.subtype() == mime::SVG) => Self::Svg,
            header if OTHER_PICTURES.iter().any(|signature| header.starts_with(signature)) => Self::OtherPicture,
            _ if is_named(mime::IMAGE) => Self::OtherPicture,
            // A `.ts` file is more often TypeScript than video, and text has no zero byte.
            header if is_named(mime::VIDEO) && header.contains(&0) => Self::OtherVideo,
            _ => return Ok(None),
        }))
    }
}

/// `file` without its location. The few new bytes are stored in `spool`.
pub fn remove(file: &Contents, format: Format, spool: &Spool) -> Result<Contents> {
    edit::apply(file, edits(file, format, 0)?, |bytes| spool.add(&bytes))
}

/// Like [`remove`], for text that the build processes. `None` if there is nothing to remove.
pub fn remove_from_text(text: &[u8]) -> Result<Option<Bytes>> {
    let edits = svg::edits(text, Format::Text, 0)?;
    if edits.is_empty() {
        return Ok(None);
    }
    Ok(Some(edit::apply_in_memory(&Bytes::copy_from_slice(text).into(), edits)?.read()?))
}

/// `depth` counts the pictures that this one is embedded in.
fn edits(file: &Contents, format: Format, depth: usize) -> Result<Vec<Edit>> {
    let size = file.size();
    let whole = || read(file, 0..size);
    let outcome = match format {
        Format::Jpeg => jpeg::edits(&whole()?),
        Format::Png => png::edits(&whole()?),
        Format::WebP => webp::edits(&whole()?),
        Format::Gif => gif::edits(&whole()?),
        Format::Svg | Format::Text => return svg::edits(&whole()?, format, depth),
        Format::Tiff => tiff::edits(file).and_then(|edits| leaving_no_latitude(file, edits)),
        Format::Heif => mp4::edits(file).and_then(|edits| leaving_no_latitude(file, edits)),
        Format::Mp4 => mp4::edits(file),
        Format::OtherPicture => return unchanged(file, Error::Unsupported),
        Format::OtherVideo => {
            unchanged(&file.part(0..size.min(VIDEO_END_BYTES)), Error::Unsupported)?;
            return unchanged(&file.part(size.saturating_sub(VIDEO_END_BYTES)..size), Error::Unsupported);
        }
    };
    match outcome {
        Err(Error::Damaged) => unchanged(file, Error::Damaged),
        outcome => outcome,
    }
}

/// Fails if a latitude survives the edits. A format that uses offsets may hold old metadata that nothing points to.
fn leaving_no_latitude(file: &Contents, edits: Vec<Edit>) -> Result<Vec<Edit>> {
    let cleaned = edit::apply_in_memory(file, edits.clone())?;
    if signs::latitude_in_file(&cleaned)? { Err(Error::Unsupported) } else { Ok(edits) }
}

/// Bytes that cannot be parsed are published unchanged. If they seem to hold a location, fails with `otherwise`.
fn unchanged(file: &Contents, otherwise: Error) -> Result<Vec<Edit>> {
    if signs::in_file(file)? { Err(otherwise) } else { Ok(Vec::new()) }
}

/// The cleaned bytes of a picture that is embedded in another. `None` if it has nothing to remove.
fn clean_embedded(picture: Bytes, media_type: Option<&Mime>, depth: usize) -> Result<Option<Bytes>> {
    let picture = Contents::from(picture);
    let Some(format) = Format::of(&picture, media_type)? else { return Ok(None) };
    let edits = edits(&picture, format, depth + 1)?;
    if edits.is_empty() {
        return Ok(None);
    }
    Ok(Some(edit::apply_in_memory(&picture, edits)?.read()?))
}

/// The `length` bytes from `start`, bounds-checked because both numbers come from the file.
fn span(file: &Contents, start: u64, length: u64) -> Result<Range<u64>> {
    start.checked_add(length).filter(|end| *end <= file.size()).map(|end| start..end).ok_or(Error::Damaged)
}

fn read(file: &Contents, range: Range<u64>) -> Result<Bytes> {
    if range.start > range.end || range.end > file.size() {
        return Err(Error::Damaged);
    }
    if range.end - range.start > LARGEST_PICTURE_MIB << 20 {
        return Err(Error::TooLarge);
    }
    Ok(file.part(range).read()?)
}

fn slice(bytes: &[u8], start: usize, length: usize) -> Result<&[u8]> {
    bytes.get(start..).and_then(|rest| rest.get(..length)).ok_or(Error::Damaged)
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, byte| number << 8 | u64::from(*byte))
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, byte| number << 8 | u64::from(*byte))
}

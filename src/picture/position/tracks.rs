//! Detects a video's GPS track. It cannot be removed, because its samples lie between the frames.

use super::boxes::{self, Atom};
use super::{Result, big_endian, read, signs, span};
use crate::source::Contents;

/// The telemetry of GoPro, of 360° cameras, of DJI and of Sony.
const TELEMETRY: [&[u8; 4]; 4] = [b"gpmd", b"camm", b"djmd", b"rtmd"];
/// Drones and dashboard cameras write their location as subtitles, in one of these forms.
const IN_SUBTITLES: [&[u8]; 5] = [b"GPS (", b"GPS(", b"[latitude", b"$GPRMC", b"$GNRMC"];
/// Such a camera writes its location in every subtitle, so reading the first few is enough.
const SUBTITLES_READ: u64 = 16;

/// `table` is a track's `stbl` box.
pub fn records_position(file: &Contents, table: &Atom) -> Result<bool> {
    let Some(descriptions) = table.child(file, b"stsd")? else { return Ok(false) };
    for description in boxes::within(file, descriptions.skipping(8).body) {
        let description = description?;
        let found = match &description.kind {
            // Apple's timed metadata lists its keys here.
            b"mebx" => signs::in_bytes(&description.read(file)?),
            b"tx3g" | b"text" => has_position_in_subtitles(file, table)?,
            kind => TELEMETRY.contains(&kind),
        };
        if found {
            return Ok(true);
        }
    }
    Ok(false)
}

fn has_position_in_subtitles(file: &Contents, table: &Atom) -> Result<bool> {
    for (kind, width) in [(b"stco", 4), (b"co64", 8)] {
        let Some(offsets) = table.child(file, kind)?.map(|offsets| offsets.skipping(8).body) else { continue };
        let offsets = read(file, offsets.start..offsets.end.min(offsets.start + SUBTITLES_READ * width))?;
        for offset in offsets.chunks_exact(width as usize).map(big_endian) {
            // A subtitle starts with its length. Some cameras omit it, and then we just read more than the subtitle.
            let length = big_endian(&read(file, span(file, offset, 2)?)?);
            let text = read(file, offset..file.size().min(offset + 2 + length))?;
            if IN_SUBTITLES.iter().any(|sign| memchr::memmem::find(&text, sign).is_some()) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

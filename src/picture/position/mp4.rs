//! Erases the boxes that hold a position from an MP4 or a related file. The media is neither read nor moved.

use super::boxes::{self, Atom};
use super::{Edit, Error, HEADER_BYTES, Result, big_endian, heif, signs, tracks, unchanged};
use crate::source::Contents;

/// A valid file nests its containers less deeply than this.
const MOST_DEPTH: usize = 8;

pub fn starts(header: &[u8], size: u64) -> bool {
    match header.get(4..8) {
        Some(b"ftyp" | b"styp" | b"JXL " | b"jP  ") => true,
        // An old MOV has no `ftyp`. The length check rules out text that happens to have one of these words.
        Some(b"moov" | b"mdat" | b"wide" | b"free" | b"skip" | b"pnot") => big_endian(&header[..4]) <= size,
        _ => false,
    }
}

pub fn edits(file: &Contents) -> Result<Vec<Edit>> {
    let (mut edits, mut parsed) = (Vec::new(), 0);
    for atom in boxes::within(file, 0..file.size()) {
        match atom {
            Ok(atom) => {
                clean(file, &atom, 0, &mut edits)?;
                parsed = atom.body.end;
            }
            // The file was cut short, or a camera appended data of its own.
            Err(Error::Damaged) => edits.extend(unchanged(&file.part(parsed..file.size()), Error::Damaged)?),
            Err(error) => return Err(error),
        }
    }
    Ok(edits)
}

fn clean(file: &Contents, atom: &Atom, depth: usize, edits: &mut Vec<Edit>) -> Result<()> {
    let is_searched = match &atom.kind {
        b"ftyp" if atom.body.end - atom.start > HEADER_BYTES => return Err(Error::Damaged),
        // Canon's raw photos keep their location in a box that is needed to open them.
        b"ftyp" if atom.read(file)?.starts_with(b"crx ") => return Err(Error::Unsupported),
        b"moov" | b"trak" | b"mdia" | b"minf" | b"moof" | b"traf" if depth < MOST_DEPTH => {
            return boxes::within(file, atom.body.clone()).try_for_each(|child| clean(file, &child?, depth + 1, edits));
        }
        b"stbl" if tracks::records_position(file, atom)? => return Err(Error::GpsTrack),
        // A dashboard camera's index of the locations that it wrote between the frames.
        b"gps " => return Err(Error::GpsTrack),
        b"meta" if heif::holds_pictures(file, atom)? => return heif::clean(file, atom, edits),
        // JPEG XL's compressed metadata cannot be searched.
        b"brob" => {
            edits.extend(atom.erase());
            false
        }
        // An editor may leave old metadata in free space.
        b"udta" | b"meta" | b"uuid" | b"free" | b"skip" | b"loci" | b"\xa9xyz" => true,
        b"ftyp" | b"mdat" | b"sidx" | b"mfra" | b"jp2h" | b"jp2c" | b"jxlc" | b"jxlp" => false,
        _ => depth == 0,
    };
    if is_searched && signs::in_file(&file.part(atom.start..atom.body.end))? {
        edits.extend(atom.erase());
    }
    Ok(())
}

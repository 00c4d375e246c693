//! Erases the location from a TIFF or a raw photo in place, because moving any part would break its offsets.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Edit, Error, Result, big_endian, edit, jpeg, little_endian, read, signs, span};
use crate::source::{Bytes, Contents};

/// TIFF and BigTIFF in both byte orders, then Olympus's and Panasonic's raw formats.
const SIGNATURES: [&[u8]; 7] = [b"II*\0", b"MM\0*", b"II+\0", b"MM\0+", b"IIRO", b"IIRS", b"IIU\0"];

const GPS: u64 = 34853;
const GPS_VERSION: u64 = 0;
/// Pointers to further pictures and to the Exif fields.
const SUBDIRECTORIES: [u64; 2] = [330, 34665];
/// GeoTIFF's tie points and transformation, and the compressed original that a DNG may embed.
const ALWAYS_ERASED: [u64; 3] = [33922, 34264, 50828];
/// Panasonic's preview, the description, XMP, IPTC, Photoshop's data, maker notes, the comment and DNG's private data.
const SEARCHED: [u64; 8] = [46, 270, 700, 33723, 34377, 37500, 37510, 50740];
/// The tags for the offset and the length of a thumbnail and of a strip. Either may be a JPEG with its own metadata.
const PREVIEWS: [(u64, u64); 2] = [(513, 514), (273, 279)];
const MOST_DIRECTORIES: usize = 100_000;

pub fn starts(header: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| header.starts_with(signature))
}

pub fn edits(file: &Contents) -> Result<Vec<Edit>> {
    let header = read(file, 0..4)?;
    let tiff = Tiff { file, is_little_endian: header[0] == b'I', word: if header.contains(&b'+') { 8 } else { 4 } };
    let mut waiting = vec![tiff.number(&read(file, tiff.word as u64..2 * tiff.word as u64)?)];
    let (mut edits, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some(offset) = waiting.pop() {
        if offset == 0 || !seen.insert(offset) {
            continue;
        }
        if seen.len() > MOST_DIRECTORIES {
            return Err(Error::Unsupported);
        }
        let directory = tiff.directory(offset)?;
        waiting.push(tiff.number(&directory.next));
        for entry in directory.entries.iter().filter(|entry| SUBDIRECTORIES.contains(&entry.tag)) {
            waiting.extend(tiff.numbers(entry)?);
        }
        tiff.clean_previews(&directory, &mut edits)?;
        tiff.clean(&directory, &mut edits)?;
    }
    Ok(edits)
}

struct Tiff<'a> {
    file: &'a Contents,
    is_little_endian: bool,
    /// The size of an offset in bytes: 4, or 8 in a BigTIFF.
    word: usize,
}

struct Directory {
    range: Range<u64>,
    entries: Vec<Entry>,
    /// The next directory's offset, as raw bytes.
    next: Bytes,
}

struct Entry {
    tag: u64,
    /// The whole entry, as raw bytes.
    bytes: Bytes,
}

impl Tiff<'_> {
    /// Rewrites the directory without the entries that hold a location, and erases their values.
    fn clean(&self, directory: &Directory, edits: &mut Vec<Edit>) -> Result<()> {
        let mut kept = Vec::new();
        for entry in &directory.entries {
            let is_erased = match entry.tag {
                GPS => self.erase_gps(entry, edits)?,
                tag if SEARCHED.contains(&tag) => match self.place(entry)? {
                    Some(place) => signs::in_file(&self.file.part(place))?,
                    None => false,
                },
                tag => ALWAYS_ERASED.contains(&tag),
            };
            if is_erased {
                edits.extend(self.place(entry)?.map(Edit::erase));
            } else {
                kept.push(&entry.bytes[..]);
            }
        }
        if kept.len() < directory.entries.len() {
            let mut count = (kept.len() as u64).to_le_bytes()[..self.count_width()].to_vec();
            if !self.is_little_endian {
                count.reverse();
            }
            let bytes = [&count, &kept.concat(), &directory.next[..]].concat();
            edits.push(Edit::overwrite(directory.range.clone(), bytes)?);
        }
        Ok(())
    }

    /// Returns false if there is nothing to erase. A camera with no GPS often writes the version alone.
    fn erase_gps(&self, pointer: &Entry, edits: &mut Vec<Edit>) -> Result<bool> {
        let Some(&offset) = self.numbers(pointer)?.first().filter(|offset| **offset != 0) else { return Ok(false) };
        let gps = self.directory(offset)?;
        if gps.entries.iter().all(|entry| entry.tag == GPS_VERSION) {
            return Ok(false);
        }
        for entry in &gps.entries {
            edits.extend(self.place(entry)?.map(Edit::erase));
        }
        edits.push(Edit::erase(gps.range));
        Ok(true)
    }

    fn clean_previews(&self, directory: &Directory, edits: &mut Vec<Edit>) -> Result<()> {
        let numbers = |tag| directory.entries.iter().find(|entry| entry.tag == tag).map(|entry| self.numbers(entry));
        for (offsets, lengths) in PREVIEWS {
            let (Some(offsets), Some(lengths)) = (numbers(offsets), numbers(lengths)) else { continue };
            let (&[offset], &[length @ 4..=u64::MAX]) = (&offsets?[..], &lengths?[..]) else { continue };
            let place = span(self.file, offset, length)?;
            if read(self.file, offset..offset + 3)? != b"\xff\xd8\xff"[..] {
                continue;
            }
            let preview = read(self.file, place.clone())?;
            // Raw pixels may look like a JPEG by chance, so a strip is parsed only if it seems to hold a location.
            if signs::in_bytes(&preview) {
                let changes = jpeg::edits(&preview)?;
                edits.push(Edit::overwrite(place, edit::apply_in_memory(&preview.into(), changes)?.read()?.into())?);
            }
        }
        Ok(())
    }

    fn directory(&self, offset: u64) -> Result<Directory> {
        let (width, entry_width) = (self.count_width(), 4 + 2 * self.word);
        let count = self.number(&read(self.file, span(self.file, offset, width as u64)?)?);
        let count = usize::from(u16::try_from(count).map_err(|_| Error::Damaged)?);
        let range = span(self.file, offset, (width + count * entry_width + self.word) as u64)?;
        let mut bytes = read(self.file, range.clone())?.slice(width..);
        let entries = (0..count).map(|_| bytes.split_to(entry_width));
        let entries = entries.map(|bytes| Entry { tag: self.number(&bytes[..2]), bytes }).collect();
        Ok(Directory { range, entries, next: bytes })
    }

    /// Where the entry's value is. `None` if it is short enough to be in the entry itself.
    fn place(&self, entry: &Entry) -> Result<Option<Range<u64>>> {
        let length = self.value_length(entry);
        let offset = self.number(&entry.bytes[4 + self.word..]);
        (length > self.word as u64).then(|| span(self.file, offset, length)).transpose()
    }

    fn numbers(&self, entry: &Entry) -> Result<Vec<u64>> {
        let value = match self.place(entry)? {
            Some(place) => read(self.file, place)?,
            None => entry.bytes.slice(4 + self.word..).slice(..self.value_length(entry) as usize),
        };
        Ok(value.chunks(self.item_width(entry)).map(|bytes| self.number(bytes)).collect())
    }

    fn value_length(&self, entry: &Entry) -> u64 {
        self.number(&entry.bytes[4..4 + self.word]).saturating_mul(self.item_width(entry) as u64)
    }

    /// The bytes in one item of the entry's type.
    fn item_width(&self, entry: &Entry) -> usize {
        match self.number(&entry.bytes[2..4]) {
            3 | 8 => 2,
            4 | 9 | 11 | 13 => 4,
            5 | 10 | 12 | 16..=18 => 8,
            _ => 1,
        }
    }

    /// The bytes in a directory's count of entries.
    fn count_width(&self) -> usize {
        if self.word == 8 { 8 } else { 2 }
    }

    fn number(&self, bytes: &[u8]) -> u64 {
        if self.is_little_endian { little_endian(bytes) } else { big_endian(bytes) }
    }
}

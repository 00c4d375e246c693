//! Overwrites the Exif and XMP items of a HEIC or an AVIF. Rotation and colours are properties, so they are kept.

use std::collections::BTreeMap;
use std::ops::Range;

use super::boxes::{self, Atom};
use super::{Edit, Error, LARGEST_PICTURE_MIB, Result, big_endian, exif_block, signs, slice, span};
use crate::source::Contents;

const EMPTY_XMP: &[u8] = b"<x:xmpmeta xmlns:x=\"adobe:ns:meta/\"/>";
/// A big-endian TIFF header, and one directory with no entries.
const EMPTY_EXIF: &[u8] = b"MM\0*\0\0\0\x08\0\0\0\0\0\0";
/// Many boxes start with a version and flags.
const VERSION_AND_FLAGS: u64 = 4;

#[derive(Clone, Copy)]
enum Item {
    Exif,
    Xmp,
    Compressed,
    Jpeg,
}

/// A video also starts with an `ftyp` box, so this checks the brands that the box lists.
pub fn starts(header: &[u8]) -> bool {
    let file_type = header.get(..4).and_then(|length| header.get(4..big_endian(length) as usize));
    let brands = file_type.and_then(|file_type| file_type.strip_prefix(b"ftyp")).unwrap_or_default();
    brands.chunks(4).any(|brand| matches!(brand, b"mif1" | b"mif2" | b"msf1" | b"heic" | b"avif" | b"avis"))
}

/// Whether this `meta` box lists a file's pictures. In a video it has another handler, and may have no version field.
pub fn holds_pictures(file: &Contents, meta: &Atom) -> Result<bool> {
    match meta.skipping(VERSION_AND_FLAGS).child(file, b"hdlr") {
        Ok(Some(handler)) => Ok(handler.read(file)?.get(8..12) == Some(b"pict".as_slice())),
        Ok(None) | Err(Error::Damaged) => Ok(false),
        Err(error) => Err(error),
    }
}

pub fn clean(file: &Contents, meta: &Atom, edits: &mut Vec<Edit>) -> Result<()> {
    let meta = meta.skipping(VERSION_AND_FLAGS);
    for (item, extents) in locate(file, &meta, &items(file, &meta)?)? {
        let joined = Contents::Joined(extents.iter().map(|extent| file.part(extent.clone())).collect());
        if joined.size() > LARGEST_PICTURE_MIB << 20 {
            return Err(Error::TooLarge);
        }
        let Some(replacement) = replacement(item, &joined.read()?)? else { continue };
        let mut rest = &replacement[..];
        for extent in extents {
            let part;
            (part, rest) = rest.split_at(rest.len().min((extent.end - extent.start) as usize));
            edits.push(Edit::overwrite(extent, part.into())?);
        }
        if !rest.is_empty() {
            return Err(Error::Unsupported);
        }
    }
    Ok(())
}

/// `None` if the item has nothing to remove.
fn replacement(item: Item, bytes: &[u8]) -> Result<Option<Vec<u8>>> {
    match item {
        Item::Exif => {
            // The item starts with the offset of its Exif.
            let exif = bytes.get(4..).and_then(|rest| rest.get(big_endian(&bytes[..4]) as usize..)).unwrap_or(bytes);
            if !exif_block::may_hold_position(exif) {
                return Ok(None);
            }
            let kept = exif_block::essentials(exif)?;
            Ok(Some([&[0; 4], kept.as_deref().unwrap_or(EMPTY_EXIF)].concat()))
        }
        Item::Xmp => Ok(signs::in_bytes(bytes).then(|| {
            let mut empty = EMPTY_XMP.to_vec();
            empty.resize(bytes.len(), b' ');
            empty
        })),
        Item::Jpeg if !signs::in_bytes(bytes) => Ok(None),
        Item::Jpeg | Item::Compressed => Err(Error::Unsupported),
    }
}

/// The items that may hold metadata, by their ids.
fn items(file: &Contents, meta: &Atom) -> Result<BTreeMap<u64, Item>> {
    let mut items = BTreeMap::new();
    let list = meta.child(file, b"iinf")?.ok_or(Error::Damaged)?;
    let count_width = if Fields(&list.read(file)?).version()? == 0 { 2 } else { 4 };
    for entry in boxes::within(file, list.skipping(VERSION_AND_FLAGS + count_width).body) {
        let entry = entry?.read(file)?;
        let mut fields = Fields(&entry);
        let version = fields.version()?;
        let id = fields.number(if version > 2 { 4 } else { 2 })?;
        let _protection = fields.number(2)?;
        let kind = if version < 2 { b"mime" } else { fields.bytes(4)? };
        // The item's name and its media type come before its encoding.
        let is_compressed = fields.0.split(|byte| *byte == 0).nth(2).is_some_and(|encoding| !encoding.is_empty());
        let item = match kind {
            b"Exif" => Item::Exif,
            b"mime" if is_compressed => Item::Compressed,
            b"mime" => Item::Xmp,
            b"jpeg" => Item::Jpeg,
            _ => continue,
        };
        items.insert(id, item);
    }
    Ok(items)
}

/// Each of `items`, with the byte ranges that hold it.
fn locate(file: &Contents, meta: &Atom, items: &BTreeMap<u64, Item>) -> Result<Vec<(Item, Vec<Range<u64>>)>> {
    let table = meta.child(file, b"iloc")?.ok_or(Error::Damaged)?.read(file)?;
    let mut fields = Fields(&table);
    let version = fields.version()?;
    let widths = fields.number(2)? as usize;
    let [offset_width, length_width, base_width, index_width] = [12, 8, 4, 0].map(|shift| widths >> shift & 0xf);
    let id_width = if version < 2 { 2 } else { 4 };
    let mut located = Vec::new();
    for _ in 0..fields.number(id_width)? {
        let item = items.get(&fields.number(id_width)?);
        let method = if version == 0 { 0 } else { fields.number(2)? & 0xf };
        let _data_reference = fields.number(2)?;
        let base = fields.number(base_width)?;
        let mut extents = Vec::new();
        for _ in 0..fields.number(2)? {
            let _index = fields.number(if version == 0 { 0 } else { index_width })?;
            extents.push((base.saturating_add(fields.number(offset_width)?), fields.number(length_width)?));
        }
        let Some(item) = item else { continue };
        let source = match method {
            0 => 0..file.size(),
            1 => meta.child(file, b"idat")?.ok_or(Error::Damaged)?.body,
            _ => return Err(Error::Unsupported),
        };
        let place = |(offset, length): (u64, u64)| {
            let start = source.start.saturating_add(offset);
            // A length of zero means "to the end".
            span(file, start, if length == 0 { source.end.saturating_sub(start) } else { length })
        };
        located.push((*item, extents.into_iter().map(place).collect::<Result<_>>()?));
    }
    Ok(located)
}

/// The part of a box that has not been read yet.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn bytes(&mut self, length: usize) -> Result<&'a [u8]> {
        let bytes = slice(self.0, 0, length)?;
        self.0 = &self.0[length..];
        Ok(bytes)
    }

    fn number(&mut self, width: usize) -> Result<u64> {
        self.bytes(width).map(big_endian)
    }

    fn version(&mut self) -> Result<u8> {
        Ok(self.bytes(VERSION_AND_FLAGS as usize)?[0])
    }
}

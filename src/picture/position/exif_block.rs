//! The Exif of a JPEG, PNG, WebP or HEIF: whether it may hold a location, and which fields to keep if it is removed.

use std::io::Cursor;

use exif::experimental::Writer;
use exif::{Context, Exif, Field, In, Tag, Value};

use super::{Error, Result, signs};

/// It comes before the Exif in a JPEG, and some programs write it in other formats too.
pub const PREFIX: &[u8] = b"Exif\0\0";

/// The orientation, and the fields by which a camera declares a colour space without embedding a profile.
const ESSENTIALS: [Tag; 7] = [
    Tag::Orientation,
    Tag::WhitePoint,
    Tag::PrimaryChromaticities,
    Tag::YCbCrCoefficients,
    Tag::ColorSpace,
    Tag::Gamma,
    Tag::InteroperabilityIndex,
];
/// The longest of the `ESSENTIALS` has six numbers.
const MOST_VALUES: usize = 6;

/// Maker notes count, because each camera has its own format for them and some record the location.
pub fn may_hold_position(block: &[u8]) -> bool {
    let is_suspect = |field: &Field| field.tag.context() == Context::Gps || field.tag == Tag::MakerNote;
    // The search covers the thumbnail, which may have Exif of its own.
    signs::in_bytes(block) || parse(block, false).is_none_or(|exif| exif.fields().any(is_suspect))
}

/// A new block with only the fields that affect how the picture looks. `None` if it has none.
pub fn essentials(block: &[u8]) -> Result<Option<Vec<u8>>> {
    let Some(exif) = parse(block, true) else { return Ok(None) };
    let fields = ESSENTIALS.iter().filter_map(|tag| exif.get_field(*tag, In::PRIMARY));
    let fields: Vec<_> = fields.filter(|field| is_sound(&field.value)).collect();
    if fields.is_empty() {
        return Ok(None);
    }
    let (mut writer, mut kept) = (Writer::new(), Cursor::new(Vec::new()));
    fields.into_iter().for_each(|field| writer.push_field(field));
    writer.write(&mut kept, exif.little_endian()).map_err(|_| Error::Damaged)?;
    Ok(Some(kept.into_inner()))
}

fn is_sound(value: &Value) -> bool {
    match value {
        Value::Byte(numbers) => numbers.len() == 1,
        Value::Short(numbers) => numbers.len() == 1,
        Value::Long(numbers) => numbers.len() == 1,
        Value::Rational(numbers) => numbers.len() <= MOST_VALUES,
        Value::Ascii(texts) => texts.len() == 1 && texts[0].len() <= MOST_VALUES,
        _ => false,
    }
}

fn parse(block: &[u8], skips_flawed_fields: bool) -> Option<Exif> {
    let tiff = block.strip_prefix(PREFIX).unwrap_or(block);
    let read = exif::Reader::new().continue_on_error(skips_flawed_fields).read_raw(tiff.to_vec());
    read.or_else(|error| error.distill_partial_result(drop)).ok()
}

//! Pictures and videos: the size at which a picture is shown, and the copy of each that is published.

mod icon;
mod jpeg;
mod position;
mod survey;
mod web;

use std::io::Cursor;

use exif::{Exif, In, Tag};
use hanoi_pixels::{Orientation, Pixels};
use imagesize::ImageType;

use crate::{address, html};
pub use hanoi_pixels::Size;
pub use icon::icon_of;
pub use survey::{Survey, Treatment, without_positions};
use web::WIDEST;

/// The most of a picture that is read into memory at once.
const LARGEST_PICTURE_MIB: u64 = 128;

/// The size at which a browser shows the file at `path`, if it is a picture.
fn size(path: &str, bytes: &[u8]) -> Option<Size> {
    if address::strip_extension(path, ".svg").is_some() {
        return svg_size(&String::from_utf8_lossy(bytes));
    }
    let Size { width, height } = stored_size(bytes)?;
    // Browsers ignore the orientation of a WebP, and the size of an AVIF or a HEIC is upright already.
    let can_be_turned = matches!(imagesize::image_type(bytes), Ok(ImageType::Jpeg | ImageType::Png));
    let orientation = if can_be_turned { orientation(bytes) } else { Orientation::UPRIGHT };
    Some(orientation.apply(Size { width, height })).filter(|_| width > 0 && height > 0)
}

/// The size of a picture's pixels, before they are turned upright.
fn stored_size(bytes: &[u8]) -> Option<Size> {
    if is_jpeg(bytes) {
        return jpeg::size(bytes);
    }
    imagesize::blob_size(bytes).ok().map(|imagesize::ImageSize { width, height }| Size { width, height })
}

fn is_jpeg(bytes: &[u8]) -> bool {
    matches!(imagesize::image_type(bytes), Ok(ImageType::Jpeg))
}

/// Decodes a JPEG or a PNG.
fn decode(bytes: &[u8]) -> hanoi_pixels::Result<Pixels> {
    if is_jpeg(bytes) { Pixels::from_jpeg(&jpeg::without_padding(bytes)) } else { Pixels::from_png(bytes) }
}

/// False if the extension is that of a format which most browsers cannot show, such as an iPhone's HEIC.
pub fn is_for_browsers(path: &str) -> bool {
    let unshown = [".heic", ".heif", ".tif", ".tiff", ".emf", ".wmf", ".eps", ".pdf"];
    !unshown.iter().any(|ending| address::strip_extension(path, ending).is_some())
}

/// Cameras write many invalid fields, so this skips those and keeps the rest.
fn exif(bytes: &[u8]) -> Option<Exif> {
    let read = exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(bytes));
    read.or_else(|error| error.distill_partial_result(drop)).ok()
}

fn orientation(bytes: &[u8]) -> Orientation {
    let number = exif(bytes).and_then(|exif| exif.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0));
    number.map_or(Orientation::UPRIGHT, Orientation::from_exif)
}

/// From the `width` and `height` of the outer element, or else from its `viewBox`.
fn svg_size(svg: &str) -> Option<Size> {
    let tag = html::tags(svg).find(|tag| tag.is("svg"))?;
    let numbers = tag.attribute("viewBox").unwrap_or("").split([' ', ',', '\n', '\t']);
    let view: Vec<f64> = numbers.filter_map(|number| number.parse().ok()).collect();
    let length = |name| css_pixels(tag.attribute(name)?);
    let (width, height) = match (length("width"), length("height"), view.as_slice()) {
        (Some(width), Some(height), _) => (width, height),
        (Some(width), None, &[_, _, across, down]) => (width, width * down / across),
        (None, Some(height), &[_, _, across, down]) => (height * across / down, height),
        // An SVG with no size fills its column. A width larger than any column keeps that behaviour.
        (None, None, &[_, _, across, down]) => (WIDEST as f64, WIDEST as f64 * down / across),
        _ => return None,
    };
    let is_sane = |length: f64| (1.0..100_000.0).contains(&length);
    (is_sane(width) && is_sane(height)).then(|| Size { width: width.round() as usize, height: height.round() as usize })
}

fn css_pixels(length: &str) -> Option<f64> {
    const UNITS: [(&str, f64); 6] =
        [("px", 1.0), ("pt", 96.0 / 72.0), ("mm", 96.0 / 25.4), ("cm", 96.0 / 2.54), ("in", 96.0), ("", 1.0)];
    UNITS.iter().find_map(|(unit, pixels)| Some(length.trim().strip_suffix(unit)?.parse::<f64>().ok()? * pixels))
}

//! `photos: web`: a copy of a photo that is upright, no wider than a screen, and without metadata.

use imagesize::ImageType;

use super::{Size, decode, exif, orientation};
use crate::address;
use crate::diagnostic::Diagnostic;

pub const WIDEST: usize = 1600;
/// More than a phone's camera takes. A decoded megapixel needs 4 MB of memory.
pub const MOST_MEGAPIXELS: usize = 110;

/// `None` if the file is not a photo.
///
/// Every JPEG is a photo. A still PNG is a photo if it is too wide or has Exif, and otherwise a drawing.
pub fn copy_of(path: &str, original: &[u8]) -> Result<Option<Vec<u8>>, Diagnostic> {
    let is_named_jpeg = [".jpg", ".jpeg"].iter().any(|ending| address::strip_extension(path, ending).is_some());
    let is_jpeg = match imagesize::image_type(original) {
        Ok(ImageType::Jpeg) => true,
        Ok(ImageType::Png) if !hanoi_pixels::is_animated_png(original) => false,
        Err(_) if is_named_jpeg => return Err(damaged("it does not start as a picture does")),
        _ => return Ok(None),
    };
    let size = super::size("", original).ok_or_else(|| damaged("it has no size"))?;
    if !is_jpeg && size.width <= WIDEST && exif(original).is_none() {
        return Ok(None);
    }
    if size.width.saturating_mul(size.height) > MOST_MEGAPIXELS * 1_000_000 {
        let Size { width, height } = size;
        let message =
            format!("this photo is {width} × {height} pixels, over the limit of {MOST_MEGAPIXELS} megapixels");
        return Err(Diagnostic::error(message).help("save a smaller copy with a photo editor, and use that"));
    }
    redraw(original, is_jpeg, size).map(Some).map_err(|cause| damaged(cause.to_string().trim()))
}

fn redraw(original: &[u8], is_jpeg: bool, shown: Size) -> hanoi_pixels::Result<Vec<u8>> {
    let width = shown.width.min(WIDEST);
    let height = (shown.height * width + shown.width / 2) / shown.width;
    let orientation = orientation(original);
    // Scaling comes first, since it leaves fewer pixels to turn.
    let stored = orientation.apply(Size { width, height: height.max(1) });
    let pixels = decode(original)?.scaled(stored)?.upright(orientation);
    if is_jpeg { pixels.to_jpeg() } else { pixels.to_png() }
}

fn damaged(cause: &str) -> Diagnostic {
    Diagnostic::error(format!("this photo is damaged, and cannot be prepared for the web: {cause}"))
        .help("copy it again from the camera or the phone, or open it in a photo editor and save it anew")
}

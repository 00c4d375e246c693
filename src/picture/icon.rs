//! A square icon for a phone's home screen.

use super::web::MOST_MEGAPIXELS;
use super::{Size, decode, orientation, stored_size};
use crate::diagnostic::Diagnostic;

/// The sides of the smallest and the largest icon that phones ask for.
const SIDES: [usize; 2] = [192, 512];

/// A PNG with the picture in the middle of a white square, and the length of its side.
pub fn icon_of(picture: &[u8]) -> Result<(Vec<u8>, usize), Diagnostic> {
    draw(picture).map_err(|cause| {
        Diagnostic::error(format!("this picture cannot be made into the site's icon: {}", cause.to_string().trim()))
            .help("open it in a picture editor, and save it again as a PNG")
    })
}

fn draw(picture: &[u8]) -> hanoi_pixels::Result<(Vec<u8>, usize)> {
    let Size { width, height } = stored_size(picture).ok_or("it has no size")?;
    if width.saturating_mul(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(format!("it has more than {MOST_MEGAPIXELS} megapixels").into());
    }
    let pixels = decode(picture)?;
    // A phone rounds the corners, so the picture takes three quarters of the side.
    let longest = width.max(height).max(1);
    let side = (longest * 4 / 3).clamp(SIDES[0], SIDES[1]);
    let fitted = |length: usize| (length * longest.min(side * 3 / 4) / longest).max(1);
    let pixels = pixels.scaled(Size { width: fitted(width), height: fitted(height) })?.upright(orientation(picture));
    Ok((pixels.on_white_square(side).to_png()?, side))
}

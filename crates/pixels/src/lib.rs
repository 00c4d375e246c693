//! A decoded photo: read from and written to JPEG or PNG, scaled down and turned upright.
//!
//! The codecs' generic code is compiled with whichever crate calls it. Here it is optimised even for `cargo run`.

use std::error::Error;
use std::io::Cursor;

use png::chunk::{self, ChunkType};
use rgb::{FromSlice, RGBA8};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Red, green, blue and opacity.
const CHANNELS: usize = 4;
const JPEG_QUALITY: u8 = 82;

/// A width and height, in pixels.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// How to turn stored pixels upright: first swap the axes, then mirror them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Orientation {
    swaps_axes: bool,
    mirrors_x: bool,
    mirrors_y: bool,
}

impl Orientation {
    pub const UPRIGHT: Self = Self { swaps_axes: false, mirrors_x: false, mirrors_y: false };

    /// Exif numbers the orientations from 1 to 8.
    pub fn from_exif(number: u32) -> Self {
        Self {
            swaps_axes: matches!(number, 5..=8),
            mirrors_x: matches!(number, 2 | 3 | 6 | 7),
            mirrors_y: matches!(number, 3 | 4 | 7 | 8),
        }
    }

    pub fn apply(self, size: Size) -> Size {
        if self.swaps_axes { Size { width: size.height, height: size.width } } else { size }
    }
}

pub struct Pixels {
    size: Size,
    /// Row by row.
    bytes: Vec<u8>,
    /// The ICC colour profile. Without it, a phone's photo looks dull.
    profile: Option<Vec<u8>>,
    /// The PNG chunks that describe the colour space without a profile.
    colour_chunks: Vec<(ChunkType, Vec<u8>)>,
}

impl Pixels {
    pub fn from_jpeg(file: &[u8]) -> Result<Self> {
        let options = DecoderOptions::default()
            // Otherwise the missing part of a truncated file would be filled with grey.
            .set_strict_mode(true)
            .set_max_width(u16::MAX.into())
            .set_max_height(u16::MAX.into())
            // Unlike RGBA, the decoder can give this for every kind of JPEG.
            .jpeg_set_out_colorspace(ColorSpace::RGB);
        let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(file), options);
        let bytes = opaque(decoder.decode()?);
        let (width, height) = decoder.dimensions().ok_or("it has no size")?;
        Self::new(Size { width, height }, bytes, decoder.icc_profile())
    }

    pub fn from_png(file: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
        let frame = reader.next_frame(&mut bytes)?;
        if frame.color_type == png::ColorType::GrayscaleAlpha {
            bytes = bytes.chunks_exact(2).flat_map(|pixel| [pixel[0], pixel[0], pixel[0], pixel[1]]).collect();
        }
        let size = Size { width: frame.width as usize, height: frame.height as usize };
        let pixels = Self::new(size, bytes, reader.info().icc_profile.as_deref().map(Vec::from))?;
        Ok(Self { colour_chunks: colour_chunks(reader.info()), ..pixels })
    }

    fn new(size: Size, bytes: Vec<u8>, profile: Option<Vec<u8>>) -> Result<Self> {
        if bytes.len() != size.width * size.height * CHANNELS {
            return Err("its colours are of an unknown kind".into());
        }
        // The pixels are now RGB, so a greyscale or CMYK profile no longer applies.
        let profile = profile.filter(|profile| profile.get(16..20) == Some(b"RGB ".as_slice()));
        Ok(Self { size, bytes, profile, colour_chunks: Vec::new() })
    }

    /// Scales one line at a time, because the resizer's buffer for a whole photo would be larger than the photo.
    pub fn scaled(mut self, size: Size) -> Result<Self> {
        if size == self.size {
            return Ok(self);
        }
        if size.width > self.size.width {
            return Err("it is narrower than its header says".into());
        }
        let resizer = |from, to| resize::new(from, 1, to, 1, resize::Pixel::RGBA8P, resize::Type::Triangle);
        let Size { width, height } = self.size;

        // Each scaled row overwrites the start of the original row.
        let (mut across, mut scaled) = (resizer(width, size.width)?, vec![RGBA8::default(); size.width]);
        for row in self.bytes.as_rgba_mut().chunks_mut(width) {
            across.resize(row, &mut scaled)?;
            row[..size.width].copy_from_slice(&scaled);
        }

        let (mut down, mut scaled) = (resizer(height, size.height)?, vec![RGBA8::default(); size.height]);
        let mut bytes = vec![0; size.width * size.height * CHANNELS];
        for x in 0..size.width {
            let column: Vec<_> = self.bytes.as_rgba().chunks(width).map(|row| row[x]).collect();
            down.resize(&column, &mut scaled)?;
            for (row, pixel) in bytes.as_rgba_mut().chunks_mut(size.width).zip(&scaled) {
                row[x] = *pixel;
            }
        }
        Ok(Self { size, bytes, ..self })
    }

    pub fn upright(self, orientation: Orientation) -> Self {
        if orientation == Orientation::UPRIGHT {
            return self;
        }
        let size = orientation.apply(self.size);
        let mut bytes = Vec::with_capacity(self.bytes.len());
        for y in 0..size.height {
            for x in 0..size.width {
                let x = if orientation.mirrors_x { size.width - 1 - x } else { x };
                let y = if orientation.mirrors_y { size.height - 1 - y } else { y };
                let (column, row) = if orientation.swaps_axes { (y, x) } else { (x, y) };
                let start = (row * self.size.width + column) * CHANNELS;
                bytes.extend_from_slice(&self.bytes[start..start + CHANNELS]);
            }
        }
        Self { size, bytes, ..self }
    }

    /// Centres the picture on an opaque square, whose `side` must be at least its width and its height.
    pub fn on_white_square(self, side: usize) -> Self {
        let Size { width, height } = self.size;
        let mut bytes = vec![u8::MAX; side * side * CHANNELS];
        let rows = bytes.as_rgba_mut().chunks_mut(side).skip((side - height) / 2);
        for (row, own) in rows.zip(self.bytes.as_rgba().chunks(width)) {
            for (pixel, RGBA8 { r, g, b, a }) in row[(side - width) / 2..].iter_mut().zip(own) {
                let over_white = |value: &u8| u8::MAX - (u16::from(u8::MAX - value) * u16::from(*a) / 255) as u8;
                *pixel = RGBA8::new(over_white(r), over_white(g), over_white(b), u8::MAX);
            }
        }
        Self { size: Size { width: side, height: side }, bytes, ..self }
    }

    pub fn to_jpeg(&self) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut file, JPEG_QUALITY);
        if let Some(profile) = &self.profile {
            encoder.add_icc_profile(profile)?;
        }
        let (width, height) = (self.size.width.try_into()?, self.size.height.try_into()?);
        encoder.encode(&self.bytes, width, height, jpeg_encoder::ColorType::Rgba)?;
        Ok(file)
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut info = png::Info::with_size(self.size.width.try_into()?, self.size.height.try_into()?);
        info.color_type = png::ColorType::Rgba;
        info.icc_profile = self.profile.as_deref().map(Into::into);
        let mut file = Vec::new();
        let mut writer = png::Encoder::with_info(&mut file, info)?.write_header()?;
        for (kind, contents) in &self.colour_chunks {
            writer.write_chunk(*kind, contents)?;
        }
        writer.write_image_data(&self.bytes)?;
        writer.finish()?;
        Ok(file)
    }
}

/// Turns RGB into RGBA in place, starting at the end, because a second buffer would be as large as the photo.
fn opaque(mut bytes: Vec<u8>) -> Vec<u8> {
    let count = bytes.len() / 3;
    bytes.reserve_exact(count);
    bytes.resize(count * CHANNELS, 0);
    for index in (0..count).rev() {
        let pixel = [bytes[index * 3], bytes[index * 3 + 1], bytes[index * 3 + 2], u8::MAX];
        bytes[index * CHANNELS..][..CHANNELS].copy_from_slice(&pixel);
    }
    bytes
}

fn colour_chunks(info: &png::Info) -> Vec<(ChunkType, Vec<u8>)> {
    let code_points = |points: png::CodingIndependentCodePoints| {
        let is_full_range = points.is_video_full_range_image.into();
        vec![points.color_primaries, points.transfer_function, points.matrix_coefficients, is_full_range]
    };
    let chunks = [
        (chunk::gAMA, info.gama_chunk.map(|gamma| gamma.into_scaled().to_be_bytes().into())),
        (chunk::cHRM, info.chrm_chunk.map(|chromaticities| chromaticities.to_be_bytes().into())),
        (chunk::sRGB, info.srgb.map(|intent| vec![intent as u8])),
        (chunk::cICP, info.coding_independent_code_points.map(code_points)),
    ];
    chunks.into_iter().filter_map(|(kind, contents)| Some((kind, contents?))).collect()
}

/// Callers need to know, because `Pixels::from_png` decodes only the first frame.
pub fn is_animated_png(file: &[u8]) -> bool {
    png::Decoder::new(Cursor::new(file)).read_info().is_ok_and(|reader| reader.info().is_animated())
}

//! Pictures get their dimensions, and photos do not give away where they were taken.

mod media;
mod positions;
mod publishing;
mod videos;

use std::io::Cursor;

use exif::experimental::Writer;
use exif::{Field, In, Tag, Value};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

use crate::support::Site;

pub fn png(width: u32, height: u32) -> Vec<u8> {
    png_with(png::Info::with_size(width, height))
}

fn png_with(info: png::Info) -> Vec<u8> {
    let grey = vec![90; (info.width * info.height) as usize];
    let mut file = Vec::new();
    png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap().write_image_data(&grey).unwrap();
    file
}

fn metadata(orientation: u16, is_little_endian: bool) -> Vec<u8> {
    let fields = [
        (Tag::Orientation, Value::Short(vec![orientation])),
        (Tag::Artist, Value::Ascii(vec![b"A pupil".to_vec()])),
        (Tag::GPSLatitude, Value::Rational(vec![(23, 1).into(), (33, 1).into(), (0, 1).into()])),
    ];
    let fields = fields.map(|(tag, value)| Field { tag, ifd_num: In::PRIMARY, value });
    let mut writer = Writer::new();
    fields.iter().for_each(|field| writer.push_field(field));
    let mut bytes = Cursor::new(Vec::new());
    writer.write(&mut bytes, is_little_endian).unwrap();
    bytes.into_inner()
}

/// A black photo whose stored top left quarter is white.
fn jpeg(width: u16, height: u16, add: impl FnOnce(&mut jpeg_encoder::Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let shade = |x, y| if x < width / 2 && y < height / 2 { 255 } else { 0 };
    let pixels: Vec<_> = (0..height).flat_map(|y| (0..width).map(move |x| shade(x, y))).collect();
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 90);
    add(&mut encoder);
    encoder.encode(&pixels, width, height, jpeg_encoder::ColorType::Luma).unwrap();
    file
}

fn phone_photo(width: u16, height: u16, orientation: u16) -> Vec<u8> {
    jpeg(width, height, |encoder| {
        encoder.add_exif_metadata(&metadata(orientation, orientation.is_multiple_of(2))).unwrap();
    })
}

fn edited_photo() -> Vec<u8> {
    let xmp = b"http://ns.adobe.com/xap/1.0/\0<x:xmpmeta><rdf:Description exif:GPSLatitude=\"23,33S\"/></x:xmpmeta>";
    jpeg(16, 16, |encoder| encoder.add_app_segment(1, xmp.to_vec()).unwrap())
}

fn png_photo() -> Vec<u8> {
    let mut info = png::Info::with_size(30, 20);
    info.exif_metadata = Some(metadata(6, true).into());
    png_with(info)
}

/// A JPEG's size, and which of its corners is white, counted as one reads.
fn look_at(file: &[u8]) -> (usize, usize, usize) {
    let mut decoder = JpegDecoder::new(ZCursor::new(file));
    let pixels = decoder.decode().unwrap();
    let (width, height) = decoder.dimensions().unwrap();
    let corners = [0, width - 1, (height - 1) * width, height * width - 1];
    (width, height, corners.iter().position(|corner| pixels[corner * 3] > 200).unwrap())
}

fn for_web() -> Site {
    Site::with_home("# A").with("content/site.yaml", "photos: web")
}

#[test]
fn every_picture_gets_its_dimensions_and_keeps_one_that_was_chosen() {
    let site = Site::with_home(
        "# A\n\n![a](a.png) ![b](b.jpg) ![c](c.svg) ![d](d.svg) ![e](e.gif) ![f](https://example.org/f.png)\n\n\
         <img src=a.png alt=g> <img src='a.png' height=10 alt=h /> <img src=a.png width=\"50%\" alt=i>",
    )
    .with("content/pt/a.png", png(30, 20))
    .with("content/pt/b.jpg", phone_photo(32, 16, 6))
    .with("content/pt/c.svg", "<?xml version='1.0'?><svg width='25.4mm' viewBox='0 0 2 1'></svg>")
    .with("content/pt/d.svg", "<svg viewBox='0,0,4,1'/>")
    .with("content/pt/e.gif", b"GIF89a\x07\0\x05\0\0\0\0;");
    site.build().succeeds();
    let page = site.page("index.html");
    assert_eq!(page.attributes("img", "width"), ["30", "16", "96", "1600", "7", "30", "15", "50%"]);
    assert_eq!(page.attributes("img", "height"), ["20", "32", "48", "400", "5", "20", "10"]);
}

#[test]
fn photos_for_the_web_have_no_metadata() {
    let photos = [
        ("content/pt/a.jpg", phone_photo(16, 16, 1)),
        ("content/pt/b.JPEG", edited_photo()),
        ("content/pt/c.png", png_photo()),
    ];
    let site = for_web().with("content/pt/index.md", "# A\n\n![a](a.jpg) ![b](b.JPEG) ![c](c.png)");
    let site = photos.iter().fold(site, |site, (path, bytes)| site.with(path, bytes)).built();
    for address in ["a.jpg", "b.JPEG", "c.png"] {
        let bytes = &site.output()[address];
        assert!(exif::Reader::new().read_from_container(&mut Cursor::new(bytes)).is_err(), "{address}");
        assert!(!["pupil", "GPS"].iter().any(|word| String::from_utf8_lossy(bytes).contains(word)), "{address}");
    }
    for (path, bytes) in photos {
        assert!(std::fs::read(site.path(path)).unwrap() == bytes);
    }
}

#[test]
fn photos_for_the_web_stand_upright() {
    let pictures: String = (1..=8).map(|turn| format!("![{turn}]({turn}.jpg) ")).collect();
    let site = for_web().with("content/pt/index.md", format!("# A\n\n{pictures}"));
    let site = (1..=8).fold(site, |site, turn| site.with(&format!("content/pt/{turn}.jpg"), phone_photo(32, 16, turn)));
    let output = site.built().output();
    let seen: Vec<_> = (1..=8).map(|turn| look_at(&output[&format!("{turn}.jpg")])).collect();
    // Where Exif says that the first stored pixel belongs.
    assert_eq!(
        seen,
        [(32, 16, 0), (32, 16, 1), (32, 16, 3), (32, 16, 2), (16, 32, 0), (16, 32, 1), (16, 32, 3), (16, 32, 2)]
    );
}

#[test]
fn photos_for_the_web_are_no_wider_than_a_screen_and_drawings_are_left_alone() {
    let site = for_web()
        .with(
            "content/pt/index.md",
            "# A\n\n![a](wide.jpg) ![b](turned.jpg) ![c](tall.jpg) ![d](wide.png) [e](drawing.png)",
        )
        .with("content/pt/wide.jpg", phone_photo(3200, 32, 1))
        .with("content/pt/turned.jpg", phone_photo(32, 3200, 8))
        .with("content/pt/tall.jpg", phone_photo(3200, 32, 6))
        .with("content/pt/wide.png", png(2000, 10))
        .with("content/pt/drawing.png", png(30, 20))
        .built();
    let output = site.output();
    let seen = ["wide.jpg", "turned.jpg", "tall.jpg"].map(|address| look_at(&output[address]));
    assert_eq!(seen, [(1600, 16, 0), (1600, 16, 2), (32, 3200, 1)]);
    assert_eq!(site.page("index.html").attributes("img", "height"), ["16", "16", "3200", "8"]);
    assert!(output["drawing.png"] == png(30, 20));
}

#[test]
fn a_damaged_or_enormous_photo_is_named() {
    let whole = phone_photo(640, 640, 1);
    let mut enormous = jpeg(16, 16, |_| {});
    let frame = enormous.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    enormous[frame + 5..frame + 9].fill(0xea);
    let cases = [
        (&whole[..whole.len() / 2], "damaged"),
        (&whole[..40], "damaged"),
        (b"", "damaged"),
        (b"<html>Sign in to see this photo</html>", "damaged"),
        (&png(2000, 10)[..60], "damaged"),
        (&enormous, "limit of 110 megapixels"),
    ];
    for (bytes, cause) in cases {
        let site = for_web().with("content/pt/index.md", "# A\n\n![a](a.jpg)");
        site.with("content/pt/a.jpg", bytes).build().fails().says("content/pt/a.jpg").says(cause);
    }
}

#[test]
fn a_format_that_browsers_cannot_show_is_named() {
    Site::with_home("# A\n\n![a](a.HEIC)")
        .with("content/pt/a.HEIC", "x")
        .build()
        .succeeds()
        .says("index.md:3:")
        .says("JPEG");
}

/// A photo of one colour, whose three channels are stored as they are given.
fn unconverted_jpeg(channels: [u8; 3], is_progressive: bool) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 95);
    encoder.set_progressive(is_progressive);
    encoder.set_restart_interval(1);
    encoder.encode(&channels.repeat(48 * 16), 48, 16, jpeg_encoder::ColorType::Ycbcr).unwrap();
    file
}

#[test]
fn a_jpeg_in_rgb_or_with_padding_is_published_in_its_own_colours() {
    // Adobe's segment, in place of JFIF's, says that the channels are red, green and blue.
    let adobe = b"\xff\xd8\xff\xee\0\x0eAdobe\0\x64\0\0\0\0\0";
    let in_rgb = |is_progressive| [adobe, &unconverted_jpeg([200, 30, 30], is_progressive)[20..]].concat();
    let padded = |is_progressive, padding: &[u8], markers: std::ops::RangeInclusive<u8>| {
        let file = unconverted_jpeg([81, 99, 213], is_progressive);
        let before =
            |at: usize| if at > 2 && file[at] == 0xff && markers.contains(&file[at + 1]) { padding } else { &[] };
        (0..file.len()).flat_map(|at| [before(at), &file[at..=at]].concat()).collect::<Vec<_>>()
    };
    let photos = [
        in_rgb(false),
        in_rgb(true),
        padded(false, &[0xff], 0xc0..=0xfe),
        padded(true, &[0xff; 5], 0xc0..=0xfe),
        padded(false, &[0; 8], 0xdb..=0xdb),
    ];
    let page: String = (0..photos.len()).map(|index| format!("![a]({index}.jpg)")).collect();
    let site = for_web().with("content/pt/index.md", page);
    let site = photos
        .iter()
        .enumerate()
        .fold(site, |site, (index, photo)| site.with(&format!("content/pt/{index}.jpg"), photo));
    let site = site.built();
    for (address, bytes) in site.output().iter().filter(|(address, _)| address.ends_with(".jpg")) {
        let pixels = JpegDecoder::new(ZCursor::new(bytes)).decode().unwrap();
        let is_red = |pixel: &[u8]| pixel.iter().zip([200, 30, 30]).all(|(got, wanted)| got.abs_diff(wanted) < 8);
        assert!(pixels.len() == 48 * 16 * 3 && pixels.chunks(3).all(is_red), "{address}: {:?}", &pixels[..3]);
    }
    let as_they_are = site.with("content/site.yaml", "photos: original").built();
    assert_eq!(as_they_are.page("index.html").attributes("img", "width"), ["48"; 5]);
}

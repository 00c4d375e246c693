//! No picture is published with its position, whatever its format and wherever it keeps it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::media::{GPS, ISO_6709, Media, XMP_GPS, cleaned, phone_photo, site_with};
use super::metadata;
use crate::support::Site;

/// Where the chunk after a PNG's header starts.
const AFTER_PNG_HEADER: usize = 33;
const XMP: &str = "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>\
    <rdf:Description xmlns:exif='http://ns.adobe.com/exif/1.0/' exif:GPSLatitude='23,33S'/></rdf:RDF></x:xmpmeta>";

fn heic() -> Media {
    Media::picture("a.png").converted("a.heic", "heif-enc", &["a.png", "-o", "a.heic"])
}

fn png_chunk(kind: &str, contents: &[u8]) -> Vec<u8> {
    let checked = [kind.as_bytes(), contents].concat();
    [&(contents.len() as u32).to_be_bytes(), &checked[..], &crc32fast::hash(&checked).to_be_bytes()].concat()
}

fn png_with_text(name: &str, kind: &str, head: &str, text: &str) -> Media {
    let contents = [head.as_bytes(), &compress_to_vec_zlib(text.as_bytes(), 6)].concat();
    Media::picture(name).inserting(AFTER_PNG_HEADER, &png_chunk(kind, &contents))
}

fn raw_profile(name: &str, bytes: &[u8]) -> String {
    let line = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "\n";
    format!("\n{name}\n{:8}\n{}", bytes.len(), bytes.chunks(36).map(line).collect::<String>())
}

/// An ICC profile for a screen, whose one tag is a line of text.
fn colour_profile() -> Vec<u8> {
    let mut header = [&160_u32.to_be_bytes()[..], b"none\x04\0\0\0mntrRGB XYZ ", &[0; 12], b"acsp"].concat();
    header.resize(128, 0);
    [&header[..], b"\0\0\0\x01cprt\0\0\0\x90\0\0\0\x10text\0\0\0\0A class\0"].concat()
}

fn colour_chunks() -> [Vec<u8>; 4] {
    [
        png_chunk("gAMA", &45_455_u32.to_be_bytes()),
        png_chunk("cHRM", &[0, 0, 100, 0].repeat(8)),
        png_chunk("sRGB", &[0]),
        png_chunk("cICP", &[12, 13, 0, 1]),
    ]
}

fn svg_with(uri: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 4 3\"><image href=\"{uri}\"/><text>data: 1</text></svg>"
    )
}

/// The file in the one base64 `data:` URI of `svg`.
fn embedded(svg: &[u8], name: &str) -> Media {
    let (_, rest) = str::from_utf8(svg).unwrap().split_once(";base64,").unwrap();
    Media::new(name, STANDARD.decode(rest.split_once('"').unwrap().0).unwrap())
}

#[test]
fn a_phone_photo_loses_its_position_and_keeps_its_orientation_and_colours() {
    let tags = [&GPS[..], &XMP_GPS, &["-Orientation#=6", "-ColorSpace#=65535", "-InteropIndex=R03"]].concat();
    let files = ["a.jpg", "b.png", "c.webp", "d.tif"]
        .map(|name| Media::picture(name).tagged(&tags).embedding("ICC_Profile", &colour_profile()));
    let looks = ["-Orientation", "-ExifIFD:ColorSpace", "-InteropIndex", "-ProfileClass"];
    for (file, published) in files.iter().zip(cleaned(&files)) {
        assert_eq!(published.tags(&looks), file.tags(&looks));
        assert_eq!(published.tags(&looks).lines().count(), looks.len(), "{}", file.name);
        assert!(!published.holds(b"GPS"), "{}", file.name);
    }
}

#[test]
fn every_format_is_cleaned_whatever_its_name() {
    let tags = [&GPS[..], &XMP_GPS].concat();
    let photo = phone_photo("a.jpg");
    // ImageMagick 6 misnames this chunk.
    let mut webp = Media::picture("i.webp").tagged(&tags);
    let name = memchr::memmem::rfind(&webp.bytes, b"XMP ").unwrap();
    webp.bytes[name + 3] = 0;
    let published = cleaned(&[
        webp,
        heic().tagged(&tags).named("a.HEIC"),
        Media::picture("b.avif").tagged(&tags),
        Media::film("c.gif", &[]).tagged(&XMP_GPS),
        Media::picture("d.jp2").tagged(&tags),
        Media::picture("e.tif").tagged(&["-IPTC:City=Campinas", "-DNGVersion=1.4.0.0"]).named("e.dng"),
        photo.named("f.JPEG"),
        photo.named("g.png"),
        photo.named("h.dat"),
    ]);
    assert!(!published.iter().any(|file| file.holds(b"GPS")));
}

#[test]
fn static_files_are_cleaned_and_so_is_what_gets_no_copy_for_the_web() {
    let files = [phone_photo("a.webp"), heic().tagged(&GPS), Media::picture("c.png").tagged(&XMP_GPS)];
    let of_static = phone_photo("d.jpg");
    for settings in ["", "photos: original", "photos: web"] {
        let site = site_with(&files).with("templates/static/d.jpg", &of_static.bytes);
        let site = site.with("content/site.yaml", settings).built();
        for file in files.iter().chain([&of_static]) {
            assert_ne!(file.position(), "");
            assert_eq!(file.published_by(&site).position(), "", "{} under `{settings}`", file.name);
        }
        assert_eq!(of_static.published_by(&site).pixels(), of_static.pixels());
    }
}

#[test]
fn a_jpeg_loses_a_position_in_any_segment() {
    let plain = Media::picture("plain.jpg");
    // XMP that does not fit one segment goes on in extended ones.
    let long = format!("-XMP-dc:Description={}", "x".repeat(70_000));
    let extended = plain.tagged(&[&XMP_GPS[..], &[&long]].concat());
    assert!(extended.holds(b"http://ns.adobe.com/xmp/extension/"));
    let exif = [b"Exif\0\0".to_vec(), metadata(1, true)].concat();
    let segment = [&[0xff, 0xe1], &(exif.len() as u16 + 2).to_be_bytes(), &exif[..]].concat();
    let late = plain.inserting(plain.bytes.len() - 2, &segment);
    cleaned(&[
        plain.tagged(&XMP_GPS).named("xmp.jpg"),
        extended.named("extended.jpg"),
        plain.tagged(&["-IPTC:Sub-location=Escola Sol"]).named("iptc.jpg"),
        plain.tagged(&["-XMP:City=Campinas"]).named("city.jpg"),
        plain.inserting(2, &segment).inserting(2, &segment).named("twice.jpg"),
    ]);
    // Readers stop at the first scan, but the bytes after it would still be published.
    let site = site_with(std::slice::from_ref(&late)).built();
    assert!(late.holds(b"A pupil") && !late.published_by(&site).holds(b"A pupil"));
}

#[test]
fn what_is_embedded_in_a_picture_or_appended_to_it_loses_its_position() {
    let second = phone_photo("second.jpg").tagged(&["-GPSMapDatum=Near the school"]);
    let film =
        Media::film("a.mp4", &["-metadata", &format!("location={ISO_6709}"), "-metadata", "title=Near the school"]);
    let [jpeg, png, webp, gif] = ["a.jpg", "b.png", "c.webp", "d.gif"].map(Media::picture);
    let heic = heic();
    let files = [
        jpeg.embedding("ThumbnailImage", &second.bytes).named("thumbnail.jpg"),
        jpeg.embedding("XMP:ThumbnailImage", &second.bytes).named("xmp-thumbnail.jpg"),
        jpeg.appending(&second.bytes).named("second.jpg"),
        jpeg.appending(&film.bytes).named("motion.jpg"),
        png.appending(&second.bytes),
        webp.appending(&second.bytes),
        gif.appending(&second.bytes),
        heic.appending(&[&(film.bytes.len() as u32 + 8).to_be_bytes(), b"mpvd", &film.bytes[..]].concat()),
    ];
    let site = site_with(&files).built();
    for (file, picture) in files.iter().zip([&jpeg, &jpeg, &jpeg, &jpeg, &png, &webp, &gif, &heic]) {
        let published = file.published_by(&site);
        let tells = |file: &Media| file.holds(b"Near the school") || file.holds(b"/9j/");
        assert!(tells(file) && !tells(&published), "{}", file.name);
        assert_eq!(published.pixels(), picture.pixels(), "{}", file.name);
    }
}

#[test]
fn a_png_loses_a_position_in_compressed_or_hexadecimal_text() {
    let exif = raw_profile("exif", &[b"Exif\0\0".to_vec(), metadata(6, true)].concat());
    let published = cleaned(&[
        png_with_text("exif.png", "zTXt", "Raw profile type exif\0\0", &exif),
        png_with_text("xmp.png", "iTXt", "XML:com.adobe.xmp\0\x01\0\0\0", XMP),
        png_with_text("raw-xmp.png", "zTXt", "Raw profile type xmp\0\0", &raw_profile("xmp", XMP.as_bytes())),
        Media::picture("text.png").inserting(AFTER_PNG_HEADER, &png_chunk("tEXt", b"exif:GPSLatitude\x0023/1")),
    ]);
    assert_eq!(published[0].tags(&["-s3", "-Orientation"]), "6\n");
}

#[test]
fn colour_and_animation_survive_byte_for_byte() {
    let bare = |name| Media::film(name, &["-fflags", "+bitexact", "-flags", "+bitexact", "-frames:v", "1"]);
    let originals = [
        Media::film("a.apng", &[]).named("a.png").inserting(AFTER_PNG_HEADER, &colour_chunks().concat()),
        bare("b.jpg").inserting(20, b"\xff\xee\0\x0eAdobe\0\x64\0\0\0\0\x01"),
        Media::film("c.webp", &[]),
        Media::film("d.gif", &[]),
    ]
    .map(|file| file.embedding("ICC_Profile", &colour_profile()));
    let tags = |file: &Media| if file.name == "d.gif" { XMP_GPS.to_vec() } else { [&XMP_GPS[..], &GPS[..]].concat() };
    // ExifTool would add a field about colour, which is kept.
    let files = originals.each_ref().map(|file| file.tagged(&tags(file)).tagged(&["-ExifIFD:ColorSpace="]));
    let site = site_with(&files).built();
    for (file, original) in files.iter().zip(&originals) {
        assert_ne!(file.position(), "");
        assert!(file.published_by(&site).bytes == original.bytes, "{}", file.name);
    }
}

#[test]
fn a_png_keeps_its_colours_and_its_frames_when_photos_are_for_the_web() {
    let still = Media::picture("a.png").inserting(AFTER_PNG_HEADER, &colour_chunks().concat());
    let frames = Media::film("b.apng", &[]).named("b.png");
    let files = [&still, &frames].map(|file| file.inserting(AFTER_PNG_HEADER, &png_chunk("eXIf", &metadata(1, true))));
    let site = site_with(&files).with("content/site.yaml", "photos: web").built();
    let [still, animated] = files.each_ref().map(|file| file.published_by(&site));
    assert!(colour_chunks().iter().all(|chunk| still.holds(chunk)));
    assert_eq!(animated.pixels(), frames.pixels());
    assert_eq!([still.position(), animated.position()], ["", ""]);
}

#[test]
fn a_picture_with_nothing_to_remove_is_published_as_it_is() {
    let credit = ["-Artist=A school", "-XMP:Rights=CC BY", "-Orientation#=8"];
    let names = ["a.jpg", "b.png", "c.webp", "d.gif", "e.tif", "f.avif"];
    let mut files = Vec::from(names.map(|name| Media::picture(name).tagged(&credit)));
    let uri = format!("data:image/jpeg;base64,{}", STANDARD.encode(&files[0].bytes));
    files.extend([
        heic().tagged(&credit),
        Media::picture("g.bmp"),
        Media::new("h.svg", svg_with(&uri).replace("data: 1", "Latitude")),
        Media::film("i.mp4", &["-metadata", "title=Velocidade"]),
        Media::new("j.ts", "const latitude = 0;"),
        Media::new("k.txt", "The free list of each latitude"),
    ]);
    let site = site_with(&files).built();
    for file in &files {
        assert!(file.published_by(&site).bytes == file.bytes, "{}", file.name);
    }
}

#[test]
fn a_photo_inside_an_svg_loses_its_position() {
    let photo = phone_photo("a.jpg");
    let digits = STANDARD.encode(&photo.bytes);
    let lines = |ending: &str| Vec::from_iter(digits.as_bytes().chunks(76).map(String::from_utf8_lossy)).join(ending);
    let jpeg = |data: &str| svg_with(&format!("data:image/jpeg;base64,{data}"));
    let percent: String = photo.bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    let drawings = [
        jpeg(&digits),
        jpeg(&lines("\r\n ")),
        jpeg(&lines("&#10;").replace('/', "&#x2F;").replace('+', "%2B")),
        svg_with(&format!("DATA:application/octet-stream;BASE64,{}", digits.trim_end_matches('='))),
        svg_with(&format!("data:image/jpeg,{percent}")),
    ];
    let mut files =
        Vec::from_iter(drawings.iter().zip(1..).map(|(svg, number)| Media::new(&format!("{number}.svg"), &**svg)));
    files.extend([
        Media::new("nested.SVG", svg_with(&format!("data:image/svg+xml;base64,{}", STANDARD.encode(&drawings[0])))),
        files[0].converted("1.svg.gz", "gzip", &["1.svg"]).named("packed.svgz"),
        Media::new(
            "wide.svg",
            Vec::from_iter(format!("\u{feff}{}", drawings[0]).encode_utf16().flat_map(u16::to_be_bytes)),
        ),
        Media::new("own.svg", format!("<svg><metadata>{XMP}</metadata><g/></svg>")),
    ]);
    let site = site_with(&files).built();
    let published = Vec::from_iter(files.iter().map(|file| file.published_by(&site)));
    let [plain @ .., nested, packed, wide, own] = &published[..] else { unreachable!() };
    for drawing in plain {
        let inside = embedded(&drawing.bytes, "a.jpg");
        assert_eq!((inside.position(), inside.pixels()), (String::new(), photo.pixels()), "{}", drawing.name);
        assert!(drawing.bytes.ends_with(b"\"/><text>data: 1</text></svg>"));
    }
    assert!(embedded(&nested.bytes, "a.svg").bytes == plain[0].bytes);
    assert!(packed.named("a.gz").converted("a", "gunzip", &["a.gz"]).bytes == plain[0].bytes);
    assert_eq!(encoding_rs::UTF_8.decode(&wide.bytes).0.as_bytes(), plain[0].bytes);
    assert_eq!(own.bytes, b"<svg><g/></svg>");
}

#[test]
fn a_photo_inside_a_page_a_template_or_a_style_loses_its_position() {
    let photo = phone_photo("a.jpg");
    let uri = format!("data:image/jpeg;base64,{}", STANDARD.encode(&photo.bytes));
    let page = format!(
        "![a]({uri} \"A title\") ![b][b] [c](c.html)\n\n[b]: {uri}\nThe words after it\n\n`<metadata>Latitude</metadata>`"
    );
    let site = Site::with_home(page)
        .with("content/site.yaml", "single_file: true")
        .with("content/pt/c.html", format!("<img src='{uri}'><link href=d.css>"))
        .with("content/pt/d.css", format!("p {{ background: url({uri}) }}"))
        .with("templates/parts/footer.html", format!("<img alt=\"\" src=\"{uri}\">"))
        .with("templates/styles/custom.css", format!("p {{ background: url({uri}) }}"))
        .built();

    let home = site.page("index.html");
    let sources = home.attributes("img[src^='data:']", "src");
    assert_eq!(sources, [&*sources[0]; 3]);
    let inside = embedded(format!("{}\"", sources[0]).as_bytes(), "a.jpg");
    assert_eq!((inside.position(), inside.pixels()), (String::new(), photo.pixels()));
    assert_eq!(home.attributes("img[title]", "title"), ["A title"]);
    assert!(home.text("main").contains("The words after it") && home.text("main").contains("Latitude"));

    let holding = |uri: &str| {
        let holds = |bytes: &Vec<u8>| memchr::memmem::find(bytes, uri.as_bytes()).is_some();
        Vec::from_iter(site.output().into_iter().filter(|(_, bytes)| holds(bytes)).map(|(address, _)| address))
    };
    assert_eq!(holding(&uri), [""; 0]);
    let cleaned = holding(&sources[0]).join(" ");
    assert!(["assets/site", "c.html", "d.css", "offline/"].iter().all(|name| cleaned.contains(name)), "{cleaned}");
}

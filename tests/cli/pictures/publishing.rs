//! The cleaned copy is the only one that leaves, and a file that cannot be cleaned leaves only by name.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::media::{GPS, ISO_6709, Media, XMP_GPS, phone_photo, site_with};
use super::videos::drone_film;
use crate::support::Site;

/// The body of each of `paths`, as `hanoi serve` gives it.
fn previewed<const N: usize>(site: &Site, paths: [&str; N]) -> [Vec<u8>; N] {
    let mut server =
        site.command(&["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let line = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let get = |path| -> std::io::Result<Vec<u8>> {
        let (mut stream, mut answer) = (TcpStream::connect(line.split('/').nth(2).unwrap_or_default())?, Vec::new());
        write!(stream, "GET /{path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
        stream.read_to_end(&mut answer)?;
        Ok(answer)
    };
    let answers = paths.map(get);
    server.kill().unwrap();
    server.wait().unwrap();
    answers.map(Result::unwrap).map(|answer| answer[memchr::memmem::find(&answer, b"\r\n\r\n").unwrap() + 4..].into())
}

#[test]
fn the_single_file_and_the_preview_get_the_cleaned_copies() {
    let film = Media::film("c.mp4", &["-metadata", &format!("location={ISO_6709}")]);
    let files = [phone_photo("a.jpg"), phone_photo("b.png"), film];
    let site = Site::with_home("# A\n\n![a](a.jpg) <img src=b.png alt=b> [c](c.mp4)")
        .with("content/site.yaml", "single_file: true")
        .with("content/pt/a.jpg", &files[0].bytes)
        .with("templates/static/b.png", &files[1].bytes)
        .with("content/pt/c.mp4", &files[2].bytes)
        .built();
    assert_eq!(site.page("index.html").attributes("main img", "width"), ["48", "48"]);
    let single_file = site.read("offline/torre-de-hanoi.html");
    for (file, served) in files.iter().zip(previewed(&site, ["a.jpg", "b.png", "c.mp4"])) {
        let published = file.published_by(&site);
        assert_eq!(published.position(), "");
        assert!(served == published.bytes, "{}", file.name);
        assert!(single_file.contains(&STANDARD.encode(&published.bytes)), "{}", file.name);
        assert!(!single_file.contains(&STANDARD.encode(&file.bytes)), "{}", file.name);
    }
}

#[test]
fn a_file_is_allowed_by_the_line_that_the_error_gives_and_no_other_is() {
    let files = [drone_film("vôo um.mp4"), phone_photo("a.jpg")];
    let site = site_with(&files);
    let run = site.build().fails();
    let line = run.stderr.split('`').find(|quoted| quoted.starts_with("keep_position")).unwrap();
    for settings in [line, "keep_position: pt/vo\u{302}o um.mp4", "keep_position:\n  - pt\\vôo um.mp4"] {
        site.write("content/site.yaml", settings);
        assert_eq!(site.build().succeeds().stderr, "");
        assert!(files[0].published_by(&site).bytes == files[0].bytes);
        assert_eq!(files[1].published_by(&site).position(), "");
    }
    let site = site.with("templates/static/vôo um.mp4", &files[0].bytes).built();
    site.with("templates/static/b.mp4", &files[0].bytes).build().fails().says("templates/static/b.mp4");
}

#[test]
fn an_allowed_photo_is_published_as_it_is() {
    let files = [phone_photo("a.jpg"), phone_photo("b.jpg")];
    let site = site_with(&files[..1])
        .with("templates/static/b.jpg", &files[1].bytes)
        .with("content/site.yaml", "photos: web\nkeep_position: [pt/a.jpg, static/b.jpg]")
        .built();
    assert!(files.iter().all(|file| file.published_by(&site).bytes == file.bytes));
}

#[test]
fn a_name_that_matches_no_file_gets_a_suggestion() {
    let photo = phone_photo("mapa.jpg");
    let site = site_with(std::slice::from_ref(&photo));
    for typed in ["pt/mpaa.jpg", "mapa.jpg", "content/pt/Mapa.JPG"] {
        site.write("content/site.yaml", format!("search: false\nkeep_position: [{typed}]"));
        site.build().succeeds().says("site.yaml:2:").says("did you mean `content/pt/mapa.jpg`?");
        assert_eq!(photo.published_by(&site).position(), "");
    }
}

#[test]
fn a_picture_that_is_too_large_or_of_a_format_that_is_not_edited_is_refused() {
    let site = site_with(&[phone_photo("a.jpg")]);
    File::options().write(true).open(site.path("content/pt/a.jpg")).unwrap().set_len(129 << 20).unwrap();
    site.build().fails().says("content/pt/a.jpg").says("limit of 128 MiB").says("keep_position");

    // Photoshop's header for one grey pixel, three empty sections, and the pixel.
    let layers =
        Media::new("a.psd", [&b"8BPS\0\x01\0\0\0\0\0\0\0\x01\0\0\0\x01\0\0\0\x01\0\x08\0\x01"[..], &[0; 15]].concat());
    site_with(std::slice::from_ref(&layers)).built();
    site_with(&[layers.tagged(&GPS)]).build().fails().says("content/pt/a.psd").says("save it as a JPEG");
}

#[test]
fn a_damaged_file_is_refused_or_published_without_its_position() {
    let tags = [&GPS[..], &XMP_GPS, &["-Orientation#=6"]].concat();
    let mut sound = Vec::from(["a.jpg", "a.png", "a.webp", "a.gif", "a.tif", "a.avif"].map(Media::picture));
    sound.push(Media::film("a.mp4", &["-movflags", "+faststart"]));
    let mut files = Vec::new();
    for file in sound.iter().map(|file| file.tagged(&tags)) {
        assert!(file.holds(b"GPSLatitude"));
        // The structure is mostly at the start, so that is where most of the damage goes.
        for at in (0..400).step_by(3).chain((400..file.bytes.len()).step_by(211)) {
            files.push(Media::new(&format!("cut-{at}-{}", file.name), &file.bytes[..at]));
            for byte in [0, 0x7f, 0xff] {
                let mut changed = file.named(&format!("{byte}-{at}-{}", file.name));
                changed.bytes[at] = byte;
                files.push(changed);
            }
        }
    }
    // A message shows only some of many errors, so the files are built a few at a time.
    let mut published = 0;
    for group in files.chunks(200) {
        let mut group = group.to_vec();
        loop {
            let site = site_with(&group);
            let run = site.build();
            if run.code == Some(0) {
                for file in &group {
                    let copy = file.published_by(&site);
                    assert!(!copy.holds(b"GPSLatitude"), "{}", file.name);
                }
                published += group.len();
                break;
            }
            let (run, before) = (run.fails().says("cannot be removed"), group.len());
            group.retain(|file| !run.stderr.contains(&format!("content/pt/{}", file.name)));
            assert!(group.len() < before, "{}", run.stderr);
        }
    }
    assert!(published > files.len() / 2 && published < files.len());
}

//! No video is published with its position, and none is read whole to find it.

use std::process::Command;

use super::media::{ISO_6709, Media, XMP_GPS, cleaned, phone_photo, site_with};
use crate::support::{Run, Site};

/// A video with a track of the kind that a drone writes.
pub fn drone_film(name: &str) -> Media {
    let subtitles = Site::empty().with("a.srt", "1\n00:00:00,000 --> 00:00:01,000\nGPS (-46.6300, -23.5500, 19)\n");
    Media::film(name, &["-i", subtitles.path("a.srt").to_str().unwrap(), "-c:s", "mov_text"])
}

fn located(name: &str, options: &[&str]) -> Media {
    Media::film(name, &[options, &["-metadata", &format!("location={ISO_6709}")]].concat())
}

fn find(film: &Media, kind: &[u8]) -> usize {
    memchr::memmem::find(&film.bytes, kind).unwrap() - 4
}

#[test]
fn a_video_loses_its_position_and_keeps_its_frames_and_rotation() {
    let android = Media::film("android.mp4", &[]).tagged(&["-UserData:GPSCoordinates=-23.55, -46.63", "-Rotation=90"]);
    let apple = Media::film("apple.MOV", &[]).tagged(&["-Keys:GPSCoordinates=-23.55, -46.63"]);
    let files = [
        android.clone(),
        apple.clone(),
        located("loci.3gp", &["-c:v", "mpeg4"]),
        located("fast.m4v", &["-movflags", "+faststart"]),
        located("fragments.mp4", &["-movflags", "+frag_keyframe+empty_moov"]),
        located("keys.mp4", &["-movflags", "+use_metadata_tags"]),
        Media::film("list.mp4", &[]).tagged(&["-ItemList:GPSCoordinates=-23.55, -46.63"]),
        Media::film("xmp.mp4", &[]).tagged(&XMP_GPS),
        Media::film("xmp.mov", &[]).tagged(&XMP_GPS),
        android.named("misnamed.bin"),
        android.appending(b"what a camera appended").named("trailer.mp4"),
    ];
    assert!(
        android.holds(b"\xa9xyz") && apple.holds(b"com.apple.quicktime.location.ISO6709") && files[2].holds(b"loci")
    );
    let published = cleaned(&files);
    for (file, published) in files.iter().zip(&published) {
        assert_eq!(published.bytes.len(), file.bytes.len());
        assert!(!published.holds(b"-23.55") && !published.holds(b"23,33"), "{}", file.name);
    }
    assert_eq!(published[0].tags(&["-s3", "-Rotation"]), "90\n");
}

#[test]
fn a_cover_picture_loses_its_position() {
    let cover = phone_photo("a.jpg").tagged(&["-GPSMapDatum=Near the school"]);
    let film = Media::film("a.mp4", &[]).embedding("CoverArt", &cover.bytes);
    let published = film.published_by(&site_with(std::slice::from_ref(&film)).built());
    assert!(film.holds(b"Near the school") && !published.holds(b"Near the school"));
    assert_eq!(published.pixels(), film.pixels());
}

#[test]
fn a_position_that_cannot_be_removed_stops_the_build_and_the_advice_works() {
    // The kind of a track is in the first entry of its `stsd` box.
    let mut telemetry = Media::film("action.mp4", &[]);
    let entry = find(&telemetry, b"stsd") + 20;
    telemetry.bytes[entry..entry + 4].copy_from_slice(b"gpmd");
    site_with(&[telemetry]).build().fails().says("content/pt/action.mp4").says("a track of its own");

    for film in [drone_film("drone.mp4"), located("a.webm", &[]), located("a.ogv", &[]), located("a.flv", &[])] {
        let site = site_with(std::slice::from_ref(&film));
        let run = site.build().fails().says("GPS position").says(&format!("content/pt/{}", film.name));
        assert!(!site.has("dist"));
        let advice = run.stderr.split('`').find(|quoted| quoted.starts_with("ffmpeg")).unwrap();
        Run::of(Command::new("sh").args(["-c", advice]).current_dir(site.path(""))).succeeds();
        let clean = format!("clean.{}", film.name.split('.').next_back().unwrap());
        std::fs::rename(site.path(&clean), site.path(&format!("content/pt/{}", film.name))).unwrap();
        let published = film.published_by(&site.built());
        assert!(!published.holds(b"23.55") && film.holds(b"23.55"));
        assert_eq!(published.pixels(), film.pixels());
    }
}

/// The file is sparse, and `check` writes nothing, so it takes no room.
#[cfg(target_os = "linux")]
#[test]
fn the_end_of_a_huge_video_is_examined_and_its_frames_are_not_read() {
    use std::fs::File;
    use std::io::{Seek, SeekFrom, Write};

    const MEDIA_BYTES: u64 = 5 << 30;
    let with_huge_media = |film: &Media| {
        let site = site_with(std::slice::from_ref(film));
        let mut file = File::create(site.path("content/pt/a.mp4")).unwrap();
        let moov = find(film, b"moov");
        file.write_all(&[&film.bytes[..moov], b"\0\0\0\x01mdat", &MEDIA_BYTES.to_be_bytes()].concat()).unwrap();
        file.seek(SeekFrom::Start(moov as u64 + MEDIA_BYTES)).unwrap();
        file.write_all(&film.bytes[moov..]).unwrap();
        // Linux adds what a child has read to its parent's count.
        let script = ["-c", "\"$0\" check; status=$?; grep rchar /proc/$$/io; exit $status"];
        let run = Run::of(
            Command::new("sh").args(script).arg(crate::support::hanoi().get_program()).current_dir(site.path("")),
        );
        let bytes_read: u64 = run.stdout.split_whitespace().next_back().unwrap().parse().unwrap();
        assert!(bytes_read < MEDIA_BYTES / 100, "{bytes_read}");
        run
    };
    with_huge_media(&located("a.mp4", &[])).succeeds();
    with_huge_media(&drone_film("a.mp4")).fails().says("a track of its own");
}

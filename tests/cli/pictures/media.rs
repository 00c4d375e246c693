//! Makes pictures and videos, and reads the published ones, with programs that share no code with the generator.

use std::fs;
use std::process::Command;

use crate::support::{Run, Site};

pub const GPS: [&str; 4] = ["-GPSLatitude=23.55", "-GPSLatitudeRef=S", "-GPSLongitude=46.63", "-GPSLongitudeRef=W"];
pub const XMP_GPS: [&str; 2] = ["-XMP:GPSLatitude=-23.55", "-XMP:GPSLongitude=-46.63"];
pub const ISO_6709: &str = "-23.5500-046.6300/";
/// FFmpeg's arguments for three small frames.
pub const FRAMES: [&str; 4] = ["-f", "lavfi", "-i", "testsrc=size=64x48:rate=3:duration=1"];

/// A file that is being made or read.
#[derive(Clone)]
pub struct Media {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Media {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.to_owned(), bytes: bytes.into() }
    }

    /// One frame, in the format that the name asks for.
    pub fn picture(name: &str) -> Self {
        Self::film(name, &["-frames:v", "1"])
    }

    pub fn film(name: &str, options: &[&str]) -> Self {
        let folder = Site::empty();
        run(&folder, "ffmpeg", &[&["-v", "error"], &FRAMES[..], options, &[name]].concat());
        Self::new(name, fs::read(folder.path(name)).unwrap())
    }

    /// The file `name` that `program` makes from this one.
    pub fn converted(&self, name: &str, program: &str, arguments: &[&str]) -> Self {
        let folder = self.saved();
        run(&folder, program, arguments);
        Self::new(name, fs::read(folder.path(name)).unwrap())
    }

    /// With these tags written by ExifTool.
    pub fn tagged(&self, tags: &[&str]) -> Self {
        self.converted(&self.name, "exiftool", &[tags, &[&self.name]].concat())
    }

    /// With the file `value` as its `tag`.
    pub fn embedding(&self, tag: &str, value: &[u8]) -> Self {
        let folder = Site::empty().with("value", value);
        self.tagged(&[&format!("-{tag}<={}", folder.path("value").display())])
    }

    pub fn named(&self, name: &str) -> Self {
        Self::new(name, &self.bytes[..])
    }

    pub fn inserting(&self, at: usize, bytes: &[u8]) -> Self {
        Self::new(&self.name, [&self.bytes[..at], bytes, &self.bytes[at..]].concat())
    }

    pub fn appending(&self, bytes: &[u8]) -> Self {
        self.inserting(self.bytes.len(), bytes)
    }

    /// What ExifTool reads for these tags, in embedded pictures and videos too.
    pub fn tags(&self, tags: &[&str]) -> String {
        run(&self.saved(), "exiftool", &[&["-a", "-ee", "-n", "-s", "-m"], tags, &[&self.name]].concat())
    }

    pub fn position(&self) -> String {
        self.tags(&["-Location:all", "-GPS*", "-*Latitude*", "-*Location*"])
    }

    /// A checksum of each decoded frame.
    pub fn pixels(&self) -> String {
        if self.bytes[4..12] == *b"ftypheic" {
            return self.converted("frame.png", "heif-convert", &[&self.name, "frame.png"]).pixels();
        }
        // With no extension, FFmpeg goes by the bytes.
        let arguments = ["-v", "error", "-i", "file", "-f", "framemd5", "-"];
        let sums = run(&self.named("file").saved(), "ffmpeg", &arguments);
        let frames: String = sums.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
        assert_ne!(frames, "", "{}", self.name);
        frames
    }

    pub fn holds(&self, bytes: &[u8]) -> bool {
        memchr::memmem::find(&self.bytes, bytes).is_some()
    }

    /// This file as `site` published it.
    pub fn published_by(&self, site: &Site) -> Self {
        Self::new(&self.name, fs::read(site.path("dist").join(&self.name)).unwrap())
    }

    fn saved(&self) -> Site {
        Site::empty().with(&self.name, &self.bytes)
    }
}

/// A site whose home page links to each of `files`, which lie beside it.
pub fn site_with(files: &[Media]) -> Site {
    let links: String = files.iter().map(|file| format!("- [File](<{}>)\n", file.name)).collect();
    let site = Site::with_home(format!("# A\n\n{links}"));
    files.iter().fold(site, |site, file| site.with(&format!("content/pt/{}", file.name), &file.bytes))
}

/// Builds a site of `files`. Each must have a position, and be published without it and with the same pixels.
pub fn cleaned(files: &[Media]) -> Vec<Media> {
    let site = site_with(files).built();
    let check = |file: &Media| {
        let (name, published) = (&file.name, file.published_by(&site));
        assert_ne!(file.position(), "", "{name} had no position to lose");
        assert_eq!(published.position(), "", "{name}");
        assert_eq!(published.pixels(), file.pixels(), "{name}");
        assert!(fs::read(site.path(&format!("content/pt/{name}"))).unwrap() == file.bytes, "{name}");
        published
    };
    files.iter().map(check).collect()
}

/// A photo as a phone saves it, on its side.
pub fn phone_photo(name: &str) -> Media {
    Media::picture(name).tagged(&[&GPS[..], &["-Orientation#=6"]].concat())
}

fn run(folder: &Site, program: &str, arguments: &[&str]) -> String {
    Run::of(Command::new(program).args(arguments).current_dir(folder.path(""))).succeeds().stdout
}

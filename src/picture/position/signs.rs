//! Byte patterns ("signs") that reveal coordinates or a place name, in metadata of any format.

use std::io;
use std::sync::LazyLock;

use memchr::memmem::{self, Finder};

use crate::source::Contents;

/// Each has at least five bytes, so that compressed pixels seldom hold one by chance.
const SIGNS: &[&[u8]] = &[
    // Exif's pointer to its GPS fields, in both byte orders, as a number and as a directory.
    b"\x25\x88\x04\0\x01\0\0\0",
    b"\x25\x88\x0d\0\x01\0\0\0",
    b"\x88\x25\0\x04\0\0\0\x01",
    b"\x88\x25\0\x0d\0\0\0\x01",
    // Coordinates in XMP and in text. The last is UTF-16.
    b"Latitude",
    b"latitude",
    b"Longitude",
    b"GPSCoordinates",
    b"GPSPosition",
    b"a\0t\0i\0t\0u\0d\0e",
    // Places in XMP.
    b":Location",
    b":location",
    b":Sublocation",
    b":City",
    b":State",
    b":Country",
    // Data that cannot be searched: a JPEG with Exif in base64, and a PNG's encoded or compressed metadata.
    b"/9j/4Q",
    b"Raw profile type ",
    b"zTXtXML:",
    b"com.adobe.xmp\0\x01",
    // Videos: Android, 3GPP, Apple, FFmpeg's own keys, Nikon's maker notes and Matroska's tags.
    b"\xa9xyz\0",
    b"loci\0",
    b"quicktime.location",
    b"mdtalocation",
    b"NCDT\0",
    b"\x45\xa3\x88LOCATION",
    b"QUICKTIME.LOCATION",
];

/// IPTC's numbers for the code and name of a location, and for a city, sublocation, state, country code and country.
const IPTC_PLACES: [u8; 7] = [26, 27, 90, 92, 95, 100, 101];
/// The longest pattern, including IPTC fields.
const LONGEST_SIGN: usize = 260;
const LONGEST_FRACTION: usize = 20;

pub fn in_bytes(bytes: &[u8]) -> bool {
    static FINDERS: LazyLock<Vec<Finder>> = LazyLock::new(|| SIGNS.iter().map(Finder::new).collect());
    FINDERS.iter().any(|finder| finder.find(bytes).is_some()) || has_iptc_place(bytes) || has_coordinates(bytes)
}

pub fn in_file(file: &Contents) -> io::Result<bool> {
    search(file, in_bytes)
}

/// Looks only for XMP's latitude. That search is fast, and never matches pixel data by chance.
pub fn latitude_in_file(file: &Contents) -> io::Result<bool> {
    search(file, |bytes| memmem::find(bytes, b"GPSLatitude").is_some())
}

/// Reads the file a chunk at a time.
fn search(file: &Contents, has_sign: fn(&[u8]) -> bool) -> io::Result<bool> {
    let mut window = Vec::new();
    for chunk in file.chunks() {
        window.drain(..window.len().saturating_sub(LONGEST_SIGN));
        window.extend_from_slice(&chunk?);
        // Padding may be long, and one comparison is quicker than all the searches.
        let is_padding = window.split_first().is_none_or(|(_, rest)| window.starts_with(rest));
        if !is_padding && has_sign(&window) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// ISO 6709, as in `-23.5505-046.6333`. Converters copy a phone's location in this form into any video format.
fn has_coordinates(bytes: &[u8]) -> bool {
    let digits = |text: &[u8]| text.iter().take(LONGEST_FRACTION).take_while(|byte| byte.is_ascii_digit()).count();
    let after_degrees = |text: &[u8], width: usize| {
        let [b'+' | b'-', number @ ..] = text else { return None };
        let fraction = (digits(number) == width).then(|| number[width..].strip_prefix(b"."))??;
        (digits(fraction) > 1).then(|| text.len() - fraction.len() + digits(fraction))
    };
    memchr::memchr2_iter(b'+', b'-', bytes).any(|at| {
        after_degrees(&bytes[at..], 2).is_some_and(|length| after_degrees(&bytes[at + length..], 3).is_some())
    })
}

/// A field's marker is short, so it counts only if text follows and ends where the field's length says.
fn has_iptc_place(bytes: &[u8]) -> bool {
    memmem::find_iter(bytes, b"\x1c\x02").any(|at| match &bytes[at + 2..] {
        [field, 0, length @ 1..=255, rest @ ..] if IPTC_PLACES.contains(field) => {
            rest.split_at_checked(usize::from(*length)).is_some_and(|(text, after)| {
                text.iter().all(|byte| *byte >= b' ') && matches!(after.first(), None | Some(0 | 0x1c | b'8' | 0xff))
            })
        }
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Bytes;

    #[test]
    fn a_sign_is_found_across_two_chunks() {
        let file = |second: &'static [u8]| {
            Contents::Pieces([Bytes::from(vec![0; 500]), Bytes::from("GPSLati"), Bytes::from(second)].into())
        };
        assert!(in_file(&file(b"tude")).unwrap());
        assert!(!in_file(&file(b"n")).unwrap());
    }

    #[test]
    fn everyday_words_are_no_sign() {
        assert!(!in_bytes("velocidade e atitude: a location in the city".as_bytes()));
        assert!(!in_bytes(b"2026-12-31T10:00:00.12-03:00 -1.5-046.63 +23.55-46.63 -23.55-046"));
        assert!(in_bytes(b"=+23.55-046.63/"));
    }
}

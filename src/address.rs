//! Paths inside the sources and the site. They are `/`-separated text on every system, never `Path`s.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The page that a host shows for a folder.
pub const INDEX: &str = "index.html";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');

/// The folder of `path` with its trailing slash. Empty at the root.
pub fn folder(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// Each folder that contains `path`, outermost first, with no trailing slash.
pub fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(slash, _)| &path[..slash])
}

pub fn file_name(path: &str) -> &str {
    &path[folder(path).len()..]
}

/// `path` without `extension` (such as `.md`), which is matched case-insensitively.
pub fn strip_extension<'a>(path: &'a str, extension: &str) -> Option<&'a str> {
    let (stem, end) = path.split_at_checked(path.len().checked_sub(extension.len())?)?;
    end.eq_ignore_ascii_case(extension).then_some(stem)
}

/// `path` without the extension of a page's source or of its published file.
pub fn page_name(path: &str) -> &str {
    [".md", ".html"].iter().find_map(|extension| strip_extension(path, extension)).unwrap_or(path)
}

/// Whether `name` is a Windows device name with any extension, or ends with a dot or a space.
pub fn is_refused_by_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    let is_port = matches!(stem.as_bytes(), [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']);
    is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || name.ends_with(['.', ' '])
}

/// Resolves `path` relative to the file `from`. `None` if it goes above the root.
pub fn join(from: &str, path: &str) -> Option<String> {
    let mut joined = folder(from).to_owned();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => {
                joined.pop()?;
                joined.truncate(folder(&joined).len());
            }
            name => joined.extend([name, "/"]),
        }
    }
    joined.pop();
    Some(joined)
}

/// The relative path from the file `from` to the file `to`.
pub fn relative(from: &str, to: &str) -> String {
    let mut shared = folder(from);
    let mut climb = String::new();
    while !to.starts_with(shared) {
        shared = folder(&shared[..shared.len() - 1]);
        climb.push_str("../");
    }
    climb + &to[shared.len()..]
}

/// The URL for a link from the page at `from` to the file at `to`.
///
/// Some hosts serve `en/index.html` as `/en`, one folder higher. So an index page's links go through the site's root,
/// which gives the same file from both URLs.
pub fn href(from: &str, to: &str) -> String {
    if file_name(from) == INDEX {
        return "../".repeat(folders_of(from).count()) + &encode(to);
    }
    encode(&relative(from, to))
}

/// The part of `from` that [`href`] depends on. Pages with the same origin can share their links.
pub fn link_origin(from: &str) -> &str {
    if file_name(from) == INDEX { from } else { folder(from) }
}

pub fn encode(path: &str) -> String {
    utf8_percent_encode(path, ESCAPED).to_string()
}

/// Decodes part of a URL into a file name.
pub fn decode(encoded: &str) -> Cow<'_, str> {
    composed(percent_decode_str(encoded).decode_utf8_lossy())
}

/// Normalises accents to NFC: macOS stores `ç` as two characters, and people type it as one.
pub fn composed<'a>(text: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
    let text = text.into();
    // The combining accents start at lead byte 0xcc, so text with only lower bytes is already NFC.
    let is_plain_latin = text.bytes().fold(0, u8::max) < 0xcc;
    if is_plain_latin || is_nfc(&text) { text } else { text.nfc().collect::<String>().into() }
}

/// The parts of a link, not decoded.
pub struct Reference<'a> {
    pub path: &'a str,
    /// The query and the fragment as written, with their `?` and `#`.
    pub tail: &'a str,
    pub fragment: &'a str,
}

impl<'a> Reference<'a> {
    /// `None` for a link that leaves the site.
    pub fn internal(link: &'a str) -> Option<Self> {
        if link.starts_with("//") || scheme(link).is_some() {
            return None;
        }
        let (path, tail) = link.split_at(link.find(['?', '#']).unwrap_or(link.len()));
        Some(Self { path, tail, fragment: tail.split_once('#').map_or("", |(_, fragment)| fragment) })
    }

    /// The id that the fragment names. A fragment with `=` sets up a board instead.
    pub fn anchor(&self) -> Option<&'a str> {
        (!self.fragment.is_empty() && !self.fragment.contains('=')).then_some(self.fragment)
    }

    /// The file that this link points to from the file at `from`.
    pub fn target(&self, from: &str) -> Option<String> {
        if self.path.is_empty() { Some(from.to_owned()) } else { join(from, &decode(self.path)) }
    }
}

pub fn scheme(link: &str) -> Option<&str> {
    let (scheme, _) = link.split_once(':')?;
    let valid = scheme.starts_with(|c: char| c.is_ascii_alphabetic())
        && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    valid.then_some(scheme)
}

/// `text` in ASCII letters, digits and the characters in `kept`. Each run of other characters becomes one hyphen.
pub fn slug(text: &str, kept: &str) -> String {
    let words: String = text.chars().map(|c| if c.is_alphanumeric() || kept.contains(c) { c } else { ' ' }).collect();
    let ascii = deunicode::deunicode(&words);
    let parts = ascii.split(|c: char| !c.is_ascii_alphanumeric() && !kept.contains(c)).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relative_path_leads_back_to_its_target() {
        let files = ["a.html", "en/a.html", "en/b/c.html", "enx/a.html", "x/y/z/ç.png"];
        for from in files {
            for to in files {
                assert_eq!(join(from, &relative(from, to)).as_deref(), Some(to));
            }
        }
        assert_eq!(relative("en/a.html", "en/b.html"), "b.html");
        assert_eq!(join("en/a.html", "../../b.html"), None);
    }
}

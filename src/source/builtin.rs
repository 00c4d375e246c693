//! The site and the templates that the binary carries.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rust_embed::RustEmbed;

use super::{Bytes, CONTENT, Folder, TEMPLATES, is_litter};

/// The languages that the built-in site is written in.
pub const LANGUAGES: [&str; 2] = ["pt", "en"];

#[derive(RustEmbed)]
#[folder = "content"]
struct Content;

#[derive(RustEmbed)]
#[folder = "templates"]
struct Templates;

pub fn content() -> Folder {
    folder::<Content>(CONTENT, "")
}

pub fn templates() -> Folder {
    templates_under("")
}

pub fn templates_under(prefix: &str) -> Folder {
    folder::<Templates>(TEMPLATES, prefix)
}

fn folder<Embedded: RustEmbed>(name: &'static str, prefix: &str) -> Folder {
    let mut files = BTreeMap::new();
    for path in Embedded::iter().filter(|path| path.starts_with(prefix) && !path.split('/').any(is_litter)) {
        let bytes = match Embedded::get(&path).map(|file| file.data) {
            Some(Cow::Borrowed(bytes)) => Bytes::from_static(bytes),
            Some(Cow::Owned(bytes)) => Bytes::from(bytes),
            None => continue,
        };
        files.insert(path.into_owned(), bytes.into());
    }
    Folder::new(name, files)
}

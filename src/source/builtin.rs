//! The site and the templates that are built into the binary.

use std::path::Path;

use super::walk::slashed;
use super::{Bytes, CONTENT, Folder, TEMPLATES, is_litter};

/// The languages that the built-in site is written in.
pub const LANGUAGES: [&str; 2] = ["pt", "en"];

pub fn content() -> Folder {
    content_under("")
}

pub fn content_under(prefix: &str) -> Folder {
    folder(CONTENT, prefix)
}

pub fn templates() -> Folder {
    templates_under("")
}

pub fn templates_under(prefix: &str) -> Folder {
    folder(TEMPLATES, prefix)
}

fn folder(name: &'static str, prefix: &str) -> Folder {
    let is_wanted = |path: &str| path.starts_with(prefix) && !path.split('/').any(is_litter);
    Folder::new(name, files(name, is_wanted).into_iter().map(|(path, bytes)| (path, bytes.into())).collect())
}

#[cfg(not(debug_assertions))]
fn files(name: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<(String, Bytes)> {
    use include_dir::{Dir, include_dir};

    static CONTENT_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
    static TEMPLATE_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
    let mut folders = vec![if name == CONTENT { &CONTENT_FILES } else { &TEMPLATE_FILES }];
    let mut found = Vec::new();
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let files =
            folder.files().map(|file| (slashed(Path::new(""), file.path()), Bytes::from_static(file.contents())));
        found.extend(files.filter(|(path, _)| is_wanted(path)));
    }
    found
}

/// A debug binary reads the checkout, so that editing a page costs no recompile.
#[cfg(debug_assertions)]
fn files(name: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<(String, Bytes)> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    let read = |entry: walkdir::DirEntry| {
        let path = Some(slashed(&top, entry.path())).filter(|path| is_wanted(path))?;
        Some((path, std::fs::read(entry.path()).ok()?.into()))
    };
    walkdir::WalkDir::new(&top).into_iter().flatten().filter_map(read).collect()
}

//! The files that are published as they are.

use std::collections::HashSet;

use crate::site::Site;
use crate::source::{Contents, Folder};

pub struct Copied<'a> {
    pub address: &'a str,
    /// Its name in messages.
    pub source: String,
    pub contents: &'a Contents,
}

/// The files of `templates/static/`, and those of `content/`, which replace them.
pub fn files<'a>(site: &'a Site, templates: &'a Folder) -> Vec<Copied<'a>> {
    let file = |folder: &'a Folder, path: &str, address: &'a str| {
        Some(Copied { address, source: folder.display(path), contents: folder.contents(path)? })
    };
    let replaced: HashSet<_> = site.files.values().map(String::as_str).collect();
    let is_kept = |address: &&str| !replaced.contains(address);
    let of_templates =
        templates.paths().filter_map(|path| file(templates, path, path.strip_prefix("static/").filter(is_kept)?));
    of_templates.chain(site.files.iter().filter_map(|(path, address)| file(&site.content, path, address))).collect()
}

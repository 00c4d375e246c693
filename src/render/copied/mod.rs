//! The files that are published as they are: all of `templates/static/`, and those of `content/` that the site uses.

mod references;
mod unused;

use std::collections::HashSet;

use super::{NOT_FOUND, Output};
use crate::address;
use crate::diagnostic::{Diagnostic, has_errors, short_list};
use crate::site::Site;
use crate::source::{Contents, Folder};
pub use references::{References, Used};

/// Hosts, browsers and search engines request these from the site's root, without any link to them.
const READ_BY_NAME: [&str; 7] =
    ["CNAME", "_headers", "_redirects", "robots.txt", "sitemap.xml", "favicon.ico", "apple-touch-icon.png"];
/// A host serves these from the root of each language, without any link to them.
const SHOWN_BY_HOSTS: [&str; 2] = [address::INDEX, NOT_FOUND];

pub struct Copied<'a> {
    pub address: &'a str,
    /// Its name in messages.
    pub source: String,
    contents: &'a Contents,
    /// Whether it is published only if something refers to it.
    is_optional: bool,
    is_inherited: bool,
}

/// Every file that may be published: those of `templates/static/`, and those of `content/`, which replace them.
pub fn files<'a>(site: &'a Site, templates: &'a Folder) -> Vec<Copied<'a>> {
    let file = |folder: &'a Folder, path: &str, address: &'a str, is_optional| {
        let (source, is_inherited) = (folder.display(path), folder.is_inherited(path));
        Some(Copied { address, source, contents: folder.contents(path)?, is_optional, is_inherited })
    };
    let replaced: HashSet<_> = site.files.values().map(String::as_str).collect();
    let is_kept = |address: &&str| !replaced.contains(address);
    let of_templates = templates
        .paths()
        .filter_map(|path| file(templates, path, path.strip_prefix("static/").filter(is_kept)?, false));
    let of_content = site
        .files
        .iter()
        .filter_map(|(path, address)| file(&site.content, path, address, !is_needed(address, site, templates)));
    of_templates.chain(of_content).collect()
}

/// Whether the file of `content/` at `address` is published even if nothing refers to it.
fn is_needed(address: &str, site: &Site, templates: &Folder) -> bool {
    let is_at_top = || site.languages.iter().any(|language| language.prefix == address::folder(address));
    READ_BY_NAME.contains(&address)
        || (SHOWN_BY_HOSTS.contains(&address::file_name(address)) && is_at_top())
        || site.pictures.logo.as_deref() == Some(address)
        || templates.contents(&format!("static/{address}")).is_some()
}

/// Selects the `files` to publish, given those that the pages and styles have `used`. Reports the others.
pub fn publish<'a>(
    site: &'a Site,
    files: &'a [Copied<'a>],
    references: &References<'a>,
    mut used: Used<'a>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Output {
    used.extend(files.iter().filter(|file| !file.is_optional).map(|file| file.address));
    references.follow(&mut used, &Used::new());
    // A page with an error may not have been rendered, so its files would be wrongly reported as unused.
    if !has_errors(diagnostics) {
        diagnostics.extend(unused::report(site, files, references, &used));
    }
    let published = files.iter().filter(|file| used.contains(file.address));
    diagnostics.extend(ignored_in_subfolder(site, published.clone()));
    published.map(|file| (file.address.to_owned(), file.contents.clone())).collect()
}

/// A note on the author's files that take effect only at the top of a domain, if the site is not there.
fn ignored_in_subfolder<'a>(site: &Site, files: impl Iterator<Item = &'a Copied<'a>>) -> Option<Diagnostic> {
    let base_url = site.base_url.as_ref().filter(|url| url.is_subfolder())?.join("");
    let ignored = files.filter(|file| file.address == "robots.txt" || file.address.starts_with(".well-known/"));
    let names: Vec<_> = ignored.map(|file| file.source.as_str()).collect();
    let list = short_list(names.iter().copied());
    let message = format!("Other services look for {list} only at the top of a domain, and not under {base_url}");
    (!names.is_empty()).then(|| Diagnostic::note(message))
}

//! Checks the site as a whole: no two sources share an address, and each page has its translations.

use std::collections::HashMap;

use super::{HOME, Page, Site};
use crate::diagnostic::Diagnostic;

pub fn check(site: &Site, diagnostics: &mut Vec<Diagnostic>) {
    check_addresses(site, diagnostics);
    check_translations(site, diagnostics);
    check_single_files(site, diagnostics);
    let first = &site.languages[0];
    let mend = format!("write content/{}/{HOME}.md", first.code);
    if site.pages().next().is_none() {
        diagnostics.push(Diagnostic::error("the site has no page to publish").help(mend));
    } else if !first.pages.values().any(|page| page.address == "index.html") {
        diagnostics.push(Diagnostic::warning("the site has no home page").help(mend));
    }
}

/// Letter case does not tell addresses apart, since Windows and macOS would write both to one file.
fn check_addresses(site: &Site, diagnostics: &mut Vec<Diagnostic>) {
    let files = site.files.iter().map(|(path, address)| (path, address, None));
    let pages = site.pages().map(|(_, page)| (&page.path, &page.address, Some(page)));
    let mut owners = HashMap::new();
    for (path, address, page) in files.chain(pages) {
        let Some(owner) = owners.insert(address.to_lowercase(), path) else { continue };
        let (first, second) = (site.content.display(owner), site.content.display(path));
        let error = Diagnostic::error(format!("`{first}` and `{second}` would both be published as `{address}`"));
        diagnostics.push(match page {
            Some(Page { document, discs, .. }) => document.at_key("slug", error).help(match discs {
                Some(_) if owner == path => "put `{n}` in the slug of a series",
                _ => "rename one of them, or give it another `slug`",
            }),
            None => error.in_file(second).help("rename one of them"),
        });
    }
}

fn check_single_files(site: &Site, diagnostics: &mut Vec<Diagnostic>) {
    let mut owners = HashMap::new();
    for language in site.published_languages().filter(|_| site.single_file) {
        let (code, address) = (&language.code, language.single_file_address());
        if let Some(owner) = owners.insert(address.to_lowercase(), code) {
            let error =
                Diagnostic::error(format!("the single files of `{owner}` and `{code}` would both be `{address}`"));
            diagnostics
                .push(error.in_file(format!("templates/strings/{code}.yaml")).help("change `language.single_file`"));
        }
    }
}

fn check_translations(site: &Site, diagnostics: &mut Vec<Diagnostic>) {
    for (language, page) in site.pages() {
        for other in site.published_languages().filter(|other| !other.pages.contains_key(&page.key)) {
            let path = format!("{}{}", other.code, &page.path[language.code.len()..]);
            let advice = Diagnostic::advice(format!("this page has no translation in `{}`", other.code));
            diagnostics.push(advice.at(&page.document.source, 0..0).help(format!("write content/{path}")));
        }
    }
}

//! The text that search looks through. It is a script, since a page opened from disk cannot fetch anything else.
//!
//! `playground/web/search/` reads each entry as page key, anchor, heading and text.

use std::collections::HashSet;

use super::RenderedPage;
use crate::html;
use crate::markdown::Section;
use crate::site::{Language, Page, SEARCH};
use crate::source::{Bytes, Contents};

pub fn address(language: &Language) -> String {
    format!("assets/search-{}.js", language.code)
}

/// One page's part of the index.
pub fn entries(page: &Page, sections: &[Section]) -> Bytes {
    let opening = format!("{} {}", page.settings.description, sections.first().map_or("", |section| &section.text));
    let mut entries = vec![[&*page.key, "", page.title(), opening.trim()]];
    for Section { heading, text } in sections {
        let Some(heading) = heading else { continue };
        // What follows a folded heading may be outside the fold again.
        let (id, title) = if heading.is_folded { ("", page.title()) } else { (&*heading.id, &*heading.text) };
        entries.push([&page.key, id, title, text]);
    }
    let list = html::script_json(&entries);
    Bytes::copy_from_slice(&list.as_bytes()["[".len()..list.len() - "]".len()])
}

pub fn index(pages: &[RenderedPage]) -> Contents {
    let is_listed = |rendered: &&RenderedPage| rendered.page.is_listed() && rendered.page.key != SEARCH;
    let mut listed: Vec<_> = pages.iter().filter(is_listed).collect();
    listed.sort_by_key(|rendered| rendered.page.discs);
    let mut sources = HashSet::new();
    let mut pieces = vec![Bytes::from("hanoiSearchIndex=[")];
    for RenderedPage { page, search_entries, .. } in listed {
        if !sources.is_empty() {
            pieces.push(",".into());
        }
        // The pages of a series say the same, so only the first is searched in full.
        pieces.push(if sources.insert(&page.path) { search_entries.clone() } else { entries(page, &[]) });
    }
    pieces.push("]".into());
    Contents::Pieces(pieces.into())
}

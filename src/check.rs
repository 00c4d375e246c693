//! Every address in every finished page leads to a file, and every anchor to an id.
//!
//! Markdown links were resolved where they were typed. This also catches those in raw HTML and in templates.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::address::{self, Reference};
use crate::diagnostic::{Diagnostic, Span, nearest};
use crate::html;
use crate::site::Page;
use crate::templates::Templates;

/// One bad link in a layout misses on every page, and looking for its near match each time would take minutes.
const MOST_COMPARISONS: usize = 1_000_000;

/// Everything that will be published.
pub struct Addresses {
    all: HashSet<String>,
    /// How many links have missed.
    misses: AtomicUsize,
}

/// A page's ids, and its links to ids, which wait until every page is known.
pub struct Anchors {
    /// Each followed by a space: one allocation for a page.
    ids: String,
    wanted: Vec<Wanted>,
}

struct Wanted {
    target: String,
    id: String,
    typed_at: Option<Span>,
}

impl Addresses {
    pub fn new(all: HashSet<String>) -> Self {
        Self { all, misses: AtomicUsize::new(0) }
    }
}

/// `typed` holds the places in the source of the page's Markdown links to anchors.
pub fn links(
    page: &Page,
    html: &str,
    typed: Vec<(String, Span)>,
    published: &Addresses,
    templates: &Templates,
    diagnostics: &mut Vec<Diagnostic>,
) -> Anchors {
    let typed: HashMap<_, _> =
        typed.into_iter().map(|(link, span)| (address::decode(&link).into_owned(), span)).collect();
    let mut anchors = Anchors { ids: String::new(), wanted: Vec::new() };
    for attribute in html::tags(html).flat_map(|tag| tag.attributes()) {
        match attribute.name {
            "id" | "name" => anchors.ids.extend([attribute.value, " "]),
            "href" | "src" | "poster" => {
                let link = html::unescape(attribute.value);
                let Some(reference) = Reference::internal(&link) else { continue };
                let target = reference.target(&page.address).filter(|_| !reference.path.starts_with('/'));
                match (target.filter(|target| published.all.contains(target)), reference.anchor()) {
                    (None, _) => diagnostics.push(place(
                        missing_file(page, &reference, published),
                        page,
                        templates,
                        reference.path,
                    )),
                    (Some(target), Some(id)) => {
                        let typed_at =
                            if typed.is_empty() { None } else { typed.get(&*address::decode(&link)).cloned() };
                        anchors.wanted.push(Wanted { target, id: address::decode(id).into_owned(), typed_at });
                    }
                    (Some(_), None) => {}
                }
            }
            _ => {}
        }
    }
    // Most lead within the page, and need not be kept.
    let ids: HashSet<_> = anchors.ids.split_terminator(' ').collect();
    anchors.wanted.retain(|wanted| wanted.target != page.address || !ids.contains(wanted.id.as_str()));
    anchors.wanted.shrink_to_fit();
    anchors
}

pub fn anchors<'a>(
    pages: impl Iterator<Item = (&'a Page, &'a Anchors)> + Clone,
    templates: &Templates,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let ids: HashMap<_, _> = pages.clone().map(|(page, anchors)| (page.address.as_str(), &anchors.ids)).collect();
    for (page, anchors) in pages {
        for Wanted { target, id, typed_at } in &anchors.wanted {
            let Some(known) = ids.get(target.as_str()).map(|ids| ids.split_terminator(' ')) else { continue };
            if id == "top" || known.clone().any(|known| known == id) {
                continue;
            }
            let near = nearest(&address::slug(id, "_"), known).map(|near| format!("did you mean `{near}`?"));
            let error = Diagnostic::error(format!("there is no anchor `#{id}` in {target}"))
                .help(near.unwrap_or_else(|| format!("write `{{#{id}}}` after the heading that it should lead to")));
            diagnostics.push(match typed_at {
                Some(span) => error.at(&page.document.source, span.clone()),
                None => place(error, page, templates, &format!("#{id}")),
            });
        }
    }
}

fn missing_file(page: &Page, reference: &Reference, published: &Addresses) -> Diagnostic {
    let may_compare = published.misses.fetch_add(1, Ordering::Relaxed) * published.all.len() < MOST_COMPARISONS;
    let candidates = published.all.iter().take_while(|_| may_compare);
    let known: Vec<_> = candidates.map(|address| address::relative(&page.address, address)).collect();
    let otherwise = "in HTML, write the published file's relative address; a Markdown link names the source";
    let error = Diagnostic::error(format!("`{}` leads to no file of the site", reference.path));
    error.suggest(reference.path, known.iter().map(String::as_str), otherwise)
}

/// Points at `text` in the page's source. What is not there came from a template.
fn place(error: Diagnostic, page: &Page, templates: &Templates, text: &str) -> Diagnostic {
    match page.document.source.text.find(text) {
        Some(start) => error.at(&page.document.source, start..start + text.len()),
        None => {
            let in_template = templates.place(error.clone(), text.trim_start_matches("../"));
            in_template.unwrap_or_else(|| error.in_file(&page.document.source.name))
        }
    }
}

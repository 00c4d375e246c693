//! Checks that every internal URL in the rendered pages points to a file, and every anchor to an id.
//!
//! Markdown links are resolved earlier. This also catches broken links in raw HTML and in templates.

mod places;
mod spellings;
mod translations;

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::address::{self, Reference};
use crate::diagnostic::{Diagnostic, Span, did_you_mean, nearest};
use crate::html;
use crate::site::Page;
use crate::templates::Templates;
use places::Places;
pub use translations::translations;

/// The output path of every published file.
pub type Addresses = Arc<HashSet<String>>;

/// A page's ids, and its links to ids. The links are checked once every page is rendered.
pub struct Anchors {
    /// Each id is followed by a space, so that a page needs only one allocation.
    ids: Arc<str>,
    wanted: Vec<Wanted>,
}

struct Wanted {
    target: String,
    id: String,
    typed_at: Option<Span>,
}

/// `typed` holds the page's Markdown links to anchors, each with its location in the source.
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
    let (mut ids, mut wanted) = (String::new(), Vec::new());
    let mut places = Places::new(page, templates);
    for attribute in html::tags(html).flat_map(|tag| tag.attributes()) {
        match attribute.name {
            "id" | "name" => ids.extend([attribute.value, " "]),
            "href" | "src" | "poster" => {
                let link = html::unescape(attribute.value);
                let Some(reference) = Reference::internal(&link) else { continue };
                let target = reference.target(&page.address).filter(|_| !reference.path.starts_with('/'));
                let Some(target) = target.filter(|target| published.contains(target)) else {
                    diagnostics.push(places.point_at(reference.path, missing_file(page, reference.path, published)));
                    continue;
                };
                if let Some(id) = reference.anchor() {
                    let typed_at = if typed.is_empty() { None } else { typed.get(&*address::decode(&link)).cloned() };
                    wanted.push(Wanted { target, id: address::decode(id).into_owned(), typed_at });
                }
            }
            _ => {}
        }
    }
    // Most links point within the page, so they need not be kept.
    let own: HashSet<_> = ids.split_terminator(' ').collect();
    wanted.retain(|wanted| wanted.target != page.address || !own.contains(wanted.id.as_str()));
    wanted.shrink_to_fit();
    Anchors { ids: ids.into(), wanted }
}

/// Checks links to anchors. Returns corrected HTML, by output path, for pages that spell one as another tool does.
pub fn anchors<'a>(
    pages: impl Iterator<Item = (&'a Page, &'a Anchors, &'a [u8])> + Clone,
    templates: &Templates,
    diagnostics: &mut Vec<Diagnostic>,
) -> HashMap<String, String> {
    let at_each_address = |(page, anchors, html): (&'a Page, &'a Anchors, &'a [u8])| {
        let destination =
            move || Destination { anchors, html, ids: OnceCell::new(), by_github_anchor: OnceCell::new() };
        page.addresses().map(move |address| (address, destination()))
    };
    let destinations: HashMap<_, _> = pages.clone().flat_map(at_each_address).collect();
    let mut respelt_pages = HashMap::new();
    for (page, anchors, html) in pages {
        let mut respelt = HashMap::new();
        let mut places = Places::new(page, templates);
        for Wanted { target, id, typed_at } in &anchors.wanted {
            let Some(destination) = destinations.get(target.as_str()) else { continue };
            if id == "top" || destination.ids().contains(id.as_str()) {
                continue;
            }
            let fault = match destination.meant_by(id) {
                Some(meant) => {
                    let doubt = destination.doubt_about(id, &meant);
                    respelt.insert((target.as_str(), id.as_str()), meant);
                    doubt
                }
                None => Some(missing_anchor(id, target, &destination.anchors.ids)),
            };
            diagnostics.extend(fault.map(|fault| match typed_at {
                Some(span) => fault.at(&page.document.source, span.clone()),
                None => places.point_at(&format!("#{id}"), fault),
            }));
        }
        if !respelt.is_empty() {
            let html = spellings::respell(&String::from_utf8_lossy(html), &page.address, &respelt);
            respelt_pages.insert(page.address.clone(), html);
        }
    }
    respelt_pages
}

/// A page that links may point to. Its lookup tables are built on first use.
struct Destination<'a> {
    anchors: &'a Anchors,
    html: &'a [u8],
    ids: OnceCell<HashSet<&'a str>>,
    by_github_anchor: OnceCell<HashMap<String, &'a str>>,
}

impl<'a> Destination<'a> {
    fn ids(&self) -> &HashSet<&'a str> {
        self.ids.get_or_init(|| self.anchors.ids.split_terminator(' ').collect())
    }

    /// The id that `typed` refers to on GitHub, or with its accents removed, as they are from `{#ação}`.
    fn meant_by(&self, typed: &str) -> Option<String> {
        let html = || str::from_utf8(self.html).unwrap_or("");
        let on_github = self.by_github_anchor.get_or_init(|| spellings::by_github_anchor(html()));
        let plain = || Some(address::slug(typed, "_-")).filter(|id| self.ids().contains(id.as_str()));
        on_github.get(&typed.to_lowercase().replace(' ', "-")).map(|id| (*id).to_owned()).or_else(plain)
    }

    /// GitHub numbers repeated headings from 1 and we from 2, so with three or more of them an anchor is ambiguous.
    fn doubt_about(&self, typed: &str, meant: &str) -> Option<Diagnostic> {
        let stem = meant.strip_suffix("-2").filter(|_| typed.ends_with("-1"))?;
        let message =
            format!("this leads to the second `{stem}`, but so does `#{meant}`, which on GitHub is the third");
        let fix = "give each of these headings an anchor of its own, as in `## Title {#name}`";
        self.ids().contains(format!("{stem}-3").as_str()).then(|| Diagnostic::warning(message).help(fix))
    }
}

fn missing_anchor(id: &str, target: &str, known: &Arc<str>) -> Diagnostic {
    let error = Diagnostic::error(format!("there is no anchor `#{id}` in {target}"));
    let (id, known) = (id.to_owned(), Arc::clone(known));
    error.help_later(move || match nearest(&address::slug(&id, "_"), known.split_terminator(' ')) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("write `{{#{id}}}` after the heading that it should lead to"),
    })
}

fn missing_file(page: &Page, typed: &str, published: &Addresses) -> Diagnostic {
    let error = Diagnostic::error(format!("`{typed}` leads to no file of the site"));
    let (from, typed, published) = (page.address.clone(), typed.to_owned(), Arc::clone(published));
    error.help_later(move || {
        let known: Vec<_> = published.iter().map(|address| address::relative(&from, address)).collect();
        let otherwise = "in HTML, write the published file's relative address; a Markdown link names the source";
        did_you_mean(&typed, known.iter().map(String::as_str)).unwrap_or_else(|| otherwise.into())
    })
}

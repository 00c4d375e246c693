//! Lets the pages share one document, in which every link works with no script.
//!
//! A link is `#page=KEY&at=ID`, so that is what each id becomes. The home page is live from the start, and keeps its ids.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use memchr::memmem;

use super::fragment::{escape_fragment, page_id};
use super::rewrite::Inner;
use crate::html;
use crate::site::{Fill, Strings};
use crate::source::Bytes;

/// With scripts, the pages are the text of one `<noscript>`. The first of these would end it, and the second parts them.
const DELIMITERS: [&str; 2] = ["</noscript", "<!--page"];

fn id_prefix(key: &str, is_home: bool) -> String {
    if is_home { String::new() } else { format!("{}&amp;at=", page_id(key)) }
}

/// Makes the page's ids its own, and its text safe to follow another page's.
pub fn set_apart(mut inner: Inner, is_home: bool) -> Inner {
    inner.body = without_delimiters(&html::prefix_ids(&inner.body, &id_prefix(inner.key, is_home)));
    inner
}

/// Takes the body of each page, with a target for every link to it. The first page is home.
pub fn bodies(inners: &mut [Inner]) -> Vec<Bytes> {
    let bodies: Vec<_> = inners.iter_mut().map(|inner| std::mem::take(&mut inner.body)).collect();
    let mut linked = HashMap::<_, BTreeSet<_>>::new();
    for (key, rest) in inners.iter().flat_map(|inner| &inner.links) {
        linked.entry(key.as_str()).or_default().insert(rest.as_str());
    }
    let landed = |(index, (Inner { key, .. }, body)): (usize, (&Inner, String))| {
        with_landings(body, key, &id_prefix(key, index == 0), linked.get(key).unwrap_or(&BTreeSet::new())).into()
    };
    inners.iter().zip(bodies).enumerate().map(landed).collect()
}

/// Adds an empty target for each link that names no id: one that sets up a board, or one to a place on the home page.
fn with_landings(body: String, key: &str, prefix: &str, linked: &BTreeSet<&str>) -> String {
    let is_home = prefix.is_empty();
    let mut landings = BTreeMap::<&str, BTreeSet<String>>::new();
    for rest in linked {
        let place = rest.split('&').find_map(|pair| pair.strip_prefix("at=")).unwrap_or("");
        if is_home || rest.strip_prefix("at=") != Some(place) {
            landings.entry(place).or_default().insert((*rest).to_owned());
        }
    }
    if landings.is_empty() && !is_home {
        return body;
    }
    let landing = |rest: &String| {
        format!("<book-only hidden id=\"{}\"></book-only>", escape_fragment(&format!("{}&{rest}", page_id(key))))
    };
    let mut edits = Vec::new();
    for (tag, id) in html::tags(&body).filter_map(|tag| tag.attribute("id")?.strip_prefix(prefix).map(|id| (tag, id))) {
        let mut rests = landings.remove(id).unwrap_or_default();
        // A link from outside the file may name any heading.
        rests.extend((is_home && ["h2", "h3", "h4"].contains(&tag.name)).then(|| format!("at={id}")));
        edits.push((tag.span.end..tag.span.end, rests.iter().map(landing).collect()));
    }
    edits.insert(0, (0..0, landings.values().flatten().map(landing).collect()));
    html::replace(&body, edits)
}

/// Only an attribute or an author's script can still hold a delimiter.
fn without_delimiters(body: &str) -> String {
    let is_delimiter = |at: &usize| {
        DELIMITERS
            .iter()
            .any(|text| body.get(*at..at + text.len()).is_some_and(|found| found.eq_ignore_ascii_case(text)))
    };
    let starts: BTreeSet<_> =
        ["</n", "</N", "<!--"].iter().flat_map(|start| memmem::find_iter(body.as_bytes(), start)).collect();
    html::replace(body, starts.into_iter().filter(is_delimiter).map(|at| (at..at + 1, "&lt;".to_owned())))
}

/// `body` with a note under its title that lists the `missing` files, if there are any.
pub fn naming_missing(body: &Bytes, missing: &[&str], strings: &Strings) -> Bytes {
    if missing.is_empty() {
        return body.clone();
    }
    let mut body = String::from_utf8_lossy(body).into_owned();
    let words = strings.fill("page.left_out", &[("files", Fill::Text(missing.join(", ")))]).unwrap_or_default();
    let at = html::title_end(&body).unwrap_or(0);
    body.insert_str(at, &format!("<p><em>{}</em></p>", html::escape(&words)));
    body.into()
}

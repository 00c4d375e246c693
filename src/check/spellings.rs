//! Accepts links to headings as GitHub and similar tools spell them: `#solução-ótima` for our `#solucao-otima`.

use std::collections::HashMap;

use crate::address::{self, Reference};
use crate::html::{self, TagKind};

/// The ids of a finished page's headings, by the anchors that GitHub would give them.
pub fn by_github_anchor(html: &str) -> HashMap<String, &str> {
    let mut ids = HashMap::new();
    let mut repeats = HashMap::new();
    for (id, text) in headings(html) {
        let kept = text.trim().chars().filter(|c| c.is_alphanumeric() || " -_".contains(*c));
        let anchor = kept.collect::<String>().to_lowercase().replace(' ', "-");
        let earlier: &mut usize = repeats.entry(anchor.clone()).or_default();
        ids.insert(if *earlier == 0 { anchor } else { format!("{anchor}-{earlier}") }, id);
        *earlier += 1;
    }
    ids
}

/// Each heading's id and text.
fn headings(html: &str) -> Vec<(&str, String)> {
    let mut found = Vec::new();
    let mut open: Option<(&str, String)> = None;
    let mut read = 0;
    for tag in html::tags(html) {
        if let Some((_, text)) = &mut open {
            text.push_str(&html::unescape(&html[read..tag.span.start]));
        }
        read = tag.span.end;
        match (tag.name.as_bytes(), tag.kind) {
            ([b'h', b'1'..=b'6'], TagKind::Start) => open = tag.attribute("id").map(|id| (id, String::new())),
            ([b'h', b'1'..=b'6'], _) => found.extend(open.take()),
            _ => {}
        }
    }
    found
}

/// Corrects the anchors in a page's links. `ids` maps a link's target and its anchor as typed to the right id.
pub fn respell(html: &str, address: &str, ids: &HashMap<(&str, &str), String>) -> String {
    let edit = |attribute: html::Attribute| {
        let link = html::unescape(attribute.value);
        let reference = Reference::internal(&link)?;
        let (target, typed) = (reference.target(address)?, address::decode(reference.anchor()?));
        let id = ids.get(&(target.as_str(), &*typed))?;
        let respelt = format!("{}{id}", link.strip_suffix(reference.fragment)?);
        Some((attribute.span, format!("href=\"{}\"", html::escape(&respelt))))
    };
    let links = html::tags(html).flat_map(|tag| tag.attributes()).filter(|attribute| attribute.name == "href");
    html::replace(html, links.filter_map(edit))
}

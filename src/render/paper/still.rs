//! Makes a copy of some HTML for paper: no script starts in it, and its ids do not clash with the original's.

use std::collections::HashSet;

use crate::html::{self, Attribute, Tag, TagKind};

const SCREEN_CLASSES: [&str; 5] = ["on-screen", "no-print", "needs-script", "widget-notice", "anchor"];
const SCREEN_ELEMENTS: [&str; 4] = ["script", "noscript", "template", "hanoi-path"];

/// Whether `tag` starts an element that does not print, and whose end can be found.
pub fn is_for_screen(tag: &Tag) -> bool {
    let is_marked =
        SCREEN_CLASSES.iter().any(|class| tag.has_class(class)) || SCREEN_ELEMENTS.iter().any(|name| tag.is(name));
    tag.kind == TagKind::Start && is_marked && !html::has_optional_end(tag.name)
}

/// `original` without what does not print, and with `prefix` before each id.
pub fn copy(original: &str, prefix: &str) -> String {
    let mut tags = html::tags(original);
    let mut removals = Vec::new();
    while let Some(tag) = tags.next() {
        if is_for_screen(&tag) {
            removals.push((tag.span.start..tag.end_tag(&mut tags).end, String::new()));
        }
    }
    let printed = html::replace(original, removals);
    let ids: HashSet<_> = html::tags(&printed).filter_map(|tag| tag.attribute("id")).collect();
    let renamed = |id: &str| if ids.contains(id) { format!("{prefix}{id}") } else { id.to_owned() };
    let edit = |Attribute { name, value, span }: Attribute| {
        let value = match name {
            "data-widget" => "still".to_owned(),
            "id" | "for" | "aria-labelledby" | "aria-describedby" => {
                value.split_ascii_whitespace().map(renamed).collect::<Vec<_>>().join(" ")
            }
            "href" | "xlink:href" => format!("#{}", renamed(value.strip_prefix('#')?)),
            _ => format!("url(#{})", renamed(value.strip_prefix("url(#")?.strip_suffix(')')?)),
        };
        Some((span, format!("{name}=\"{}\"", value.replace('"', "&quot;"))))
    };
    html::replace(&printed, html::tags(&printed).flat_map(|tag| tag.attributes()).filter_map(edit))
}

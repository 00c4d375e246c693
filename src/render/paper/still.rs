//! Makes a copy of some HTML for paper: no script starts in it, and its ids do not clash with the original's.

use crate::html::{self, Tag, TagKind};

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
    let mut edits = Vec::new();
    while let Some(tag) = tags.next() {
        if is_for_screen(&tag) {
            edits.push((tag.span.start..tag.end_tag(&mut tags).end, String::new()));
        } else if let Some(state) = tag.attributes().find(|attribute| attribute.name == "data-widget") {
            edits.push((state.span, "data-widget=\"still\"".to_owned()));
        }
    }
    html::prefix_ids(&html::replace(original, edits), prefix)
}

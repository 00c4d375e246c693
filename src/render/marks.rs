//! Adds markup for two things that CSS in older browsers cannot detect: that scripts are off, and which elements
//! contain the printable sheets. It edits the rendered page, so it works with any layout.

use std::ops::Range;

use super::Assets;
use super::styles::NO_SCRIPT_STYLES;
use crate::diagnostic::Diagnostic;
use crate::html::{self, Tag, TagKind};
use crate::site::Language;

/// The classes of the elements that print with nothing else. Their ancestors get `holds-` and that class.
const PRINTED_ALONE: [&str; 2] = ["sheets", "booklet"];

/// The styles that apply only without scripts, as an element for the `<head>`.
///
/// `page.js` also applies them in a browser that is too old, and shows the sentence in `data-too-old`.
pub fn no_script_element(assets: &Assets, language: &Language) -> Result<String, Diagnostic> {
    let reason = html::escape(language.strings.get("page.old_browser"));
    let styles = assets.get(NO_SCRIPT_STYLES)?.as_style_element();
    Ok(format!("<noscript data-too-old=\"{reason}\"><style>{styles}</style></noscript>"))
}

/// `page` with `element` at the end of its `<head>`.
pub fn add_to_head(mut page: String, element: &str) -> String {
    let end = html::tags(&page).find(|tag| tag.is("body") || (tag.is("head") && tag.kind == TagKind::End));
    if let Some(at) = end.map(|tag| tag.span.start) {
        page.insert_str(at, element);
    }
    page
}

/// Adds a class to every ancestor of the page's sheets or booklet, from `<body>` down.
pub fn mark_holders(page: String) -> String {
    PRINTED_ALONE.into_iter().fold(page, mark_holders_of)
}

fn mark_holders_of(page: String, class: &str) -> String {
    if !page.contains(class) {
        return page;
    }
    let mut open: Vec<Tag> = Vec::new();
    let mut edits = Vec::new();
    for tag in html::tags(&page).skip_while(|tag| !tag.is("body")) {
        match tag.kind {
            TagKind::Start if !tag.is_void() => {
                if tag.has_class(class) {
                    edits.extend(open.iter().map(|holder| with_holder_class(holder, class)));
                }
                open.push(tag);
            }
            TagKind::End => {
                let start = open.iter().rposition(|start| start.is(tag.name));
                open.truncate(start.unwrap_or(open.len()));
            }
            _ => {}
        }
    }
    // Two groups of sheets share some of their ancestors.
    edits.sort_by_key(|(span, _)| span.start);
    edits.dedup();
    html::replace(&page, edits)
}

fn with_holder_class(tag: &Tag, held: &str) -> (Range<usize>, String) {
    match tag.attributes().find(|attribute| attribute.name.eq_ignore_ascii_case("class")) {
        Some(class) => (class.span, format!("class=\"{} holds-{held}\"", class.value)),
        None => (tag.name_end()..tag.name_end(), format!(" class=\"holds-{held}\"")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_ancestors_of_sheets_are_marked() {
        let page = "<html><body class=a><p>sheets</p><main><br><div class='x sheets'></div><i class=sheets></i></main>";
        let expected = "<html><body class=\"a holds-sheets\"><p>sheets</p><main class=\"holds-sheets\"><br>\
            <div class='x sheets'></div><i class=sheets></i></main>";
        assert_eq!(mark_holders(page.to_owned()), expected);
    }

    #[test]
    fn the_head_may_lack_its_end_tag() {
        assert_eq!(add_to_head("<head></head><body>".to_owned(), "<x>"), "<head><x></head><body>");
        assert_eq!(add_to_head("<title></title><body>".to_owned(), "<x>"), "<title></title><x><body>");
    }
}

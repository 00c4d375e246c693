//! Adds markup for two things that CSS in older browsers cannot detect: that scripts are off, and which elements
//! contain the printable sheets. It edits the rendered page, so it works with any layout.

use std::ops::Range;

use super::Assets;
use super::styles::NO_SCRIPT_STYLES;
use crate::diagnostic::Diagnostic;
use crate::html::{self, Tag, TagKind};
use crate::site::Language;

/// The class of the element whose children are the only things to print.
const SHEETS: &str = "sheets";
/// The class given to each of its ancestors.
const HOLDS_SHEETS: &str = "holds-sheets";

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

/// Adds a class to every ancestor of the page's sheets, from `<body>` down.
pub fn mark_sheet_holders(page: String) -> String {
    if !page.contains(SHEETS) {
        return page;
    }
    let mut open: Vec<Tag> = Vec::new();
    let mut edits = Vec::new();
    for tag in html::tags(&page).skip_while(|tag| !tag.is("body")) {
        match tag.kind {
            TagKind::Start if !tag.is_void() => {
                if has_class(&tag, SHEETS) {
                    edits.extend(open.iter().map(with_holder_class));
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

fn has_class(tag: &Tag, name: &str) -> bool {
    tag.attribute("class").is_some_and(|names| names.split_ascii_whitespace().any(|class| class == name))
}

fn with_holder_class(tag: &Tag) -> (Range<usize>, String) {
    match tag.attributes().find(|attribute| attribute.name.eq_ignore_ascii_case("class")) {
        Some(class) => (class.span, format!("class=\"{} {HOLDS_SHEETS}\"", class.value)),
        None => {
            let after_name = tag.span.start + "<".len() + tag.name.len();
            (after_name..after_name, format!(" class=\"{HOLDS_SHEETS}\""))
        }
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
        assert_eq!(mark_sheet_holders(page.to_owned()), expected);
    }

    #[test]
    fn the_head_may_lack_its_end_tag() {
        assert_eq!(add_to_head("<head></head><body>".to_owned(), "<x>"), "<head><x></head><body>");
        assert_eq!(add_to_head("<title></title><body>".to_owned(), "<x>"), "<title></title><x><body>");
    }
}

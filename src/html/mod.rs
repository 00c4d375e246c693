//! HTML as text: escaping it, and finding its tags by position so that they can be checked or replaced in place.

mod ids;
mod links;
mod tags;

pub use html_escape::decode_html_entities as unescape;
pub use ids::prefix_ids;
pub use links::links;
pub use tags::{Attribute, Tag, TagKind, has_optional_end, tags, title_end};

/// Escapes `text` for use between tags or inside a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    // Writing to a `String` cannot fail.
    let _ = pulldown_cmark_escape::escape_html(&mut escaped, text);
    escaped
}

/// JSON that cannot end the `<script>` around it.
pub fn script_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default().replace('<', "\\u003c")
}

/// `html` with each span replaced. The spans must be in order and must not overlap.
pub fn replace(html: &str, edits: impl IntoIterator<Item = (std::ops::Range<usize>, String)>) -> String {
    let mut edited = String::with_capacity(html.len());
    let mut copied = 0;
    for (span, text) in edits {
        edited.extend([&html[copied..span.start], &text]);
        copied = span.end;
    }
    edited.push_str(&html[copied..]);
    edited.shrink_to_fit();
    edited
}

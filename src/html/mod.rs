//! HTML as text: escaping it, and finding its tags by position so that they can be checked or replaced in place.

mod tags;

use std::borrow::Cow;

pub use tags::{Attribute, Tag, TagKind, tags};

/// `text` made safe between tags and inside a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    // Writing to a `String` cannot fail.
    let _ = pulldown_cmark_escape::escape_html(&mut escaped, text);
    escaped
}

/// Undoes the escapes that an address can meet in an attribute.
pub fn unescape(text: &str) -> Cow<'_, str> {
    const ESCAPES: [(&str, &str); 6] =
        [("&quot;", "\""), ("&#39;", "'"), ("&#x27;", "'"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
    if !text.contains('&') {
        return text.into();
    }
    ESCAPES.iter().fold(text.to_owned(), |text, (escape, plain)| text.replace(escape, plain)).into()
}

/// JSON that cannot end the `<script>` around it.
pub fn script_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default().replace('<', "\\u003c")
}

/// `html` with an end tag for each self-closed element, since the minifier loses the end tag that follows one.
pub fn with_end_tags(html: String) -> String {
    if !html.contains("/>") {
        return html;
    }
    let self_closed = tags(&html).filter(|tag| tag.kind == TagKind::SelfClosed && !tag.is_void());
    let edits = self_closed.map(|tag| (tag.span.end - "/>".len()..tag.span.end, format!("></{}>", tag.name)));
    replace(&html, edits)
}

/// `html` with each span replaced. The spans come in order and do not overlap.
pub fn replace(html: &str, edits: impl IntoIterator<Item = (std::ops::Range<usize>, String)>) -> String {
    let mut edited = String::with_capacity(html.len());
    let mut copied = 0;
    for (span, text) in edits {
        edited.extend([&html[copied..span.start], &text]);
        copied = span.end;
    }
    edited + &html[copied..]
}

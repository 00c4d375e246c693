//! Makes a finished page smaller without changing what a browser makes of it.

mod prose;

use std::borrow::Cow;

use crate::html::{self, TagKind};
use crate::source::Bytes;

pub fn minify(html: &str) -> Bytes {
    with_quoted_social_tags(prose::around(&with_end_tags(html), library)).into()
}

fn library(html: &[u8]) -> Vec<u8> {
    let settings = minify_html::Cfg {
        keep_closing_tags: true,
        keep_html_and_head_opening_tags: true,
        keep_input_type_text_attr: true,
        ..Default::default()
    };
    minify_html::minify(html, &settings)
}

/// `html` with an end tag for each self-closed element, since the minifier loses the end tag that follows one.
fn with_end_tags(html: &str) -> Cow<'_, str> {
    if !html.contains("/>") {
        return html.into();
    }
    let self_closed = html::tags(html).filter(|tag| tag.kind == TagKind::SelfClosed && !tag.is_void());
    let edits = self_closed.map(|tag| (tag.span.end - "/>".len()..tag.span.end, format!("></{}>", tag.name)));
    html::replace(html, edits).into()
}

/// Puts back the quotes of the tags that make a link's preview. WhatsApp is reported to ignore them without.
fn with_quoted_social_tags(page: Vec<u8>) -> Vec<u8> {
    let head = &page[..memchr::memmem::find(&page, b"</head>").unwrap_or(0)];
    let Some(head) = str::from_utf8(head).ok().filter(|head| head.contains("og:")) else { return page };
    let quote = |tag: html::Tag| {
        let (key, name) = ["property", "name"].into_iter().find_map(|key| Some((key, tag.attribute(key)?)))?;
        let content = tag.attribute("content")?.replace('"', "&quot;");
        let is_social = tag.is("meta") && (name.starts_with("og:") || name.starts_with("twitter:"));
        is_social.then(|| (tag.span, format!("<meta {key}=\"{name}\" content=\"{content}\">")))
    };
    let quoted = html::replace(head, html::tags(head).filter_map(quote));
    [quoted.as_bytes(), &page[head.len()..]].concat()
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use scraper::{ElementRef, Html, Node};

    use super::minify;
    use crate::site::{Options, Site};
    use crate::source::builtin;

    /// One line for each element and text. Spaces count only in `<pre>` and between the words of a text.
    fn outline(element: ElementRef, depth: usize, lines: &mut Vec<String>) {
        let is_preformatted =
            element.ancestors().chain([*element]).filter_map(ElementRef::wrap).any(|e| e.value().name() == "pre");
        let words = |text: &str| text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        let mut attributes: Vec<_> = element.value().attrs().map(|(name, value)| (name, words(value))).collect();
        // These mean the same as no attribute.
        attributes.retain(|(name, value)| {
            !matches!((*name, value.as_str()), ("class" | "value" | "style" | "d", "") | ("type", "submit"))
        });
        attributes.sort();
        lines.push(format!("{depth} <{}> {attributes:?}", element.value().name()));
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (_, Some(child)) => outline(child, depth + 1, lines),
                (Node::Text(html), _) if element.value().name() == "noscript" => lines.extend(tree(html)),
                (Node::Text(text), _) if is_preformatted => lines.push(format!("{depth} {}", &**text)),
                (Node::Text(text), _) if !words(text).is_empty() => lines.push(format!("{depth} {}", words(text))),
                // The content of a <template>.
                (Node::Fragment, _) => {
                    child.children().filter_map(ElementRef::wrap).for_each(|child| outline(child, depth + 1, lines));
                }
                _ => {}
            }
        }
    }

    fn tree(html: &str) -> Vec<String> {
        let mut lines = Vec::new();
        outline(Html::parse_document(html).root_element(), 0, &mut lines);
        lines
    }

    #[test]
    fn every_shipped_page_has_the_same_tree_before_and_after() {
        let templates = builtin::templates();
        let theme = crate::render::Theme::load(&templates, &mut Vec::new());
        let options = Options { base_url: "https://example.org/".parse().ok(), ..Options::default() };
        let site = Site::assemble(builtin::content(), &templates, &options, &mut Vec::new());
        let pages = Mutex::new(Vec::new());
        crate::render::render(&site, &theme, &|html| pages.lock().unwrap().push(html.to_owned()), &mut Vec::new());
        let pages = pages.into_inner().unwrap();
        assert_eq!(pages.len(), site.pages().count());
        for html in pages {
            let (before, after) = (tree(&html), tree(str::from_utf8(&minify(&html)).unwrap()));
            assert_eq!(before.iter().zip(&after).find(|(before, after)| before != after), None, "in {}", before[0]);
            assert_eq!(before.len(), after.len(), "in {}", before[0]);
        }
    }
}

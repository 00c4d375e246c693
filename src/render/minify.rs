//! Makes a finished page smaller without changing what a browser makes of it.

use std::borrow::Cow;

use html_minifier::HTMLMinifier;

use crate::html::{self, TagKind};
use crate::source::Bytes;

/// A page that ends inside a tag or a comment is left as it is.
pub fn minify(html: &str) -> Bytes {
    let html = with_end_tags(html);
    let mut minifier = HTMLMinifier::new();
    minifier.set_minify_css(false);
    minifier.set_minify_js(false);
    let minified = minifier.digest(&*html).and_then(|()| minifier.into_html());
    minified.map_or_else(|_| html.into_owned().into(), Bytes::from)
}

/// `html` with an end tag for each self-closed element, since a browser would leave `<a id="top"/>` open.
fn with_end_tags(html: &str) -> Cow<'_, str> {
    if !html.contains("/>") {
        return html.into();
    }
    let self_closed = html::tags(html).filter(|tag| tag.kind == TagKind::SelfClosed && !tag.is_void());
    let edits = self_closed.map(|tag| (tag.span.end - "/>".len()..tag.span.end, format!("></{}>", tag.name)));
    html::replace(html, edits).into()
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
    fn a_self_closed_element_ends_where_it_stands() {
        assert_eq!(minify("<a id='top'/>a  <br/>b"), "<a id='top'></a>a <br/>b");
    }

    #[test]
    fn a_page_that_ends_inside_a_tag_loses_nothing() {
        assert_eq!(minify("a  b <p class=\"c"), "a  b <p class=\"c");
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

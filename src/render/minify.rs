//! Minifies a rendered page without changing how a browser shows it.

use crate::html::{self, Attribute, Tag, TagKind};
use crate::source::Bytes;

/// minify-html keeps text between `<%` and `%>` unchanged. U+FFFF makes our markers unique: no page can contain it.
const KEEP: [&str; 2] = ["<%\u{ffff}", "\u{ffff}%>"];
/// minify-html recurses, so a page that nests deeper is published as it is.
const MAX_DEPTH: usize = 1000;

pub fn minify(html: &str) -> Bytes {
    let settings = minify_html::Cfg {
        keep_closing_tags: true,
        keep_html_and_head_opening_tags: true,
        keep_input_type_text_attr: true,
        preserve_chevron_percent_template_syntax: true,
        ..Default::default()
    };
    let Some(prepared) = prepare(&with_windows_characters(html)) else { return html.to_owned().into() };
    let minified = minify_html::minify(prepared.as_bytes(), &settings);
    String::from_utf8_lossy(&minified).replace(KEEP[0], "").replace(KEEP[1], "").into()
}

/// Rewrites what minify-html would read differently from a browser. `None` if the page nests too deeply.
fn prepare(html: &str) -> Option<String> {
    let keep = |text: &str| [KEEP[0], text, KEEP[1]].concat();
    let mut edits = Vec::new();
    let mut open: Vec<&str> = Vec::new();
    let mut previous: Option<Tag> = None;
    for tag in html::tags(html) {
        let (start, end) = (tag.span.start, tag.span.end);
        if let Some(previous) = previous.filter(|previous| !previous.starts_raw_text()) {
            // minify-html would read `<= y` or `<3` as a tag.
            let text = &html[previous.span.end..start];
            let signs = text.match_indices('<').filter(|(at, _)| !text[at + 1..].starts_with(['!', '?']));
            edits.extend(signs.map(|(at, _)| (previous.span.end + at..previous.span.end + at + 1, "&lt;".into())));
            // minify-html would join the words of `<div><b>one</b> <i>two</i></div>`.
            let mut edges = [previous.span.end, start - 1].into_iter().rev();
            let space = edges.find(|at| html.as_bytes()[*at].is_ascii_whitespace());
            if let Some(at) = space.filter(|_| previous.is_inline() && tag.is_inline()) {
                edits.push((at..at + 1, keep(&html[at..=at])));
            }
        }
        // minify-html drops every end tag until it finds the innermost element's, so omitted ones must be added.
        match tag.kind {
            _ if must_stay(&tag) => edits.push((start..end, keep(&html[start..end]))),
            _ if tag.is_void() => {}
            TagKind::SelfClosed => edits.push((end - "/>".len()..end, format!("></{}>", tag.name))),
            TagKind::Start => {
                open.pop_if(|name| tag.is(name) && html::has_optional_end(name));
                open.push(tag.name);
            }
            TagKind::End => {
                let closed = open.drain(open.iter().rposition(|name| tag.is(name)).unwrap_or(open.len())..);
                edits.extend(closed.skip(1).rev().map(|name| (start..start, format!("</{name}>"))));
            }
            TagKind::Unfinished => {}
        }
        if open.len() > MAX_DEPTH {
            return None;
        }
        previous = Some(tag);
    }
    edits.sort_by_key(|(span, _)| span.start);
    Some(html::replace(html, edits))
}

fn must_stay(tag: &Tag) -> bool {
    // WhatsApp is reported to ignore a link's preview if these attributes lose their quotes.
    let is_social = |found: Attribute| found.value.starts_with("og:") || found.value.starts_with("twitter:");
    // minify-html would remove it, and a checkbox with no value sends "on".
    let is_empty_value = |found: Attribute| found.name == "value" && found.value.is_empty();
    (tag.is("meta") && tag.attributes().any(is_social)) || (tag.is("input") && tag.attributes().any(is_empty_value))
}

/// Word writes a dash as `&#150;`. Browsers read 128 to 159 as Windows-1252, and minify-html as control characters.
fn with_windows_characters(html: &str) -> String {
    let edits = html.match_indices("&#1").filter_map(|(at, _)| {
        let span = at..at + "&#150;".len();
        let number = html.get(span.clone())?["&#".len()..].strip_suffix(';')?.parse().ok()?;
        (128..160).contains(&number).then(|| (span, encoding_rs::WINDOWS_1252.decode(&[number]).0.into_owned()))
    });
    html::replace(html, edits)
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use scraper::{ElementRef, Html, Node};

    use super::minify;
    use crate::site::{Options, Site};
    use crate::source::builtin;

    /// A space beside one of these, or at either end of its content, is never shown.
    const BLOCKS: &str = "article aside blockquote body br caption dd details dialog div dl dt fieldset figcaption figure \
        footer form h1 h2 h3 h4 h5 h6 head header hr html legend li main nav ol optgroup option p pre section summary \
        table tbody td tfoot th thead tr ul";
    /// A space at either end of these elements' content is never shown.
    const BOXES: [&str; 5] = ["button", "select", "svg", "template", "noscript"];

    /// The tags and words of a page, with a " " for each space that a browser would show by default.
    #[derive(Default)]
    struct Outline {
        items: Vec<String>,
        is_in_line: bool,
        /// The index in `items` of a space that is shown only if something follows it on the line.
        space: Option<usize>,
    }

    impl Outline {
        fn of(html: &str) -> Vec<String> {
            let mut outline = Self::default();
            outline.element(Html::parse_document(html).root_element());
            outline.items
        }

        fn element(&mut self, element: ElementRef) {
            let name = element.value().name();
            let is_within = |names: &[&str]| {
                element
                    .ancestors()
                    .chain([*element])
                    .filter_map(ElementRef::wrap)
                    .any(|e| names.contains(&e.value().name()))
            };
            let is_block = BLOCKS.split(' ').any(|block| block == name);
            let is_box = BOXES.contains(&name) || ["img", "input", "textarea"].contains(&name);
            let words = |text: &str| text.split_ascii_whitespace().collect::<String>();
            let mut attributes: Vec<_> = element.value().attrs().map(|(name, value)| (name, words(value))).collect();
            // These mean the same as no attribute.
            attributes.retain(|(name, value)| {
                !matches!((*name, value.as_str()), ("class" | "style" | "d", "") | ("type", "submit"))
            });
            attributes.sort();
            if is_box {
                self.show();
            }
            self.is_in_line &= !is_block && !is_box;
            self.space = self.space.filter(|_| !is_block);
            self.items.push(format!("<{name}> {attributes:?}"));
            // The content of a <template> is in a fragment.
            let inside = element.first_child().filter(|child| child.value().is_fragment()).unwrap_or(*element);
            for child in inside.children() {
                match (child.value(), ElementRef::wrap(child)) {
                    (_, Some(child)) => self.element(child),
                    (Node::Text(html), _) if name == "noscript" => self.items.extend(Self::of(html)),
                    (Node::Text(text), _) if is_within(&["pre", "code", "textarea"]) => self.word(text),
                    (Node::Text(_), _) if name == "head" => {}
                    (Node::Text(text), _) if ["script", "style"].contains(&name) => self.items.push(text.trim().into()),
                    (Node::Text(text), _) if text.trim().is_empty() && is_within(&["svg"]) && !is_within(&["text"]) => {
                    }
                    (Node::Text(text), _) => self.text(text),
                    _ => {}
                }
            }
            self.items.push(format!("</{name}>"));
            if is_block || is_box {
                (self.is_in_line, self.space) = (is_box, None);
            }
        }

        fn text(&mut self, text: &str) {
            for (index, word) in text.split([' ', '\t', '\n']).enumerate() {
                if index > 0 && self.is_in_line {
                    self.space.get_or_insert(self.items.len());
                }
                if !word.is_empty() {
                    self.word(word);
                }
            }
        }

        fn word(&mut self, word: &str) {
            self.show();
            self.items.push(word.into());
        }

        fn show(&mut self) {
            self.space.take().into_iter().for_each(|at| self.items.insert(at, " ".into()));
            self.is_in_line = true;
        }
    }

    fn difference(html: &str) -> Option<String> {
        let (before, after) = (Outline::of(html), Outline::of(str::from_utf8(&minify(html)).unwrap()));
        let at = (0..=before.len()).find(|at| before.get(*at) != after.get(*at))?;
        let around = |items: &[String]| items[at.saturating_sub(3)..items.len().min(at + 3)].join("|");
        Some(format!("{}\n  became {}", around(&before), around(&after)))
    }

    #[test]
    fn a_self_closed_element_ends_where_it_stands() {
        assert_eq!(minify("<p><a id='top'/>a  <br/>b</p>"), "<p><a id=top></a>a <br>b</p>");
    }

    #[test]
    fn html_that_authors_type_keeps_its_text_and_shape() {
        for html in [
            "<div><b>w</b> x <= y<i>z</i>, a <3 b, 5 <% 6 <!-- a < b --></div>",
            "<div><b>one</b> <i>two</i>\n<label>three </label><input></div>",
            "<p><code> a   b </code></p><pre>\n\n a  <b>b</b>  <b>c</b></pre><textarea> a <= b </textarea>",
            "<div><x-a>one</x-a> <tt>two</tt> <!-- c --><b>three</b> <progress></progress></div>",
            "<p title='1 &#150; 2'>&#128;5 &#147;a&#148; &#160;&#1234;</p>",
            "<select><option value=''>a</option></select><input type=checkbox value=''>",
            "<ul><li>a<li>b<ol type=A><li><p>c</ol></ul><dl><dt>d</dl>",
            "<table><tr><td>a<td>b<tr><td>c</table>",
            "<p>a <math><mi>x</mi><mspace/></math> b</p><script>a <= b</script>",
        ] {
            assert_eq!(difference(&format!("<main>{html}</main><footer>end</footer>")), None);
        }
    }

    #[test]
    fn a_very_deep_page_is_left_as_it_is() {
        let html = "<div> ".repeat(100_000);
        assert!(minify(&html) == html);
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
        assert_eq!(pages.iter().find_map(|html| difference(html)), None);
    }
}

//! Finds the tags in HTML, with their positions. It builds no tree and copies nothing.

use std::iter::successors;
use std::ops::Range;

const VOID: [&str; 13] =
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"];
/// Elements that are not part of a line of text, so a space beside one is never visible.
#[rustfmt::skip]
const NOT_INLINE: [&str; 53] = [
    "address", "article", "aside", "blockquote", "body", "br", "caption", "col", "colgroup", "dd", "details", "dialog",
    "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "head",
    "header", "hr", "html", "legend", "li", "link", "main", "menu", "meta", "nav", "ol", "optgroup", "option", "p",
    "pre", "section", "summary", "table", "tbody", "td", "tfoot", "th", "thead", "title", "tr", "ul",
];
const OPTIONAL_END: [&str; 11] = ["p", "li", "dt", "dd", "tr", "td", "th", "thead", "tbody", "tfoot", "option"];
/// Elements whose content is text, even if it looks like tags.
const RAW_TEXT: [&str; 4] = ["script", "style", "textarea", "title"];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TagKind {
    Start,
    End,
    SelfClosed,
    /// A tag or comment cut off by the end of the text. Its span is only the `<`.
    Unfinished,
}

#[derive(Clone)]
pub struct Tag<'a> {
    pub kind: TagKind,
    pub name: &'a str,
    pub span: Range<usize>,
    html: &'a str,
}

pub struct Attribute<'a> {
    pub name: &'a str,
    /// As written, without its quotes.
    pub value: &'a str,
    /// From the name to the closing quote.
    pub span: Range<usize>,
}

impl<'a> Tag<'a> {
    #[inline]
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn is_void(&self) -> bool {
        VOID.iter().any(|name| self.is(name))
    }

    pub fn is_inline(&self) -> bool {
        !NOT_INLINE.iter().any(|name| self.is(name))
    }

    /// Whether everything up to this element's end tag is text.
    #[inline]
    pub fn starts_raw_text(&self) -> bool {
        self.kind == TagKind::Start && RAW_TEXT.iter().any(|name| self.is(name))
    }

    /// The text inside an element such as `<style>`. Empty for any other tag.
    pub fn raw_text(&self) -> &'a str {
        if !self.starts_raw_text() {
            return "";
        }
        &self.html[self.span.end..end_of_raw_text(self.html, self).unwrap_or(self.html.len())]
    }

    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'a>> + use<'a> {
        let has_any = matches!(self.kind, TagKind::Start | TagKind::SelfClosed);
        attributes(self.html, if has_any { self.name_end() } else { self.html.len() })
    }

    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        self.attributes().find(|attribute| attribute.name.eq_ignore_ascii_case(name)).map(|found| found.value)
    }

    pub fn has_class(&self, name: &str) -> bool {
        self.attribute("class").is_some_and(|names| names.split_ascii_whitespace().any(|class| class == name))
    }

    /// The position just after its name, where an attribute can be inserted.
    pub fn name_end(&self) -> usize {
        self.span.start + "<".len() + self.name.len()
    }

    /// Advances `rest`, the tags after this one, to the tag that closes it, and returns that tag's span.
    pub fn end_tag(&self, rest: &mut impl Iterator<Item = Tag<'a>>) -> Range<usize> {
        let mut end = self.span.end..self.span.end;
        let mut depth = usize::from(self.kind == TagKind::Start && !self.is_void());
        while depth > 0
            && let Some(tag) = rest.next()
        {
            match tag.kind {
                TagKind::Start if tag.is(self.name) => depth += 1,
                TagKind::End if tag.is(self.name) => depth -= 1,
                _ => {}
            }
            end = tag.span;
        }
        end
    }
}

/// Whether a browser closes the element `name` by itself.
pub fn has_optional_end(name: &str) -> bool {
    OPTIONAL_END.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// The position just after the first `<h1>` element.
pub fn title_end(html: &str) -> Option<usize> {
    tags(html).find(|tag| tag.is("h1") && tag.kind == TagKind::End).map(|tag| tag.span.end)
}

#[derive(Clone)]
pub struct Tags<'a> {
    html: &'a str,
    /// Where the search for the next tag starts.
    from: usize,
}

pub fn tags(html: &str) -> Tags<'_> {
    Tags { html, from: 0 }
}

impl<'a> Iterator for Tags<'a> {
    type Item = Tag<'a>;

    fn next(&mut self) -> Option<Tag<'a>> {
        let tag = next_tag(self.html, self.from)?;
        self.from = match tag.kind {
            TagKind::Unfinished => self.html.len(),
            _ if tag.starts_raw_text() => end_of_raw_text(self.html, &tag).unwrap_or(self.html.len()),
            _ => tag.span.end,
        };
        Some(tag)
    }
}

fn next_tag(html: &str, mut from: usize) -> Option<Tag<'_>> {
    loop {
        let start = from + memchr::memchr(b'<', &html.as_bytes()[from..])?;
        let unfinished = Tag { kind: TagKind::Unfinished, name: "", span: start..start + 1, html };
        from = start + 1;
        match &html.as_bytes()[from..] {
            [b'!', b'-', b'-', ..] => match html[from..].find("-->") {
                Some(length) => from += length,
                None => return Some(unfinished),
            },
            [b'/', first, ..] | [first, ..] if first.is_ascii_alphabetic() => {
                return Some(tag_at(html, start).unwrap_or(unfinished));
            }
            _ => {}
        }
    }
}

/// `None` if the text ends inside the tag.
fn tag_at(html: &str, start: usize) -> Option<Tag<'_>> {
    let bytes = html.as_bytes();
    let is_end = bytes[start + 1] == b'/';
    let name_start = start + 1 + usize::from(is_end);
    let name_end = skip(bytes, name_start, |byte| !is_separator(byte) && byte != b'>');
    let last_attribute = if *bytes.get(name_end)? == b'>' { None } else { attributes(html, name_end).last() };
    let attributes_end = last_attribute.map_or(name_end, |last| last.span.end);
    let end = skip(bytes, attributes_end, is_separator) + 1;
    let kind = match bytes.get(attributes_end..end)? {
        _ if is_end => TagKind::End,
        [.., b'/', b'>'] => TagKind::SelfClosed,
        _ => TagKind::Start,
    };
    Some(Tag { kind, name: &html[name_start..name_end], span: start..end, html })
}

fn attributes(html: &str, from: usize) -> impl Iterator<Item = Attribute<'_>> {
    successors(attribute(html, from), move |previous| attribute(html, previous.span.end))
}

fn attribute(html: &str, from: usize) -> Option<Attribute<'_>> {
    let bytes = html.as_bytes();
    let start = skip(bytes, from, is_separator);
    bytes.get(start).filter(|byte| **byte != b'>')?;
    let name_end = skip(bytes, start + 1, |byte| !is_separator(byte) && byte != b'>' && byte != b'=');
    let name = &html[start..name_end];
    let equals = skip(bytes, name_end, |byte| byte.is_ascii_whitespace());
    if bytes.get(equals) != Some(&b'=') {
        return Some(Attribute { name, value: "", span: start..name_end });
    }
    let opening = skip(bytes, equals + 1, |byte| byte.is_ascii_whitespace());
    let (value, end) = match bytes.get(opening) {
        Some(&quote @ (b'"' | b'\'')) => {
            let closing =
                memchr::memchr(quote, &bytes[opening + 1..]).map_or(bytes.len(), |length| opening + 1 + length);
            (opening + 1..closing, bytes.len().min(closing + 1))
        }
        _ => {
            let end = skip(bytes, opening, |byte| !byte.is_ascii_whitespace() && byte != b'>');
            (opening..end, end)
        }
    };
    Some(Attribute { name, value: &html[value], span: start..end })
}

fn end_of_raw_text(html: &str, tag: &Tag) -> Option<usize> {
    let mut ends = html[tag.span.end..].match_indices("</").map(|(offset, _)| tag.span.end + offset);
    ends.find(|end| html[end + "</".len()..].get(..tag.name.len()).is_some_and(|name| tag.is(name)))
}

fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == b'/'
}

fn skip(bytes: &[u8], from: usize, over: impl Fn(u8) -> bool) -> usize {
    // Authors use debug builds, where this loop is several times faster than iterators.
    let mut at = from;
    while at < bytes.len() && over(bytes[at]) {
        at += 1;
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_are_found_as_a_browser_finds_them() {
        let html = "a < b <A href=x/ title='>'><!-- <i> --><script>'<b>'</script><path d=\"M0\"/></a><p class=\"";
        let found: Vec<_> = tags(html).map(|tag| (tag.kind, tag.name)).collect();
        use TagKind::*;
        let expected =
            [(Start, "A"), (Start, "script"), (End, "script"), (SelfClosed, "path"), (End, "a"), (Unfinished, "")];
        assert_eq!(found, expected);
        let link = tags(html).next().unwrap();
        assert_eq!((link.attribute("HREF"), link.attribute("title")), (Some("x/"), Some(">")));
    }
}

//! Finds the tags in HTML, with their positions. It builds no tree and copies nothing.

use std::ops::Range;

const VOID: [&str; 13] =
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"];
/// Elements whose content is text, however much it looks like tags.
const RAW_TEXT: [&str; 4] = ["script", "style", "textarea", "title"];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TagKind {
    Start,
    End,
    SelfClosed,
    /// A tag or comment that the text ends inside of. Its span is the `<` alone.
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
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn is_void(&self) -> bool {
        VOID.iter().any(|name| self.is(name))
    }

    /// Whether no tag can follow until this one's end.
    pub fn starts_raw_text(&self) -> bool {
        self.kind == TagKind::Start && RAW_TEXT.iter().any(|name| self.is(name))
    }

    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'a>> + use<'a> {
        let (html, mut at) = (self.html, self.span.start + 1 + self.name.len());
        let has_any = matches!(self.kind, TagKind::Start | TagKind::SelfClosed);
        std::iter::from_fn(move || attribute(html, at).filter(|_| has_any).inspect(|found| at = found.span.end))
    }

    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        self.attributes().find(|attribute| attribute.name.eq_ignore_ascii_case(name)).map(|found| found.value)
    }
}

pub fn tags(html: &str) -> impl Iterator<Item = Tag<'_>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let tag = next_tag(html, at)?;
        at = match tag.kind {
            TagKind::Unfinished => html.len(),
            _ if tag.starts_raw_text() => end_of_raw_text(html, &tag),
            _ => tag.span.end,
        };
        Some(tag)
    })
}

fn next_tag(html: &str, mut from: usize) -> Option<Tag<'_>> {
    let bytes = html.as_bytes();
    loop {
        let start = from + memchr::memchr(b'<', &bytes[from..])?;
        let unfinished = Some(Tag { kind: TagKind::Unfinished, name: "", span: start..start + 1, html });
        let closing = bytes.get(start + 1) == Some(&b'/');
        let name_start = start + 1 + usize::from(closing);
        from = start + 1;
        if html[start..].starts_with("<!--") {
            let Some(length) = html[start + 2..].find("-->") else { return unfinished };
            from = start + 2 + length;
        } else if bytes.get(name_start).is_some_and(u8::is_ascii_alphabetic) {
            let name_end = skip(bytes, name_start, |byte| !is_separator(byte) && byte != b'>');
            let mut last = name_end;
            while let Some(found) = attribute(html, last) {
                last = found.span.end;
            }
            let end = skip(bytes, last, is_separator);
            let kind = match (bytes.get(end), closing) {
                (None, _) => return unfinished,
                (_, true) => TagKind::End,
                _ if end > last && bytes[end - 1] == b'/' => TagKind::SelfClosed,
                _ => TagKind::Start,
            };
            return Some(Tag { kind, name: &html[name_start..name_end], span: start..end + 1, html });
        }
    }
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

fn end_of_raw_text(html: &str, tag: &Tag) -> usize {
    let names_it = |at: &usize| html.get(at + 2..at + 2 + tag.name.len()).is_some_and(|name| tag.is(name));
    let ends = html[tag.span.end..].match_indices("</").map(|(offset, _)| tag.span.end + offset);
    ends.into_iter().find(names_it).unwrap_or(html.len())
}

fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == b'/'
}

fn skip(bytes: &[u8], from: usize, over: impl Fn(u8) -> bool) -> usize {
    from + bytes[from..].iter().take_while(|byte| over(**byte)).count()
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

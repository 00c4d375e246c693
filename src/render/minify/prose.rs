//! Spares the minifier the stretches of a page that it would only copy. They are most of the page, and of its time.

use std::iter::successors;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::{memchr2, memchr3, memmem};

use crate::html::{self, TagKind};

/// On each side of a stretch's number. No UTF-8 holds it, so neither does the page.
const MARK: u8 = 0xff;
const FORM_FEED: u8 = 0x0c;
/// A shorter stretch costs more to set aside than to minify.
const SHORTEST: usize = 32;

/// What `minify` makes of `page`, though it sees only a number in place of each such stretch.
pub fn around(page: &str, minify: impl Fn(&[u8]) -> Vec<u8>) -> Vec<u8> {
    let (stretches, page) = (stretches(page), page.as_bytes());
    let (mut outline, mut copied) = (Vec::with_capacity(page.len()), 0);
    for (number, stretch) in stretches.iter().enumerate() {
        for part in [&page[copied..stretch.start], &[MARK], number.to_string().as_bytes(), &[MARK]] {
            outline.extend_from_slice(part);
        }
        copied = stretch.end;
    }
    outline.extend_from_slice(&page[copied..]);

    let stretch = |digits: &[u8]| {
        let number: usize = str::from_utf8(digits).ok()?.parse().ok()?;
        page.get(stretches.get(number)?.clone())
    };
    let minified = minify(&outline);
    // Markup and numbers take turns.
    let parts = minified.split(|byte| *byte == MARK).enumerate();
    let parts = parts.filter_map(|(index, part)| if index % 2 == 0 { Some(part) } else { stretch(part) });
    parts.collect::<Vec<_>>().concat()
}

/// What has nothing to escape and no space to drop: the content of a run of elements, or else a text between two tags.
fn stretches(page: &str) -> Vec<Range<usize>> {
    let (mut found, mut from) = (Vec::new(), 0);
    let mut tags = html::tags(page);
    while let Some(tag) = tags.next() {
        let text = page[from..tag.span.start].trim_ascii_end();
        let words = text.trim_ascii_start();
        if words.len() >= SHORTEST && is_plain(words) && memchr2(b'<', b'>', words.as_bytes()).is_none() {
            found.push(from + text.len() - words.len()..from + text.len());
        }
        from = tag.span.end;
        if tag.kind == TagKind::Start
            && let Some(end) = end_of_run(page, from, tag.name).filter(|end| end - from >= SHORTEST)
        {
            found.push(from..end);
            from = end;
            tags.skip_to(end);
        }
    }
    found
}

fn is_plain(text: &str) -> bool {
    static DROPPABLE_SPACES: LazyLock<[memmem::Finder; 2]> = LazyLock::new(|| ["  ", "> <"].map(memmem::Finder::new));
    let bytes = text.as_bytes();
    memchr3(b'\n', b'\r', b'\t', bytes).is_none()
        && memchr2(b'&', FORM_FEED, bytes).is_none()
        && DROPPABLE_SPACES.iter().all(|spaces| spaces.find(bytes).is_none())
}

/// Where the plain content that starts at `start` ends, taking in that of each bare `name` that follows at once.
fn end_of_run(page: &str, start: usize, name: &str) -> Option<usize> {
    if bare_children(name).is_empty() {
        return None;
    }
    let end_of_plain = |start| {
        let Range { end, .. } = bare_content(page, start, name)?;
        is_plain(&page[start..end]).then_some(end)
    };
    let next_start = |end: usize| {
        let next = page[end + "</>".len() + name.len()..].strip_prefix('<')?.strip_prefix(name)?.strip_prefix('>')?;
        Some(page.len() - next.len())
    };
    successors(end_of_plain(start), |end| end_of_plain(next_start(*end)?)).last()
}

/// The elements that the minifier leaves as they are inside a `parent`, if they have no attribute.
fn bare_children(parent: &str) -> &'static [&'static str] {
    match parent {
        "tr" => &["td"],
        "p" | "li" | "td" => &["em", "strong", "code", "kbd"],
        _ => &[],
    }
}

/// The content that starts at `start`, if it has only text and [`bare_children`], and no space at any element's ends.
fn bare_content(page: &str, start: usize, name: &str) -> Option<Range<usize>> {
    let mut at = start;
    loop {
        let text_end = at + memchr2(b'<', b'>', &page.as_bytes()[at..])?;
        let after = page[text_end..].strip_prefix('<')?;
        let tag = &after[..after.bytes().position(|byte| byte == b'>')?];
        if tag.strip_prefix('/') == Some(name) {
            let content = &page[start..text_end];
            return (content.trim_ascii() == content).then_some(start..text_end);
        }
        let child = bare_children(name).iter().find(|child| **child == tag)?;
        let content = bare_content(page, text_end + "<>".len() + child.len(), child)?;
        at = content.end + "</>".len() + child.len();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::library;
    use super::*;

    const PROSE: &str = "It's the \"smallest\" disc, número 1, that moves";
    const PIECES: &str = "<p>|</p>|<pre>|</pre>|<em>|</em>|<li>|<td>|<tr>|<ul>|<svg>|</svg>|<script>|</script>|<title>|</title>|\
        <textarea>|</textarea>|<a title='x > y' href=\"a\">|<!--|-->|<br>| |  |\n|\u{c}|&|&amp;|amp;|&#255;|7|<|>";

    /// And that the page comes back whole.
    fn assert_minifier_sees(page: &str, outline: &[u8]) {
        let minify = |seen: &[u8]| {
            assert_eq!(seen, outline);
            seen.to_vec()
        };
        assert_eq!(around(page, minify), page.as_bytes());
    }

    #[test]
    fn plain_text_never_reaches_the_minifier() {
        let page = format!("<p> {PROSE} </p>");
        assert_minifier_sees(&page, b"<p> \xff0\xff </p>");
    }

    #[test]
    fn nor_do_the_bare_elements_of_a_paragraph_or_a_row() {
        let page = format!("<p>{PROSE} <em>a</em>.</p><tr><td><code>{PROSE}</code></td><td></td></tr>");
        assert_minifier_sees(&page, b"<p>\xff0\xff</p><tr>\xff1\xff</tr>");
    }

    #[test]
    fn paragraphs_that_touch_are_one_stretch() {
        let page = format!("<p>{PROSE}</p><p>a</p><p>b</p><p>c  d</p>");
        assert_minifier_sees(&page, b"<p>\xff0\xff</p><p>c  d</p>");
    }

    /// Elements that are closed as they should be, with any piece among them.
    fn page() -> impl Strategy<Value = String> {
        let piece = prop_oneof![Just(PROSE), prop::sample::select(Vec::from_iter(PIECES.split('|')))];
        let piece = prop_oneof![3 => piece, 1 => Just(" "), 1 => Just("x")].prop_map(String::from);
        let part = piece.prop_recursive(3, 12, 3, |part| {
            let name = prop::sample::select(&["p", "li", "tr", "td", "em", "strong", "code", "kbd"]);
            let element = |(name, parts): (&str, Vec<String>)| format!("<{name}>{}</{name}>", parts.concat());
            (name, prop::collection::vec(part, 0..4)).prop_map(element)
        });
        prop::collection::vec(part, 0..10).prop_map(|parts| parts.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(19), ..ProptestConfig::default() })]

        #[test]
        fn the_result_is_that_of_the_minifier_alone(page in page()) {
            prop_assert_eq!(around(&page, library), library(page.as_bytes()));
        }
    }
}

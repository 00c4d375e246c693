//! Spares the minifier the stretches of text that it would only copy. They are most of a page, and half of its time.

use std::ops::Range;

use memchr::{memchr, memchr3, memmem};

use crate::html;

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

/// The texts between two tags that have nothing to escape and no space to drop, without the spaces at their ends.
fn stretches(page: &str) -> Vec<Range<usize>> {
    let two_spaces = memmem::Finder::new("  ");
    let is_plain = |text: &[u8]| {
        memchr3(b'<', b'>', b'&', text).is_none()
            && memchr3(b'\n', b'\r', b'\t', text).is_none()
            && memchr(FORM_FEED, text).is_none()
            && two_spaces.find(text).is_none()
    };
    let (mut found, mut from) = (Vec::new(), 0);
    for tag in html::tags(page) {
        let text = page.as_bytes()[from..tag.span.start].trim_ascii_end();
        let words = text.trim_ascii_start();
        if words.len() >= SHORTEST && is_plain(words) {
            let end = from + text.len();
            found.push(end - words.len()..end);
        }
        from = tag.span.end;
    }
    found
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::library;
    use super::*;

    const PROSE: &str = "It's the \"smallest\" disc, número 1, that moves";
    const PIECES: &str = "<p>|</p>|<pre>|</pre>|<em>|</em>|<li>|<td>|<svg>|</svg>|<script>|</script>|<title>|</title>|\
        <textarea>|</textarea>|<a title='x > y' href=\"a\">|<!--|-->|<br>| |  |\n|\u{c}|&|&amp;|amp;|&#255;|7|<|>";

    #[test]
    fn plain_text_never_reaches_the_minifier() {
        let page = format!("<p> {PROSE} </p>");
        let minify = |seen: &[u8]| {
            assert_eq!(seen, b"<p> \xff0\xff </p>");
            seen.to_vec()
        };
        assert_eq!(around(&page, minify), page.as_bytes());
    }

    fn page() -> impl Strategy<Value = String> {
        let piece = prop_oneof![Just(PROSE), prop::sample::select(Vec::from_iter(PIECES.split('|')))];
        prop::collection::vec(piece, 0..14).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(19), ..ProptestConfig::default() })]

        #[test]
        fn the_result_is_that_of_the_minifier_alone(page in page()) {
            prop_assert_eq!(around(&page, library), library(page.as_bytes()));
        }
    }
}

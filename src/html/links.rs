//! Finds every URL in HTML or SVG: in attributes, in styles, and between the quotes of inline scripts.

use super::{Attribute, Tag, tags, unescape};

/// The attributes that hold one URL. `href` also counts with a prefix, as in `xlink:href`.
const URL_ATTRIBUTES: [&str; 9] =
    ["href", "src", "poster", "data", "background", "action", "formaction", "cite", "longdesc"];
/// A `<meta>` holds a URL if its name has one of these words, as `og:image` does.
const URL_META_WORDS: [&str; 7] = ["image", "video", "audio", "logo", "url", "player", "config"];
/// The types of `<script>` that may name files. Other types hold our widgets' data.
const SCRIPT_TYPES: [&str; 4] = ["module", "javascript", "importmap", "ld+json"];

/// Calls `found` with each URL, unescaped but not percent-decoded. Comments are skipped.
pub fn links(html: &str, found: &mut dyn FnMut(&str)) {
    for tag in tags(html) {
        in_tag(&tag, found);
        if let Some(document) = tag.is("iframe").then(|| tag.attribute("srcdoc")).flatten() {
            tags(&unescape(document)).for_each(|inner| in_tag(&inner, found));
        }
    }
}

fn in_tag(tag: &Tag, found: &mut dyn FnMut(&str)) {
    for attribute in tag.attributes() {
        in_attribute(&attribute, found);
    }
    if tag.is("meta") {
        in_meta(tag, found);
    } else if tag.is("style") {
        // SVG may have entities here.
        in_style(&unescape(tag.raw_text()), found);
    } else if tag.is("script")
        && tag.attribute("type").is_none_or(|kind| SCRIPT_TYPES.iter().any(|known| kind.ends_with(known)))
    {
        in_script(tag.raw_text(), found);
    }
}

fn in_attribute(&Attribute { name, value, .. }: &Attribute, found: &mut dyn FnMut(&str)) {
    let is = |known: &str| name.eq_ignore_ascii_case(known);
    let starts_with = |start: &str| name.get(..start.len()).is_some_and(|name| name.eq_ignore_ascii_case(start));
    if URL_ATTRIBUTES.into_iter().any(is) || name.ends_with(":href") {
        found(&unescape(value));
    } else if ["srcset", "imagesrcset", "data-srcset"].into_iter().any(is) {
        in_source_set(&unescape(value), found);
    } else if is("style") || value.starts_with("url(") {
        in_style(&unescape(value), found);
    } else if starts_with("on") {
        in_script(&unescape(value), found);
    } else if is("data-name") {
        // Drawing programs put a layer's name here, which is often the file name of an embedded picture.
    } else if (starts_with("data-") || is("value")) && has_extension(value) {
        found(&unescape(value));
    }
}

/// `a.png 1x, b.png 2x`. A URL ends only at a space, so it may have commas inside it.
fn in_source_set(mut rest: &str, found: &mut dyn FnMut(&str)) {
    let is_space = |letter: char| letter.is_ascii_whitespace();
    while !rest.is_empty() {
        rest = rest.trim_start_matches(|letter| is_space(letter) || letter == ',');
        let (url, after) = rest.split_once(is_space).unwrap_or((rest, ""));
        found(url.trim_end_matches(','));
        rest = if url.ends_with(',') { after } else { after.split_once(',').map_or("", |(_, next)| next) };
    }
}

fn in_meta(tag: &Tag, found: &mut dyn FnMut(&str)) {
    let content = unescape(tag.attribute("content").unwrap_or(""));
    let name = ["http-equiv", "property", "itemprop", "name"].into_iter().find_map(|name| tag.attribute(name));
    let name = name.unwrap_or("").to_ascii_lowercase();
    if name == "refresh" {
        // `0; url=next.html`, in which `url=` and quotes are optional.
        let target = content.split_once([';', ',']).map_or("", |(_, target)| target);
        let labelled = target.split_once('=').filter(|(label, _)| label.trim().eq_ignore_ascii_case("url"));
        found(labelled.map_or(target, |(_, url)| url).trim_matches([' ', '"', '\'']));
    } else if URL_META_WORDS.iter().any(|word| name.contains(word)) && !name.ends_with(":alt") {
        found(&content);
    }
}

fn in_style(css: &str, found: &mut dyn FnMut(&str)) {
    crate::css::urls(css).iter().for_each(|url| found(url));
}

/// Finds only file names that are whole string literals.
fn in_script(script: &str, found: &mut dyn FnMut(&str)) {
    script.split(['"', '\'', '`']).filter(|text| has_extension(text)).for_each(found);
}

fn has_extension(url: &str) -> bool {
    let path = url.split(['?', '#']).next().unwrap_or(url);
    path.rsplit_once('.').is_some_and(|(_, end)| !end.is_empty() && end.bytes().all(|c| c.is_ascii_alphanumeric()))
}

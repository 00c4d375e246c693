//! Gives the home page a stylesheet of its own, without the rules that nothing on it can match.
//!
//! Most visits end on that page, so its weight counts for more than sharing one cached file with the others.

use std::collections::HashSet;

use super::assets::Asset;
use super::{RenderedPage, Renderer, board_words};
use crate::html::{self, Tag};

/// The lighter stylesheet, which `home` now links in place of the common one.
///
/// Nothing if the page has no board, or has a script of the author's, which might add any element to it.
pub fn lighten(home: &mut RenderedPage, renderer: &Renderer) -> Option<Asset> {
    let page = str::from_utf8(&home.html).ok()?;
    let assets = renderer.assets;
    let common = &assets.common_styles;
    let scripts: Vec<_> = assets.loaded_by(&home.uses).filter(|asset| asset.address.ends_with(".js")).collect();
    let is_foreign = |tag: Tag| tag.is("script") && tag.kind != html::TagKind::End && !is_known(&tag, &scripts);
    if !home.uses.scripts.contains(&"board") || !page.contains(&common.address) || html::tags(page).any(is_foreign) {
        return None;
    }

    let mut names = HashSet::new();
    let drawer = board_words::drawer(renderer).ok()?;
    for tag in html::tags(page).chain(html::tags(&drawer)) {
        names.insert(tag.name);
        names.extend(tag.attribute("class").unwrap_or("").split_ascii_whitespace());
    }
    for script in scripts {
        names.extend(quoted_words(str::from_utf8(&script.bytes).ok()?));
    }

    let pruned = hanoi_css::prune(str::from_utf8(&common.bytes).ok()?, &names).ok()?;
    let light = Asset::new("home", "css", pruned.into_bytes().into());
    home.html = page.replace(&common.address, &light.address).into_bytes().into();
    Some(light)
}

/// Whether a `<script>` is one of `ours`, or only holds data.
fn is_known(tag: &Tag, ours: &[&Asset]) -> bool {
    match tag.attribute("src") {
        Some(source) => ours.iter().any(|script| source.ends_with(&script.address)),
        None => tag.attribute("type").is_some_and(|kind| kind.ends_with("json")),
    }
}

/// Each word after a quote or a space. Among them is every element and class that the script adds.
fn quoted_words(script: &str) -> impl Iterator<Item = &str> {
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '-' || letter == '_';
    script.split(['"', '\'', '`', ' ']).filter_map(move |rest| rest.split(|letter| !is_in_name(letter)).next())
}

//! Gives the home page a stylesheet of its own, without the rules that nothing on it can match.
//!
//! Most visits end on that page, so its weight counts for more than sharing one cached file with the others.

use std::collections::HashSet;

use super::assets::Asset;
use super::{RenderedPage, Renderer, board_words};
use crate::html::{self, Tag};
use crate::parallel;
use crate::site::HOME;

/// The lighter stylesheets, which the home pages now link in place of the common one.
pub fn lighten_all(renderers: &[Renderer], editions: &mut [Vec<RenderedPage>]) -> Vec<Asset> {
    let homes = editions.iter_mut().map(|pages| pages.iter_mut().find(|rendered| rendered.page.key == HOME));
    let homes: Vec<_> = homes.zip(renderers).filter_map(|(home, renderer)| Some((home?, renderer))).collect();
    let lightened = parallel::map(&homes, |(home, renderer)| lighten(home, renderer));
    let mut sheets = Vec::new();
    for ((home, _), lightened) in homes.into_iter().zip(lightened) {
        let Some((html, sheet)) = lightened else { continue };
        home.html = html.into_bytes().into();
        sheets.push(sheet);
    }
    sheets
}

/// The page's new HTML, and the stylesheet that it links.
///
/// Nothing if the page has no board, or has a script of the author's, which might add any element to it.
fn lighten(home: &RenderedPage, renderer: &Renderer) -> Option<(String, Asset)> {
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
    Some((page.replace(&common.address, &light.address), light))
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

//! The words that a board needs only after its first touch: the drawer's markup, and the later parts' strings.
//!
//! They are a script for each language, which is fetched with `board-later.js`, so that no page has to carry them.

use std::collections::BTreeMap;

use serde_json::json;

use super::Renderer;
use crate::diagnostic::Diagnostic;
use crate::html;
use crate::site::Language;

/// How the keys of those strings start.
const LATER: [&str; 7] = [
    "board.result.",
    "board.review.",
    "board.saved.",
    "board.copied",
    "board.not_copied",
    "board.confirm_erase",
    "board.erased",
];
/// A screen reader hears this one with the winning move, so it stays in the page.
const PERFECT: &str = "board.result.perfect";

pub fn address(language: &Language) -> String {
    format!("assets/board-words-{}.js", language.code)
}

pub fn holds(key: &str) -> bool {
    key != PERFECT && LATER.iter().any(|start| key.starts_with(start))
}

pub fn drawer(Renderer { language, templates, .. }: &Renderer) -> Result<String, Diagnostic> {
    templates.render_data("widgets/board/drawer.html", &address(language), &json!({}))
}

pub fn script(renderer: &Renderer) -> Result<String, Diagnostic> {
    let strings: BTreeMap<_, _> = renderer.language.strings.section("board").filter(|(key, _)| holds(key)).collect();
    Ok(format!(
        "var laterStrings={},boardDrawer={};",
        html::script_json(&strings),
        html::script_json(&drawer(renderer)?)
    ))
}

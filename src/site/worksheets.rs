//! The questions of the ready-made worksheets: problem files such as `worksheets/middle-5.md`, with no page of their own.
//!
//! A language that shows a worksheet gets each built-in question that it lacks, whatever it inherits or excludes.

use std::collections::BTreeMap;

use hanoi_engine::exercise::Level;
use memchr::memmem;

use super::{Language, Page};
use crate::diagnostic::Diagnostic;
use crate::source::front_matter::Problem;
use crate::source::{Folder, builtin};

const FOLDER: &str = "worksheets/";
const WIDGET: &str = "worksheet";
/// Other languages get their questions in this one.
const FALLBACK: &str = "en";

/// The level and the number of the question with this key.
pub fn place_of_question(key: &str) -> Option<(Level, u32)> {
    let (level, number) = key.strip_prefix(FOLDER)?.split_once('-')?;
    Some((Level::from_name(level)?, number.parse().ok()?))
}

/// `path` is in `content/`.
pub fn is_question(path: &str) -> bool {
    path.split_once('/').and_then(|(_, inside)| place_of_question(inside.strip_suffix(".md")?)).is_some()
}

/// The questions of `language`, by key. Empty if it shows no worksheet.
pub fn questions(
    content: &mut Folder,
    language: &Language,
    with_drafts: bool,
    diagnostics: &mut Vec<Diagnostic>,
) -> BTreeMap<String, Page> {
    if !language.pages.values().any(|page| may_show_worksheet(page.document.body())) {
        return BTreeMap::new();
    }
    let code = language.code.as_str();
    let written_in = if builtin::LANGUAGES.contains(&code) { code } else { FALLBACK };
    for (path, bytes) in builtin::content_under(&format!("{written_in}/{FOLDER}")).files() {
        content.inherit_file(format!("{code}{}", &path[written_in.len()..]), bytes.clone().into());
    }
    let folder = format!("{code}/{FOLDER}");
    let paths = content.paths().filter(|path| path.starts_with(&folder) && is_question(path));
    let pages = paths.flat_map(|path| Page::load(content, path, language, diagnostics));
    let unlisted = |mut page: Page| {
        page.settings.problem = Some(Problem { is_unlisted: true });
        (page.key.clone(), page)
    };
    pages.filter(|page| with_drafts || !page.settings.draft).map(unlisted).collect()
}

/// Whether a fence is followed by the widget's name. A false match costs only time.
fn may_show_worksheet(body: &str) -> bool {
    let names_widget = |at: usize| body[at..].chars().take(40).collect::<String>().to_lowercase().contains(WIDGET);
    ["```", "~~~"].iter().any(|fence| memmem::find_iter(body.as_bytes(), fence).any(names_widget))
}

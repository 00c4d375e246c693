//! Joins `templates/styles/` into minified stylesheets that older phones can read too.

use std::cmp::Ordering;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::css::minify;
use crate::diagnostic::{Diagnostic, OrReport};
use crate::source::Folder;
use crate::widgets::MATHS_STYLES;
use crate::{address, html, parallel};

pub const SITE_STYLES: &str = "site.css";
pub const ACTIVITY_STYLES: &str = "activities.css";
/// `site.css` and `activities.css` combined, for the single file.
pub const ALL_STYLES: &str = "all.css";
/// Inlined in the pages that have scripts, and applied when scripts are off.
pub const NO_SCRIPT_STYLES: &str = "no-script.css";
/// `no-script.css` and `book.css`, for the single file with no script.
pub const BOOK_STYLES: &str = "book.css";

const BOOK: &str = "styles/book.css";
const MATHS: &str = "styles/maths.css";
const NO_SCRIPT: &str = "styles/no-script.css";
const ACTIVITIES: &str = "styles/activities/";
/// Later rules win, so the author's own come last. Within a folder, files are sorted by name.
const ORDER: [&str; 5] = ["styles/theme.css", "styles/base/", "styles/components/", ACTIVITIES, "styles/print.css"];

/// Every stylesheet, by name.
pub fn sheets(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> [(&'static str, String); 6] {
    let is_part =
        |path: &&str| path.starts_with("styles/") && path.ends_with(".css") && ![BOOK, MATHS, NO_SCRIPT].contains(path);
    let rank = |path: &str| ORDER.iter().position(|start| path.starts_with(start)).unwrap_or(ORDER.len());
    let mut paths: Vec<_> = folder.paths().filter(is_part).collect();
    paths.sort_by_key(|path| rank(path));
    let sources = paths.into_iter().filter_map(|path| Some((path, folder.text(path, diagnostics)?)));
    let parts = parallel::map(&sources.collect::<Vec<_>>(), |(path, source)| (rank(path), minify(source)));

    let [mut common, mut activities, mut overrides] = <[String; 3]>::default();
    for (place, css) in parts {
        let group = match place.cmp(&rank(ACTIVITIES)) {
            Ordering::Less => &mut common,
            Ordering::Equal => &mut activities,
            Ordering::Greater => &mut overrides,
        };
        group.extend(css.or_report(diagnostics));
    }
    // The font is inlined: Firefox loads none from a parent folder on disk, and a late font would shift the text.
    let read = |path: &str| folder.get(path).map(|bytes| &**bytes);
    let maths_with_font = with_files_inside(&one_file(folder, MATHS, diagnostics), MATHS, read);
    let no_script = one_file(folder, NO_SCRIPT, diagnostics);
    [
        (SITE_STYLES, format!("{common}{overrides}")),
        // It is linked after `site.css`, so it repeats the rules that must come last.
        (ACTIVITY_STYLES, format!("{activities}{overrides}")),
        (ALL_STYLES, format!("{common}{activities}{overrides}")),
        (MATHS_STYLES, maths_with_font),
        (BOOK_STYLES, format!("{no_script}{}", one_file(folder, BOOK, diagnostics))),
        (NO_SCRIPT_STYLES, no_script),
    ]
}

fn one_file(folder: &Folder, path: &str, diagnostics: &mut Vec<Diagnostic>) -> String {
    folder.text(path, diagnostics).and_then(|source| minify(&source).or_report(diagnostics)).unwrap_or_default()
}

/// The stylesheet at the path `from`, with each `url()` that `read` can find replaced by a `data:` URL.
pub fn with_files_inside<'a>(css: &str, from: &str, read: impl Fn(&str) -> Option<&'a [u8]>) -> String {
    let mut done = 0;
    let edits = css.match_indices("url(").filter_map(|(at, opening)| {
        let start = Some(at + opening.len()).filter(|start| *start >= done)?;
        done = start + css[start..].find(')')?;
        let path = address::Reference::internal(css[start..done].trim_matches(['"', '\'']))?.target(from)?;
        Some((start..done, data_address(&path, read(&path)?)))
    });
    html::replace(css, edits)
}

pub fn data_address(path: &str, bytes: &[u8]) -> String {
    format!("data:{};base64,{}", mime_guess::from_path(path).first_or_octet_stream(), BASE64_STANDARD.encode(bytes))
}

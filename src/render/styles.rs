//! Joins `templates/styles/` into minified stylesheets that older phones can read too.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::diagnostic::{Diagnostic, OrReport, SourceText};
use crate::source::Folder;
use crate::{address, html, parallel};

const ACTIVITIES: &str = "styles/activities/";
/// What a board draws only after its first touch. `web/board/extras.ts` fetches it then.
const LATER: &str = "styles/later/";
const MATHS: &str = "styles/maths.css";
const NO_SCRIPT: &str = "styles/no-script.css";
/// Later rules win, so the author's own come last. Within a folder, files go by name.
const ORDER: [&str; 6] =
    [LATER, "styles/theme.css", "styles/base/", "styles/components/", ACTIVITIES, "styles/print.css"];

/// The files of the main stylesheet, in order.
///
/// A page loads them either without the activities' rules or with them, so the order always holds.
pub struct Parts(Vec<Part>);

enum Part {
    Common(String),
    Later(String),
    /// Not minified yet. These are most of the styles, and a site of plain pages never needs them.
    Activity(Arc<SourceText>),
}

impl Parts {
    pub fn read(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let is_part =
            |path: &&str| path.starts_with("styles/") && path.ends_with(".css") && ![MATHS, NO_SCRIPT].contains(path);
        let mut paths: Vec<_> = folder.paths().filter(is_part).collect();
        paths.sort_by_key(|path| ORDER.iter().position(|start| path.starts_with(start)).unwrap_or(ORDER.len()));
        let sources = paths.into_iter().filter_map(|path| Some((path, folder.text(path, diagnostics)?)));
        let prepare = |(path, source): &(&str, Arc<SourceText>)| {
            if path.starts_with(ACTIVITIES) {
                Ok(Part::Activity(Arc::clone(source)))
            } else if path.starts_with(LATER) {
                minify(source).map(Part::Later)
            } else {
                minify(source).map(Part::Common)
            }
        };
        let parts = parallel::map(&sources.collect::<Vec<_>>(), prepare);
        Self(parts.into_iter().filter_map(|part| part.or_report(diagnostics)).collect())
    }

    pub fn without_activities(&self) -> String {
        self.0.iter().filter(|part| matches!(part, Part::Common(_))).map(Part::text).collect()
    }

    pub fn later(&self) -> String {
        self.0.iter().filter(|part| matches!(part, Part::Later(_))).map(Part::text).collect()
    }

    pub fn with_activities(&self, diagnostics: &mut Vec<Diagnostic>) -> String {
        let finish = |part: &Part| match part {
            Part::Common(css) | Part::Later(css) => Ok(css.clone()),
            Part::Activity(source) => minify(source),
        };
        parallel::map(&self.0, finish).into_iter().filter_map(|css| css.or_report(diagnostics)).collect()
    }

    /// A text that changes whenever [`Parts::with_activities`] would.
    pub fn recipe(&self) -> String {
        self.0.iter().map(Part::text).chain([env!("CARGO_PKG_VERSION")]).collect()
    }
}

impl Part {
    fn text(&self) -> &str {
        match self {
            Part::Common(css) | Part::Later(css) => css,
            Part::Activity(source) => &source.text,
        }
    }
}

/// The font is inside it: Firefox loads no font from a parent folder on disk, and one that came late would move the text.
pub fn maths(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> String {
    with_files_inside(&one_file(folder, MATHS, diagnostics), MATHS, |path| folder.get(path).map(|bytes| &**bytes))
}

pub fn no_script(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> String {
    one_file(folder, NO_SCRIPT, diagnostics)
}

fn one_file(folder: &Folder, path: &str, diagnostics: &mut Vec<Diagnostic>) -> String {
    folder.text(path, diagnostics).and_then(|source| minify(&source).or_report(diagnostics)).unwrap_or_default()
}

/// The stylesheet at the path `from`, with each `url()` that `read` can find replaced by the file itself.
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

fn minify(source: &Arc<SourceText>) -> Result<String, Diagnostic> {
    hanoi_css::minify(&source.text).map_err(|hanoi_css::Fault { cause, line }| {
        let rest = source.line_start(line)..source.text.len();
        let error = Diagnostic::error(format!("this is not valid CSS: {cause}")).at(source, rest);
        error.help("look for a missing `;`, `:` or `}` here or just above")
    })
}

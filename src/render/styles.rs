//! Joins `templates/styles/` into minified stylesheets that older phones can read too.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use hanoi_css::{Fault, MAX_DEPTH, MAX_GROWTH_MIB, MAX_MATHS_DEPTH};

use crate::diagnostic::{Diagnostic, OrReport, SourceText};
use crate::source::Folder;
use crate::widgets::{Activities, Activity};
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
/// A page loads them in one file, with the rules of its own activities among them, so the order always holds.
pub struct Parts(Vec<Part>);

enum Part {
    Common(String),
    Later(String),
    /// Not minified yet. These are most of the styles, and a site of plain pages never needs them.
    Activity(Option<Activity>, Arc<SourceText>),
}

/// The minified [`Parts`], each with the one activity that needs it, if the others do not.
pub struct ActivityParts(Vec<(Option<Activity>, String)>);

impl Parts {
    pub fn read(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let is_part =
            |path: &&str| path.starts_with("styles/") && path.ends_with(".css") && ![MATHS, NO_SCRIPT].contains(path);
        let mut paths: Vec<_> = folder.paths().filter(is_part).collect();
        paths.sort_by_key(|path| ORDER.iter().position(|start| path.starts_with(start)).unwrap_or(ORDER.len()));
        let sources = paths.into_iter().filter_map(|path| Some((path, folder.text(path, diagnostics)?)));
        let prepare = |(path, source): &(&str, Arc<SourceText>)| {
            if let Some(path) = path.strip_prefix(ACTIVITIES) {
                let activity = path.split(['/', '.']).next().and_then(Activity::named);
                Ok(Part::Activity(activity, Arc::clone(source)))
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

    pub fn with_activities(&self, diagnostics: &mut Vec<Diagnostic>) -> ActivityParts {
        let finish = |part: &Part| match part {
            Part::Common(css) | Part::Later(css) => Ok((None, css.clone())),
            Part::Activity(activity, source) => Ok((*activity, minify(source)?)),
        };
        let parts = parallel::map(&self.0, finish);
        ActivityParts(parts.into_iter().filter_map(|part| part.or_report(diagnostics)).collect())
    }

    /// A text that changes whenever [`Parts::with_activities`] would.
    pub fn recipe(&self) -> String {
        self.0.iter().map(Part::text).chain([env!("CARGO_PKG_VERSION")]).collect()
    }
}

impl ActivityParts {
    /// The stylesheet of a page with these `activities`.
    pub fn join(&self, activities: Activities) -> String {
        let is_needed = |activity: &Option<Activity>| activity.is_none_or(|activity| activities.contains(activity));
        self.0.iter().filter(|(activity, _)| is_needed(activity)).map(|(_, css)| css.as_str()).collect()
    }
}

impl Part {
    fn text(&self) -> &str {
        match self {
            Part::Common(css) | Part::Later(css) => css,
            Part::Activity(_, source) => &source.text,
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
    hanoi_css::minify(&source.text).map_err(|fault| {
        let (line, message, help) = match fault {
            Fault::Invalid { cause, line } => (
                line,
                format!("this is not valid CSS: {cause}"),
                "look for a missing `;`, `:` or `}` here or just above",
            ),
            Fault::TooDeep { line } => (
                line,
                format!("this CSS nests deeper than the limit of {MAX_DEPTH} levels"),
                "look for a missing `}` or `)` above, or use fewer rules and functions inside one another",
            ),
            Fault::ConditionTooDeep { line } => (
                line,
                format!("the functions in this condition nest deeper than the limit of {MAX_MATHS_DEPTH} levels"),
                "inside `calc()`, plain parentheses do what another `calc()` does",
            ),
            Fault::GrowsTooLarge { line } => (
                line,
                format!("written out, the nested rules up to here pass the limit of {MAX_GROWTH_MIB} MiB"),
                "each selector of a list repeats the rules inside it, so nest fewer lists, or put them in `:is()`",
            ),
        };
        Diagnostic::error(message).at(source, source.line_start(line)..source.text.len()).help(help)
    })
}

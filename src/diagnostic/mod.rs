//! Errors and warnings from every stage, each with its location, cause and suggested fix.

mod report;
mod suggest;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use report::{MOST_NAMED, printable, report, short_list};
pub use suggest::{did_you_mean, nearest};

/// A decoded source file, with the name that messages show for it.
#[derive(Debug, PartialEq, Eq)]
pub struct SourceText {
    pub name: String,
    pub text: String,
}

impl SourceText {
    /// The byte at which a line starts, counting lines from 0.
    pub fn line_start(&self, line: usize) -> usize {
        self.text.split_inclusive('\n').take(line).map(str::len).sum()
    }
}

/// A byte range in a [`SourceText`].
pub type Span = Range<usize>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Stops the build.
    Error,
    Warning,
    /// A warning that only `hanoi check` shows.
    Advice,
    /// Nothing is wrong. `build` and `check` print its message among their results.
    Note,
}

#[derive(Debug, Clone)]
enum Place {
    Nowhere,
    File(String),
    Excerpt(Arc<SourceText>, Span),
}

#[derive(Clone)]
enum Help {
    Text(String),
    Later(Arc<dyn Fn() -> String + Send + Sync>),
}

impl Help {
    fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Later(work_out) => work_out(),
        }
    }
}

impl fmt::Debug for Help {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(formatter)
    }
}

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub level: Level,
    pub message: String,
    help: Option<Help>,
    place: Place,
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Self {
        Self { level: Level::Error, message: message.into(), help: None, place: Place::Nowhere }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { level: Level::Warning, ..Self::error(message) }
    }

    pub fn advice(message: impl Into<String>) -> Self {
        Self { level: Level::Advice, ..Self::error(message) }
    }

    pub fn note(message: impl Into<String>) -> Self {
        Self { level: Level::Note, ..Self::error(message) }
    }

    /// Points at `span`, unless the diagnostic already has a span.
    pub fn at(mut self, source: &Arc<SourceText>, span: Span) -> Self {
        if !matches!(self.place, Place::Excerpt(..)) {
            self.place = Place::Excerpt(Arc::clone(source), span);
        }
        self
    }

    pub fn in_file(self, name: impl Into<String>) -> Self {
        Self { place: Place::File(name.into()), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(Help::Text(help.into())), ..self }
    }

    /// For help that searches the whole site. It is computed only if shown, because there may be thousands of errors.
    pub fn help_later(self, work_out: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self { help: Some(Help::Later(Arc::new(work_out))), ..self }
    }

    /// Suggests the candidate nearest to `typed`. If none is close, the help is `otherwise`.
    pub fn suggest<'a>(
        self,
        typed: &str,
        candidates: impl IntoIterator<Item = &'a str>,
        otherwise: impl Into<String>,
    ) -> Self {
        self.help(did_you_mean(typed, candidates).unwrap_or_else(|| otherwise.into()))
    }

    /// The name of the file that it is about. Empty if there is none.
    pub fn file(&self) -> &str {
        self.position().0
    }

    /// The file name and byte offset.
    pub fn position(&self) -> (&str, usize) {
        match &self.place {
            Place::Nowhere => ("", 0),
            Place::File(name) => (name, 0),
            Place::Excerpt(source, span) => (&source.name, span.start),
        }
    }
}

pub fn has_errors(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|diagnostic| diagnostic.level == Level::Error)
}

/// Sorts diagnostics by location and removes duplicates: an error in a template or a series recurs on every page.
pub fn tidy(diagnostics: &mut Vec<Diagnostic>) {
    diagnostics.sort_by(|a, b| (a.position(), &a.message).cmp(&(b.position(), &b.message)));
    diagnostics.dedup_by(|a, b| a.position() == b.position() && a.message == b.message);
}

/// Lets a stage record an error and carry on, so that one run finds every error.
pub trait OrReport<T> {
    fn or_report(self, diagnostics: &mut Vec<Diagnostic>) -> Option<T>;
}

impl<T> OrReport<T> for Result<T, Diagnostic> {
    fn or_report(self, diagnostics: &mut Vec<Diagnostic>) -> Option<T> {
        self.map_err(|diagnostic| diagnostics.push(diagnostic)).ok()
    }
}

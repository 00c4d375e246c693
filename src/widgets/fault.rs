//! An error in a widget's arguments. Its location in the file is added later.

use hanoi_engine::PuzzleError;

use crate::diagnostic::Diagnostic;
use crate::source::yaml::Yaml;

pub struct Fault {
    diagnostic: Diagnostic,
    key: Option<&'static str>,
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Diagnostic::error(message).into()
    }

    /// Points at the line that sets `key`, and not at the whole block.
    pub fn key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { diagnostic: self.diagnostic.help(help), ..self }
    }

    /// Suggests the candidate nearest to `typed`. If none is close, the help is `otherwise`.
    pub fn suggest<'a>(
        self,
        typed: &str,
        candidates: impl IntoIterator<Item = &'a str>,
        otherwise: impl Into<String>,
    ) -> Self {
        Self { diagnostic: self.diagnostic.suggest(typed, candidates, otherwise), ..self }
    }

    pub(super) fn locate(self, arguments: &Yaml) -> Diagnostic {
        match self.key {
            Some(key) => self.diagnostic.at(arguments.source, arguments.line_of(key)),
            None => self.diagnostic,
        }
    }
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostic, key: None }
    }
}

impl From<PuzzleError> for Fault {
    fn from(error: PuzzleError) -> Self {
        Self::new(error.to_string())
    }
}

impl From<Fault> for Diagnostic {
    fn from(fault: Fault) -> Self {
        fault.diagnostic
    }
}

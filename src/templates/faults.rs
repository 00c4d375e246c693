//! Turns Tera's errors into diagnostics that point into the author's files.

use std::error::Error;

use tera::ErrorKind;

use super::Templates;
use crate::diagnostic::{Diagnostic, did_you_mean};

const MANUAL: &str = "docs/templates.md lists the variables, functions and blocks that templates can use";

impl Templates {
    /// Tera lists the unknown filters, functions and components of all files in one text, each under its own heading.
    pub(super) fn explain_all(&self, error: &tera::Error) -> Vec<Diagnostic> {
        let text = error.to_string();
        let listed = text.split("error: ").filter_map(|report| {
            let (message, rest) = report.split_once('\n')?;
            let mut place = rest.trim_start().strip_prefix("--> ")?.lines().next()?.rsplitn(3, ':');
            let (column, line) = (place.next()?.parse::<usize>().ok()?, place.next()?.parse::<usize>().ok()?);
            let source = self.sources.get(place.next()?)?;
            let start = source.line_start(line.saturating_sub(1)) + column.saturating_sub(1);
            Some(Diagnostic::error(message).at(source, start..start + 1).help(MANUAL))
        });
        let listed: Vec<_> = listed.filter(|_| matches!(error.kind(), ErrorKind::Msg(_))).collect();
        if listed.is_empty() { vec![self.explain(error)] } else { listed }
    }

    /// Explains an error from rendering the template `name`.
    pub(super) fn explain_rendering(&self, name: &str, error: &tera::Error) -> Diagnostic {
        let is_too_deep = error.to_string().contains("recursion depth for components");
        let fault = is_too_deep.then(|| self.endless_component()).flatten().unwrap_or_else(|| self.explain(error));
        match self.sources.get(name) {
            Some(source) if fault.file().is_empty() => fault.in_file(&source.name),
            _ => fault,
        }
    }

    fn explain(&self, error: &tera::Error) -> Diagnostic {
        let at_word = |diagnostic: Diagnostic, file: &str, word: &str| match self.sources.get(file) {
            Some(source) => {
                let start = source.text.find(word).unwrap_or(0);
                diagnostic.at(source, start..start + word.len())
            }
            None => diagnostic,
        };
        match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let diagnostic = Diagnostic::error(report.message()).help(MANUAL);
                match self.sources.get(report.filename()) {
                    Some(source) => diagnostic.at(source, report.span().range.clone()),
                    None => diagnostic,
                }
            }
            ErrorKind::MissingParent { current, parent } => {
                let help = did_you_mean(parent, self.names()).unwrap_or_else(|| MANUAL.into());
                at_word(Diagnostic::error(format!("there is no template `{parent}`")).help(help), current, parent)
            }
            ErrorKind::CircularExtend { tpl, .. } => at_word(Diagnostic::error(error.to_string()), tpl, "extends"),
            ErrorKind::CircularInclude { tpl, .. } => at_word(Diagnostic::error(error.to_string()), tpl, "include"),
            _ => match error.source().and_then(|cause| cause.downcast_ref()) {
                Some(cause) => self.explain(cause),
                None => Diagnostic::error(format!("a template failed: {error}")).help(MANUAL),
            },
        }
    }
}

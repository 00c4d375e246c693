//! Finds the source location of a URL in a rendered page.

use crate::diagnostic::Diagnostic;
use crate::site::Page;
use crate::templates::Templates;

pub struct Places<'a> {
    page: &'a Page,
    templates: &'a Templates,
    /// Errors come in page order, so each search resumes here, and thousands of them take one pass.
    searched: usize,
}

impl<'a> Places<'a> {
    pub fn new(page: &'a Page, templates: &'a Templates) -> Self {
        Self { page, templates, searched: 0 }
    }

    /// Points the error at `text` in the page's source, or else in a template.
    pub fn point_at(&mut self, text: &str, fault: Diagnostic) -> Diagnostic {
        let source = &self.page.document.source;
        let further_on = source.text[self.searched..].find(text).map(|start| self.searched + start);
        match further_on.or_else(|| source.text.find(text)) {
            Some(start) => {
                self.searched = start + text.len();
                fault.at(source, start..self.searched)
            }
            None => {
                let in_template = self.templates.place(fault.clone(), text.trim_start_matches("../"));
                in_template.unwrap_or_else(|| fault.in_file(&source.name))
            }
        }
    }
}

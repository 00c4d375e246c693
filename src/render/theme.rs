//! The parsed templates and the assets. They do not depend on the pages, so they load in parallel with them.

use super::Assets;
use crate::diagnostic::Diagnostic;
use crate::source::Folder;
use crate::templates::Templates;

pub struct Theme<'a> {
    pub(super) folder: &'a Folder,
    pub(super) assets: Assets,
    /// `None` if they cannot be parsed, even after the broken ones are replaced.
    pub(super) templates: Option<Templates>,
}

impl<'a> Theme<'a> {
    pub fn load(folder: &'a Folder, diagnostics: &mut Vec<Diagnostic>) -> Self {
        Self { folder, assets: Assets::prepare(folder, diagnostics), templates: Templates::load(folder, diagnostics) }
    }
}

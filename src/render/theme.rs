//! The templates folder, made ready to render with. It needs no page, so it is prepared while they are read.

use super::Assets;
use crate::diagnostic::Diagnostic;
use crate::source::Folder;
use crate::templates::Templates;

pub struct Theme<'a> {
    pub(super) folder: &'a Folder,
    pub(super) assets: Assets,
    /// `None` if they cannot be parsed, even with the faulty ones set aside.
    pub(super) templates: Option<Templates>,
}

impl<'a> Theme<'a> {
    pub fn load(folder: &'a Folder, diagnostics: &mut Vec<Diagnostic>) -> Self {
        Self { folder, assets: Assets::prepare(folder, diagnostics), templates: Templates::load(folder, diagnostics) }
    }
}

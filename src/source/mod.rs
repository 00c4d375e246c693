//! Stage 1: finds the files under `content/` and `templates/`, and reads them as text.

mod aliases;
pub mod builtin;
pub mod bundle;
pub mod config;
mod contents;
mod decode;
pub mod front_matter;
mod root;
mod walk;
pub mod yaml;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

pub use bytes::Bytes;

use crate::diagnostic::{Diagnostic, OrReport, SourceText};
pub use contents::{Chunks, Contents, Spool, Stamp};
pub use decode::lenient_text;
pub use root::Root;
pub use walk::{entries, is_litter};

pub const CONTENT: &str = "content";
pub const TEMPLATES: &str = "templates";
/// The deepest nesting accepted in Markdown, HTML and TeX.
pub const MAX_NESTING: usize = 200;
pub const NO_BREAK_SPACE: char = '\u{a0}';
pub const DROP_TXT: &str = "rename it; in Notepad, choose \"All files\" when you save, or it adds `.txt`";
/// The size limit for a file that the build processes. A file that is only copied may have any size.
const MAX_TEXT_MIB: u64 = 16;

/// The files of one source folder, by their path inside it.
pub struct Folder {
    name: &'static str,
    files: BTreeMap<String, Contents>,
    /// The paths of the files that came from the built-in site.
    inherited: BTreeSet<String>,
}

impl Folder {
    fn new(name: &'static str, files: BTreeMap<String, Contents>) -> Self {
        Self { name, files, inherited: BTreeSet::new() }
    }

    /// Adds each wanted file of `other` that this folder lacks.
    pub fn inherit(&mut self, other: Self, is_wanted: impl Fn(&str) -> bool) {
        for (path, contents) in other.files.into_iter().filter(|(path, _)| is_wanted(path)) {
            self.inherit_file(path, contents);
        }
    }

    /// Adds a built-in file, unless this folder has its own.
    pub fn inherit_file(&mut self, path: String, contents: Contents) {
        if !self.files.contains_key(&path) {
            self.inherited.insert(path.clone());
            self.files.insert(path, contents);
        }
    }

    pub fn is_inherited(&self, path: &str) -> bool {
        self.inherited.contains(path)
    }

    /// Changes what is published for a file, without changing the file on disk.
    pub fn replace(&mut self, path: String, contents: Contents) {
        self.files.insert(path, contents);
    }

    pub fn contents(&self, path: &str) -> Option<&Contents> {
        self.files.get(path)
    }

    /// A file's bytes, if it is in memory. Built-in files are, and so are all templates outside `static/`.
    pub fn get(&self, path: &str) -> Option<&Bytes> {
        self.files.get(path)?.held()
    }

    /// The files that are in memory.
    pub fn files(&self) -> impl Iterator<Item = (&str, &Bytes)> {
        self.files.iter().filter_map(|(path, contents)| Some((path.as_str(), contents.held()?)))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The name that messages show for the file at `path`.
    pub fn display(&self, path: &str) -> String {
        let origin = if self.is_inherited(path) { "(built in) " } else { "" };
        format!("{origin}{}/{path}", self.name)
    }

    /// The file as text. `None` if it does not exist, or is not readable text. Only the latter is reported.
    pub fn text(&self, path: &str, diagnostics: &mut Vec<Diagnostic>) -> Option<Arc<SourceText>> {
        let bytes = self.read(path, diagnostics)?;
        decode::decode(self.display(path), &bytes, diagnostics)
    }

    fn read(&self, path: &str, diagnostics: &mut Vec<Diagnostic>) -> Option<Bytes> {
        let contents = self.contents(path)?;
        let bytes = if contents.size() > MAX_TEXT_MIB << 20 {
            let error = Diagnostic::error(format!("this file is larger than the limit of {MAX_TEXT_MIB} MiB for text"));
            Err(error.help("split it into smaller files"))
        } else {
            contents.read().map_err(unreadable)
        };
        bytes.map_err(|fault| fault.in_file(self.display(path))).or_report(diagnostics)
    }
}

pub fn unreadable(error: io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot read this file: {error}"))
}

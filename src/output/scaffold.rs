//! `hanoi init` and `hanoi copy`: built-in files written out for an author to edit. Neither overwrites anything.

use std::path::Path;

use super::Output;
use super::journal::Journal;
use crate::diagnostic::Diagnostic;
use crate::source::builtin;

/// The templates that authors edit. Widgets, their styles and the scripts stay built in, so that they match the binary.
const EDITABLE: [&str; 6] = ["layouts/", "parts/", "strings/", "static/", "styles/theme.css", "styles/custom.css"];
/// The folder of built-in templates that holds the starter files of an inheriting site.
const EDITION: &str = "starter/edition/";
const GITIGNORE: &str = ".gitignore";

/// Writes a whole copy of the built-in site. Returns the number of files written.
pub fn init(folder: &Path) -> Result<usize, Diagnostic> {
    let (content, templates) = (builtin::content(), builtin::templates());
    let mut files = Output::new();
    files.extend(content.files().map(|(path, bytes)| (content.display(path), bytes.clone().into())));
    let editable = templates.files().filter(|(path, _)| EDITABLE.iter().any(|start| path.starts_with(start)));
    files.extend(editable.map(|(path, bytes)| (templates.display(path), bytes.clone().into())));
    start_site(folder, files)
}

/// Writes a small site that inherits the built-in one. Returns the number of files written.
pub fn init_edition(folder: &Path) -> Result<usize, Diagnostic> {
    let starter = builtin::templates_under(EDITION);
    let files = starter.files().map(|(path, bytes)| (path[EDITION.len()..].to_owned(), bytes.clone().into()));
    start_site(folder, files.collect())
}

pub fn copy(root: &Path, files: &Output) -> Result<(), Diagnostic> {
    check_room(root, files)
        .map_err(|error| error.help("edit that file; to start it again, rename or delete it first"))?;
    write_all(root, files)
}

fn start_site(folder: &Path, mut files: Output) -> Result<usize, Diagnostic> {
    check_room(folder, &files).map_err(|error| error.help("choose a new or empty folder"))?;
    // A repository made on GitHub often comes with its own.
    if !exists(&folder.join(GITIGNORE)) {
        files.insert(GITIGNORE.to_owned(), "/dist\n".to_owned().into());
    }
    write_all(folder, &files)?;
    Ok(files.len())
}

fn check_room(folder: &Path, files: &Output) -> Result<(), Diagnostic> {
    match files.keys().map(|path| folder.join(path)).find(|path| exists(path)) {
        Some(path) => Err(Diagnostic::error(format!("`{}` exists already, so nothing was written", path.display()))),
        None => Ok(()),
    }
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// If one file cannot be written, the others are removed, so that the command can be run again.
fn write_all(folder: &Path, files: &Output) -> Result<(), Diagnostic> {
    Journal::all_or_nothing(|journal| {
        for (path, contents) in files {
            let path = folder.join(path);
            journal.create_folders(path.parent().unwrap_or(folder))?;
            journal.create(&path, contents)?;
        }
        Ok(())
    })
}

//! `hanoi init`: an editable copy of the built-in site.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use super::{Output, failed};
use crate::diagnostic::Diagnostic;
use crate::source::builtin;

/// The templates that authors change. Widgets, their styles and the scripts stay built in, and so keep step with the binary.
const EDITABLE: [&str; 6] = ["layouts/", "parts/", "strings/", "static/", "styles/theme.css", "styles/custom.css"];
/// Files for the top of the new folder, by their name among the built-in templates.
const STARTERS: [(&str, &str); 2] =
    [("starter/pages.yml", ".github/workflows/pages.yml"), ("starter/gitignore", ".gitignore")];

/// Writes nothing if any of its files is there already. Returns how many it wrote.
pub fn init(folder: &Path) -> Result<usize, Diagnostic> {
    let (content, templates) = (builtin::content(), builtin::templates());
    let mut files = Output::new();
    files.extend(content.files().map(|(path, bytes)| (content.display(path), bytes.clone())));
    let editable = templates.files().filter(|(path, _)| EDITABLE.iter().any(|start| path.starts_with(start)));
    files.extend(editable.map(|(path, bytes)| (templates.display(path), bytes.clone())));
    let exists = |path: &str| folder.join(path).symlink_metadata().is_ok();
    if let Some(path) = files.keys().find(|path| exists(path)) {
        let error =
            Diagnostic::error(format!("`{}` exists already, so nothing was written", folder.join(path).display()));
        return Err(error.help("choose a new or empty folder"));
    }
    // A repository made on GitHub often comes with its own `.gitignore`.
    let starters = STARTERS.iter().filter(|(_, path)| !exists(path));
    files.extend(starters.filter_map(|(name, path)| Some((path.to_string(), templates.get(name)?.clone()))));
    for (path, bytes) in &files {
        let path = folder.join(path);
        let create = || {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            File::create_new(&path)?.write_all(bytes)
        };
        create().map_err(failed("write", &path))?;
    }
    Ok(files.len())
}

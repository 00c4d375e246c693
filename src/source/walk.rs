//! Lists one source folder, skipping the junk files that editors and operating systems create.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::{CONTENT, Contents, Folder, TEMPLATES};
use crate::diagnostic::{Diagnostic, OrReport, short_list};
use crate::{address, parallel};

/// The hidden names that are meant for a host. Any other, such as `.env` or `.htpasswd`, may hold a secret.
const READ_BY_HOSTS: [&str; 3] = [".well-known", ".htaccess", ".domains"];
/// How the hidden names start that nobody expects to be copied. The build writes its own `.nojekyll`.
const MADE_BY_TOOLS: [&str; 11] =
    [".DS_Store", "._", ".#", ".~", ".git", ".svn", ".hg", ".keep", ".directory", ".vscode", ".nojekyll"];

/// Hidden files, backups and lock files: never read, so never published.
pub fn is_litter(name: &str) -> bool {
    (name.starts_with('.') && !READ_BY_HOSTS.contains(&name)) || is_leftover(name)
}

/// Whether an editor or an operating system made this file.
fn is_leftover(name: &str) -> bool {
    MADE_BY_TOOLS.iter().any(|start| name.starts_with(start))
        || name.starts_with("~$")
        || name.ends_with('~')
        || (name.starts_with('#') && name.ends_with('#'))
        || [".bak", ".swp", ".tmp", ".orig"].iter().any(|ending| address::strip_extension(name, ending).is_some())
        || ["Thumbs.db", "desktop.ini", "__MACOSX", "Icon\r"].iter().any(|litter| name.eq_ignore_ascii_case(litter))
}

/// The folder `name` of `root`; empty if there is none.
pub fn read(root: &Path, name: &'static str, diagnostics: &mut Vec<Diagnostic>) -> Folder {
    let top = root.join(name);
    let mut entries = if top.symlink_metadata().is_ok() { list(root, &top, diagnostics) } else { Vec::new() };
    entries.retain(|entry| entry.file_type().is_file());
    let described = parallel::map(&entries, |entry| describe(root, &top, entry.path()));
    let mut files = BTreeMap::new();
    for file in described {
        let Some((path, contents)) = file.or_report(diagnostics) else { continue };
        if files.insert(path.clone(), contents).is_some() {
            diagnostics.push(
                Diagnostic::error("two files have this name, with its accents stored in different ways")
                    .in_file(format!("{name}/{path}"))
                    .help("delete or rename one of them"),
            );
        }
    }
    let folder = Folder::new(name, files);
    diagnostics.extend(unfit_for_windows(&folder));
    folder
}

/// Every file and folder that a build of `root` would look at.
pub fn entries(root: &Path) -> Vec<DirEntry> {
    [CONTENT, TEMPLATES].iter().flat_map(|name| list(root, &root.join(name), &mut Vec::new())).collect()
}

/// A warning for each name that Windows refuses, or cannot tell from another.
fn unfit_for_windows(folder: &Folder) -> Vec<Diagnostic> {
    let folders: BTreeSet<_> = folder.paths().flat_map(address::folders_of).collect();
    let mut warnings = Vec::new();
    for path in folder.paths().chain(folders.iter().copied()) {
        if address::is_refused_by_windows(address::file_name(path)) {
            let warning = Diagnostic::warning("Windows cannot hold a file or a folder of this name")
                .help("rename it: names such as `aux` and `con` are reserved, and none may end in a dot or a space");
            warnings.push(warning.in_file(folder.display(path)));
        }
    }
    let mut by_lower_case = BTreeMap::new();
    for path in folders {
        if let Some(other) = by_lower_case.insert(path.to_lowercase(), path) {
            let message = format!("Windows and macOS cannot tell this folder from `{}`", folder.display(other));
            warnings.push(Diagnostic::warning(message).in_file(folder.display(path)).help("join them, or rename one"));
        }
    }
    warnings
}

fn list(root: &Path, top: &Path, diagnostics: &mut Vec<Diagnostic>) -> Vec<DirEntry> {
    let real_root = root.canonicalize().unwrap_or_else(|_| root.to_owned());
    let all_published = root.join(TEMPLATES).join("static");
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(top).follow_links(true).into_iter();
    while let Some(step) = walk.next() {
        let entry = match step {
            Ok(entry) => entry,
            Err(error) => {
                diagnostics.extend(unreadable(root, error.path().unwrap_or(top), &error));
                continue;
            }
        };
        let path = entry.path();
        let escapes = entry.path_is_symlink() && !path.canonicalize().is_ok_and(|real| real.starts_with(&real_root));
        let litter = names_litter(path);
        if escapes && !litter {
            diagnostics.push(
                Diagnostic::error("this symbolic link leads outside the site's folder")
                    .in_file(slashed(root, path))
                    .help("copy what it points to into the folder instead"),
            );
        }
        if litter && path.starts_with(&all_published) && !is_leftover(&entry.file_name().to_string_lossy()) {
            diagnostics.push(hidden(root, path));
        }
        if !escapes && !litter {
            entries.push(entry);
        } else if entry.file_type().is_dir() {
            walk.skip_current_dir();
        }
    }
    entries
}

fn hidden(root: &Path, path: &Path) -> Diagnostic {
    let published = short_list(READ_BY_HOSTS.into_iter());
    Diagnostic::warning("this is not published, since its name starts with a dot and it may hold a secret")
        .in_file(slashed(root, path))
        .help(format!(
            "rename it, or move it out of templates/static/; the hidden names that are published are {published}"
        ))
}

fn names_litter(path: &Path) -> bool {
    path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy()))
}

fn unreadable(root: &Path, path: &Path, error: &walkdir::Error) -> Option<Diagnostic> {
    let diagnostic = match error.io_error() {
        Some(cause) if !path.is_symlink() => Diagnostic::error(format!("cannot read this: {cause}")),
        _ => Diagnostic::error("this symbolic link loops or leads nowhere").help("delete it, or point it at a file"),
    };
    (!names_litter(path)).then(|| diagnostic.in_file(slashed(root, path)))
}

fn describe(root: &Path, top: &Path, path: &Path) -> Result<(String, Contents), Diagnostic> {
    let fault = |message: String| Diagnostic::error(message).in_file(slashed(root, path));
    let name = slashed(top, path);
    if name.is_empty() {
        return Err(fault("this is a file, where a folder is needed".into()));
    }
    if name.contains(|c: char| c.is_control() || "\\:*?\"<>|\u{fffd}".contains(c)) {
        return Err(fault("this name has a character that Windows or the web cannot use".into())
            .help("rename it, without any of \\ : * ? \" < > |"));
    }
    let contents = Contents::on_disk(path.to_owned());
    Ok((name, contents.map_err(|error| super::unreadable(error).in_file(slashed(root, path)))?))
}

/// `path` relative to `base`, with `/` separators and NFC accents on every system.
pub(super) fn slashed(base: &Path, path: &Path) -> String {
    let parts: Vec<_> = path.strip_prefix(base).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
    address::composed(parts.join("/")).into_owned()
}

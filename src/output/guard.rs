//! Decides, before anything is touched, that a folder is safe to write a site into.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::manifest::Manifest;
use super::{failed, staging};
use crate::diagnostic::Diagnostic;
use crate::source::{CONTENT, TEMPLATES, is_litter};

/// What a folder may contain before its first build, besides junk such as `.DS_Store`.
const HARMLESS: [&str; 7] = [".git", ".github", ".gitignore", ".gitattributes", ".nojekyll", "CNAME", staging::NAME];

/// An output folder that has passed the checks.
pub struct Destination {
    pub(super) folder: PathBuf,
    /// The path as the user typed it.
    asked: PathBuf,
}

impl Destination {
    pub fn approve(asked: &Path, root: &Path) -> Result<Self, Diagnostic> {
        let folder = real_path(asked).map_err(failed("reach", asked))?;
        let refusal = |cause: &str| refusal(asked, cause);
        if real_path(root).map_err(failed("reach", root))?.starts_with(&folder) {
            return Err(refusal("it holds the site's sources"));
        }
        for sources in [CONTENT, TEMPLATES] {
            let real = real_path(&root.join(sources)).unwrap_or_default();
            if !real.as_os_str().is_empty() && (folder.starts_with(&real) || real.starts_with(&folder)) {
                return Err(refusal(&format!("it would mix the output with `{sources}`")));
            }
        }
        if folder.exists() && !folder.is_dir() {
            return Err(refusal("it is a file"));
        }
        let destination = Self { folder, asked: asked.to_owned() };
        if destination.folder.exists() {
            destination.manifest()?;
        }
        Ok(destination)
    }

    /// `None` if no build has written to the folder. In that case, a foreign file in it is an error.
    pub(super) fn manifest(&self) -> Result<Option<Manifest>, Diagnostic> {
        // List the folder first. A concurrent build writes its manifest before any file, so that covers what we see.
        let foreign = first_foreign(&self.folder).map_err(failed("read", &self.folder))?;
        match (Manifest::read(&self.folder)?, foreign) {
            (None, Some(name)) => {
                let cause = format!("it holds files that hanoi did not write, such as `{name}`");
                Err(refusal(&self.asked, &cause).help(
                    "choose a new or empty folder with --out; if it holds only an old copy of the site, delete it",
                ))
            }
            (manifest, _) => Ok(manifest),
        }
    }
}

fn refusal(asked: &Path, cause: &str) -> Diagnostic {
    let error = Diagnostic::error(format!("refusing to write into `{}`: {cause}", asked.display()));
    error.help("choose a new or empty folder with --out")
}

/// Whether a folder or a branch that has this name at its top may still take a first site.
pub fn is_harmless(name: &str) -> bool {
    HARMLESS.contains(&name) || name == ".DS_Store" || (is_litter(name) && !name.starts_with('.'))
}

fn first_foreign(folder: &Path) -> io::Result<Option<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    Ok(names.into_iter().filter(|name| !is_harmless(name)).min())
}

/// `path` with symlinks and `..` resolved. Its last folders need not exist yet.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            Component::Normal(name) => {
                real.push(name);
                match real.canonicalize() {
                    Ok(resolved) => real = resolved,
                    Err(error) if real.is_symlink() => return Err(error),
                    // It does not exist yet, or is on a Windows drive that cannot resolve paths.
                    Err(_) => {}
                }
            }
            start => real.push(start),
        }
    }
    Ok(real)
}

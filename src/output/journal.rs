//! Records changes to a folder, so that they can all be rolled back.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{failed, files, rename};
use crate::diagnostic::Diagnostic;
use crate::source::Contents;

#[derive(Default)]
pub struct Journal(Vec<Change>);

enum Change {
    AddedFile(PathBuf),
    AddedFolder(PathBuf),
    RemovedFolder(PathBuf),
    /// A file that was removed or replaced, and is now at `kept`.
    SetAside {
        path: PathBuf,
        kept: PathBuf,
    },
}

impl Journal {
    /// Rolls back all of `work`'s changes if it fails.
    pub fn all_or_nothing(work: impl FnOnce(&mut Self) -> Result<(), Diagnostic>) -> Result<(), Diagnostic> {
        let mut journal = Self::default();
        work(&mut journal).map_err(|error| {
            // The rollback stops at its first failure. That leaves an intermediate state, just as a kill would.
            match journal.0.iter().rev().try_for_each(Change::undo) {
                Ok(()) => error.help("nothing was changed; fix the cause, and run the command again"),
                Err(cause) => error.help(format!("the earlier changes could not all be taken back: {cause}")),
            }
        })
    }

    pub fn create_folders(&mut self, folder: &Path) -> Result<(), Diagnostic> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
        let missing: Vec<_> = folder.ancestors().take_while(is_missing).collect();
        for folder in missing.into_iter().rev() {
            // A path that ends in `..` exists as soon as its parent does.
            if !folder.exists() {
                fs::create_dir(folder).map_err(failed("create", folder))?;
                self.0.push(Change::AddedFolder(folder.to_owned()));
            }
        }
        Ok(())
    }

    /// Writes a new file directly, without staging.
    pub fn create(&mut self, path: &Path, contents: &Contents) -> Result<(), Diagnostic> {
        let file = File::create_new(path).map_err(failed("write", path))?;
        self.0.push(Change::AddedFile(path.to_owned()));
        files::fill(file, contents).map_err(failed("write", path))
    }

    /// Moves `staged` to `path`, which must not exist.
    pub fn add(&mut self, staged: &Path, path: &Path) -> Result<(), Diagnostic> {
        let is_taken = path.symlink_metadata().is_ok();
        let moved = if is_taken { Err(io::ErrorKind::AlreadyExists.into()) } else { rename(staged, path) };
        moved.map_err(failed("write", path))?;
        self.0.push(Change::AddedFile(path.to_owned()));
        Ok(())
    }

    /// Moves `staged` over the file at `path` atomically, so that `path` always exists.
    pub fn replace(&mut self, staged: &Path, path: &Path) -> Result<(), Diagnostic> {
        let kept = staged.with_added_extension("old");
        // A USB stick's file system has no hard links.
        let keep = fs::hard_link(path, &kept).or_else(|_| fs::copy(path, &kept).map(drop));
        keep.and_then(|()| rename(staged, path)).map_err(failed("write", path))?;
        self.0.push(Change::SetAside { path: path.to_owned(), kept });
        Ok(())
    }

    pub fn remove(&mut self, path: &Path, kept: PathBuf) -> Result<(), Diagnostic> {
        rename(path, &kept).map_err(failed("remove", path))?;
        self.0.push(Change::SetAside { path: path.to_owned(), kept });
        Ok(())
    }

    pub fn remove_if_empty(&mut self, folder: &Path) {
        if fs::remove_dir(folder).is_ok() {
            self.0.push(Change::RemovedFolder(folder.to_owned()));
        }
    }
}

impl Change {
    fn undo(&self) -> io::Result<()> {
        match self {
            Self::AddedFile(path) => fs::remove_file(path),
            Self::AddedFolder(folder) => fs::remove_dir(folder),
            Self::RemovedFolder(folder) => fs::create_dir(folder),
            Self::SetAside { path, kept } => rename(kept, path),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tree(top: &Path) -> Vec<(PathBuf, Option<String>)> {
        let entries = walkdir::WalkDir::new(top).sort_by_file_name().into_iter().map(Result::unwrap);
        entries.map(|entry| (entry.path().to_owned(), fs::read_to_string(entry.path()).ok())).collect()
    }

    #[test]
    fn every_kind_of_change_is_taken_back() {
        let (site, staging) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (site, staging) = (site.path(), staging.path());
        fs::create_dir(site.join("old")).unwrap();
        for path in [site.join("old/a"), site.join("b"), site.join("mine"), staging.join("1"), staging.join("2")] {
            fs::write(&path, path.to_str().unwrap()).unwrap();
        }
        let before = tree(site);
        let outcome = Journal::all_or_nothing(|journal| {
            journal.remove(&site.join("old/a"), staging.join("a"))?;
            journal.remove_if_empty(&site.join("old"));
            journal.replace(&staging.join("1"), &site.join("b"))?;
            journal.create_folders(&site.join("new/deep"))?;
            journal.create(&site.join("new/deep/c"), &"c".to_owned().into())?;
            assert!(!site.join("old").exists());
            journal.add(&staging.join("2"), &site.join("mine"))
        });
        assert!(outcome.unwrap_err().message.contains("mine"));
        assert_eq!(tree(site), before);
    }
}

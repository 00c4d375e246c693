//! The folder where files are written first, so that the site never has a half-written file. Its lock also ensures that
//! only one build writes to the site at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{failed, rename};
use crate::diagnostic::Diagnostic;

pub const NAME: &str = ".hanoi-staging";
const LOCK: &str = "lock";

/// Removed when dropped. If the process is killed, the OS releases the lock and the next build clears the folder.
pub struct Staging {
    folder: PathBuf,
    lock: Option<Handle>,
}

impl Staging {
    /// Waits until no other build holds `folder`, and calls `on_wait` if it has to.
    pub fn take(folder: PathBuf, on_wait: &dyn Fn()) -> Result<Self, Diagnostic> {
        if folder.is_symlink() {
            let error = Diagnostic::error(format!("`{}` is a link, and hanoi did not write it", folder.display()));
            return Err(error.help("move or delete it"));
        }
        let lock = loop {
            if let Some(lock) = lock(&folder, on_wait).map_err(failed("create", &folder))? {
                break lock;
            }
        };
        let staging = Self { folder, lock: Some(lock) };
        staging.clear().map_err(failed("empty", &staging.folder))?;
        Ok(staging)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Removes everything except the lock file.
    fn clear(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else if entry.file_name() != LOCK {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // Errors are ignored: leftovers are harmless, and the folder must stay if the next writer is using it.
        let _ = self.clear();
        let _ = fs::remove_file(self.path(LOCK));
        self.lock = None;
        let _ = fs::remove_dir(&self.folder);
    }
}

/// `None` if the previous writer deleted the lock file meanwhile, because a lock on a deleted file excludes nobody.
fn lock(folder: &Path, on_wait: &dyn Fn()) -> io::Result<Option<Handle>> {
    let path = folder.join(LOCK);
    let open = || File::options().write(true).create(true).truncate(false).open(&path);
    let file = match fs::create_dir_all(folder).and_then(|()| rename::while_held(open)) {
        Err(error) if error.kind() == ErrorKind::NotFound && folder.parent().is_some_and(Path::is_dir) => {
            return Ok(None);
        }
        opened => opened?,
    };
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            on_wait();
            file.lock()?;
        }
        tried => tried?,
    }
    let lock = Handle::from_file(file)?;
    Ok(Handle::from_path(&path).is_ok_and(|current| current == lock).then_some(lock))
}

//! Polls `content/` and `templates/` for changes, for file systems that do not report them.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use super::Changes;
use crate::diagnostic::Diagnostic;
use crate::source::{Stamp, entries};

const PAUSE: Duration = Duration::from_secs(1);
/// A network drive may round modification times to whole seconds, so the contents of small files are compared too.
const LARGEST_COMPARED: u64 = 64 << 10;

pub struct Poll {
    root: PathBuf,
    seen: Vec<Seen>,
}

#[derive(PartialEq)]
struct Seen {
    path: PathBuf,
    stamp: Stamp,
    bytes: Option<Vec<u8>>,
}

impl Poll {
    pub fn start(root: &Path) -> Self {
        Self { root: root.to_owned(), seen: look(root) }
    }
}

impl Changes for Poll {
    fn wait(&mut self) -> Result<(), Diagnostic> {
        loop {
            thread::sleep(PAUSE);
            let seen = look(&self.root);
            if seen != self.seen {
                self.seen = seen;
                return Ok(());
            }
        }
    }
}

fn look(root: &Path) -> Vec<Seen> {
    let see = |path: PathBuf| {
        let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
        let bytes = if metadata.len() <= LARGEST_COMPARED { fs::read(&path).ok() } else { None };
        Some(Seen { stamp: Stamp::of(&metadata), path, bytes })
    };
    entries(root).into_iter().filter_map(|entry| see(entry.into_path())).collect()
}

//! Waits for the OS to report a change to `content/` or `templates/`, or to the target of a symlink in them.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::Changes;
use crate::diagnostic::Diagnostic;
use crate::source::{CONTENT, TEMPLATES, entries, is_litter};

/// An editor saves in several steps, so a build starts only after this long without a change.
const QUIET: Duration = Duration::from_millis(25);

pub struct Watch {
    root: PathBuf,
    watcher: RecommendedWatcher,
    events: Receiver<Event>,
    /// The two folders, and the targets of the symlinks in them.
    sources: Vec<PathBuf>,
}

impl Watch {
    pub fn start(root: &Path) -> Result<Self, Diagnostic> {
        // Some Windows drives cannot resolve a path.
        let root = root.canonicalize().or_else(|_| std::path::absolute(root)).map_err(|error| failed(root, &error))?;
        let (sender, events) = mpsc::channel();
        let on_event = move |event: notify::Result<Event>| {
            if let Some(event) = event.ok().filter(|event| !event.kind.is_access()) {
                let _ = sender.send(event);
            }
        };
        let mut watcher = notify::recommended_watcher(on_event).map_err(|error| failed(&root, &error))?;
        // The root itself is watched too, since either folder may be created or replaced later.
        watcher.watch(&root, RecursiveMode::NonRecursive).map_err(|error| failed(&root, &error))?;
        let mut watch = Self { root, watcher, events, sources: Vec::new() };
        watch.find_sources(&[])?;
        Ok(watch)
    }

    /// Watches each source that is new, or is among the `changed` paths and so may have been replaced.
    fn find_sources(&mut self, changed: &[PathBuf]) -> Result<(), Diagnostic> {
        let folders = [CONTENT, TEMPLATES].map(|name| self.root.join(name));
        let links = entries(&self.root).into_iter().filter(|entry| entry.path_is_symlink());
        let mut sources: Vec<_> = links.filter_map(|link| link.path().canonicalize().ok()).collect();
        sources.retain(|target| !folders.iter().any(|folder| target.starts_with(folder)));
        // Keep a symlink's target in the list while an editor has moved it away.
        sources.extend(self.sources.iter().filter(|source| !source.exists() && !folders.contains(source)).cloned());
        sources.extend(folders);
        for source in sources.iter().filter(|source| !self.sources.contains(source) || changed.contains(source)) {
            // An editor may save a file by replacing it, which only a watch on its folder detects.
            let watched = match source.parent() {
                _ if source.is_dir() => self.watcher.watch(source, RecursiveMode::Recursive),
                Some(folder) if source.is_file() => self.watcher.watch(folder, RecursiveMode::NonRecursive),
                _ => Ok(()),
            };
            if let Some(error) = watched.err().filter(|_| source.exists()) {
                return Err(failed(source, &error));
            }
        }
        self.sources = sources;
        Ok(())
    }

    fn is_about_sources(&self, event: &Event) -> bool {
        let is_source = |path: &PathBuf| {
            let is_litter = path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy()));
            self.sources.contains(path) || (!is_litter && self.sources.iter().any(|source| path.starts_with(source)))
        };
        event.need_rescan() || event.paths.iter().any(is_source)
    }
}

impl Changes for Watch {
    fn wait(&mut self) -> Result<(), Diagnostic> {
        let first = self.events.iter().find(|event| self.is_about_sources(event));
        let mut changed = first.ok_or_else(|| Diagnostic::error("the sources can no longer be watched"))?.paths;
        let mut last_change = Instant::now();
        while let Ok(event) = self.events.recv_timeout(QUIET.saturating_sub(last_change.elapsed())) {
            if self.is_about_sources(&event) {
                changed.extend(event.paths.into_iter().filter(|path| self.sources.contains(path)));
                last_change = Instant::now();
            }
        }
        self.find_sources(&changed)
    }
}

fn failed(path: &Path, cause: &dyn std::error::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot watch `{}`: {cause}", path.display())).help("try again with --poll")
}

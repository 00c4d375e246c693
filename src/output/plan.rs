//! Compares a site with its output folder: what to add, replace and remove, and which foreign files are in the way.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{MAIN_SEPARATOR, Path};

use walkdir::WalkDir;

use super::files;
use super::manifest::Manifest;
use crate::address::folders_of;
use crate::diagnostic::Diagnostic;
use crate::parallel;
use crate::render::Output;
use crate::source::Contents;

/// Hosts check only that this file exists, so the author's copy works as well as ours.
pub const MARKER: &str = ".nojekyll";

#[derive(Default)]
pub struct Plan<'a> {
    pub added: Vec<&'a str>,
    pub replaced: Vec<&'a str>,
    pub kept: Vec<&'a str>,
    pub stale: Vec<&'a str>,
    /// The folders that the old site may leave empty, outermost first.
    pub old_folders: BTreeSet<&'a str>,
}

enum Fate {
    Added,
    Replaced,
    Kept,
    /// A file that we did not write is already what the site needs. It is left alone, and not added to the manifest.
    Borrowed,
}

/// The folder as it is now.
struct Found<'a> {
    folder: &'a Path,
    /// The folders of the old or new site that are symlinks, and so may point anywhere.
    links: HashSet<&'a str>,
    /// The files in the folder that a build wrote.
    ours: HashSet<&'a str>,
    /// The files in `ours` that the new site lacks, keyed by lower-case path.
    stale: HashMap<String, &'a str>,
    old_folders: BTreeSet<&'a str>,
}

impl<'a> Plan<'a> {
    /// Only reads the folder.
    pub fn new(folder: &'a Path, manifest: &'a Manifest, output: &'a Output) -> Result<Self, Diagnostic> {
        let found = Found::look(folder, manifest, output);
        let fates = parallel::map(&Vec::from_iter(output), |(address, contents)| found.fate(address, contents));
        let mut plan = Self::default();
        for (address, fate) in output.keys().zip(fates) {
            match fate.map_err(|obstacle| in_the_way(&folder.join(obstacle), address))? {
                Fate::Added => plan.added.push(address),
                Fate::Replaced => plan.replaced.push(address),
                Fate::Kept => plan.kept.push(address),
                Fate::Borrowed => {}
            }
        }
        plan.stale.extend(found.ours.iter().filter(|address| !output.contains_key(**address)));
        plan.old_folders = found.old_folders;
        Ok(plan)
    }
}

impl<'a> Found<'a> {
    fn look(folder: &'a Path, manifest: &'a Manifest, output: &'a Output) -> Self {
        let addresses = manifest.addresses().chain(output.keys().map(String::as_str));
        let mut links: HashSet<_> = addresses.flat_map(folders_of).collect();
        links.retain(|name| folder.join(name).is_symlink());
        let is_inside = |address: &&str| !folders_of(address).any(|name| links.contains(name));
        let is_ours = |address: &&str| {
            let path = folder.join(address);
            let has_hash = |hash: &String| files::hash(&path).is_ok_and(|found| found == *hash);
            path.symlink_metadata().is_ok_and(|found| found.is_file())
                && manifest.moving.get(*address).is_none_or(has_hash)
        };
        let listed = || manifest.addresses().filter(is_inside);
        let ours: HashSet<_> = listed().filter(is_ours).collect();
        let stale = ours.iter().filter(|address| !output.contains_key(**address));
        let stale = stale.map(|address| (address.to_lowercase(), *address)).collect();
        let mut old_folders = BTreeSet::new();
        old_folders.extend(listed().flat_map(folders_of));
        Self { folder, links, ours, stale, old_folders }
    }

    /// Fails with the name of what is in the way.
    fn fate<'b>(&self, address: &'b str, contents: &Contents) -> Result<Fate, &'b str> {
        let path = self.folder.join(address);
        if self.ours.contains(address) {
            return Ok(if files::holds(&path, contents) { Fate::Kept } else { Fate::Replaced });
        }
        let blocks = |name: &&str| {
            let is_file = self.folder.join(name).symlink_metadata().is_ok_and(|found| !found.is_dir());
            self.links.contains(name) || (is_file && !self.is_stale(name))
        };
        if let Some(name) = folders_of(address).find(blocks) {
            return Err(name);
        }
        match path.symlink_metadata() {
            Err(_) => Ok(Fate::Added),
            Ok(_) if self.is_stale(address) || self.will_be_cleared(&path) => Ok(Fate::Added),
            Ok(_) if address == MARKER || files::holds(&path, contents) => Ok(Fate::Borrowed),
            Ok(_) => Err(address),
        }
    }

    /// Whether this path names a file that will be removed. On Windows and macOS, `logo.png` names a stale `Logo.png`.
    fn is_stale(&self, address: &str) -> bool {
        let is_same =
            |stale: &&str| same_file::is_same_file(self.folder.join(stale), self.folder.join(address)).unwrap_or(false);
        self.stale.get(&address.to_lowercase()).is_some_and(is_same)
    }

    /// Whether this is a folder that will be removed along with the stale files.
    fn will_be_cleared(&self, path: &Path) -> bool {
        let goes = |entry: walkdir::DirEntry| {
            let inside = entry.path().strip_prefix(self.folder).unwrap_or(entry.path());
            let address = inside.to_string_lossy().replace(MAIN_SEPARATOR, "/");
            if entry.file_type().is_dir() { self.old_folders.contains(&*address) } else { self.is_stale(&address) }
        };
        !path.is_symlink() && WalkDir::new(path).into_iter().all(|entry| entry.is_ok_and(goes))
    }
}

fn in_the_way(path: &Path, address: &str) -> Diagnostic {
    Diagnostic::error(format!("`{}` is in the way, and hanoi did not write it", path.display()))
        .help(format!("move or delete it, so that the site's `{address}` can be written"))
}

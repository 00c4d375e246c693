//! Compares a site with a branch. As in an output folder, only the files in our manifest are replaced or removed.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::address::folders_of;
use crate::output::manifest::{self, Manifest};
use crate::output::{MARKER, is_harmless};
use crate::render::Output;
use crate::source::{Contents, lenient_text};

/// GitHub Pages keeps a site's own domain in this file, so it is never removed.
pub const CNAME: &str = "CNAME";

/// The id of each file in a commit, by its path.
pub type Tree = BTreeMap<String, String>;

pub struct Plan {
    /// It includes the new manifest.
    pub written: Output,
    pub removed: Vec<String>,
}

impl Plan {
    /// `listed` are the files of `tree` that are ours, and `read` gives the bytes of any. Fails with the path of a
    /// foreign file that is in the site's way.
    pub fn new(
        tree: &Tree,
        listed: &HashSet<&str>,
        output: &Output,
        read: impl Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, String> {
        let (ours, foreign): (BTreeSet<_>, BTreeSet<_>) =
            tree.keys().map(String::as_str).partition(|path| listed.contains(path) || *path == manifest::FILE);
        let folders: HashSet<_> = output.keys().flat_map(|address| folders_of(address)).collect();
        let mut written = output.clone();
        // Notepad may add a byte-order mark, which a host would take for part of the domain.
        if let Some(typed) = output.get(CNAME).and_then(|file| file.read().ok()) {
            written.insert(CNAME.to_owned(), lenient_text(&typed).into_owned().into());
        }
        for path in foreign {
            let differs = |needed: Contents| !serves_as(path, &needed, read(path));
            let takes_a_name = folders.contains(path) || folders_of(path).any(|name| output.contains_key(name));
            if takes_a_name || written.remove(path).is_some_and(differs) {
                return Err(path.to_owned());
            }
        }
        let mut after = Manifest::default();
        after.files.extend(written.keys().cloned());
        written.insert(manifest::FILE.to_owned(), after.contents());
        let stale = ours.into_iter().filter(|path| !written.contains_key(*path) && *path != CNAME);
        Ok(Self { removed: stale.map(str::to_owned).collect(), written })
    }
}

/// The first file that shows a branch with no manifest to be in use for something else.
pub fn first_foreign(tree: &Tree) -> Option<&str> {
    tree.keys().map(String::as_str).find(|path| !is_harmless(path.split('/').next().unwrap_or(path)))
}

/// The domain that a `CNAME` file names.
pub fn domain_in(file: &[u8]) -> Option<String> {
    let text = lenient_text(file);
    let domain = text.split_whitespace().next()?;
    domain.chars().all(|c| c.is_alphanumeric() || "-.".contains(c)).then(|| domain.to_lowercase())
}

/// Whether the bytes `found` in a file that we did not write will do for the site's own.
fn serves_as(path: &str, needed: &Contents, found: Option<Vec<u8>>) -> bool {
    let (Some(found), Ok(needed)) = (found, needed.read()) else { return false };
    path == MARKER || needed == found || (path == CNAME && domain_in(&needed) == domain_in(&found))
}

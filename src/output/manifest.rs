//! `.hanoi-manifest`: the files that a build wrote, and so the only ones that a later build may replace or delete.
//!
//! Format 1 is JSON: `{"version": 1, "files": ["en/index.html", …]}`. During an update it also has `moving`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path};
use std::{fs, io};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::failed;
use crate::diagnostic::Diagnostic;
use crate::source::Contents;

pub const FILE: &str = ".hanoi-manifest";
const VERSION: u64 = 1;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    #[serde(default)]
    pub files: BTreeSet<String>,
    /// The hash of each file that is being added or removed. After a kill, someone else may create a file with that
    /// name, so the name alone does not prove that it is ours.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub moving: BTreeMap<String, String>,
}

pub enum Unreadable {
    Newer,
    Damaged,
}

impl Manifest {
    /// `None` if no build has written to `folder`.
    pub fn read(folder: &Path) -> Result<Option<Self>, Diagnostic> {
        let path = folder.join(FILE);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            read => read.map_err(failed("read", &path))?,
        };
        let refusal = |cause: &str, fix: &str| Diagnostic::error(cause).in_file(path.display().to_string()).help(fix);
        Self::parse(&bytes).map(Some).map_err(|cause| match cause {
            Unreadable::Newer => {
                refusal("a newer hanoi wrote this folder", "update hanoi, or choose another folder with --out")
            }
            Unreadable::Damaged => refusal(
                "the list of files that the last build wrote is damaged",
                "save what is yours from that folder and delete it, or choose another with --out",
            ),
        })
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        // The version is read first, since a newer format may have any shape.
        let json: Value = serde_json::from_slice(bytes).unwrap_or_default();
        match (json["version"].as_u64(), Self::deserialize(&json)) {
            (Some(VERSION), Ok(manifest)) if manifest.addresses().all(is_ours_to_list) => Ok(manifest),
            (Some(version), _) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn addresses(&self) -> impl Iterator<Item = &str> {
        self.files.iter().chain(self.moving.keys()).map(String::as_str)
    }

    pub fn contents(&self) -> Contents {
        let mut json = serde_json::json!(self);
        json["version"] = VERSION.into();
        format!("{json:#}\n").into()
    }
}

/// Anyone can edit the manifest, so check that a path stays inside the folder and out of `.git`.
fn is_ours_to_list(file: &str) -> bool {
    let is_plain = |part: Component| matches!(part, Component::Normal(name) if !name.eq_ignore_ascii_case(".git"));
    !file.is_empty() && Path::new(file).components().all(is_plain)
}

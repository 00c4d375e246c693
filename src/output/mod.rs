//! Stage 4: writes the output. No other code changes a site's folder, and this deletes only files in its manifest.

mod files;
mod guard;
mod journal;
pub mod manifest;
mod plan;
mod rename;
pub mod scaffold;
mod staging;
mod update;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::diagnostic::Diagnostic;
use crate::render::Output;
use crate::source::Contents;
use crate::{address, parallel};
pub use guard::{Destination, is_harmless};
use manifest::Manifest;
pub use plan::MARKER;
use rename::rename;
use staging::Staging;

pub struct Written {
    pub changed: usize,
    pub removed: usize,
}

impl Destination {
    /// If another build is writing to the folder, calls `on_wait` and waits for it to finish.
    pub fn write(&self, output: &Output, on_wait: &dyn Fn()) -> Result<Written, Diagnostic> {
        let beside = self.staging_beside();
        // A killed first build may have left a staging folder here. Acquiring it also removes it.
        if !self.folder.exists() || beside.exists() {
            let staging = Staging::take(beside, on_wait)?;
            if !self.folder.exists() {
                return self.create(output, &staging);
            }
        }
        let staging = Staging::take(self.folder.join(staging::NAME), on_wait)?;
        update::update(&self.folder, self.manifest()?.as_ref(), output, &staging)
    }

    fn staging_beside(&self) -> PathBuf {
        let name = self.folder.file_name().unwrap_or_default().to_string_lossy();
        self.folder.with_file_name(format!(".{name}{}", staging::NAME))
    }

    /// Writes the whole site next to the output folder, and then renames it into place.
    fn create(&self, output: &Output, staging: &Staging) -> Result<Written, Diagnostic> {
        let site = staging.path("site");
        let write = |address: &str, contents: &Contents| {
            files::write(&site.join(address), contents)
                .map_err(|error| failed("write", &self.folder.join(address))(error))
        };
        for folder in output.keys().map(|address| address::folder(address)).collect::<HashSet<_>>() {
            fs::create_dir_all(site.join(folder)).map_err(failed("create", &self.folder.join(folder)))?;
        }
        let written = parallel::map(&Vec::from_iter(output), |(address, contents)| write(address, contents));
        written.into_iter().collect::<Result<(), _>>()?;
        let mut manifest = Manifest::default();
        manifest.files.extend(output.keys().cloned());
        write(manifest::FILE, &manifest.contents())?;
        rename(&site, &self.folder).map_err(failed("create", &self.folder))?;
        Ok(Written { changed: output.len(), removed: 0 })
    }
}

fn failed<'a>(action: &'a str, path: &'a Path) -> impl FnOnce(io::Error) -> Diagnostic + 'a {
    move |error| Diagnostic::error(format!("cannot {action} `{}`: {error}", path.display()))
}

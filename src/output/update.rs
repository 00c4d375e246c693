//! Updates an existing output folder. A failure rolls every change back, and after a kill the manifest still identifies
//! which files are ours.

use std::fs;
use std::path::{Path, PathBuf};

use super::journal::Journal;
use super::manifest::{self, Manifest};
use super::plan::Plan;
use super::staging::Staging;
use super::{Written, failed, files};
use crate::diagnostic::Diagnostic;
use crate::render::Output;
use crate::{address, parallel};

/// Each batch is staged in its own folder, since threads that create files in one folder wait for each other.
const FILES_IN_BATCH: usize = 128;

/// `before` is `None` for a folder that no build has written to.
pub fn update(
    folder: &Path,
    before: Option<&Manifest>,
    output: &Output,
    staging: &Staging,
) -> Result<Written, Diagnostic> {
    let nothing = Manifest::default();
    let plan = Plan::new(folder, before.unwrap_or(&nothing), output)?;
    let written = Written { changed: plan.added.len() + plan.replaced.len(), removed: plan.stale.len() };

    let (mut during, mut after) = (Manifest::default(), Manifest::default());
    during.files.extend(plan.kept.iter().chain(&plan.replaced).map(|address| (*address).to_owned()));
    after.files.clone_from(&during.files);
    after.files.extend(plan.added.iter().map(|address| (*address).to_owned()));
    let is_same_list = before == Some(&after);
    if is_same_list && written.changed == 0 {
        return Ok(written);
    }

    let added = stage(&plan.added, output, &staging.path("added"), folder)?;
    let replaced = stage(&plan.replaced, output, &staging.path("replaced"), folder)?;
    let stale: Vec<_> = plan.stale.iter().map(|address| folder.join(address)).collect();
    for (address, path) in plan.added.iter().zip(&added).chain(plan.stale.iter().zip(&stale)) {
        during.moving.insert((*address).to_owned(), files::hash(path).map_err(failed("read", path))?);
    }

    let manifest_path = folder.join(manifest::FILE);
    let stage_manifest = |name: &str, manifest: &Manifest| {
        let staged = staging.path(name);
        files::write(&staged, &manifest.contents()).map_err(failed("write", &manifest_path)).map(|()| staged)
    };
    let (during, after) = (stage_manifest("during", &during)?, stage_manifest("after", &after)?);

    Journal::all_or_nothing(|journal| {
        match before {
            Some(_) if is_same_list => {}
            Some(_) => journal.replace(&during, &manifest_path)?,
            None => journal.add(&during, &manifest_path)?,
        }
        // Removing comes first, since a new file may take the name of an old folder, or the other way round.
        for (number, path) in stale.iter().enumerate() {
            journal.remove(path, staging.path(&format!("stale-{number}")))?;
        }
        for name in plan.old_folders.iter().rev() {
            journal.remove_if_empty(&folder.join(name));
        }
        for (address, staged) in plan.added.iter().zip(&added) {
            journal.create_folders(&folder.join(address::folder(address)))?;
            journal.add(staged, &folder.join(address))?;
        }
        for (address, staged) in plan.replaced.iter().zip(&replaced) {
            journal.replace(staged, &folder.join(address))?;
        }
        if is_same_list { Ok(()) } else { journal.replace(&after, &manifest_path) }
    })?;
    Ok(written)
}

/// Writes the files at `addresses` under `place`, and returns their staged paths.
fn stage(addresses: &[&str], output: &Output, place: &Path, folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let batch = |(number, addresses): &(usize, &[&str])| {
        let batch = place.join(number.to_string());
        fs::create_dir_all(&batch).map_err(failed("create", &batch))?;
        let mut paths = Vec::new();
        for address in *addresses {
            let path = batch.join(paths.len().to_string());
            files::write(&path, &output[*address]).map_err(|error| failed("write", &folder.join(address))(error))?;
            paths.push(path);
        }
        Ok(paths)
    };
    let batches: Vec<_> = addresses.chunks(FILES_IN_BATCH).enumerate().collect();
    let staged: Result<Vec<_>, Diagnostic> = parallel::map(&batches, batch).into_iter().collect();
    Ok(staged?.concat())
}

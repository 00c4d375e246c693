//! In a checkout, warns if a source has changed since the scripts were bundled.
//!
//! `playground/bundler/inputs.mjs` lists each source in the fingerprint file, after a prefix of its SHA-256 hash.

use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::diagnostic::Diagnostic;

const FINGERPRINT: &str = "templates/scripts/fingerprint";

pub fn stale_warning(root: &Path) -> Option<Diagnostic> {
    if !root.join("playground").is_dir() {
        return None;
    }
    // A checkout on Windows may have changed the line endings.
    let read = |path: &str| fs::read_to_string(root.join(path)).unwrap_or_default().replace('\r', "");
    let has_changed = |(hash, path): &(&str, &str)| !hex(&Sha256::digest(read(path))).starts_with(hash);
    let listing = read(FINGERPRINT);
    let (_, changed) = listing.lines().filter_map(|line| line.split_once(' ')).find(has_changed)?;
    let message = format!("the board bundle is stale: `{changed}` has changed since it was built");
    Some(Diagnostic::warning(message).in_file(FINGERPRINT).help("run `npm run bundle`"))
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

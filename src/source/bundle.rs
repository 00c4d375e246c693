//! In a checkout, notices that the committed scripts are older than `playground/`.
//!
//! `playground/bundle.mjs` writes the fingerprint that this recomputes.

use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::walk::slashed;
use crate::diagnostic::Diagnostic;

const FINGERPRINT: &str = "templates/scripts/fingerprint";
const INPUTS: [&str; 6] = ["engine/src", "engine/Cargo.toml", "wasm/src", "wasm/Cargo.toml", "web", "bundle.mjs"];

pub fn stale_warning(root: &Path) -> Option<Diagnostic> {
    let playground = root.join("playground");
    let recorded = fs::read_to_string(root.join(FINGERPRINT)).ok().filter(|_| playground.is_dir())?;
    let entries = INPUTS.iter().flat_map(|input| WalkDir::new(playground.join(input))).flatten();
    let mut paths: Vec<_> = entries
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| slashed(root, entry.path()))
        .filter(|path| !path.contains("/."))
        .collect();
    paths.sort();
    let mut hash = Sha256::new();
    for path in paths {
        let mut bytes = fs::read(root.join(&path)).ok()?;
        bytes.retain(|byte| *byte != b'\r');
        for part in [path.as_bytes(), b"\0", &bytes, b"\0"] {
            hash.update(part);
        }
    }
    (recorded.trim() != hex(&hash.finalize())).then(|| {
        Diagnostic::warning("the board bundle is stale: `playground/` has changed since it was built")
            .in_file(FINGERPRINT)
            .help("run `npm run bundle`")
    })
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

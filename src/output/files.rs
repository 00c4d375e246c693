//! Writes, compares and hashes a file in chunks.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::source::Contents;
use crate::source::bundle::hex;

pub fn write(path: &Path, contents: &Contents) -> io::Result<()> {
    fill(File::create(path)?, contents)
}

pub fn fill(file: File, contents: &Contents) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    for chunk in contents.chunks() {
        file.write_all(&chunk?)?;
    }
    file.flush()
}

/// Whether `path` is a regular file with exactly these contents.
pub fn holds(path: &Path, contents: &Contents) -> bool {
    let may_match = path.symlink_metadata().is_ok_and(|found| found.is_file() && found.len() == contents.size());
    may_match && starts_with(path, contents).unwrap_or(false)
}

fn starts_with(path: &Path, contents: &Contents) -> io::Result<bool> {
    let mut file = File::open(path)?;
    let mut found = Vec::new();
    for chunk in contents.chunks() {
        let chunk = chunk?;
        found.resize(chunk.len(), 0);
        file.read_exact(&mut found)?;
        if found != chunk {
            return Ok(false);
        }
    }
    Ok(true)
}

/// SHA-256, in hexadecimal.
pub fn hash(path: &Path) -> io::Result<String> {
    let mut hash = Sha256::new();
    for chunk in Contents::on_disk(path.to_owned())?.chunks() {
        hash.update(chunk?);
    }
    Ok(hex(&hash.finalize()))
}

//! Renames with retries. On Windows a virus scanner opens new files, and a rename fails until it closes them.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

const TRIES: u32 = if cfg!(windows) { 50 } else { 1 };
const PAUSE: Duration = Duration::from_millis(100);
/// Windows' ERROR_SHARING_VIOLATION, which has no `ErrorKind`.
const IN_USE: i32 = 32;

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    while_held(|| fs::rename(from, to))
}

/// Retries, up to `TRIES` times, while another program may have the file open.
pub fn while_held<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(TRIES, attempt)
}

fn retry<T>(tries: u32, mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let is_held =
        |error: &io::Error| error.kind() == ErrorKind::PermissionDenied || error.raw_os_error() == Some(IN_USE);
    for _ in 1..tries {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome of three tries of an operation that fails with each of `errors` and then succeeds.
    fn after(errors: &[ErrorKind]) -> Result<(), ErrorKind> {
        let mut errors = errors.iter();
        retry(3, || errors.next().map_or(Ok(()), |kind| Err((*kind).into()))).map_err(|error| error.kind())
    }

    #[test]
    fn only_a_held_file_is_waited_for_and_not_for_ever() {
        assert_eq!(after(&[ErrorKind::PermissionDenied; 2]), Ok(()));
        assert_eq!(after(&[ErrorKind::PermissionDenied; 3]), Err(ErrorKind::PermissionDenied));
        assert_eq!(after(&[ErrorKind::NotFound]), Err(ErrorKind::NotFound));
    }
}

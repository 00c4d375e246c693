//! A file's contents, in memory or on disk. Attachments are streamed, so memory depends only on page text.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use super::Bytes;

/// The most that is read from disk at once.
const CHUNK_BYTES: u64 = 256 << 10;

pub type Chunks = Box<dyn Iterator<Item = io::Result<Bytes>> + Send>;

#[derive(Clone)]
pub enum Contents {
    Held(Bytes),
    /// Consecutive pieces. They are never copied into one buffer, because most are shared with another file.
    Pieces(Arc<[Bytes]>),
    OnDisk(Arc<Path>, Stamp),
    /// These bytes of a [`Spool`].
    Spooled(Spool, Range<u64>),
    /// These bytes of another file.
    Part(Arc<Self>, Range<u64>),
    /// Several files, one after the other.
    Joined(Arc<[Self]>),
    /// This many zeros.
    Zeros(u64),
}

/// Changes when a file on disk does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
}

/// A temporary file for generated data that is too large for memory. The OS removes it however the process ends.
#[derive(Clone, Default)]
pub struct Spool(Arc<Mutex<Option<File>>>);

impl Contents {
    pub fn on_disk(path: PathBuf) -> io::Result<Self> {
        let stamp = Stamp::of(&path.metadata()?);
        Ok(Self::OnDisk(path.into(), stamp))
    }

    /// The bytes in `range`, which must lie within the file. Nothing is read yet.
    pub fn part(&self, range: Range<u64>) -> Self {
        Self::Part(Arc::new(self.clone()), range)
    }

    /// The file as it is now. `None` if it was deleted, or was made from a file that has since changed.
    pub fn refreshed(&self) -> Option<Self> {
        match self {
            Self::OnDisk(path, _) => Self::on_disk(path.to_path_buf()).ok(),
            Self::Part(whole, _) => (whole.refreshed()?.stamp() == whole.stamp()).then(|| self.clone()),
            Self::Joined(parts) => parts.iter().all(|part| part.refreshed().is_some()).then(|| self.clone()),
            _ => Some(self.clone()),
        }
    }

    pub fn size(&self) -> u64 {
        match self {
            Self::Held(bytes) => bytes.len() as u64,
            Self::Pieces(pieces) => pieces.iter().map(|piece| piece.len() as u64).sum(),
            Self::OnDisk(_, stamp) => stamp.size,
            Self::Spooled(_, range) | Self::Part(_, range) => range.end - range.start,
            Self::Joined(parts) => parts.iter().map(Self::size).sum(),
            Self::Zeros(count) => *count,
        }
    }

    pub fn held(&self) -> Option<&Bytes> {
        match self {
            Self::Held(bytes) => Some(bytes),
            _ => None,
        }
    }

    pub fn stamp(&self) -> Option<Stamp> {
        match self {
            Self::OnDisk(_, stamp) => Some(*stamp),
            _ => None,
        }
    }

    /// Reads the whole file into memory, so check its size first.
    pub fn read(&self) -> io::Result<Bytes> {
        match self {
            Self::Held(bytes) => Ok(bytes.clone()),
            Self::OnDisk(path, _) => fs::read(path).map(Bytes::from),
            _ => {
                let mut bytes = Vec::with_capacity(self.size() as usize);
                for chunk in self.chunks() {
                    bytes.extend_from_slice(&chunk?);
                }
                Ok(bytes.into())
            }
        }
    }

    pub fn chunks(&self) -> Chunks {
        self.chunks_of(0..self.size())
    }

    /// The bytes in `range`, which must lie within the file.
    pub fn chunks_of(&self, range: Range<u64>) -> Chunks {
        let Range { start, end } = range;
        let parts = range.step_by(CHUNK_BYTES as usize).map(move |from| from..end.min(from + CHUNK_BYTES));
        match self.clone() {
            Self::Held(bytes) => Box::new([Ok(bytes.slice(start as usize..end as usize))].into_iter()),
            Self::Pieces(pieces) => {
                let shares = shares(pieces.iter().map(|piece| piece.len() as u64), start..end).into_iter();
                Box::new(
                    shares.map(move |(index, share)| Ok(pieces[index].slice(share.start as usize..share.end as usize))),
                )
            }
            Self::OnDisk(path, stamp) => Box::new(parts.map(move |part| read_unchanged(&path, stamp, part))),
            Self::Spooled(spool, Range { start: offset, .. }) => {
                Box::new(parts.map(move |part| spool.using(|file| read(file, offset + part.start..offset + part.end))))
            }
            Self::Part(whole, Range { start: offset, .. }) => whole.chunks_of(offset + start..offset + end),
            Self::Joined(files) => {
                let shares = shares(files.iter().map(Self::size), start..end);
                Box::new(shares.into_iter().flat_map(move |(index, share)| files[index].chunks_of(share)))
            }
            Self::Zeros(_) => Box::new(parts.map(|part| Ok(vec![0; (part.end - part.start) as usize].into()))),
        }
    }
}

impl From<Bytes> for Contents {
    fn from(bytes: Bytes) -> Self {
        Self::Held(bytes)
    }
}

impl From<String> for Contents {
    fn from(text: String) -> Self {
        Self::Held(text.into())
    }
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        Self { size: metadata.len(), modified: metadata.modified().ok() }
    }
}

impl Spool {
    pub fn add(&self, bytes: &[u8]) -> io::Result<Contents> {
        self.using(|file| {
            let start = file.seek(SeekFrom::End(0))?;
            file.write_all(bytes)?;
            Ok(Contents::Spooled(self.clone(), start..start + bytes.len() as u64))
        })
    }

    fn using<T>(&self, action: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match &mut *file {
            Some(file) => action(file),
            None => action(file.insert(tempfile::tempfile()?)),
        }
    }
}

/// Splits `range` over consecutive pieces of these `sizes`. Returns each piece's index and the range within it.
fn shares(sizes: impl Iterator<Item = u64>, range: Range<u64>) -> Vec<(usize, Range<u64>)> {
    let mut shares = Vec::new();
    let mut offset = 0;
    for (index, size) in sizes.enumerate() {
        let within = |position: u64| position.saturating_sub(offset).min(size);
        shares.push((index, within(range.start)..within(range.end)));
        offset += size;
    }
    shares.retain(|(_, share)| !share.is_empty());
    shares
}

/// Fails if the file has changed, so that a video that is still being copied in is not published incomplete.
fn read_unchanged(path: &Path, stamp: Stamp, range: Range<u64>) -> io::Result<Bytes> {
    let mut file = File::open(path)?;
    if Stamp::of(&file.metadata()?) != stamp {
        return Err(io::Error::other(format!("`{}` changed during the build", path.display())));
    }
    read(&mut file, range)
}

fn read(file: &mut File, range: Range<u64>) -> io::Result<Bytes> {
    let mut bytes = vec![0; (range.end - range.start) as usize];
    file.seek(SeekFrom::Start(range.start))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_gives_the_same_bytes_for_any_range() {
        let bytes: Bytes = (0..600_000_u32).map(|number| (number % 251) as u8).collect();
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &bytes).unwrap();
        let spool = Spool::default();
        spool.add(b"another file").unwrap();
        let on_disk = Contents::on_disk(file.path().into()).unwrap();
        let kinds = [
            Contents::Joined(
                [Contents::Zeros(1), on_disk.part(1..8), on_disk.part(5..600_000).part(3..599_995)].into(),
            ),
            bytes.clone().into(),
            Contents::Pieces([0..7, 7..7, 7..600_000].map(|range| bytes.slice(range)).into()),
            on_disk,
            spool.add(&bytes).unwrap(),
        ];
        for contents in kinds {
            assert!(contents.read().unwrap() == bytes);
            for range in [0..0, 0..7, 6..8, 9..599_999, 262_144..600_000] {
                let chunks: Vec<_> = contents.chunks_of(range.clone()).map(Result::unwrap).collect();
                assert!(chunks.concat() == bytes[range.start as usize..range.end as usize], "{range:?}");
            }
        }
    }

    #[test]
    fn a_file_that_has_grown_is_not_read_in_part() {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(b"half").unwrap();
        let contents = Contents::on_disk(file.path().into()).unwrap();
        let copy = Contents::Joined([contents.part(0..2)].into());
        assert!(copy.refreshed().is_some());
        file.write_all(b" and half").unwrap();
        assert!(copy.refreshed().is_none());
        assert!(contents.chunks().next().unwrap().unwrap_err().to_string().contains("changed during the build"));
    }
}

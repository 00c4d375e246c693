//! Looks once at each copied file, and remembers what it found for as long as the file stays the same.

use std::collections::HashMap;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Size, holds_position, size, web};
use crate::diagnostic::Diagnostic;
use crate::source::{Bytes, Contents, Spool, Stamp, unreadable};

/// A picture is read whole, so a larger file is copied without being looked into.
const LARGEST_PICTURE_MIB: u64 = 128;
/// Enough to tell every format by.
const HEADER_BYTES: u64 = 256;

/// Of the file as it will be published.
#[derive(Clone, Default)]
pub struct Findings {
    /// `None` if it is no picture.
    pub size: Option<Size>,
    pub holds_position: bool,
    /// What to publish in its place.
    pub web_copy: Option<Contents>,
}

type Outcome = Result<Findings, Diagnostic>;

/// Lasts from one build of a preview to the next.
#[derive(Default)]
pub struct Survey {
    /// By the file's name, and whether a copy for the web was wanted.
    known: Mutex<HashMap<(String, bool), (Stamp, Findings)>>,
    web_copies: Spool,
}

impl Survey {
    pub fn of(&self, name: &str, contents: &Contents, for_web: bool) -> Outcome {
        let key = (name.to_owned(), for_web);
        if let Some((_, findings)) = self.known().get(&key).filter(|(stamp, _)| Some(*stamp) == contents.stamp()) {
            return Ok(findings.clone());
        }
        let findings = self.look_at(name, contents, for_web).map_err(|fault| fault.in_file(name))?;
        if let Some(stamp) = contents.stamp() {
            self.known().insert(key, (stamp, findings.clone()));
        }
        Ok(findings)
    }

    fn look_at(&self, name: &str, contents: &Contents, for_web: bool) -> Outcome {
        // This also shows that the file can be read at all.
        let header = header_of(contents).map_err(unreadable)?;
        let is_named_so = mime_guess::from_path(name).first().is_some_and(|kind| kind.type_() == "image");
        let is_too_large = contents.size() > LARGEST_PICTURE_MIB << 20;
        if is_named_so && is_too_large && for_web {
            let error =
                Diagnostic::error(format!("this picture is larger than the limit of {LARGEST_PICTURE_MIB} MiB"));
            return Err(error.help("save a smaller copy with a photo editor, and use that"));
        }
        if is_too_large || !(is_named_so || imagesize::image_type(&header).is_ok()) {
            return Ok(Findings::default());
        }
        let original = contents.read().map_err(unreadable)?;
        let copy = if for_web { web::copy_of(name, &original)? } else { None };
        let published = copy.as_deref().unwrap_or(&original);
        let not_kept = |error| Diagnostic::error(format!("cannot keep this photo's copy in a temporary file: {error}"));
        Ok(Findings {
            size: size(name, published),
            holds_position: holds_position(published),
            web_copy: copy.as_ref().map(|copy| self.web_copies.add(copy)).transpose().map_err(not_kept)?,
        })
    }

    fn known(&self) -> MutexGuard<'_, HashMap<(String, bool), (Stamp, Findings)>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn header_of(contents: &Contents) -> io::Result<Bytes> {
    contents.chunks_of(0..contents.size().min(HEADER_BYTES)).next().unwrap_or(Ok(Bytes::new()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_photo_is_prepared_again_only_when_it_changes() {
        let (file, survey) = (tempfile::NamedTempFile::new().unwrap(), Survey::default());
        let save = |side: u16| {
            let (mut photo, grey) = (Vec::new(), vec![0; usize::from(side * side)]);
            jpeg_encoder::Encoder::new(&mut photo, 90)
                .encode(&grey, side, side, jpeg_encoder::ColorType::Luma)
                .unwrap();
            fs::write(&file, photo).unwrap();
        };
        let look = || {
            let findings = survey.of("a.jpg", &Contents::on_disk(file.path().into()).unwrap(), true).unwrap();
            let Some(Contents::Spooled(_, place)) = findings.web_copy else { panic!("no copy was made") };
            (place, findings.size.unwrap().width)
        };
        save(8);
        assert_eq!(look(), look());
        save(200);
        assert_eq!(look().1, 200);
    }
}

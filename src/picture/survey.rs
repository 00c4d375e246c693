//! Inspects each copied file, and caches the result until the file changes.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::position::{self, Format};
use super::{LARGEST_PICTURE_MIB, Size, size, web};
use crate::diagnostic::Diagnostic;
use crate::source::{Bytes, Contents, Spool, Stamp, config, unreadable};

/// How a picture or a video is published.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Treatment {
    Unchanged,
    WithoutPosition,
    /// A photo is resized for the web. Any other file only has its location removed.
    ForWeb,
}

/// Describes the file as it will be published.
#[derive(Clone)]
pub struct Findings {
    /// `None` if it is not a picture.
    pub size: Option<Size>,
    /// What to publish in its place, if anything, or why it must not be published.
    pub copy: Result<Option<Contents>, Diagnostic>,
}

/// A cache of findings, kept from one build of the preview to the next.
#[derive(Default)]
pub struct Survey {
    /// By the file's name and its treatment.
    known: Mutex<HashMap<(String, Treatment), (Stamp, Findings)>>,
    spool: Spool,
}

impl Survey {
    pub fn of(&self, name: &str, contents: &Contents, treatment: Treatment) -> Findings {
        let key = (name.to_owned(), treatment);
        if let Some((_, findings)) = self.known().get(&key).filter(|(stamp, _)| Some(*stamp) == contents.stamp()) {
            return findings.clone();
        }
        // I/O errors are not cached, because they can be temporary.
        let (findings, stamp) = match self.look_at(name, contents, treatment) {
            Ok(findings) => (findings, contents.stamp()),
            Err(error) => (Findings { size: None, copy: Err(error) }, None),
        };
        let findings = Findings { copy: findings.copy.map_err(|error| error.in_file(name)), ..findings };
        if let Some(stamp) = stamp {
            self.known().insert(key, (stamp, findings.clone()));
        }
        findings
    }

    fn look_at(&self, name: &str, contents: &Contents, treatment: Treatment) -> Result<Findings, Diagnostic> {
        let media_type = mime_guess::from_path(name).first();
        // This also checks that the file is readable.
        let Some(format) = Format::of(contents, media_type.as_ref()).map_err(unreadable)? else {
            return Ok(Findings { size: None, copy: Ok(None) });
        };
        let is_picture = match format {
            Format::Mp4 => media_type.is_some_and(|named| named.type_() == "image"),
            format => format != Format::OtherVideo && format != Format::Text,
        };
        let mut shown = None;
        if is_picture && contents.size() <= LARGEST_PICTURE_MIB << 20 {
            let original = contents.read().map_err(unreadable)?;
            shown = size(name, &original);
            match if treatment == Treatment::ForWeb { web::copy_of(name, &original) } else { Ok(None) } {
                Ok(Some(copy)) => {
                    let kept = self.spool.add(&copy).map_err(not_prepared)?;
                    return Ok(Findings { size: size(name, &copy), copy: Ok(Some(kept)) });
                }
                Ok(None) => {}
                Err(error) => return Ok(Findings { size: shown, copy: Err(error) }),
            }
        }
        if treatment == Treatment::Unchanged {
            return Ok(Findings { size: shown, copy: Ok(None) });
        }
        let copy = match position::remove(contents, format, &self.spool) {
            Ok(copy) => Ok(Some(copy)),
            Err(position::Error::Io(error)) => return Err(not_prepared(error)),
            Err(error) if format == Format::Text => Err(embedded_position(&error)),
            Err(error) => Err(position_not_removed(name, &error, is_picture)),
        };
        Ok(Findings { size: shown, copy })
    }

    fn known(&self) -> MutexGuard<'_, HashMap<(String, Treatment), (Stamp, Findings)>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Cleans the pictures embedded in a page, a template or a stylesheet. `None` if there is nothing to remove.
pub fn without_positions(text: &[u8]) -> Result<Option<Bytes>, Diagnostic> {
    position::remove_from_text(text).map_err(|error| embedded_position(&error))
}

fn embedded_position(error: &position::Error) -> Diagnostic {
    let cause = match error {
        position::Error::TooLarge => format!("this file is larger than the limit of {LARGEST_PICTURE_MIB} MiB"),
        _ => "it cannot be removed".to_owned(),
    };
    Diagnostic::error(format!("a picture embedded here as a `data:` URI may hold a GPS position, and {cause}"))
        .help("save the picture as a file of its own, and link to that")
}

fn not_prepared(error: std::io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot prepare this file's published copy: {error}"))
        .help("check that the file can be read, and that the temporary folder has room")
}

fn position_not_removed(name: &str, error: &position::Error, is_picture: bool) -> Diagnostic {
    let kind = if is_picture { "picture" } else { "video" };
    let cause = match error {
        position::Error::Damaged => "the file is damaged".to_owned(),
        position::Error::TooLarge => format!("the file is larger than the limit of {LARGEST_PICTURE_MIB} MiB"),
        position::Error::GpsTrack => "the camera recorded it in a track of its own".to_owned(),
        position::Error::Unsupported | position::Error::Io(_) => {
            "it is stored in a way that this program cannot edit".to_owned()
        }
    };
    let removal = match error {
        position::Error::TooLarge => "save a smaller copy with an editor, and use that".to_owned(),
        _ if is_picture => "open it in a photo editor, save it as a JPEG or a PNG, and use that".to_owned(),
        _ => {
            let extension = name.rsplit_once('.').map_or("mp4", |(_, extension)| extension);
            let options = "-map_metadata -1 -dn -sn -c copy";
            format!(
                "export it from a video editor, or run `ffmpeg -i \"{name}\" {options} clean.{extension}`, and use that copy"
            )
        }
    };
    Diagnostic::error(format!("this {kind} may hold a GPS position, which cannot be removed: {cause}")).help(format!(
        "to remove the position, {removal}\nto publish the file as it is, add `keep_position: [\"{name}\"]` to content/{}, or the name to that list if it has one",
        config::FILE
    ))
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
            let findings = survey.of("a.jpg", &Contents::on_disk(file.path().into()).unwrap(), Treatment::ForWeb);
            let Ok(Some(Contents::Spooled(_, place))) = findings.copy else { panic!("no copy was made") };
            (place, findings.size.unwrap().width)
        };
        save(8);
        assert_eq!(look(), look());
        save(200);
        assert_eq!(look().1, 200);
    }

    #[test]
    fn a_cleaned_copy_is_made_once_and_holds_no_pixels_in_memory() {
        let (file, survey) = (tempfile::NamedTempFile::new().unwrap(), Survey::default());
        fs::write(&file, include_bytes!("../../tests/smoke/photo.jpg")).unwrap();
        let look = || {
            let contents = Contents::on_disk(file.path().into()).unwrap();
            let findings = survey.of("a.jpg", &contents, Treatment::WithoutPosition);
            let Ok(Some(Contents::Joined(parts))) = findings.copy else { panic!("no copy was made") };
            parts
        };
        let parts = look();
        assert!(std::sync::Arc::ptr_eq(&parts, &look()));
        let is_original = |part: &Contents| matches!(part, Contents::Part(whole, _) if whole.stamp().is_some());
        assert!(matches!(&parts[..], [head, Contents::Spooled(..), rest] if is_original(head) && is_original(rest)));
    }
}

//! Decodes bytes into text, so that a file reads the same whichever editor saved it.

use std::borrow::Cow;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::address;
use crate::diagnostic::{Diagnostic, SourceText};

const SAVE_AS_UTF8: &str = "save the file as UTF-8 (in Notepad: File, Save as, Encoding)";
/// The detector is slow, so it reads only this far past the first byte that is not UTF-8.
const SAMPLE_BYTES: usize = 16 << 10;

pub fn decode(name: String, bytes: &[u8], diagnostics: &mut Vec<Diagnostic>) -> Option<Arc<SourceText>> {
    let guess = guess(bytes);
    let (text, _, is_damaged) = guess.unwrap_or(UTF_8).decode(bytes);
    if text.contains('\0') {
        diagnostics.push(Diagnostic::error("this file cannot be read as text").in_file(name).help(SAVE_AS_UTF8));
        return None;
    }
    let source = Arc::new(SourceText { name, text: address::composed(plain_lines(text)).into_owned() });
    let (message, place) = match guess.map(Encoding::name) {
        Some(encoding) => {
            (format!("this file is not in UTF-8, and was read as {encoding}"), source.text.find(|c| c > '\x7f'))
        }
        None if is_damaged => ("some characters of this file cannot be read".into(), source.text.find('\u{fffd}')),
        None => return Some(source),
    };
    let place = place.unwrap_or(0);
    diagnostics.push(Diagnostic::warning(message).at(&source, place..place).help(SAVE_AS_UTF8));
    Some(source)
}

/// Decodes a copied file. It is published unchanged, so there is no warning about its encoding.
pub fn lenient_text(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).unwrap_or(UTF_8).decode(bytes).0
}

/// `None` if `bytes` are UTF-8 or start with a byte-order mark, which `Encoding::decode` obeys.
fn guess(bytes: &[u8]) -> Option<&'static Encoding> {
    let valid = Encoding::utf8_valid_up_to(bytes);
    if valid == bytes.len() || Encoding::for_bom(bytes).is_some() {
        return None;
    }
    let sample = &bytes[..bytes.len().min(valid + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    Some(detector.guess(Some(b"br"), Utf8Detection::Deny))
}

/// Normalises line endings. Removes control characters and stray byte-order marks, which HTML and XML forbid or hide.
fn plain_lines(text: Cow<'_, str>) -> Cow<'_, str> {
    let unwanted =
        |c: char| (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    if !text.contains(unwanted) {
        return text;
    }
    text.replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{b}', '\u{c}'], "\n")
        .replace(unwanted, "")
        .into()
}

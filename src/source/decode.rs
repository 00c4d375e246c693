//! Bytes → text, so that a file reads the same whichever editor saved it.

use std::borrow::Cow;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::address;
use crate::diagnostic::{Diagnostic, SourceText};

const SAVE_AS_UTF8: &str = "save the file as UTF-8 (in Notepad: File, Save as, Encoding)";

pub fn decode(name: String, bytes: &[u8], diagnostics: &mut Vec<Diagnostic>) -> Option<Arc<SourceText>> {
    let (encoding, guess) = encoding_of(bytes);
    let (text, _, is_damaged) = encoding.decode(bytes);
    if text.contains('\0') {
        diagnostics.push(Diagnostic::error("this is not a text file").in_file(name).help(SAVE_AS_UTF8));
        return None;
    }
    let source = Arc::new(SourceText { name, text: address::composed(plain_lines(text)).into_owned() });
    let (message, place) = match guess {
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

/// The text of a file that is published as it is, and so gets no message about its encoding.
pub fn lenient_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).0.decode(bytes).0
}

/// The encoding to read `bytes` with, and its name if it is a guess.
fn encoding_of(bytes: &[u8]) -> (&'static Encoding, Option<&'static str>) {
    // A byte-order mark overrules this choice. Without one, Latin text in UTF-16 has a zero in every other byte.
    match bytes {
        _ if Encoding::for_bom(bytes).is_some() => (UTF_8, None),
        [1..=255, 0, ..] => (UTF_16LE, Some("UTF-16")),
        [0, 1..=255, ..] => (UTF_16BE, Some("UTF-16")),
        _ if Encoding::utf8_valid_up_to(bytes) == bytes.len() => (UTF_8, None),
        _ => (WINDOWS_1252, Some("Windows-1252")),
    }
}

/// One kind of line ending, and no control characters or stray byte-order marks, which HTML and XML forbid or hide.
fn plain_lines(text: Cow<'_, str>) -> Cow<'_, str> {
    let unwanted =
        |c: char| (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    // Every unwanted character starts with one of these bytes, and looking at bytes is many times quicker.
    let may_start_one =
        |byte: u8| (byte < b' ' && byte != b'\n' && byte != b'\t') || matches!(byte, 0x7f | 0xc2 | 0xef);
    if !text.bytes().fold(false, |found, byte| found | may_start_one(byte)) || !text.contains(unwanted) {
        return text;
    }
    text.replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{b}', '\u{c}'], "\n")
        .replace(unwanted, "")
        .into()
}

//! Bytes → text, so that a file reads the same whichever editor saved it.

use std::borrow::Cow;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::address;
use crate::diagnostic::{Diagnostic, SourceText};

const SAVE_AS_UTF8: &str = "save the file as UTF-8 (in Notepad: File, Save as, Encoding)";

pub fn decode(name: String, bytes: &[u8], diagnostics: &mut Vec<Diagnostic>) -> Option<Arc<SourceText>> {
    let (text, guess) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => utf8_or_windows(&bytes[mark..]),
        Some((encoding, mark)) => (encoding.decode_without_bom_handling(&bytes[mark..]).0, None),
        None => match unmarked_utf16(bytes) {
            Some(encoding) => (encoding.decode_without_bom_handling(bytes).0, Some("UTF-16")),
            None => utf8_or_windows(bytes),
        },
    };
    if text.contains('\0') {
        diagnostics.push(Diagnostic::error("this is not a text file").in_file(name).help(SAVE_AS_UTF8));
        return None;
    }
    let source = Arc::new(SourceText { name, text: address::composed(plain_lines(text)).into_owned() });
    if let Some(encoding) = guess {
        let first = source.text.find(|c: char| !c.is_ascii()).unwrap_or(0);
        let message = format!("this file is not in UTF-8, and was read as {encoding}");
        diagnostics.push(Diagnostic::warning(message).at(&source, first..first).help(SAVE_AS_UTF8));
    }
    Some(source)
}

/// Latin text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(512)];
    let mostly_zero =
        |first| sample.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count() * 4 > sample.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(first, _)| mostly_zero(*first)).map(|(_, encoding)| encoding)
}

/// Only the bytes that are not UTF-8 are read as Windows-1252, since a pasted line may be all that differs.
fn utf8_or_windows(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    if let Some(text) = UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
        return (text, None);
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    (text.into(), Some("Windows-1252"))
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

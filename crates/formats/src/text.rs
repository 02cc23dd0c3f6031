//! Text from strangers: decoded however it was saved, and made safe to show.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// `text` with whatever could steer a terminal or reorder a line replaced by `�`, and tabs and line
/// breaks by spaces.
pub fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}

fn printable_char(c: char) -> char {
    match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// The printable start of `text`, ending in `…` if it has more than `most` characters.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// Whether `word` is `known` in any letter case, with `-` or a space for `_`.
pub(crate) fn spells(word: &str, known: &str) -> bool {
    let plain = |byte: u8| if matches!(byte, b'-' | b' ') { b'_' } else { byte.to_ascii_lowercase() };
    word.trim().bytes().map(plain).eq(known.bytes())
}

/// Text without a byte-order mark, whose lines all end in `\n`.
pub(crate) fn normalised(text: &str) -> String {
    // Old DOS tools end a file with Ctrl-Z.
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}

pub(crate) struct Decoded {
    pub text: String,
    /// The bytes were no Unicode, so letters beyond ASCII are a guess.
    pub guessed: bool,
}

/// Reads UTF-8, UTF-16, UTF-32 or Windows-1252. `None` if the bytes are not text at all.
pub(crate) fn decode(bytes: &[u8]) -> Option<Decoded> {
    // A level starts with a mark or with ASCII, so the zeros show the width and order of its units.
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes)?,
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => utf32(bytes, u32::from_be_bytes)?,
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, UTF_16LE)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, UTF_16BE)?,
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => return windows_1252(bytes).map(|text| Decoded { text, guessed: true }),
        },
    };
    Some(Decoded { text, guessed: false })
}

fn utf16(bytes: &[u8], order: &'static Encoding) -> Option<String> {
    order.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

/// encoding_rs has no UTF-32, which Windows PowerShell can write.
fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    units.iter().copied().map(unit).map(char::from_u32).collect()
}

/// Any bytes at all are Windows-1252, so control codes are what tells a binary file from text.
fn windows_1252(bytes: &[u8]) -> Option<String> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let is_text = !bytes.iter().any(|byte| matches!(byte, 0..=8 | 14..=25));
    is_text.then(|| WINDOWS_1252.decode_without_bom_handling(bytes).0.into())
}

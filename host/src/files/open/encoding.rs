//! Turns the bytes of a file into text.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Turns UTF-16 into UTF-8, and passes anything else through.
pub fn narrowed(bytes: Vec<u8>) -> Vec<u8> {
    let utf16 = match bytes[..] {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ => unmarked_utf16(&bytes[..bytes.len().min(1024)]),
    };
    match utf16 {
        Some(encoding) => encoding.decode(&bytes).0.into_owned().into_bytes(),
        None => bytes,
    }
}

/// With no byte-order mark, UTF-16 shows as a zero in every other byte.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| {
        start
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    (even.abs_diff(odd) > start.len() / 16).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

/// The lines, as the core counts them. Text that is not UTF-8 is taken as Windows-1252.
pub fn lines(bytes: &[u8]) -> Vec<String> {
    let text = match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode(bytes).0,
    };
    // A byte-order mark, the mark that makes a symbol an emoji, and the end of a DOS file.
    let text = text.replace(['\u{FEFF}', '\u{FE0F}', '\x1A'], "");
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{A0}', " ");
    text.lines().map(String::from).collect()
}

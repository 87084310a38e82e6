//! Turns bytes into text. UTF-16 with no mark and Windows-1252 are here because
//! released versions open such files.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// UTF-16 becomes UTF-8. Other bytes stay as they are, so a comment in any
/// encoding comes through a save.
pub fn narrowed(bytes: Vec<u8>) -> Vec<u8> {
    // With no mark, UTF-16 shows as a zero in every other byte.
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |at| start.chunks_exact(2).filter(|unit| unit[at] == 0).count();
    let order = if zeros(0) > zeros(1) {
        UTF_16BE
    } else {
        UTF_16LE
    };
    let unmarked = (zeros(0).abs_diff(zeros(1)) > start.len() / 16).then_some((order, 0));
    match Encoding::for_bom(&bytes).or(unmarked) {
        Some((encoding, _)) if encoding != UTF_8 => {
            encoding.decode(&bytes).0.into_owned().into_bytes()
        }
        Some((_, mark)) => bytes[mark..].into(),
        None => bytes,
    }
}

pub fn text(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode(line).0, Cow::from)
}

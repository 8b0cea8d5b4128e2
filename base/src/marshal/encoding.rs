//! Code as editors and shells save it. NVIDIA's compilers read UTF-8 without a byte-order mark, and nothing else.

use super::At;
use crate::jvm::Result;

/// How many bytes [`as_plain_utf8`] needs to see whether it has work to do.
pub const TELLING_BYTES: usize = 4;

/// Converts text that has a byte-order mark or is UTF-16. Plain UTF-8 and every kind of binary give `None`.
pub fn as_plain_utf8(code: &[u8]) -> Option<Vec<u8>> {
    let (text, unit): (_, fn([u8; 2]) -> u16) = match code {
        [0xef, 0xbb, 0xbf, text @ ..] => return Some(text.into()),
        [0xff, 0xfe, text @ ..] | text @ [1..=0x7f, 0, 1..=0x7f, 0, ..] => (text, u16::from_le_bytes),
        [0xfe, 0xff, text @ ..] | text @ [0, 1..=0x7f, 0, 1..=0x7f, ..] => (text, u16::from_be_bytes),
        _ => return None,
    };
    let units: Vec<u16> = text.as_chunks().0.iter().copied().map(unit).collect();
    Some(String::from_utf16_lossy(&units).into())
}

/// Refuses what a program gets when it reads a UTF-16 file as UTF-8: two replacement characters, and then NULs.
pub(super) fn refuse_misread_utf16(at: At, text: &[u8]) -> Result<()> {
    match text.strip_prefix("\u{fffd}\u{fffd}".as_bytes()) {
        Some([0, ..] | [_, 0, ..]) => Err(at.illegal("is UTF-16 text that was read as UTF-8. Save its file as UTF-8")),
        _ => Ok(()),
    }
}

//! From bytes to text.

use std::borrow::Cow;

use crate::error::Loaded;
use crate::{LoadError, LoadErrorKind, limits};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, up to the first NUL character.
///
/// Bytes that are not UTF-8 are replaced: they are harmless in comments and file names, and refused elsewhere.
pub fn decode_text(source: &[u8]) -> Loaded<Cow<'_, str>> {
    limits::check_source_bytes(source.len() as u64)?;
    match source {
        [0x7f, b'E', b'L', b'F', ..] => Err(binary("a cubin")),
        [0x50, 0xed, 0x55, 0xba, ..] | [0xb1, 0x43, 0x62, 0x46, ..] => Err(binary("a fatbin")),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => Ok(utf16(source, u16::from_le_bytes)),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Ok(utf16(source, u16::from_be_bytes)),
        _ => Ok(String::from_utf8_lossy(source.split(|&byte| byte == 0).next().unwrap_or_default())),
    }
}

fn utf16(source: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = source.as_chunks().0.iter().map(|&pair| unit(pair)).take_while(|&unit| unit != 0);
    char::decode_utf16(units).map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn binary(what: &str) -> LoadError {
    LoadError::new(LoadErrorKind::NoBinaryForGpu, format!("the CPU device runs PTX only, and this is {what}"))
}

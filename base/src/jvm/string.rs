//! Strings cross as UTF-16, since JNI's own UTF-8 is not the one that C expects.

use std::ffi::CStr;

use smallvec::{SmallVec, smallvec};

use super::{Env, Local, Object, Result, call};

/// Names and messages fit on the stack.
const SHORT: usize = 128;

impl Env {
    /// The text of a `String` that is not null.
    pub fn string(self, string: Object) -> String {
        let length = call!(self, GetStringLength, string.0);
        let mut units: SmallVec<[u16; SHORT]> = smallvec![0; length as usize];
        call!(self, GetStringRegion, string.0, 0, length, units.as_mut_ptr());
        if units.iter().fold(0, |bits, unit| bits | unit) >= 0x80 {
            return String::from_utf16_lossy(&units);
        }
        // SAFETY: ASCII is UTF-8.
        unsafe { String::from_utf8_unchecked(units.iter().map(|unit| *unit as u8).collect()) }
    }

    pub fn new_string(self, text: &str) -> Result<Local> {
        let units: Vec<u16> = text.encode_utf16().collect();
        self.own_new(call!(self, NewString, units.as_ptr(), i32::try_from(units.len()).unwrap_or(i32::MAX)))
    }

    /// Stores a string, or null, in a `String[]` that is not empty. That cannot fail, since the class is final.
    #[inline]
    pub fn set_first_string(self, array: Object, string: Local) {
        call!(self, SetObjectArrayElement, array.0, 0, string.into_result().0);
    }

    /// As `new_string`. Bytes that are not UTF-8 become replacement characters.
    pub fn new_string_from_c(self, text: &CStr) -> Result<Local> {
        if text.to_bytes().is_ascii() {
            // For ASCII, JNI's UTF-8 is C's.
            self.own_new(call!(self, NewStringUTF, text.as_ptr()))
        } else {
            self.new_string(&text.to_string_lossy())
        }
    }
}

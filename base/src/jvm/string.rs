//! Strings cross as UTF-16, since JNI's own UTF-8 is not the one that C expects.

use super::{Env, Local, Object, Result, call};

impl Env {
    /// The text of a `String` that is not null.
    pub fn string(self, string: Object) -> String {
        let length = call!(self, GetStringLength, string.0);
        let mut units = vec![0; length as usize];
        call!(self, GetStringRegion, string.0, 0, length, units.as_mut_ptr());
        String::from_utf16_lossy(&units)
    }

    pub fn new_string(self, text: &str) -> Result<Local> {
        let units: Vec<u16> = text.encode_utf16().collect();
        self.own_new(call!(self, NewString, units.as_ptr(), i32::try_from(units.len()).unwrap_or(i32::MAX)))
    }
}

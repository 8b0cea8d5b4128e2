//! Pointer parameters. Only a C caller makes these, and it vouches that each is null or leads to as many elements as
//! the function's reference demands. Null gives "invalid value".

use std::ffi::{CStr, c_char};
use std::path::PathBuf;

use crate::error::{Result, require};

/// `const T *`
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct In<T>(*const T);

/// `T *`
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Out<T>(*mut T);

/// A string that ends with NUL.
pub type Text = In<c_char>;

impl<T: Copy> In<T> {
    pub fn get(self) -> Result<T> {
        self.at(0)
    }

    pub fn address(self) -> u64 {
        self.0 as u64
    }

    pub fn optional(self) -> Option<T> {
        self.get().ok()
    }

    pub fn at(self, index: usize) -> Result<T> {
        require(!self.0.is_null())?;
        // SAFETY: the caller of the C function vouches for the element.
        Ok(unsafe { self.0.add(index).read_unaligned() })
    }

    pub fn to_vec(self, count: usize) -> Result<Vec<T>> {
        (0..count).map(|index| self.at(index)).collect()
    }
}

impl Text {
    fn borrow(&self) -> Result<&[u8]> {
        require(!self.0.is_null())?;
        // SAFETY: the caller of the C function vouches for the string.
        Ok(unsafe { CStr::from_ptr(self.0) }.to_bytes())
    }

    pub fn length(self) -> Result<usize> {
        self.borrow().map(<[u8]>::len)
    }

    pub fn bytes(self) -> Result<Vec<u8>> {
        self.borrow().map(<[u8]>::to_vec)
    }

    pub fn path(self) -> Result<PathBuf> {
        #[cfg(unix)]
        return Ok(<std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(self.bytes()?).into());
        #[cfg(not(unix))]
        return Ok(self.string()?.into());
    }

    pub fn string(self) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes()?).into_owned())
    }
}

impl<T: Copy> Out<T> {
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    pub fn input(self) -> In<T> {
        In(self.0)
    }

    pub fn set(self, value: T) -> Result {
        self.set_at(0, value)
    }

    /// Checks the pointer first, so that nothing is made that could not be handed over.
    pub fn set_with(self, make: impl FnOnce() -> Result<T>) -> Result {
        require(!self.is_null())?;
        self.set(make()?)
    }

    pub fn set_if_wanted(self, value: T) {
        let _unwanted = self.set(value);
    }

    pub fn set_at(self, index: usize, value: T) -> Result {
        require(!self.is_null())?;
        // SAFETY: the caller of the C function vouches for the element.
        unsafe { self.0.add(index).write_unaligned(value) };
        Ok(())
    }

    pub fn element(self, index: usize) -> Result<Self> {
        require(!self.is_null())?;
        Ok(Self(self.0.wrapping_add(index)))
    }

    /// For a `void *`, whose type another argument decides.
    pub fn cast<U>(self) -> Out<U> {
        Out(self.0.cast())
    }
}

impl Out<c_char> {
    /// Writes as much of `text` as fits, and a NUL. Returns the length without the NUL.
    pub fn set_text(self, capacity: usize, text: &str) -> Result<usize> {
        require(capacity > 0)?;
        let length = text.len().min(capacity - 1);
        for (index, byte) in text.bytes().take(length).chain([0]).enumerate() {
            self.set_at(index, byte as c_char)?;
        }
        Ok(length)
    }
}

impl<T> From<*const T> for In<T> {
    fn from(pointer: *const T) -> Self {
        Self(pointer)
    }
}

impl<T> From<*mut T> for Out<T> {
    fn from(pointer: *mut T) -> Self {
        Self(pointer)
    }
}

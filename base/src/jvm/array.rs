//! Arrays and direct buffers. Nothing here pins an array: elements are copied.

use std::ptr::null_mut;

use super::{Class, Env, Local, Object, Result, call};

/// Java's numeric types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive {
    Byte,
    Char,
    Short,
    Int,
    Long,
    Float,
    Double,
}

impl Primitive {
    pub const fn size(self) -> usize {
        match self {
            Self::Byte => 1,
            Self::Char | Self::Short => 2,
            Self::Int | Self::Float => 4,
            Self::Long | Self::Double => 8,
        }
    }

    /// The type's letter in a JNI signature.
    pub const fn signature(self) -> &'static str {
        ["B", "C", "S", "I", "J", "F", "D"][self as usize]
    }
}

/// Calls the one of seven JNI functions that serves `$kind`.
macro_rules! by_kind {
    ($env:expr, $kind:expr, [$($variant:ident $function:ident)+], $arguments:tt) => {
        match $kind {
            $(Primitive::$variant => by_kind!(@call $env, $function, $arguments),)+
        }
    };
    (@call $env:expr, $function:ident, ($($argument:expr),+)) => { call!($env, $function, $($argument),+) };
}

impl Env {
    #[inline]
    pub fn length(self, array: Object) -> usize {
        call!(self, GetArrayLength, array.0) as usize
    }

    /// An element of an object array. `index` is within it.
    pub fn element(self, array: Object, index: usize) -> Local {
        self.own(call!(self, GetObjectArrayElement, array.0, index as i32))
    }

    /// Fails if the array is of a subclass that cannot hold `value`.
    pub fn set_element(self, array: Object, index: usize, value: Object) -> Result<()> {
        call!(self, SetObjectArrayElement, array.0, index as i32, value.0);
        self.check()
    }

    /// Copies `count` elements out of an array of `kind`, from element `first` on.
    ///
    /// # Safety
    /// The range is within the array, and `to` has room for it. It needs no alignment.
    #[inline]
    pub unsafe fn get_region(self, array: Object, kind: Primitive, first: usize, count: usize, to: *mut u8) {
        by_kind!(
            self,
            kind,
            [Byte GetByteArrayRegion Char GetCharArrayRegion Short GetShortArrayRegion Int GetIntArrayRegion
             Long GetLongArrayRegion Float GetFloatArrayRegion Double GetDoubleArrayRegion],
            (array.0, first as i32, count as i32, to.cast())
        );
    }

    /// Copies `count` elements into an array of `kind`, from element `first` on.
    ///
    /// # Safety
    /// `from` holds that many elements; it needs no alignment. A range that leaves the array makes the JVM throw.
    #[inline]
    pub unsafe fn set_region(self, array: Object, kind: Primitive, first: usize, count: usize, from: *const u8) {
        by_kind!(
            self,
            kind,
            [Byte SetByteArrayRegion Char SetCharArrayRegion Short SetShortArrayRegion Int SetIntArrayRegion
             Long SetLongArrayRegion Float SetFloatArrayRegion Double SetDoubleArrayRegion],
            (array.0, first as i32, count as i32, from.cast())
        );
    }

    pub fn new_array(self, kind: Primitive, length: usize) -> Result<Local> {
        let length = i32::try_from(length).unwrap_or(i32::MAX);
        self.own_new(by_kind!(
            self,
            kind,
            [Byte NewByteArray Char NewCharArray Short NewShortArray Int NewIntArray
             Long NewLongArray Float NewFloatArray Double NewDoubleArray],
            (length)
        ))
    }

    pub fn new_object_array(self, element: &Class, length: usize) -> Result<Local> {
        let (class, length) = (element.get(self)?, i32::try_from(length).unwrap_or(i32::MAX));
        self.own_new(call!(self, NewObjectArray, length, class.0, null_mut()))
    }

    /// A copy of a whole `byte[]`.
    pub fn bytes(self, array: Object) -> Vec<u8> {
        let mut bytes = vec![0; self.length(array)];
        // SAFETY: `bytes` is as long as the array.
        unsafe { self.get_region(array, Primitive::Byte, 0, bytes.len(), bytes.as_mut_ptr()) };
        bytes
    }

    /// Overwrites the start of a `byte[]` with as much of `bytes` as fits.
    pub fn set_bytes(self, array: Object, bytes: &[u8]) {
        // SAFETY: the count is within both.
        unsafe { self.set_region(array, Primitive::Byte, 0, bytes.len().min(self.length(array)), bytes.as_ptr()) };
    }

    /// The address of a direct buffer's element 0; zero for any other buffer.
    pub fn direct_address(self, buffer: Object) -> usize {
        call!(self, GetDirectBufferAddress, buffer.0) as usize
    }

    /// A `ByteBuffer` over native memory. `length` is at most `i32::MAX`.
    pub fn new_direct_buffer(self, address: usize, length: usize) -> Result<Local> {
        self.own_new(call!(self, NewDirectByteBuffer, address as _, length as i64))
    }
}

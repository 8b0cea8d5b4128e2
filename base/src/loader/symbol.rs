//! One lazy slot per symbol.

use std::ffi::{CStr, c_void};
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::Library;

/// Marks a symbol that its library lacks.
const ABSENT: *mut c_void = std::ptr::without_provenance_mut(1);

pub struct Symbol {
    name: &'static CStr,
    address: AtomicPtr<c_void>,
}

pub enum Unavailable {
    /// The library is not there. The text says where we looked and what to do.
    Library(String),
    /// The library is too old for the symbol, or is the CPU device and does without it.
    Symbol { first_time: bool },
}

impl Symbol {
    /// `name` ends with a NUL.
    pub const fn new(name: &'static str) -> Self {
        let Ok(name) = CStr::from_bytes_with_nul(name.as_bytes()) else { panic!("a symbol's name ends with a NUL") };
        Self { name, address: AtomicPtr::new(null_mut()) }
    }

    pub fn name(&self) -> &'static CStr {
        self.name
    }

    /// The address, if an earlier call has found it.
    #[inline(always)]
    pub fn known(&self) -> Option<NonNull<c_void>> {
        let address = self.address.load(Acquire);
        if address == ABSENT { None } else { NonNull::new(address) }
    }

    /// As `get`, for a caller that needs no reason.
    #[inline(always)]
    pub fn find(&self, library: &'static Library) -> Option<NonNull<c_void>> {
        if let Some(address) = self.known() { Some(address) } else { self.look_up(library) }
    }

    #[cold]
    #[inline(never)]
    fn look_up(&self, library: &'static Library) -> Option<NonNull<c_void>> {
        self.get(library).ok()
    }

    #[cold]
    pub fn get(&self, library: &'static Library) -> Result<NonNull<c_void>, Unavailable> {
        if self.address.load(Acquire) == ABSENT {
            return Err(Unavailable::Symbol { first_time: false });
        }
        let address = library.open().map_err(Unavailable::Library)?.symbol(self.name);
        self.address.store(address.map_or(ABSENT, NonNull::as_ptr), Release);
        address.ok_or(Unavailable::Symbol { first_time: true })
    }
}

/// Declares functions that the binding calls for its own ends. Like any row, each is checked against NVIDIA's header.
///
/// Each becomes an `unsafe fn` whose contract is NVIDIA's. Where it is unavailable, it returns the
/// library's status for that, or the value after `else`.
#[macro_export]
macro_rules! imports_table {
    (
        in $library:path;
        $($visibility:vis fn $name:ident($($parameter:ident: $ty:ty),* $(,)?) $(-> $result:ty, else $otherwise:expr)?;)+
    ) => {$(
        /// # Safety
        /// As NVIDIA's reference has it.
        #[allow(non_snake_case, clippy::too_many_arguments, clippy::unused_unit)]
        #[inline(always)]
        $visibility unsafe fn $name($($parameter: $ty),*) -> $crate::loader::imports!(@result $($result)?) {
            type Prototype = unsafe extern "system" fn($($ty),*) -> $crate::loader::imports!(@result $($result)?);
            static SYMBOL: $crate::loader::Symbol = $crate::loader::Symbol::new(concat!(stringify!($name), "\0"));
            let Some(address) = SYMBOL.find(&$library) else {
                return $crate::loader::imports!(@otherwise $library, $($otherwise)?);
            };
            // SAFETY: the header check compares the prototype with NVIDIA's; the caller answers for the arguments.
            unsafe { std::mem::transmute::<std::ptr::NonNull<std::ffi::c_void>, Prototype>(address)($($parameter),*) }
        }

        $crate::declare::described! {
            $crate::declare::Import {
                library: $library.key,
                symbol: stringify!($name),
                parameter_types: &[$(stringify!($ty)),*],
                result_type: [$(stringify!($result),)? "i32"][0],
            }
        }
    )+};
    (@result) => { i32 };
    (@result $result:ty) => { $result };
    (@otherwise $library:path,) => { $library.unavailable };
    (@otherwise $library:path, $value:expr) => { $value };
}

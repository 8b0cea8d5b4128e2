//! One lazy slot per symbol.

use std::ffi::{CStr, c_void};
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::{Host, Library, Loaded, open};
use crate::declare::Api;
use crate::jvm::CurrentThread;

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
    #[inline]
    pub fn known(&self) -> Option<NonNull<c_void>> {
        NonNull::new(self.address.load(Acquire)).filter(|address| address.as_ptr() != ABSENT)
    }

    #[inline]
    pub fn get(&self, api: Api) -> Result<NonNull<c_void>, Unavailable> {
        self.known().map_or_else(|| self.look_up(api), Ok)
    }

    #[cold]
    fn look_up(&self, api: Api) -> Result<NonNull<c_void>, Unavailable> {
        if self.address.load(Acquire) == ABSENT {
            return Err(Unavailable::Symbol { first_time: false });
        }
        let address = library_of(api).map_err(Unavailable::Library)?.symbol(self.name);
        self.address.store(address.map_or(ABSENT, NonNull::as_ptr), Release);
        address.ok_or(Unavailable::Symbol { first_time: true })
    }
}

/// The library behind `api`, or a full explanation of why it is not there.
pub fn library_of(api: Api) -> Result<&'static Loaded, String> {
    let library = match api {
        Api::Common | Api::Driver => Library::Driver,
        Api::Runtime => Library::Runtime,
        Api::Nvrtc => Library::Nvrtc,
        Api::Nvptx => Library::JitLink,
    };
    open(library, &CurrentThread)
}

impl Host for CurrentThread {
    fn property(&self, name: &str) -> Option<String> {
        Self::ask(|env| env.property(name))
    }

    fn resource(&self, path: &str) -> Option<Vec<u8>> {
        Self::ask(|env| env.resource(path))
    }
}

/// Declares functions that the binding calls for its own ends. Like any row, each is checked against NVIDIA's header.
///
/// Each becomes an `unsafe fn` whose contract is NVIDIA's. Where it is unavailable, it returns "not supported", or
/// the value after `else`.
macro_rules! imports {
    (
        in $api:ident;
        $($visibility:vis fn $name:ident($($parameter:ident: $ty:ty),* $(,)?) $(-> $result:ty, else $otherwise:expr)?;)+
    ) => {$(
        /// # Safety
        /// As NVIDIA's reference has it.
        #[allow(non_snake_case, clippy::too_many_arguments)]
        #[inline]
        $visibility unsafe fn $name($($parameter: $ty),*) -> $crate::loader::imports!(@result $($result)?) {
            type Prototype = unsafe extern "system" fn($($ty),*) -> $crate::loader::imports!(@result $($result)?);
            static SYMBOL: $crate::loader::Symbol = $crate::loader::Symbol::new(concat!(stringify!($name), "\0"));
            let Ok(address) = SYMBOL.get($crate::declare::Api::$api) else {
                return $crate::loader::imports!(@otherwise $($otherwise)?);
            };
            // SAFETY: the header check compares the prototype with NVIDIA's; the caller answers for the arguments.
            unsafe { std::mem::transmute::<std::ptr::NonNull<std::ffi::c_void>, Prototype>(address)($($parameter),*) }
        }

        inventory::submit! {
            $crate::declare::Import {
                api: $crate::declare::Api::$api,
                symbol: stringify!($name),
                parameter_types: &[$(stringify!($ty)),*],
                result_type: [$(stringify!($result),)? "i32"][0],
            }
        }
    )+};
    (@result) => { i32 };
    (@result $result:ty) => { $result };
    (@otherwise) => { $crate::driver::constants::CUDA_ERROR_NOT_SUPPORTED };
    (@otherwise $value:expr) => { $value };
}

pub(crate) use imports;

//! Loading a library, in either API.
//!
//! CUDA may put off compiling a library until it is used. So what a load was given lives as long as the library.

use std::ffi::{c_char, c_void};
use std::sync::Arc;

use parking_lot::Mutex;

use super::jit::{JitOptions, after_step};
use super::prelude::*;
use jcuda_base::cuda::code;
use jcuda_base::jvm::{Object, Result};

structs! {
    in Driver;

    /// Host memory with the tables through which unified functions and data are reached.
    #[constructor(functionTable, functionWindowSize, dataTable, dataWindowSize)]
    struct CUlibraryHostUniversalFunctionAndDataTable {
        /// The table of functions, in native host memory that outlives the library.
        functionTable: Pointer,
        /// Its size in bytes.
        functionWindowSize: Size,
        /// The table of data, in native host memory that outlives the library.
        dataTable: Pointer,
        /// Its size in bytes.
        dataWindowSize: Size,
    }

    /// The options for loading a library: one field for each constant of `CUlibraryOption`.
    #[no_c_type]
    struct LibraryOptions {
        /// The tables for the library to use, or null.
        hostUniversalFunctionAndDataTable: CUlibraryHostUniversalFunctionAndDataTable,
        /// 1 if CUDA need not copy the code. Code at a bare native address must then outlive the library. Arrays and
        /// buffers may still be changed or dropped at once.
        binaryIsPreserved: i32,
    }
}

pub type RawLibrary = *mut c_void;
type Load<Source> =
    unsafe fn(*mut RawLibrary, *const Source, *mut i32, *mut *mut c_void, u32, *mut i32, *mut *mut c_void, u32) -> i32;

/// C's arrays for a `LibraryOptions`, and the table that they point to.
#[derive(Default)]
struct OptionArrays {
    keys: Vec<i32>,
    values: Vec<usize>,
    table: Option<Box<CUlibraryHostUniversalFunctionAndDataTable>>,
}

impl OptionArrays {
    fn of(at: At, options: &In<LibraryOptions>) -> Result<Self> {
        const TABLE: &str = "hostUniversalFunctionAndDataTable";
        let mut arrays = Self::default();
        if !options.member(at, &[TABLE])?.is_null() {
            let table = arrays.table.insert(Box::new(options.value.hostUniversalFunctionAndDataTable));
            let address =
                |name: Name, size| table_address(at.call.at(name), *options.member(at, &[TABLE, *name])?, size);
            table.functionTable = address(&"functionTable", table.functionWindowSize)?;
            table.dataTable = address(&"dataTable", table.dataWindowSize)?;
            arrays.keys.push(CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE);
            arrays.values.push(&raw mut **table as usize);
        }
        if options.value.binaryIsPreserved != 0 {
            arrays.keys.push(CU_LIBRARY_BINARY_IS_PRESERVED);
            arrays.values.push(1);
        }
        Ok(arrays)
    }
}

fn table_address(at: At, pointer: Object, size: usize) -> Result<usize> {
    if size == 0 {
        return Ok(0);
    }
    let memory = Memory::of(at.env(), at.non_null(pointer)?)?;
    memory.require_on_host(at)?;
    memory.require(at, size)?;
    at.call.keeps_addresses.set(true);
    memory.lend(at)?;
    memory.address().ok_or_else(|| at.illegal("must be in native memory, since CUDA keeps its address"))
}

/// One API's functions, and the arguments of a load other than the code.
pub struct Loading<'a, L: Datum> {
    pub call: &'a Call,
    pub library: &'a mut New<L>,
    pub jit: &'a mut JitOptions,
    pub options: &'a Option<In<LibraryOptions>>,
    pub from_memory: Load<c_void>,
    pub from_file: Load<c_char>,
}

impl<L: Datum<C = usize>> Loading<'_, L> {
    pub fn memory(self, image: &mut Image) -> Result<i32> {
        let (load, address) = (self.from_memory, image.pass());
        // SAFETY: `Image` has checked the code.
        unsafe { self.load(load, address as _, image.take_copy(), &|library| code::note_at(library, address)) }
    }

    pub fn file(self, path: &mut Path) -> Result<i32> {
        let (from_memory, from_file, name) = (self.from_memory, self.from_file, path.pass().cast());
        let Some(bytes) = path.code_unless_cuda_can_read_it() else {
            let note = |library| code::note(library, &path.read_if_small().unwrap_or_default());
            // SAFETY: a path ends with a NUL.
            return unsafe { self.load(from_file, name, None, &note) };
        };
        let Ok(bytes) = bytes else { return Ok(CUDA_ERROR_FILE_NOT_FOUND) };
        let copy = Scratch::copy_of(&bytes)?;
        // SAFETY: the copy ends with zeros.
        unsafe { self.load(from_memory, copy.address().cast(), Some(copy), &|library| code::note(library, &bytes)) }
    }

    /// `note` runs after a success, while the copy lives.
    ///
    /// # Safety
    /// `load` can read `source`, for as long as `copy` lives if there is one.
    unsafe fn load<Source>(
        self,
        load: Load<Source>,
        source: *const Source,
        copy: Option<Scratch>,
        note: &dyn Fn(lifetime::Key),
    ) -> Result<i32> {
        let Self { call, library, jit, options, .. } = self;
        let arrays = options.as_ref().map(|options| OptionArrays::of(call.at(&"libraryOptions"), options));
        let mut arrays = arrays.transpose()?.unwrap_or_default();
        let (keys, values, count) = (arrays.keys.as_mut_ptr(), arrays.values.as_mut_ptr(), arrays.keys.len() as u32);
        let (jit_count, jit_keys, jit_values) = jit.with_error_log()?.arguments();
        // SAFETY: the caller's promise; and the rest is kept, below, for as long as the library.
        let status = large_stack::run(|| unsafe {
            load(library.pass().cast(), source, jit_keys, jit_values, jit_count, keys, values.cast(), count)
        });
        if status != CUDA_SUCCESS {
            jit.explain(call, status);
            return Ok(status);
        }
        let key = library.handle().key();
        note(key);
        let code = copy.filter(|_| arrays.keys.contains(&CU_LIBRARY_BINARY_IS_PRESERVED));
        lifetime::attach(key, Arc::new((code, arrays)));
        lifetime::attach(key, Arc::new(Mutex::new(std::mem::take(jit))));
        after_step(call, key, status)
    }
}

/// Passes on the `status` of a call that needs a library's code. A load can succeed although that does not compile.
pub fn after_use<L: Datum<C = usize>>(call: &Call, library: Handle<L>, status: i32) -> Result<i32> {
    if status == CUDA_SUCCESS { Ok(status) } else { after_step(call, library.key(), status) }
}

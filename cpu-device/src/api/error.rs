//! Error handling.

use std::collections::BTreeSet;
use std::ffi::{CString, c_char};

use parking_lot::Mutex;

use crate::abi::{Api, Code, Out, last_runtime_error};
use crate::error::Error;

/// CUDA's strings last for ever, so ours are kept. Past this many, descriptions come without their detail.
const MOST_TEXTS: usize = 10_000;

static TEXTS: Mutex<BTreeSet<CString>> = Mutex::new(BTreeSet::new());

pub fn keep(text: String) -> *const c_char {
    let text = CString::new(text.replace('\0', " ")).unwrap_or_default();
    let mut texts = TEXTS.lock();
    texts.get(&text).map(|kept| kept.as_ptr()).unwrap_or_else(|| {
        let address = text.as_ptr();
        texts.insert(text);
        address
    })
}

/// With the detail of the thread's latest error, such as the place of a kernel's fault.
fn description(code: Code) -> Option<String> {
    let description = code.description(Api::current())?;
    Some(match Error::latest_detail(code).filter(|_| TEXTS.lock().len() < MOST_TEXTS) {
        Some(detail) => format!("{description}: {detail}"),
        None => description,
    })
}

fn hand_over(text: Option<String>, out: Out<*const c_char>) -> Code {
    let is_known = text.is_some();
    let is_written = out.set(text.map_or(std::ptr::null(), keep)).is_ok();
    if is_known && is_written { Code::SUCCESS } else { Code::INVALID_VALUE }
}

fn or_unknown(text: Option<String>) -> *const c_char {
    text.map_or(c"unrecognized error code".as_ptr(), keep)
}

export!(
    #[c(cuGetErrorName)]
    fn driver_name(code: Code, out: Out<*const c_char>) -> Code {
        hand_over(code.name(Api::Driver), out)
    }

    #[c(cuGetErrorString)]
    fn driver_description(code: Code, out: Out<*const c_char>) -> Code {
        hand_over(description(code), out)
    }

    #[c(cudaGetErrorName)]
    fn runtime_name(code: Code) -> *const c_char {
        or_unknown(code.name(Api::Runtime))
    }

    #[c(cudaGetErrorString)]
    fn runtime_description(code: Code) -> *const c_char {
        or_unknown(description(code))
    }

    #[c(cudaGetLastError)]
    fn take_last() -> Code {
        last_runtime_error(true)
    }

    #[c(cudaPeekAtLastError)]
    fn peek_at_last() -> Code {
        last_runtime_error(false)
    }
);

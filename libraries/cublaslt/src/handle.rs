//! The handle. The library gives the same one to everyone who asks, so it ends only with its last destruction.

use std::collections::BTreeMap;

use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Object, Result};
use parking_lot::Mutex;

use crate::prelude::*;

handles! {
    in CublasLt;

    /// The library's state. Each creation needs its own destruction, although all may give the same value.
    cublasLtHandle: "cublasLtHandle_t";
}

/// How often each handle has been made, and not yet destroyed.
static OWNERS: Mutex<BTreeMap<usize, usize>> = Mutex::new(BTreeMap::new());

/// A handle that one of its owners gives up.
enum Released {
    Shared(Context),
    Last(Destroyed<cublasLtHandle>),
}

impl Arg for Released {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Destroyed::<cublasLtHandle>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        let (handle, mut owners) = (Context::read(at, java)?, OWNERS.lock());
        if let Some(count @ 2..) = owners.remove(&handle.0) {
            owners.insert(handle.0, count - 1);
            return Ok(Self::Shared(handle));
        }
        Destroyed::read(at, java).map(Self::Last)
    }

    fn pass(&mut self) -> usize {
        match self {
            Self::Shared(handle) => handle.pass(),
            Self::Last(handle) => handle.pass(),
        }
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if let Self::Last(handle) = self { handle.write_back(at, succeeded) } else { Ok(()) }
    }
}

functions! {
    in CublasLt, "index.html#cublaslt-api-reference";

    /// Makes a handle. Several threads may use it at once.
    fn cublasLtCreate(lightHandle: Out<cublasLtHandle>) {
        let status = forward!();
        if status == 0 {
            *OWNERS.lock().entry(lightHandle.value).or_default() += 1;
        }
        status
    }
    /// Destroys a handle.
    fn cublasLtDestroy(lightHandle: Released);
}

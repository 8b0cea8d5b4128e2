//! The native method of `jcuda.Interop`.

use crate::jvm::{Env, Object};
use crate::loader::queries;

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_Interop_hostVisibleBytes(env: Env, _: Object, address: usize) -> usize {
    env.guard(|| Ok(queries::host_visible_bytes(address)))
}

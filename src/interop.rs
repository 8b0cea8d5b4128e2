//! The native method of `jcuda.Interop`.

use jcuda_base::cuda::queries;
use jcuda_base::jvm::{Env, Object};

#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_Interop_hostVisibleBytes(env: Env, _: Object, address: usize) -> usize {
    env.guard(|| Ok(queries::host_visible_bytes(address)))
}

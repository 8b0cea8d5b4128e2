//! What happens when the JVM loads the library.

use std::ffi::c_void;

use jni::sys::{JNI_ERR, JNI_VERSION_1_6, JavaVM};

use jcuda_apis::jcuda_driver::fast::launch_for_jcudas_jar;
use jcuda_base::cuda::debug;
use jcuda_base::jvm::{Env, Result, logging};
use jcuda_base::launch::packer;
use jcuda_base::marshal::{Api, Artifact};
use jcuda_base::transfer;

/// # Safety
/// Only the JVM calls this.
#[unsafe(no_mangle)]
unsafe extern "system" fn JNI_OnLoad(vm: *mut JavaVM, _: *mut c_void) -> i32 {
    if crate::unload::has_happened() {
        return JNI_ERR;
    }
    // SAFETY: this is `JNI_OnLoad`.
    unsafe { Env::adopt(vm) };
    if let Some(env) = Env::current() {
        env.guard(|| {
            logging::install();
            env.stay_loaded_before_java_10()?;
            debug::set(env.switch("jcuda.debug")?);
            transfer::configure(env)?;
            env.probe_pinning()?;
            if env.has_our_classes()? {
                packer::enable();
                return Ok(());
            }
            env.once_per_class_loader("jcuda.rs.bound", || {
                packer::define(env);
                bind_all(env)
            })
        });
    }
    JNI_VERSION_1_6
}

/// JCuda's jar loads four files, which are four copies of this library, and the JVM would look each method up in any
/// of them. Binding all methods to the first copy leaves one set of callbacks, lifetimes and caches.
fn bind_all(env: Env) -> Result<()> {
    for api in Api::all().into_iter().filter(|api| api.artifact == Artifact::Core) {
        let Some(class) = env.load_class(&format!("{}.{}", api.package, api.class))? else { continue };
        for native in api.natives() {
            let function =
                if native.name == "cuLaunchKernelNative" { launch_for_jcudas_jar as _ } else { native.function };
            // SAFETY: a native's signature and its function come from one declaration, and the stand-in forwards its
            // arguments to that function.
            unsafe { env.bind_native(*class, native.name, &native.signature(), function) };
        }
    }
    Ok(())
}

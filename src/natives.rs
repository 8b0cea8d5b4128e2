//! Start-up, and the native methods that every entry class has besides its functions.

use std::ffi::c_void;

use jni::sys::{JNI_VERSION_1_6, JavaVM};

use crate::declare::{Api, Function};
use crate::driver::fast::launch_for_jcudas_jar;
use crate::jvm::{Env, Object, Result, logging};
use crate::marshal::kernel::packer;
use crate::marshal::{Call, debug, diagnosis};
use crate::transfer;

/// # Safety
/// Only the JVM calls this.
#[unsafe(no_mangle)]
unsafe extern "system" fn JNI_OnLoad(vm: *mut JavaVM, _: *mut c_void) -> i32 {
    // SAFETY: this is `JNI_OnLoad`.
    unsafe { Env::adopt(vm) };
    if let Some(env) = Env::current() {
        env.guard(|| {
            logging::install();
            debug::configure(env)?;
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
    for (api, set_log_level) in SET_LOG_LEVEL {
        let Some(class) = env.load_class(&format!("{}.{}", api.package(), api.entry_class()))? else { continue };
        // SAFETY: a row's signature and its export come from one declaration, and the stand-in forwards its arguments
        // to that export. `setLogLevel`'s are declared below.
        unsafe {
            env.bind_native(*class, "setLogLevel", "(I)V", set_log_level as _);
            for function in Function::all().filter(|function| function.api == api) {
                let name = function.native_name();
                let export =
                    if name == "cuLaunchKernelNative" { launch_for_jcudas_jar as _ } else { function.export.0 };
                env.bind_native(*class, &name, &function.signature(), export);
            }
        }
    }
    Ok(())
}

macro_rules! entry_classes {
    ($($api:ident: $set_log_level:ident, $explain:ident;)+) => {
        const SET_LOG_LEVEL: [(Api, extern "system" fn(Env, Object, i32)); 4] = [$((Api::$api, $set_log_level)),+];
        $(
            #[unsafe(no_mangle)]
            extern "system" fn $set_log_level(_: Env, _: Object, ordinal: i32) {
                Call::threshold(Api::$api).set(ordinal);
            }

            #[unsafe(no_mangle)]
            extern "system" fn $explain(env: Env, _: Object, function: Object, status: i32) -> Object {
                env.guard(|| {
                    let text = diagnosis::explain(Api::$api, &env.string(function), status);
                    Ok(env.new_string(&text)?.into_result())
                })
            }
        )+
    };
}

entry_classes! {
    Driver: Java_jcuda_driver_JCudaDriver_setLogLevel, Java_jcuda_driver_JCudaDriver_explain;
    Runtime: Java_jcuda_runtime_JCuda_setLogLevel, Java_jcuda_runtime_JCuda_explain;
    Nvrtc: Java_jcuda_nvrtc_JNvrtc_setLogLevel, Java_jcuda_nvrtc_JNvrtc_explain;
    Nvptx: Java_jcuda_nvptxcompiler_JNvPTXCompiler_setLogLevel, Java_jcuda_nvptxcompiler_JNvPTXCompiler_explain;
}

//! The natives of `jcuda.internal.NativeLibrary`.

use jni::sys::{JNIEnv, jclass, jstring};

use jcuda_base::jvm::{Env, Object, Throwable};
use jcuda_base::marshal::Api;

/// The version of this library, for the handshake with the jar. Its name and signature must never change.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_jcuda_internal_NativeLibrary_libraryVersion(env: *mut JNIEnv, _: jclass) -> jstring {
    const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "\0");
    // SAFETY: the JVM passes this thread's environment, and the text is ASCII with a terminator.
    unsafe { ((**env).v1_1.NewStringUTF)(env, VERSION.as_ptr().cast()) }
}

/// Opens the library that has this key and returns its path, for the doctor.
#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_internal_NativeLibrary_open(env: Env, _: Object, key: Object) -> Object {
    env.guard(|| {
        let key = env.string(key);
        let library = Api::all().into_iter().map(|api| api.binding.library).find(|library| library.key == key);
        let library = library.ok_or_else(|| Throwable::IllegalArgument.with(key))?;
        let loaded = library.open().map_err(|why| Throwable::UnsatisfiedLink.with(why))?;
        Ok(env.new_string(&loaded.path().to_string_lossy())?.into_result())
    })
}

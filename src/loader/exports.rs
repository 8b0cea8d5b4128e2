//! The natives of `jcuda.internal.NativeLibrary`.

use jni::sys::{JNIEnv, jclass, jstring};

use super::{Library, open};
use crate::jvm::{CurrentThread, Env, Object, Throwable};

/// The version of this library, for the handshake with the jar. Its name and signature must never change.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_jcuda_internal_NativeLibrary_libraryVersion(env: *mut JNIEnv, _: jclass) -> jstring {
    const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "\0");
    // SAFETY: the JVM passes this thread's environment, and the text is ASCII with a terminator.
    unsafe { ((**env).v1_1.NewStringUTF)(env, VERSION.as_ptr().cast()) }
}

/// Opens the library of this name and returns its path, for the doctor.
#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_internal_NativeLibrary_open(env: Env, _: Object, name: Object) -> Object {
    env.guard(|| {
        let name = env.string(name);
        let library = Library::ALL.into_iter().find(|library| format!("{library:?}") == name);
        let library = library.ok_or_else(|| Throwable::IllegalArgument.with(name))?;
        let loaded = open(library, &CurrentThread).map_err(|why| Throwable::UnsatisfiedLink.with(why))?;
        Ok(env.new_string(&loaded.path().to_string_lossy())?.into_result())
    })
}

//! The natives of `jcuda.internal.NativeLibrary`.

use jni::sys::{JNIEnv, jclass, jstring};

/// The version of this library, for the handshake with the jar. Its name and signature must never change.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_jcuda_internal_NativeLibrary_libraryVersion(env: *mut JNIEnv, _: jclass) -> jstring {
    const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "\0");
    // SAFETY: the JVM passes this thread's environment, and the text is ASCII with a terminator.
    unsafe { ((**env).v1_1.NewStringUTF)(env, VERSION.as_ptr().cast()) }
}

//! The natives of `jcuda.internal.NativeLibrary`.

use std::collections::BTreeSet;

use jni::sys::{JNIEnv, jclass, jstring};

use jcuda_base::jvm::{Env, Failure, Object, Result, Throwable};
use jcuda_base::loader::{Library, Role};
use jcuda_base::marshal::{Api, Artifact};

/// The version of this library, for the handshake with the jar. Its name and signature must never change.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_jcuda_internal_NativeLibrary_libraryVersion(env: *mut JNIEnv, _: jclass) -> jstring {
    // `cargo build --workspace` builds the library with the generator's features, and so without its rows.
    const VERSION: &str =
        if jcuda_base::declare::IS_DESCRIBED { "the generator's\0" } else { concat!(env!("CARGO_PKG_VERSION"), "\0") };
    // SAFETY: the JVM passes this thread's environment, and the text is ASCII with a terminator.
    unsafe { ((**env).v1_1.NewStringUTF)(env, VERSION.as_ptr().cast()) }
}

/// Opens the library that has this key and returns its path.
#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_internal_NativeLibrary_open(env: Env, _: Object, key: Object) -> Object {
    answer(env, || Ok(find(env, key)?.open().map_err(unusable)?.path().display().to_string()))
}

/// Opens the library and returns its version, or nothing if it cannot tell. One that cannot work here is refused.
#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_internal_NativeLibrary_version(env: Env, _: Object, key: Object) -> Object {
    answer(env, || {
        let library = find(env, key)?;
        let Some(version) = library.version().map_err(unusable)? else { return Ok(String::new()) };
        let driver = library.driver_version().filter(|_| library.role == Role::Member);
        let lack = version.missing.as_ref().map(|part| format!("it lacks {part}"));
        match lack.or_else(|| version.too_new_for(driver?)) {
            Some(why) => {
                let path = library.open().map_err(unusable)?.path().display();
                Err(unusable(format!("{path}: {why}\nFix: {}", library.fix)))
            }
            None => Ok(version.number),
        }
    })
}

/// A line for each file that could be the library.
#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_internal_NativeLibrary_filesFound(env: Env, _: Object, key: Object) -> Object {
    answer(env, || Ok(find(env, key)?.files_found().iter().map(|file| format!("{}\n", file.display())).collect()))
}

/// A line with the key and the title for each library behind jcuda-rs-libraries.
#[unsafe(no_mangle)]
extern "system" fn Java_jcuda_internal_NativeLibrary_optionalLibraries(env: Env, _: Object) -> Object {
    answer(env, || {
        let apis = Api::all().into_iter().filter(|api| api.artifact == Artifact::Libraries);
        let libraries = apis.map(|api| api.binding.library);
        Ok(BTreeSet::from_iter(libraries.map(|it| format!("{} {}\n", it.key, it.title))).into_iter().collect())
    })
}

fn answer(env: Env, text: impl FnOnce() -> Result<String>) -> Object {
    env.guard(|| Ok(env.new_string(&text()?)?.into_result()))
}

fn find(env: Env, key: Object) -> Result<&'static Library> {
    let key = env.string(key);
    let library = Api::all().into_iter().map(|api| api.binding.library).find(|library| library.key == key);
    library.ok_or_else(|| Throwable::IllegalArgument.with(key))
}

fn unusable(why: String) -> Failure {
    Throwable::UnsatisfiedLink.with(why)
}

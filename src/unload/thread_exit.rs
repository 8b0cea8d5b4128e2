//! Lets the library be unloaded while threads that have used it live on, as a server's threads do.
//!
//! Rust asks glibc in two ways to run our code when a thread ends. With `__cxa_thread_atexit_impl`, glibc keeps the
//! library mapped until every such thread has ended. With a `pthread_key_t`, it calls into the unmapped code. The
//! standard library does both for its own ends, so this module takes the place of those functions, within this library
//! only, and keeps a record that [`withdraw`] can undo.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_int, c_void};
use std::mem::{take, transmute};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, RwLock};

use libc::{pthread_key_t, pthread_t};

type Destructor = unsafe extern "C" fn(*mut c_void);

#[cfg(target_arch = "x86_64")]
macro_rules! jump {
    () => {
        "jmp"
    };
}

#[cfg(not(target_arch = "x86_64"))]
macro_rules! jump {
    () => {
        "b"
    };
}

/// A hidden symbol is not exported, and the linker prefers it to glibc's.
macro_rules! replace {
    ($($name:literal with $function:ident;)+) => {$(
        std::arch::global_asm!(
            ".pushsection .text",
            ".balign 4",
            concat!(".weak ", $name),
            concat!(".hidden ", $name),
            concat!($name, ":"),
            concat!(jump!(), " {}"),
            ".popsection",
            sym $function,
        );
    )+};
}

replace! {
    "pthread_key_create" with create_key;
    "pthread_key_delete" with delete_key;
    "__cxa_thread_atexit_impl" with destroy_at_thread_exit;
}

static KEYS: Mutex<Vec<pthread_key_t>> = Mutex::new(Vec::new());
/// The thread-locals of each living thread, in the order of their first use.
static LOCALS: Mutex<BTreeMap<pthread_t, Vec<(Destructor, usize)>>> = Mutex::new(BTreeMap::new());
/// A thread that ends reads this. It thus cannot take its storage away while [`withdraw`] is destroying what is in it.
static ENDING: RwLock<()> = RwLock::new(());

/// Destroys the thread-locals of all threads, and leaves glibc nothing to call. No other call of ours is running.
pub fn withdraw() {
    let _nobody_ends = ENDING.write();
    let locals = take(&mut *lock(&LOCALS));
    for (destructor, local) in locals.into_values().flat_map(|of_thread| of_thread.into_iter().rev()) {
        // SAFETY: the thread lives, or it would have removed its entries, and it never uses the value again.
        unsafe { destructor(local as _) };
    }
    let keys = lock(&KEYS).clone();
    for key in keys {
        // SAFETY: the key exists.
        unsafe { delete_key(key) };
    }
}

unsafe extern "C" fn create_key(key: *mut pthread_key_t, destructor: Option<Destructor>) -> c_int {
    type Create = unsafe extern "C" fn(*mut pthread_key_t, Option<Destructor>) -> c_int;
    // SAFETY: this is the function's prototype, and the caller has vouched for the arguments.
    unsafe {
        let status = transmute::<*mut c_void, Create>(in_glibc(c"pthread_key_create"))(key, destructor);
        if status == 0 {
            lock(&KEYS).push(*key);
        }
        status
    }
}

unsafe extern "C" fn delete_key(key: pthread_key_t) -> c_int {
    type Delete = unsafe extern "C" fn(pthread_key_t) -> c_int;
    lock(&KEYS).retain(|other| *other != key);
    // SAFETY: as in `create_key`.
    unsafe { transmute::<*mut c_void, Delete>(in_glibc(c"pthread_key_delete"))(key) }
}

unsafe extern "C" fn destroy_at_thread_exit(
    destructor: Destructor,
    local: *mut c_void,
    _library: *mut c_void,
) -> c_int {
    static KEY: OnceLock<Option<pthread_key_t>> = OnceLock::new();
    let mut key = 0;
    // SAFETY: the output is a local. Any value but null arms a key's destructor.
    unsafe {
        let key = KEY.get_or_init(|| (create_key(&mut key, Some(destroy_own)) == 0).then_some(key));
        // If the system has no key left, the value is leaked.
        if key.is_some_and(|key| libc::pthread_setspecific(key, std::ptr::dangling()) == 0) {
            lock(&LOCALS).entry(libc::pthread_self()).or_default().push((destructor, local as usize));
        }
    }
    0
}

/// A destructor may use another thread-local for the first time. That arms the key again, for a further round.
unsafe extern "C" fn destroy_own(_: *mut c_void) {
    let _ending = ENDING.read();
    // SAFETY: this has no precondition.
    let locals = lock(&LOCALS).remove(&unsafe { libc::pthread_self() });
    for (destructor, local) in locals.into_iter().flatten().rev() {
        // SAFETY: this is the call that the standard library has asked for.
        unsafe { destructor(local as _) };
    }
}

fn in_glibc(name: &CStr) -> *mut c_void {
    // SAFETY: the name is a C string. Ours are hidden, so the search cannot find them.
    unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

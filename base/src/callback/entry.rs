//! The functions that CUDA calls. Each has the prototype of one of its callback types, with an id as the user data.

use super::table::{self, Hold, Id};
use crate::jvm::native_thread::call_java;
use crate::jvm::{Object, Result};
use crate::marshal::{Call, Datum, Returned};

pub extern "system" fn host_function(id: Id) {
    call_java(|env| {
        table::start_run(id).map_or(Ok(()), |callback| callback.call(env, &[(*callback.user_data).into()]))
    });
}

pub extern "system" fn stream_callback(_stream: usize, status: i32, id: Id) {
    call_java(|env| {
        let Some(callback) = table::start_run(id) else { return Ok(()) };
        callback.call(env, &[(*callback.subject).into(), status.into(), (*callback.user_data).into()])
    });
}

/// # Safety
/// `message` holds `length` bytes.
pub unsafe extern "system" fn log_listener(id: Id, level: i32, message: *const u8, length: usize) {
    // SAFETY: the caller's promise.
    let message = if message.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(message, length) } };
    call_java(|env| {
        let Some(callback) = table::find(id) else { return Ok(()) };
        let message = env.new_string(String::from_utf8_lossy(message).trim_end_matches('\0'))?;
        callback.call(env, &[(*callback.user_data).into(), level.into(), (*message).into()])
    });
}

/// `Info` has been looked up on a thread of Java's, where its class can be found.
pub extern "system" fn notification_listener<Info: Datum<C: Sync>>(info: &Info::C, id: Id, _handle: usize) {
    call_java(|env| -> Result<()> {
        let Some(callback) = table::find(id) else { return Ok(()) };
        let info: Object = Call::run::<Returned<Info>>(env, callback.origin, |_| Ok(*info));
        env.check()?;
        callback.call(env, &[info, *callback.user_data, *callback.subject].map(Into::into))
    });
}

/// The destructor of a user object that stands for a [`Hold`].
pub extern "system" fn release(id: Id) {
    call_java(|_| {
        drop(Hold::from_id(id));
        Ok(())
    });
}

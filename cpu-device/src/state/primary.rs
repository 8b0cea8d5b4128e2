//! The primary context. Its handle stays the same when it is reset; its id does not.

use std::sync::Arc;

use parking_lot::Mutex;

use super::context::{self, Context};
use crate::abi::Code;
use crate::abi::constants::context_flag::MAP_HOST;
use crate::error::Result;
use crate::handle::Handle;

pub const HANDLE: Handle<Context> = Handle::from_raw(0x1000);

static PRIMARY: Mutex<Primary> = Mutex::new(Primary { references: 0, held_by_runtime: false, flags: 0 });

struct Primary {
    references: u64,
    held_by_runtime: bool,
    flags: u32,
}

impl Primary {
    fn activate(&self) -> Arc<Context> {
        HANDLE.get().unwrap_or_else(|_| Context::create(HANDLE, self.flags | MAP_HOST))
    }

    fn deactivate(&mut self) -> Result {
        self.flags = 0;
        HANDLE.get().map_or(Ok(()), |context| context.destroy())
    }
}

pub fn retain() -> Arc<Context> {
    let mut primary = PRIMARY.lock();
    primary.references += 1;
    primary.activate()
}

/// The runtime holds one reference, however often it asks.
pub fn retain_for_runtime() -> Arc<Context> {
    let mut primary = PRIMARY.lock();
    primary.held_by_runtime = true;
    primary.activate()
}

pub fn release() -> Result {
    let mut primary = PRIMARY.lock();
    primary.references = primary.references.checked_sub(1).ok_or(Code::INVALID_CONTEXT)?;
    if primary.references == 0 && !primary.held_by_runtime { primary.deactivate() } else { Ok(()) }
}

/// Destroys the context whoever holds it. The program's references stay to be released.
pub fn reset() -> Result {
    let mut primary = PRIMARY.lock();
    primary.held_by_runtime = false;
    primary.deactivate()
}

pub fn flags() -> u32 {
    PRIMARY.lock().flags
}

pub fn set_flags(flags: u32) -> Result {
    context::check_flags(flags)?;
    let mut primary = PRIMARY.lock();
    primary.flags = flags;
    if let Ok(context) = HANDLE.get() {
        context.settings.lock().flags = flags | MAP_HOST;
    }
    Ok(())
}

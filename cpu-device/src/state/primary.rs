//! Each device's primary context. Its handle stays the same when it is reset; its id does not.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use super::context::{self, Context};
use crate::abi::Code;
use crate::abi::constants::context_flag::MAP_HOST;
use crate::error::Result;
use crate::handle::Handle;
use crate::options::MOST_DEVICES;

const FIRST_HANDLE: u64 = 0x1000;
const HANDLE_STRIDE: u64 = 0x10;

static PRIMARIES: [Mutex<Primary>; MOST_DEVICES] =
    [const { Mutex::new(Primary { references: 0, held_by_runtime: false, flags: 0 }) }; MOST_DEVICES];

struct Primary {
    references: u64,
    held_by_runtime: bool,
    flags: u32,
}

impl Primary {
    fn of(device: i32) -> MutexGuard<'static, Self> {
        PRIMARIES[device as usize].lock()
    }

    fn activate(&self, device: i32) -> Arc<Context> {
        handle(device).get().unwrap_or_else(|_| Context::create(handle(device), device, self.flags | MAP_HOST))
    }

    fn deactivate(&mut self, device: i32) -> Result {
        self.flags = 0;
        handle(device).get().map_or(Ok(()), |context| context.destroy())
    }
}

pub fn handle(device: i32) -> Handle<Context> {
    Handle::from_raw(FIRST_HANDLE + device as u64 * HANDLE_STRIDE)
}

/// The device whose primary context a handle names, whether that is active or not.
pub fn device_of(context: Handle<Context>) -> Option<i32> {
    let device = context.0.checked_sub(FIRST_HANDLE)? / HANDLE_STRIDE;
    i32::try_from(device).ok().filter(|&device| super::attributes::has_device(device) && handle(device) == context)
}

pub fn retain(device: i32) -> Arc<Context> {
    let mut primary = Primary::of(device);
    primary.references += 1;
    primary.activate(device)
}

/// The runtime holds one reference, however often it asks.
pub fn retain_for_runtime(device: i32) -> Arc<Context> {
    let mut primary = Primary::of(device);
    primary.held_by_runtime = true;
    primary.activate(device)
}

pub fn release(device: i32) -> Result {
    let mut primary = Primary::of(device);
    primary.references = primary.references.checked_sub(1).ok_or(Code::INVALID_CONTEXT)?;
    if primary.references == 0 && !primary.held_by_runtime { primary.deactivate(device) } else { Ok(()) }
}

/// Destroys the context whoever holds it. The program's references stay to be released.
pub fn reset(device: i32) -> Result {
    let mut primary = Primary::of(device);
    primary.held_by_runtime = false;
    primary.deactivate(device)
}

pub fn flags(device: i32) -> u32 {
    Primary::of(device).flags
}

pub fn set_flags(device: i32, flags: u32) -> Result {
    context::check_flags(flags)?;
    let mut primary = Primary::of(device);
    primary.flags = flags;
    if let Ok(context) = handle(device).get() {
        context.settings.lock().flags = flags | MAP_HOST;
    }
    Ok(())
}

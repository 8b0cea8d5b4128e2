//! Uploads of arrays that the driver stages faster than a slab would.

use std::mem::MaybeUninit;

use super::{Transfer, Way};
use crate::jvm::Scratch;
use crate::jvm::{HeapArray, Result};

/// Stack room for two copies of the bytes. A larger upload allocates.
const ON_STACK: usize = 8 << 10;

/// Uploads from byte `start` of the array on, and returns the status.
pub fn upload(transfer: &Transfer, array: &HeapArray, start: usize) -> Result<i32> {
    let Transfer { port, device, bytes, stream, .. } = *transfer;
    let mut on_stack = MaybeUninit::<[u8; ON_STACK]>::uninit();
    let on_heap = (2 * bytes > ON_STACK).then(|| Scratch::uninitialized(2 * bytes)).transpose()?;
    let room = on_heap.as_ref().map_or(on_stack.as_mut_ptr().cast(), Scratch::address);
    // SAFETY: the array's range is checked, and each half of the room fits it.
    let read_into = |half: usize| unsafe {
        let copy = room.add(half * bytes);
        array.read(start, bytes, copy);
        std::slice::from_raw_parts(copy, bytes)
    };
    // SAFETY: CUDA is done with pageable memory when it returns.
    let send = |copy: &[u8]| unsafe { port.copy(Way::Up, device, copy.as_ptr().cast_mut(), bytes, stream) };

    let early = read_into(0);
    let status = send(early);
    if status != 0 || stream.is_some() {
        return Ok(status);
    }
    // A synchronous copy must send what earlier work has written to the array. Waiting for that work first would delay
    // every copy; CUDA has waited by now, and we look again while the bytes travel.
    let late = read_into(1);
    Ok(if late == early { status } else { send(late) })
}

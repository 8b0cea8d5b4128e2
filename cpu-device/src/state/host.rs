//! The program's own memory, of which only the operating system knows.

use std::ops::Range;

use super::memory::{self, Access};
use crate::abi::Code;
use crate::error::{Error, Result};

/// Refuses a range that would crash the process.
pub fn check(address: u64, bytes: usize, access: Access) -> Result {
    match address.checked_add(bytes as u64) {
        Some(end) if bytes == 0 || (address != 0 && is_accessible(address..end, access)) => Ok(()),
        _ => Err(Error::new(Code::INVALID_VALUE, format!("the host cannot {access} {bytes} bytes at {address:#x}"))),
    }
}

/// Also refuses device memory, which the host of a GPU cannot touch.
pub fn check_value(address: u64, bytes: usize, access: Access) -> Result {
    if memory::at(address).is_some_and(|allocation| !allocation.kind.is_host_accessible()) {
        let detail = format!("{address:#x} is device memory, where a pointer to a value on the host is needed");
        return Err(Error::new(Code::INVALID_VALUE, detail));
    }
    check(address, bytes, access)
}

/// Fills `target` from an address that the program gave as the host's.
pub fn read_into(address: u64, target: &mut [u8]) -> Result {
    check_value(address, target.len(), Access::Read)?;
    // SAFETY: the range is readable, and `target` is borrowed exclusively, so it is another.
    unsafe { std::ptr::copy_nonoverlapping(address as *const u8, target.as_mut_ptr(), target.len()) };
    Ok(())
}

pub fn read(address: u64, bytes: usize) -> Result<Vec<u8>> {
    check(address, bytes, Access::Read)?;
    let mut copy = vec![0; bytes];
    read_into(address, &mut copy)?;
    Ok(copy)
}

/// Reads an element of an array of pointers or sizes.
pub fn read_word(array: u64, index: usize) -> Result<u64> {
    let mut word = [0; 8];
    read_into(array.saturating_add(8 * index as u64), &mut word)?;
    Ok(u64::from_ne_bytes(word))
}

#[cfg(target_os = "linux")]
fn is_accessible(range: Range<u64>, access: Access) -> bool {
    use std::sync::LazyLock;

    // Linux has this advice since 5.14. Without it, we learn whether a range is mapped, but not its protection.
    // SAFETY: the range is empty.
    static CAN_POPULATE: LazyLock<bool> =
        LazyLock::new(|| unsafe { libc::madvise(std::ptr::null_mut(), 0, libc::MADV_POPULATE_READ) == 0 });

    // SAFETY: `sysconf` has no preconditions.
    let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
    let start = range.start / page * page;
    let (start, length) = (start as *mut libc::c_void, (range.end - start) as usize);
    // SAFETY: these calls accept any range, and leave its contents as they are.
    let status = unsafe {
        match (*CAN_POPULATE, access) {
            (true, Access::Read) => libc::madvise(start, length, libc::MADV_POPULATE_READ),
            (true, Access::Write) => libc::madvise(start, length, libc::MADV_POPULATE_WRITE),
            (false, _) => libc::msync(start, length, libc::MS_ASYNC),
        }
    };
    status == 0
}

#[cfg(windows)]
fn is_accessible(mut range: Range<u64>, access: Access) -> bool {
    use windows_sys::Win32::System::Memory::*;

    let writable = PAGE_READWRITE | PAGE_WRITECOPY | PAGE_EXECUTE_READWRITE | PAGE_EXECUTE_WRITECOPY;
    let allowed = if access == Access::Write { writable } else { writable | PAGE_READONLY | PAGE_EXECUTE_READ };
    while !range.is_empty() {
        let mut region = MEMORY_BASIC_INFORMATION::default();
        // SAFETY: the call accepts any address, and `region` has the size given.
        let found = unsafe { VirtualQuery(range.start as _, &mut region, size_of_val(&region)) } != 0;
        if !found || region.State != MEM_COMMIT || region.Protect & allowed == 0 {
            return false;
        }
        range.start = region.BaseAddress as u64 + region.RegionSize as u64;
    }
    true
}

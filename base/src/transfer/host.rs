//! The ends of a copy that the processor reads or writes.

use std::ops::Range;

use super::effort::Effort;
use super::memcpy::Rows;
use super::slabs::SLAB;
use super::{Claim, End, Region, SMALLEST_SPAN, workers};
use crate::cuda::queries::{self, Residence};
use crate::jvm::HeapArray;

#[derive(Clone, Copy)]
pub enum Memory<'a> {
    /// A Java array, from this byte on.
    Heap(&'a HeapArray, usize),
    /// An address in a direct buffer.
    Buffer(usize),
    /// Any other address.
    Native(usize),
}

impl Memory<'_> {
    /// Lends `user` the address, unless that would take a copy of an array.
    ///
    /// # Safety
    /// As for [`HeapArray::lend`].
    unsafe fn lend<T>(self, user: impl FnOnce(*mut u8) -> Option<T>) -> Option<T> {
        match self {
            Self::Buffer(address) | Self::Native(address) => user(address as _),
            Self::Heap(array, start) => {
                let mut result = None;
                // SAFETY: the caller's promise.
                unsafe { array.lend(|base| result = user(base.wrapping_add(start))) };
                result
            }
        }
    }
}

/// A region of memory on the host.
#[derive(Clone, Copy)]
pub struct Host<'a> {
    pub memory: Memory<'a>,
    pub region: Region,
}

impl<'a> Host<'a> {
    /// The end, if it is memory of Java's that CUDA does not know.
    pub(super) fn pageable(End { memory, region, claim }: End<'a>) -> Option<Self> {
        let is_pageable = match memory {
            Memory::Heap(..) => true,
            Memory::Buffer(address) => queries::residence(address) == Residence::Unknown,
            Memory::Native(_) => false,
        };
        (is_pageable && claim == Claim::Anywhere && region.is_well_formed()).then_some(Self { memory, region })
    }

    /// The end, if it lies within pinned or registered memory.
    pub(super) fn pinned(End { memory, region, claim }: End<'a>) -> Option<Self> {
        let (Memory::Buffer(address) | Memory::Native(address)) = memory else { return None };
        let is_plain = claim == Claim::Anywhere && region.is_well_formed();
        (is_plain && queries::is_pinned(address) && queries::host_visible_bytes(address) >= region.end())
            .then_some(Self { memory, region })
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let (first, second) = match (self.memory, other.memory) {
            (Memory::Heap(array, first), Memory::Heap(other, second)) if array.is(other) => (first, second),
            (Memory::Buffer(first), Memory::Buffer(second)) => (first, second),
            _ => return false,
        };
        first + self.region.offset([0; 3]) < second + other.region.end()
            && second + other.region.offset([0; 3]) < first + self.region.end()
    }

    /// Copies to a region of the same extent.
    ///
    /// # Safety
    /// Both regions lie within their memory, and apart.
    pub unsafe fn copy_to(self, target: Self) {
        let (bytes, [from, to]) = (self.region.bytes(), [&self.region, &target.region]);
        if (1..SMALLEST_SPAN).contains(&bytes) && !from.has_gaps() && !to.has_gaps() {
            // SAFETY: the caller's promise.
            return unsafe { copy_run((self.memory, from.offset([0; 3])), (target.memory, to.offset([0; 3])), bytes) };
        }
        let effort = Effort::within_host(from, to);
        // The collector gets its turn between the steps.
        for start in (0..bytes).step_by(SLAB) {
            // SAFETY: the caller's promise.
            unsafe { self.copy(target, start..bytes.min(start + SLAB), effort) };
        }
    }

    /// Copies the bytes with these numbers.
    ///
    /// # Safety
    /// As for `copy_to`, for those bytes.
    pub(super) unsafe fn copy(self, target: Self, numbers: Range<usize>, effort: Effort) {
        let between = |from, to| {
            let (from, to) = (Rows { base: from, region: self.region }, Rows { base: to, region: target.region });
            // SAFETY: the caller's promise, and the addresses are used only while they are lent.
            unsafe { workers::copy(from, to, numbers.clone(), effort) };
            Some(())
        };
        // SAFETY: the copy calls neither the JVM nor CUDA, and one array may be pinned within another's loan.
        if unsafe { self.memory.lend(|from| target.memory.lend(|to| between(from, to))) }.is_some() {
            return;
        }
        for part in self.region.parts(numbers) {
            let [from, to] = Region::merge_rows([self.region.narrowed_to(part), target.region.narrowed_to(part)]);
            for ((from, bytes), (to, _)) in from.rows().zip(to.rows()) {
                // SAFETY: the caller's promise.
                unsafe { copy_run((self.memory, from), (target.memory, to), bytes) };
            }
        }
    }
}

/// Copies from one offset to another on this thread, whether the JVM lends its arrays or not.
///
/// # Safety
/// Both have that many bytes there, and apart.
unsafe fn copy_run((source, from): (Memory, usize), (target, to): (Memory, usize), bytes: usize) {
    use Memory::{Buffer, Heap, Native};
    // SAFETY: the caller's promise, and the vector has room for the bytes.
    unsafe {
        match (source, target) {
            (Heap(array, start), Buffer(base) | Native(base)) => {
                array.read(start + from, bytes, base.wrapping_add(to) as _)
            }
            (Buffer(base) | Native(base), Heap(array, start)) => {
                array.write(start + to, bytes, base.wrapping_add(from) as _)
            }
            (Buffer(source) | Native(source), Buffer(target) | Native(target)) => {
                (target.wrapping_add(to) as *mut u8).copy_from_nonoverlapping(source.wrapping_add(from) as _, bytes)
            }
            (Heap(..), Heap(..)) => {
                let mut room = Vec::<u8>::with_capacity(bytes);
                let between = (Native(room.as_mut_ptr() as usize), 0);
                copy_run((source, from), between, bytes);
                copy_run(between, (target, to), bytes);
            }
        }
    }
}

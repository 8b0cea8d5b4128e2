//! Copies. Every one of CUDA's is a box of bytes that moves from one side to another.

use std::sync::Arc;

use super::array::Array;
use super::attributes::MAX_PITCH;
use super::context::Context;
use super::memory::{self, Access, Allocation, Time};
use super::stream::Stream;
use super::work::Work;
use super::{capture, freed, host, primary};
use crate::abi::{Api, Code};
use crate::error::{Error, Result, ensure, require};
use crate::handle::Handle;
use crate::options::Options;

/// An asynchronous upload from pageable memory is buffered up to this size. A larger one waits for the stream.
const MOST_STAGED_BYTES: usize = 16 << 20;

/// What the program says that a side is. As with CUDA, only "device" is held against the truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Host(u64),
    Device(u64),
    Unified(u64),
    Array(Handle<Array>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub place: Place,
    /// In bytes, rows and slices.
    pub origin: [usize; 3],
    /// The bytes in a row and the rows in a slice; 0 stands for those of the copy. An array has its own.
    pub pitch: usize,
    pub height: usize,
}

impl From<Place> for Side {
    fn from(place: Place) -> Self {
        Self { place, origin: [0; 3], pitch: 0, height: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub target: Side,
    pub source: Side,
    /// In bytes, rows and slices.
    pub extent: [usize; 3],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    Pageable,
    Pinned,
    Managed,
    Device,
}

/// A box of bytes that has been checked, and stays valid while this exists.
pub struct Located {
    pub memory: Memory,
    start: u64,
    row_pitch: usize,
    slice_pitch: usize,
    allocation: Option<Arc<Allocation>>,
    _array: Option<Arc<Array>>,
}

impl Located {
    pub fn rows(&self, [_, height, depth]: [usize; 3]) -> impl Iterator<Item = *mut u8> {
        let row = move |y, z| (self.start as usize + y * self.row_pitch + z * self.slice_pitch) as *mut u8;
        (0..depth).flat_map(move |z| (0..height).map(move |y| row(y, z)))
    }

    /// Lets the checks see an access to the box.
    pub fn note(&self, extent: [usize; 3], access: Access, actor: &str) -> Result {
        let runs = self.rows(extent).map(|row| (row as u64, extent[0]));
        self.allocation.as_ref().map_or(Ok(()), |allocation| allocation.note(runs, access, actor))
    }

    /// The context of memory that is on a device.
    fn owner(&self) -> Option<Arc<Context>> {
        let allocation = self.allocation.as_ref().filter(|_| self.memory == Memory::Device)?;
        allocation.context.get().or_else(|_| primary::handle(allocation.device).get()).ok()
    }
}

impl Side {
    /// `extent` is not empty.
    pub fn locate(&self, extent: [usize; 3], access: Access, time: Time) -> Result<Located> {
        let address = match self.place {
            Place::Host(address) | Place::Device(address) | Place::Unified(address) => address,
            Place::Array(array) => return self.locate_in(array.get()?, extent),
        };
        let [end_x, end_y, end_z] = self.end(extent)?;
        let row_pitch = if self.pitch == 0 { extent[0] } else { self.pitch };
        let height = if self.height == 0 { extent[1] } else { self.height };
        require(extent[0] <= row_pitch)?;
        if end_y > 1 || end_z > 1 {
            let bad_pitch = Api::pick(Code::INVALID_VALUE, Code::INVALID_PITCH_VALUE);
            ensure(end_x <= row_pitch && row_pitch <= MAX_PITCH as usize, bad_pitch)?;
        }
        require(end_z == 1 || end_y <= height)?;
        let slice_pitch = row_pitch.saturating_mul(height);
        // A saturated offset lies in no allocation.
        let offset = |[x, y, z]: [usize; 3]| {
            x.saturating_add(y.saturating_mul(row_pitch)).saturating_add(z.saturating_mul(slice_pitch))
        };
        let start = address.saturating_add(offset(self.origin) as u64);
        let bytes = offset([extent[0], extent[1] - 1, extent[2] - 1]);
        let located = |memory, allocation| Located { memory, start, row_pitch, slice_pitch, allocation, _array: None };

        let is_ours = |address| memory::at(address).is_some() || freed::describe(address).is_some();
        if !matches!(self.place, Place::Device(_)) && !is_ours(address) && !is_ours(start) {
            host::check(start, bytes, access).map_err(|error| Error { code: time.code(), ..error })?;
            return Ok(located(Memory::Pageable, None));
        }
        let allocation = memory::holding(start, bytes, access, time)?;
        let memory = match &allocation.kind {
            kind if kind.is_host() => Memory::Pinned,
            kind if kind.is_managed() => Memory::Managed,
            _ => Memory::Device,
        };
        Ok(located(memory, Some(allocation)))
    }

    fn locate_in(&self, array: Arc<Array>, extent: [usize; 3]) -> Result<Located> {
        let [width, height, depth] = array.image.size.map(|size| size as usize);
        let [end_x, end_y, end_z] = self.end(extent)?;
        require(end_x <= width * array.texel_bytes() && end_y <= height && end_z <= depth)?;
        let (row_pitch, slice_pitch) = (array.image.row_pitch as usize, array.image.slice_pitch as usize);
        let [x, y, z] = self.origin;
        let start = array.image.address + (x + y * row_pitch + z * slice_pitch) as u64;
        Ok(Located { memory: Memory::Device, start, row_pitch, slice_pitch, allocation: None, _array: Some(array) })
    }

    fn end(&self, extent: [usize; 3]) -> Result<[usize; 3]> {
        let end = |axis: usize| self.origin[axis].checked_add(extent[axis]).ok_or(Code::INVALID_VALUE);
        Ok([end(0)?, end(1)?, end(2)?])
    }
}

impl Transfer {
    pub fn linear(target: impl Into<Side>, source: impl Into<Side>, bytes: usize) -> Self {
        Self { target: target.into(), source: source.into(), extent: [bytes, 1, 1] }
    }

    fn is_empty(&self) -> bool {
        self.extent.contains(&0)
    }

    /// The target and the source.
    fn locate(&self, time: Time) -> Result<(Located, Located)> {
        let target = self.target.locate(self.extent, Access::Write, time)?;
        Ok((target, self.source.locate(self.extent, Access::Read, time)?))
    }

    /// The copy as a node of a graph.
    pub fn into_work(self) -> Result<Work> {
        require(!self.is_empty())?;
        self.locate(Time::Submission)?;
        Ok(Work::Copy(self))
    }

    pub fn run(&self) -> Result {
        let (target, source) = self.locate(Time::Execution)?;
        let rows = || target.rows(self.extent).zip(source.rows(self.extent));
        // Copying bytes that were never written is no mistake. Using them later is.
        let gaps: Vec<_> = match source.allocation.as_ref().filter(|source| source.shadow.is_some()) {
            Some(source) => rows().map(|(to, from)| (to as u64, source.gaps(from as u64, self.extent[0]))).collect(),
            None => Vec::new(),
        };
        source.note(self.extent, Access::Read, "a copy")?;
        target.note(self.extent, Access::Write, "a copy")?;
        if let Some(target) = &target.allocation {
            gaps.iter().for_each(|(to, gaps)| target.inherit_gaps(*to, gaps));
        }
        for (to, from) in rows() {
            // SAFETY: both boxes were checked and are held.
            unsafe { std::ptr::copy(from, to, self.extent[0]) };
        }
        Ok(())
    }

    /// The copy of a function without a stream. It returns early only if the host cannot see either side.
    ///
    /// One that touches another device follows the earlier work of the contexts at both ends, and is waited for.
    pub fn synchronously(self) -> Result {
        if Options::get().devices > 1 && !self.is_empty() {
            let (device, (target, source)) = (Context::current()?.device, self.locate(Time::Submission)?);
            let owners: Vec<_> = [target, source].iter().filter_map(Located::owner).collect();
            if owners.iter().any(|owner| owner.device != device) {
                owners.iter().for_each(|owner| owner.drain());
                return self.and_wait();
            }
        }
        self.submit(Handle::NULL, |target, source| target != Memory::Device || source != Memory::Device)
    }

    pub fn and_wait(self) -> Result {
        self.submit(Handle::NULL, |_, _| true)
    }

    /// Returns early unless pageable memory is written, or the copy stays within the host.
    pub fn asynchronously(self, stream: Handle<Stream>) -> Result {
        self.submit(stream, |target, source| {
            target == Memory::Pageable || (target == Memory::Pinned && source == Memory::Pageable)
        })
    }

    fn submit(self, stream: Handle<Stream>, must_wait: fn(Memory, Memory) -> bool) -> Result {
        let stream = stream.resolve()?;
        if self.is_empty() {
            return Ok(());
        }
        let (target, source) = self.locate(Time::Submission)?;
        if capture::add(&stream, &Work::Copy(self))? {
            return Ok(());
        }
        let is_large = self.extent.iter().product::<usize>() > MOST_STAGED_BYTES;
        let reads_pageable = source.memory == Memory::Pageable;
        if must_wait(target.memory, source.memory) || (reads_pageable && is_large) {
            stream.enqueue(move |_| self.run())?.wait();
            stream.context.flush_output();
            stream.context.check()
        } else if reads_pageable {
            self.stage(&source, &stream)
        } else {
            Work::Copy(self).enqueue(&stream)
        }
    }

    /// Reads the source now, so that the program may reuse it.
    fn stage(self, source: &Located, stream: &Stream) -> Result {
        let mut buffer = Vec::new();
        for row in source.rows(self.extent) {
            // SAFETY: the box was checked, and the program keeps it for the length of its call.
            buffer.extend_from_slice(unsafe { std::slice::from_raw_parts(row, self.extent[0]) });
        }
        let run = move |_: &_| Self { source: Place::Host(buffer.as_ptr() as u64).into(), ..self }.run();
        stream.enqueue(run).map(drop)
    }
}

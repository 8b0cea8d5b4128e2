//! Setting memory to a value.

use super::copy::{Located, Memory, Place, Side};
use super::memory::{Access, Time};
use super::stream::Stream;
use super::work::Work;
use crate::abi::structs::CUDA_MEMSET_NODE_PARAMS;
use crate::error::{Result, require};
use crate::handle::Handle;

#[derive(Clone, Copy)]
pub struct Fill(pub CUDA_MEMSET_NODE_PARAMS);

impl Fill {
    /// `width` counts elements of the value's type.
    pub fn new<T: Into<u32>>(address: u64, pitch: usize, value: T, width: usize, height: usize) -> Self {
        let element_size = size_of::<T>() as u32;
        Self(CUDA_MEMSET_NODE_PARAMS {
            dst: address,
            pitch,
            value: value.into(),
            elementSize: element_size,
            width,
            height,
        })
    }

    fn extent(&self) -> [usize; 3] {
        [self.0.width.saturating_mul(self.0.elementSize as usize), self.0.height, 1]
    }

    fn locate(&self, time: Time) -> Result<Located> {
        let CUDA_MEMSET_NODE_PARAMS { dst: address, pitch, elementSize: element, height, .. } = self.0;
        require(matches!(element, 1 | 2 | 4) && address.is_multiple_of(element.into()))?;
        require(height == 1 || (pitch.is_multiple_of(element as usize) && pitch >= self.extent()[0]))?;
        Side { pitch, ..Place::Device(address).into() }.locate(self.extent(), Access::Write, time)
    }

    /// The fill as a node of a graph.
    pub fn into_work(self) -> Result<Work> {
        require(!self.extent().contains(&0))?;
        self.locate(Time::Submission)?;
        Ok(Work::Fill(self))
    }

    pub fn run(&self) -> Result {
        let (value, width) = (self.0.value, self.0.width);
        let target = self.locate(Time::Execution)?;
        target.note(self.extent(), Access::Write, "a memset")?;
        for row in target.rows(self.extent()) {
            // SAFETY: the rows were checked for range and alignment, and are held.
            unsafe {
                match self.0.elementSize {
                    1 => row.write_bytes(value as u8, width),
                    2 => std::slice::from_raw_parts_mut(row.cast(), width).fill(value as u16),
                    _ => std::slice::from_raw_parts_mut(row.cast(), width).fill(value),
                }
            }
        }
        Ok(())
    }

    /// The fill of a function without a stream. It waits only if the host can see the memory.
    pub fn synchronously(self) -> Result {
        self.asynchronously(Handle::NULL)?;
        if self.extent().contains(&0) || self.locate(Time::Submission)?.memory == Memory::Device {
            return Ok(());
        }
        let stream = Handle::<Stream>::NULL.resolve()?;
        stream.wait();
        stream.context.check()
    }

    pub fn asynchronously(self, stream: Handle<Stream>) -> Result {
        let stream = stream.resolve()?;
        if self.extent().contains(&0) { Ok(()) } else { stream.submit(self.into_work()?) }
    }
}

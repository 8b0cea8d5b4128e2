//! Advice on managed memory. Nothing migrates here, but the advice is kept, page by page, and can be read back.

use std::ops::Range;
use std::sync::Arc;

use crate::abi::constants::range_attribute::{ACCESSED_BY, LAST_PREFETCH_LOCATION, PREFERRED_LOCATION, READ_MOSTLY};
use crate::abi::constants::{advice, attach, memory as memory_constant, ordinal};
use crate::abi::structs::CUmemLocation;
use crate::abi::{Code, Out};
use crate::error::{Result, invalid, require};
use crate::handle::Handle;
use crate::options::Options;
use crate::state::attributes::check_ordinal;
use crate::state::context::Context;
use crate::state::memory::{self, Access, Advice, Allocation, Time};
use crate::state::stream::Stream;
use crate::state::{capture, pages};

/// [`ACCESSED_BY`] is kept for each processor, under a number that no attribute has.
fn accessed_by(processor: i32) -> u32 {
    1 << 31 | processor as u32
}

struct ManagedRange {
    allocation: Arc<Allocation>,
    pages: Range<u64>,
}

impl ManagedRange {
    fn new(address: u64, bytes: usize) -> Result<Self> {
        let allocation = memory::holding(address, bytes, Access::Read, Time::Submission)?;
        require(bytes > 0 && allocation.kind.is_managed())?;
        let page = pages::ALIGNMENT as u64;
        Ok(Self { allocation, pages: address / page..(address + bytes as u64).div_ceil(page) })
    }

    fn set(&self, attribute: u32, value: i32) {
        let mut advice = self.allocation.advice.lock();
        let is_covered = |old: &Advice| self.pages.start <= old.pages.start && old.pages.end <= self.pages.end;
        advice.retain(|old| old.attribute != attribute || !is_covered(old));
        advice.push(Advice { attribute, pages: self.pages.clone(), value });
    }

    /// The value that all pages share, or else `none`.
    fn get(&self, attribute: u32, none: i32) -> i32 {
        let advice = self.allocation.advice.lock();
        let value_at = |page| {
            let latest = advice.iter().rfind(|it| it.attribute == attribute && it.pages.contains(&page));
            latest.map_or(none, |it| it.value)
        };
        let first = value_at(self.pages.start);
        if self.pages.clone().all(|page| value_at(page) == first) { first } else { none }
    }
}

fn check_processor(processor: i32) -> Result<i32> {
    if processor == ordinal::CPU { Ok(processor) } else { check_ordinal(processor).map(|()| processor) }
}

fn processor_at(location: CUmemLocation) -> i32 {
    match location.r#type {
        memory_constant::LOCATION_TYPE_DEVICE => location.id,
        memory_constant::LOCATION_TYPE_HOST => ordinal::CPU,
        _ => ordinal::INVALID,
    }
}

export!(
    #[c(cuMemAdvise, cudaMemAdvise)]
    fn advise(address: u64, bytes: usize, advice: u32, processor: i32) -> Result {
        Context::current()?;
        let range = ManagedRange::new(address, bytes)?;
        let (attribute, value) = match advice {
            advice::SET_READ_MOSTLY => (READ_MOSTLY, 1),
            advice::UNSET_READ_MOSTLY => (READ_MOSTLY, 0),
            advice::SET_PREFERRED_LOCATION => (PREFERRED_LOCATION, check_processor(processor)?),
            advice::UNSET_PREFERRED_LOCATION => (PREFERRED_LOCATION, ordinal::INVALID),
            advice::SET_ACCESSED_BY => (accessed_by(processor), check_processor(processor)?),
            advice::UNSET_ACCESSED_BY => {
                (accessed_by(processor), check_processor(processor).and(Ok(ordinal::INVALID))?)
            }
            _ => return invalid(),
        };
        range.set(attribute, value);
        Ok(())
    }

    #[c(cuMemAdvise_v2, cudaMemAdvise_v2)]
    fn advise_at(address: u64, bytes: usize, advice: u32, location: CUmemLocation) -> Result {
        advise(address, bytes, advice, processor_at(location))
    }

    #[c(cuMemPrefetchAsync, cudaMemPrefetchAsync)]
    fn prefetch(address: u64, bytes: usize, processor: i32, stream: Handle<Stream>) -> Result {
        capture::forbid_in(&*stream.resolve()?, Code::STREAM_CAPTURE_UNSUPPORTED)?;
        ManagedRange::new(address, bytes)?.set(LAST_PREFETCH_LOCATION, check_processor(processor)?);
        Ok(())
    }

    #[c(cuMemPrefetchAsync_v2, cudaMemPrefetchAsync_v2)]
    fn prefetch_to(address: u64, bytes: usize, location: CUmemLocation, flags: u32, stream: Handle<Stream>) -> Result {
        require(flags == 0)?;
        prefetch(address, bytes, processor_at(location), stream)
    }

    #[c(cuMemRangeGetAttribute, cudaMemRangeGetAttribute)]
    fn range_attribute(out: Out<()>, out_bytes: usize, attribute: u32, address: u64, bytes: usize) -> Result {
        Context::current()?;
        let range = ManagedRange::new(address, bytes)?;
        let slots = out_bytes / size_of::<i32>();
        require(out_bytes.is_multiple_of(size_of::<i32>()) && (slots == 1 || slots > 1 && attribute == ACCESSED_BY))?;
        let processor = |attribute| range.get(attribute, ordinal::INVALID);
        match attribute {
            READ_MOSTLY => out.cast().set(range.get(attribute, 0)),
            PREFERRED_LOCATION | LAST_PREFETCH_LOCATION => out.cast().set(processor(attribute)),
            ACCESSED_BY => {
                let all = (0..Options::get().devices as i32).chain([ordinal::CPU]).map(accessed_by).map(processor);
                let mut present = all.filter(|&processor| processor != ordinal::INVALID);
                (0..slots).try_for_each(|slot| out.cast().set_at(slot, present.next().unwrap_or(ordinal::INVALID)))
            }
            _ => invalid(),
        }
    }

    #[c(cuMemRangeGetAttributes, cudaMemRangeGetAttributes)]
    fn range_attributes(
        outs: Out<Out<()>>,
        sizes: Out<usize>,
        attributes: Out<u32>,
        count: usize,
        address: u64,
        bytes: usize,
    ) -> Result {
        require(count > 0)?;
        (0..count).try_for_each(|index| {
            let (out, size) = (outs.input().at(index)?, sizes.input().at(index)?);
            range_attribute(out, size, attributes.input().at(index)?, address, bytes)
        })
    }

    /// Host and device may use managed memory at the same time here, so attaching restricts nothing.
    #[c(cuStreamAttachMemAsync, cudaStreamAttachMemAsync)]
    fn attach_to(stream: Handle<Stream>, address: u64, bytes: usize, flags: u32) -> Result {
        capture::forbid_in(&*stream.resolve()?, Code::STREAM_CAPTURE_UNSUPPORTED)?;
        let allocation = memory::starting_at(address)?;
        require(allocation.kind.is_managed() && (bytes == 0 || bytes == allocation.size))?;
        require(matches!(flags, attach::GLOBAL | attach::HOST) || (flags == attach::SINGLE && !stream.is_null()))
    }
);

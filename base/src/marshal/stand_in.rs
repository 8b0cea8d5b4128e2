//! Native memory that CUDA gets in the place of Java's. It has the same layout, and only the region is filled.

use super::memory::{SLOT, Slot, Store};
use super::{At, Memory, Mirror, Region, Scratch, mirror};
use crate::jvm::{HeapArray, Result};
use crate::transfer::{self, Host};

pub(super) struct StandIn {
    scratch: Scratch,
    /// Where the pointer leads to within the scratch.
    start: usize,
    table: Option<Box<Table>>,
}

/// The slots of an array of pointers that a region touches.
#[derive(Default)]
struct Table {
    /// The index and the value of each.
    slots: Vec<(usize, usize)>,
    /// What those that lead to Java memory have the address of.
    mirrors: Vec<Mirror>,
}

fn in_heap<'a>(array: &'a HeapArray, memory: &Memory, region: Region) -> Host<'a> {
    Host { memory: transfer::Memory::Heap(array, memory.offset as usize), region }
}

impl StandIn {
    /// Nothing if the memory has an address of its own. Here and below, `region` is checked to lie within it.
    pub fn of(at: At, memory: &Memory, region: Region, is_written: bool) -> Result<Option<Self>> {
        Ok(match &memory.store {
            Store::Heap(array) => {
                let this = Self { scratch: Scratch::uninitialized(region.end())?, start: 0, table: None };
                if !is_written {
                    // SAFETY: both hold the region.
                    unsafe { in_heap(array, memory, region).copy_to(this.host(region)) };
                }
                Some(this)
            }
            Store::Table { elements, .. } => {
                let (offset, mut table) = (memory.offset as usize, Box::<Table>::default());
                let (first, start) = (offset / SLOT, offset % SLOT);
                let scratch = Scratch::zeroed(start + region.end())?;
                for (run, bytes) in region.runs() {
                    let next = table.slots.last().map_or(0, |(index, _)| index + 1);
                    for index in next.max((offset + run) / SLOT)..(offset + run + bytes).div_ceil(SLOT) {
                        let value = table.add(at, index, Slot::of(at.env(), *at.env().element(**elements, index))?)?;
                        // SAFETY: the slot starts within the region's span, and the scratch has a slot's bytes more.
                        unsafe { scratch.address().cast::<usize>().add(index - first).write(value) };
                    }
                }
                Some(Self { scratch, start, table: Some(table) })
            }
            _ => None,
        })
    }

    #[inline]
    pub fn address(&self) -> usize {
        self.scratch.address() as usize + self.start
    }

    fn host(&self, region: Region) -> Host<'static> {
        Host { memory: transfer::Memory::Native(self.address()), region }
    }

    /// Reads an array again, and returns whether it has changed.
    pub fn refresh(&self, at: At, memory: &Memory, region: Region) -> Result<bool> {
        let Some(late) = Self::of(at, memory, region, false)? else { return Ok(false) };
        // SAFETY: both have filled each run.
        let run = |of: &Self, (start, bytes)| unsafe {
            std::slice::from_raw_parts((of.address() + start) as *const u8, bytes)
        };
        let has_changed = region.runs().any(|place| run(self, place) != run(&late, place));
        if has_changed {
            // SAFETY: both hold the region.
            unsafe { late.host(region).copy_to(self.host(region)) };
        }
        Ok(has_changed)
    }

    /// Gives Java what CUDA has written.
    pub fn deliver(&self, at: At, memory: &Memory, region: Region) -> Result<()> {
        match (&memory.store, &self.table) {
            // SAFETY: both hold the region, and CUDA has filled it.
            (Store::Heap(array), _) => unsafe { self.host(region).copy_to(in_heap(array, memory, region)) },
            (Store::Table { elements, .. }, Some(table)) => {
                let first = memory.offset as usize / SLOT;
                for (index, before) in &table.slots {
                    // SAFETY: `of` has written this slot.
                    let now = unsafe { self.scratch.address().cast::<usize>().add(index - first).read() };
                    if now != *before {
                        mirror::overwrite(at.env(), *at.env().element(**elements, *index), now)?;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl Table {
    /// Returns what C sees in the slot.
    fn add(&mut self, at: At, index: usize, slot: Slot) -> Result<usize> {
        let value = match (slot.value(), &slot) {
            (None, Slot::Pointer(memory)) => {
                let mirror = Mirror::of_memory(at, memory, usize::MAX)?;
                let address = mirror.address();
                self.mirrors.push(mirror);
                address
            }
            (value, _) => value.unwrap_or(0),
        };
        self.slots.push((index, value));
        Ok(value)
    }
}

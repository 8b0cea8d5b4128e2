//! Checks a warp's accesses to shared and global memory for races, and for bytes that nothing has written.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::grid::Grid;
use super::memory::{Region, Request};
use super::order::BlockOrder;
use super::step::Step;
use super::{Trapped, trap};
use crate::check::{Conflict, Manner, Marks, Shadow, Stamp, Task};
use crate::code::Access;
use crate::lanes::{self, Mask, Row, WARP_SIZE};
use crate::space::{SHARED_START, Space};
use crate::{Fault, FaultKind};

/// What the checks keep for a whole launch.
#[derive(Default)]
pub struct GridWatch {
    /// By the address of the allocation.
    shadows: BTreeMap<u64, Option<Arc<Shadow>>>,
    /// The first read of unwritten memory. It is held back, since a race with a later write would explain it better.
    pub unwritten_read: Option<Fault>,
}

pub struct BlockWatch {
    pub order: BlockOrder,
    shared: Marks,
}

impl BlockWatch {
    pub fn new(grid: &Grid<'_>, task: &Task, block: u64) -> Self {
        let mut shared = Marks::new(grid.shared_bytes as usize, grid.checks);
        // A GPU prepares this memory itself.
        let scratch = grid.entry.group_scratch.iter().map(|range| range.start - SHARED_START..range.end - SHARED_START);
        scratch.for_each(|range| shared.set_written(range.start as usize..range.end as usize, true));
        Self { order: BlockOrder::new(task, block, grid.threads.div_ceil(WARP_SIZE)), shared }
    }
}

/// One instruction's access.
#[derive(Clone, Copy)]
pub struct Watched<'w> {
    pub access: &'w Access,
    pub request: Request,
    pub addresses: &'w Row,
    pub lanes: Mask,
    pub manner: Manner,
}

/// The lanes of an access that fall into one allocation or shared variable.
struct Target<'t> {
    task: &'t Task,
    marks: &'t mut Marks,
    order: &'t mut BlockOrder,
    /// `None` for shared memory.
    shadow: Option<&'t Shadow>,
    region: Region,
    /// What an address has more than its offset in the marks.
    base: u64,
    lanes: Mask,
}

impl Target<'_> {
    /// Each lane with its bytes, but for those that repeat the lane before.
    fn visits<'w>(&self, watched: Watched<'w>) -> impl Iterator<Item = (usize, Range<usize>)> + use<'w> {
        let (base, mut previous) = (self.base, None);
        lanes::each(self.lanes).filter_map(move |lane| {
            let start = (watched.addresses[lane] - base) as usize;
            (previous.replace(start) != Some(start)).then_some((lane, start..start + watched.request.bytes as usize))
        })
    }

    /// The same for each way to address it.
    fn flag(&self, bytes: &Range<usize>) -> (Space, u64) {
        match self.shadow {
            Some(_) => (Space::Global, self.base + bytes.start as u64),
            None => (Space::Shared, bytes.start as u64),
        }
    }

    fn place(&self, offset: usize) -> String {
        let in_variable = || {
            let offset = self.base + offset as u64 - self.region.first;
            format!("at byte {offset} of {} bytes of shared memory", self.region.size)
        };
        self.shadow.map_or_else(in_variable, |shadow| shadow.place(offset))
    }
}

impl Step<'_, '_> {
    #[inline]
    pub fn is_watched(&self) -> bool {
        self.around.block_watch.is_some()
    }

    pub fn watch_fence(&mut self, is_block_scoped: bool) {
        if let Some(watch) = &mut self.around.block_watch {
            watch.order.fence(self.warp, is_block_scoped);
        }
    }

    /// Passes on what the warp's fences have offered. It comes before the write, which another stream may see at once.
    pub fn watch_release(&mut self, watched: Watched<'_>) -> Trapped<()> {
        if watched.access.releases {
            self.watch_fence(watched.access.is_block_scoped);
        }
        let warp = self.warp;
        self.for_each_target(watched, |target| {
            for (_, bytes) in target.visits(watched) {
                let (task, offer) = (target.task, target.order.offered_to_all(warp));
                if target.shadow.is_some() && !offer.is_empty() {
                    target.marks.publish(bytes.clone(), task.number(), offer, task);
                }
                let (space, address) = target.flag(&bytes);
                target.order.publish_to_block(warp, space, address);
            }
            Ok(())
        })
    }

    /// Receives what was passed on, after the read. PTX asks for a second fence here, which CUDA's own samples omit.
    pub fn watch_acquire(&mut self, watched: Watched<'_>) -> Trapped<()> {
        let warp = self.warp;
        self.for_each_target(watched, |target| {
            for (_, bytes) in target.visits(watched) {
                let (space, address) = target.flag(&bytes);
                target.order.acquire_from_block(warp, space, address);
                target.marks.acquire(bytes, target.task, target.order.known(warp));
            }
            Ok(())
        })
    }

    /// Checks and records the access. `unchanging` are the lanes of a store that write what is there already.
    pub fn watch(&mut self, watched: Watched<'_>, uses_contents: bool, unchanging: Mask) -> Trapped<()> {
        let (warp, site) = (self.warp, self.frame.site(self.around.grid.module));
        let Watched { manner, request: Request { bytes: size, .. }, .. } = watched;
        let seeks_unwritten = uses_contents && self.around.grid_watch.unwritten_read.is_none();
        let mut unwritten_read = None;
        let outcome = self.for_each_target(watched, |target| {
            let stamp = target.order.stamp(warp).access(manner, watched.access.is_block_scoped, site);
            let task = target.task;
            for (lane, bytes) in target.visits(watched) {
                let new = stamp.by_lane(lane);
                if seeks_unwritten && unwritten_read.is_none() && target.marks.is_unwritten(bytes.clone()) {
                    let (thread, place) = (task.name(new), target.place(bytes.start));
                    let message = format!("{thread}: {manner} of {size} bytes that were never written, {place}");
                    unwritten_read = Some(Fault { kind: FaultKind::IllegalAddress, message });
                }
                let follows = |earlier: Stamp| target.order.follows(task, warp, new, earlier);
                let outcome = target.marks.access(bytes.clone(), new, unchanging >> lane & 1 != 0, follows);
                if let Err(Conflict { earlier, .. }) = outcome {
                    let access = format!("this {manner} of {size} bytes {}", target.place(bytes.start));
                    let mut race = trap(FaultKind::IllegalAddress, lane, task.describe_race(&access, earlier));
                    race.is_race = true;
                    return Err(race);
                }
            }
            Ok(())
        });
        let held_back = &mut self.around.grid_watch.unwritten_read;
        match &outcome {
            Err(trap) if trap.is_race => *held_back = None,
            _ if held_back.is_none() => *held_back = unwritten_read,
            _ => {}
        }
        outcome
    }

    fn for_each_target(
        &mut self,
        watched: Watched<'_>,
        mut visit: impl FnMut(&mut Target<'_>) -> Trapped<()>,
    ) -> Trapped<()> {
        let request = |lane: usize| Request { address: watched.addresses[lane], lane, ..watched.request };
        let mut left = if matches!(watched.request.space, Space::Local | Space::Parameter) { 0 } else { watched.lanes };
        while left != 0 {
            let (first, mut region) = (request(lanes::first(left)), Region::NONE);
            self.check(first, &mut region)?;
            let lanes = 1 << first.lane | lanes::select(left, |lane| region.admit(request(lane)).is_some());
            left &= !lanes;
            let around = &mut *self.around;
            let Some((BlockWatch { order, shared }, task)) = around.block_watch.as_deref_mut().zip(around.grid.task)
            else {
                break;
            };
            match first.resolve() {
                (Space::Shared, window) => {
                    let base = window + SHARED_START;
                    visit(&mut Target { task, marks: shared, order, shadow: None, region, base, lanes })?;
                }
                (Space::Global, _) => {
                    let base = region.first;
                    let shadow =
                        around.grid_watch.shadows.entry(base).or_insert_with(|| around.grid.device.shadow(base));
                    if let Some(shadow) = shadow {
                        let marks = &mut shadow.lock();
                        visit(&mut Target { task, marks, order, shadow: Some(shadow), region, base, lanes })?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

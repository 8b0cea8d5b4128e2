//! The order that barriers and fences establish among the warps of a block.
//!
//! A warp counts as one thread, since its lanes run together here. A fence *offers* all that the warp knows, its next
//! synchronizing writes publish the offer, and a synchronizing read of the same place receives it.

use std::collections::HashMap;

use super::block::BARRIERS;
use crate::check::{Clock, Stamp, Task};
use crate::lanes::{self, Mask};
use crate::space::Space;

#[derive(Clone, Default)]
struct Knowledge {
    known: Clock,
    offered_to_block: Clock,
    offered_to_all: Clock,
}

impl Knowledge {
    /// Offers pass through a barrier too, so that one thread may raise the flag for the fences of its whole block.
    fn join(&mut self, other: &Self) {
        self.known.join(&other.known);
        self.offered_to_block.join(&other.offered_to_block);
        self.offered_to_all.join(&other.offered_to_all);
    }
}

pub struct BlockOrder {
    task: u32,
    block: u64,
    /// The count of barriers and fences so far.
    now: u32,
    /// The time of the latest barrier of the whole block.
    settled: u32,
    warps: Vec<Knowledge>,
    /// What the warps that have arrived bring to each barrier that is for a part of the block.
    barriers: [Knowledge; BARRIERS],
    /// What has been published to this block alone, by the generic address of the flag.
    published: HashMap<u64, Clock>,
}

impl BlockOrder {
    pub fn new(task: &Task, block: u64, warps: usize) -> Self {
        let warps = vec![Knowledge { known: task.clock().clone(), ..Knowledge::default() }; warps];
        let task = task.number();
        Self { task, block, now: 0, settled: 0, warps, barriers: Default::default(), published: HashMap::new() }
    }

    pub fn stamp(&self, warp: usize) -> Stamp {
        let mut stamp = Stamp::new(self.task, self.block, warp);
        stamp.time = self.now;
        stamp
    }

    /// Whether what a warp does now, which has the stamp `new`, comes after an earlier access.
    #[inline]
    pub fn follows(&self, task: &Task, warp: usize, new: Stamp, earlier: Stamp) -> bool {
        earlier.shares_block_with(new) && (earlier.warp == new.warp || earlier.time < self.settled)
            || task.is_after(earlier, &self.warps[warp].known)
    }

    pub fn known(&mut self, warp: usize) -> &mut Clock {
        &mut self.warps[warp].known
    }

    pub fn offered_to_all(&self, warp: usize) -> &Clock {
        &self.warps[warp].offered_to_all
    }

    pub fn fence(&mut self, warp: usize, is_block_scoped: bool) {
        let past = self.past_of(warp);
        let knowledge = &mut self.warps[warp];
        if !is_block_scoped {
            knowledge.offered_to_all.clone_from(&past);
        }
        knowledge.offered_to_block = past;
    }

    pub fn publish_to_block(&mut self, warp: usize, space: Space, address: u64) {
        let offer = &self.warps[warp].offered_to_block;
        if !offer.is_empty() {
            self.published.entry(space.window() + address).or_default().join(offer);
        }
    }

    pub fn acquire_from_block(&mut self, warp: usize, space: Space, address: u64) {
        if let Some(clock) = self.published.get(&(space.window() + address)) {
            self.warps[warp].known.join(clock);
        }
    }

    /// Warps that have ended count as having arrived.
    pub fn pass_whole_barrier(&mut self) {
        self.now += 1;
        self.settled = self.now;
        let mut all = Knowledge::default();
        self.warps.iter().for_each(|warp| all.join(warp));
        self.warps.fill(all);
    }

    pub fn arrive_at_partial_barrier(&mut self, warp: usize, id: usize) {
        let brought = Knowledge { known: self.past_of(warp), ..self.warps[warp].clone() };
        self.barriers[id].join(&brought);
    }

    pub fn pass_partial_barrier(&mut self, waiting: Mask, id: usize) {
        let brought = std::mem::take(&mut self.barriers[id]);
        lanes::each(waiting).for_each(|warp| self.warps[warp].join(&brought));
    }

    /// All that a warp has done or knows of.
    fn past_of(&mut self, warp: usize) -> Clock {
        self.now += 1;
        let (own, mut past) = (self.stamp(warp), self.warps[warp].known.clone());
        past.advance(own.warp_subject(), self.now);
        if self.settled != 0 {
            past.advance(own.block_subject(), self.settled);
        }
        past
    }
}

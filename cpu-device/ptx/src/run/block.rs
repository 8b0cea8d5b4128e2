//! One block: its warps in turn, and its barriers.

use std::hash::{Hash, Hasher};

use super::grid::{Grid, coordinates};
use super::memory::{Allocations, Bytes};
use super::step::{Storage, Surroundings};
use super::warp::{Arrival, Stop, Warp};
use super::watch::{BlockWatch, GridWatch};
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::{Fault, Module};

pub const BARRIERS: usize = 16;

/// What a worker thread keeps from one block to the next.
#[derive(Default)]
pub struct Worker {
    allocations: Allocations,
    /// Left by warps that have ended. Without barriers, every warp runs in the same one, which stays in the cache.
    spare: Vec<Storage>,
    pub watch: GridWatch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Finished,
    /// It has more to do, and lets others run.
    Yielded,
}

/// The masks here are sets of warps: a block has at most 32.
pub struct Block {
    pub index: u64,
    shared: Bytes,
    warps: Vec<Warp>,
    live: Mask,
    barriers: [Barrier; BARRIERS],
    watch: Option<Box<BlockWatch>>,
}

#[derive(Clone, Copy, Default)]
struct Barrier {
    /// Threads, counted in whole warps; `None` for every warp that has not ended.
    expected: Option<u32>,
    arrived_warps: u32,
    waiting: Mask,
    agreeing: u32,
    voters: u32,
}

impl Block {
    pub fn new(grid: &Grid<'_>, index: u64) -> Self {
        let warps: Vec<_> = (0..grid.threads.div_ceil(WARP_SIZE)).map(|warp| Warp::new(grid, warp)).collect();
        let mut shared = Bytes::default();
        shared.grow(grid.shared_bytes as usize);
        let watched_task = grid.task.filter(|_| grid.checks.watch_memory());
        let watch = watched_task.map(|task| Box::new(BlockWatch::new(grid, task, index)));
        Self { index, shared, live: lanes::lowest(warps.len()), warps, barriers: Default::default(), watch }
    }

    pub fn hash_state(&self, module: &Module, state: &mut impl Hasher) {
        (self.index, &self.shared).hash(state);
        self.warps.iter().for_each(|warp| warp.hash_state(module, state));
    }

    pub fn run(&mut self, grid: &Grid<'_>, worker: &mut Worker) -> Result<Progress, Fault> {
        let block = coordinates(self.index, grid.launch.grid);
        while self.live != 0 {
            let ready = self.barriers.iter().fold(self.live, |ready, barrier| ready & !barrier.waiting);
            if ready == 0 {
                return Err(self.deadlock(grid, block));
            }
            let mut has_yielded = false;
            for warp in lanes::each(ready) {
                let mut around = Surroundings {
                    grid,
                    block,
                    shared: &mut self.shared,
                    allocations: &mut worker.allocations,
                    grid_watch: &mut worker.watch,
                    block_watch: self.watch.as_deref_mut(),
                };
                match self.warps[warp].run(&mut around, &mut worker.spare)? {
                    Stop::Yielded => has_yielded = true,
                    Stop::Ended => {
                        self.live &= !(1 << warp);
                        (0..BARRIERS).for_each(|id| self.release_if_complete(id));
                    }
                    Stop::Arrived(arrival) => {
                        if grid.checks.sync && arrival.expected.is_none() {
                            let first = lanes::each(self.barriers[arrival.id].waiting).next().unwrap_or(warp);
                            self.warps[warp].check_barrier(grid, block, &self.warps[first])?;
                        }
                        self.arrive(warp, &arrival);
                    }
                }
            }
            if has_yielded {
                return Ok(Progress::Yielded);
            }
        }
        Ok(Progress::Finished)
    }

    fn arrive(&mut self, warp: usize, arrival: &Arrival) {
        if let Some(watch) = self.watch.as_mut().filter(|_| arrival.expected.is_some()) {
            watch.order.arrive_at_partial_barrier(warp, arrival.id);
        }
        let barrier = &mut self.barriers[arrival.id];
        barrier.expected = arrival.expected;
        barrier.arrived_warps += 1;
        barrier.agreeing += arrival.agreeing;
        barrier.voters += arrival.voters;
        if arrival.waits {
            barrier.waiting |= 1 << warp;
        } else {
            self.warps[warp].pass_barrier(0, 0);
        }
        self.release_if_complete(arrival.id);
    }

    fn release_if_complete(&mut self, id: usize) {
        let barrier = self.barriers[id];
        if barrier.arrived_warps != 0 && barrier.arrived_warps >= self.expected_warps(&barrier) {
            lanes::each(barrier.waiting)
                .for_each(|warp| self.warps[warp].pass_barrier(barrier.agreeing, barrier.voters));
            self.barriers[id] = Barrier::default();
            match &mut self.watch {
                Some(watch) if barrier.expected.is_none() => watch.order.pass_whole_barrier(),
                Some(watch) => watch.order.pass_partial_barrier(barrier.waiting, id),
                None => {}
            }
        }
    }

    fn expected_warps(&self, barrier: &Barrier) -> u32 {
        barrier.expected.map_or(self.live.count_ones(), |threads| threads / WARP_SIZE as u32)
    }

    fn deadlock(&self, grid: &Grid<'_>, block: [u32; 3]) -> Fault {
        let awaited = self.barriers.iter().enumerate().filter(|(_, barrier)| barrier.waiting != 0);
        let describe = |(id, barrier): (usize, &Barrier)| {
            let (arrived, expected) = (barrier.arrived_warps, self.expected_warps(barrier));
            let line = self.warps[lanes::first(barrier.waiting)].waiting_line(grid);
            format!("barrier {id} at PTX line {line} has {arrived} of its {expected} warps")
        };
        let state = awaited.map(describe).collect::<Vec<_>>().join(", and ");
        let what = format!("a barrier can never complete: every thread has ended or waits; {state}");
        self.warps[lanes::first(self.live)].waiting_fault(grid, block, &what)
    }
}

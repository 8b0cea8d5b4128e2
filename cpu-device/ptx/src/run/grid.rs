//! One launch: its checks, and its blocks across the cores.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;

use super::block::{Block, Progress, Worker};
use super::memory::Bytes;
use super::standstill::{GRACE, Standstill};
use crate::decode::Entry;
use crate::lanes::WARP_SIZE;
use crate::space::SHARED_START;
use crate::{Checks, Device, Fault, FaultKind, Kernel, Launch, Module, Task, limits};

/// A block that keeps waiting may be waiting for one that has not begun, so its worker then takes on more, up to
/// this many warps for each core.
const RESIDENT_WARPS: usize = 1024;
/// The turns that a worker's blocks have had, none of them ending, before it takes on more.
const TURNS_BEFORE_ADMITTING: usize = 4;
/// It then takes on one, and one for each this many that it has.
const ADMISSION_DIVISOR: usize = 8;
/// After this many such turns with no more to take on, the kernel may be waiting for other work.
const TURNS_BEFORE_WAITING: usize = 64;

static CORES: LazyLock<u64> = LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get) as u64);

/// What all the threads of a launch share.
pub struct Grid<'a> {
    pub module: &'a Module,
    pub kernel: &'a Kernel,
    pub entry: &'a Entry,
    pub launch: &'a Launch<'a>,
    pub device: &'a dyn Device,
    pub checks: Checks,
    /// `None` without checks.
    pub task: Option<&'a Task>,
    /// An aligned copy.
    pub parameters: Bytes,
    /// The address of each shared variable.
    pub shared_addresses: Vec<u64>,
    /// With the gaps between the variables.
    pub shared_bytes: u64,
    /// Each thread's `threadIdx`, padded to whole warps.
    pub thread_indexes: Vec<[u32; 3]>,
    pub threads: usize,
    blocks: u64,
    next_block: AtomicU64,
    /// The most blocks that one worker runs at a time.
    most_resident: usize,
    moving_workers: AtomicU64,
    has_failed: AtomicBool,
    /// The fault of the lowest block that has one.
    fault: Mutex<Option<(u64, Fault)>>,
}

pub fn launch(
    module: &Module,
    kernel: &Kernel,
    entry: &Entry,
    launch: &Launch<'_>,
    device: &dyn Device,
    checks: Checks,
    task: Option<&Task>,
) -> Result<(), Fault> {
    check(kernel, entry, launch).map_err(|reason| Fault {
        kind: FaultKind::InvalidLaunch,
        message: format!("kernel {} cannot be launched: {reason}", kernel.name),
    })?;
    let threads = volume(launch.block) as usize;
    let mut shared_addresses = vec![0; module.shared_variables];
    entry.shared.iter().for_each(|&(variable, address)| shared_addresses[variable as usize] = address);
    let padded_threads = threads.next_multiple_of(WARP_SIZE) as u64;
    let workers = if task.is_some() { 1 } else { *CORES };
    let grid = Grid {
        module,
        kernel,
        entry,
        launch,
        device,
        checks,
        task,
        parameters: Bytes::from_slice(&launch.parameters[..kernel.parameter_bytes]),
        shared_addresses,
        shared_bytes: entry.dynamic_start - SHARED_START + launch.dynamic_shared_bytes as u64,
        thread_indexes: (0..padded_threads).map(|thread| coordinates(thread, launch.block)).collect(),
        threads,
        blocks: volume(launch.grid),
        next_block: AtomicU64::new(0),
        most_resident: RESIDENT_WARPS * (*CORES / workers) as usize / threads.div_ceil(WARP_SIZE),
        moving_workers: AtomicU64::new(0),
        has_failed: AtomicBool::new(false),
        fault: Mutex::new(None),
    };
    // Threads of its own, not a pool: kernels in different streams may wait for each other.
    thread::scope(|scope| {
        for _ in 1..grid.blocks.min(workers) {
            // Without another thread the launch is only slower.
            let _ = thread::Builder::new().name("jcuda-kernel".into()).spawn_scoped(scope, || grid.work());
        }
        grid.work();
    });
    grid.fault.into_inner().unwrap_or_else(PoisonError::into_inner).map_or(Ok(()), |(_, fault)| Err(fault))
}

fn check(kernel: &Kernel, entry: &Entry, launch: &Launch<'_>) -> Result<(), String> {
    let &Launch { grid, block, dynamic_shared_bytes, parameters, .. } = launch;
    let most_threads = kernel.max_threads_per_block.map_or(u64::MAX, u64::from).min(limits::BLOCK_THREADS);
    let shared_bytes = kernel.static_shared_bytes.saturating_add(dynamic_shared_bytes) as u64;
    if grid.iter().zip(limits::GRID).any(|(&extent, most)| extent == 0 || extent > most) {
        Err(format!("the grid {grid:?} must be from [1, 1, 1] to {:?}", limits::GRID))
    } else if !(1..=most_threads).contains(&volume(block)) {
        Err(format!("the block {block:?} must have from 1 to {most_threads} threads"))
    } else if let Some(required) = entry.required_block.filter(|&required| required != block) {
        Err(format!("the block {block:?} must be {required:?}"))
    } else if shared_bytes > limits::SHARED_BYTES {
        Err(format!("{shared_bytes} bytes of shared memory are more than {}", limits::SHARED_BYTES))
    } else if parameters.len() < kernel.parameter_bytes {
        Err(format!("it takes {} bytes of parameters, and was given {}", kernel.parameter_bytes, parameters.len()))
    } else {
        Ok(())
    }
}

fn volume(size: [u32; 3]) -> u64 {
    size.into_iter().map(u64::from).fold(1, u64::saturating_mul)
}

pub fn coordinates(index: u64, size: [u32; 3]) -> [u32; 3] {
    let [width, height, _] = size.map(u64::from);
    [index % width, index / width % height, index / width / height].map(|coordinate| coordinate as u32)
}

impl Grid<'_> {
    /// The shared variable, or the dynamic shared memory, that holds an address or is nearest to it.
    pub fn shared_range_near(&self, address: u64) -> Range<u64> {
        let dynamic = self.entry.dynamic_start..SHARED_START + self.shared_bytes;
        let distance = |range: &Range<u64>| address.abs_diff(address.clamp(range.start, range.end - 1));
        let ranges = self.entry.static_ranges.iter().chain([&dynamic]).filter(|range| !range.is_empty());
        ranges.min_by_key(|range| distance(range)).unwrap_or(&dynamic).clone()
    }

    fn work(&self) {
        let mut worker = Worker::default();
        self.run_blocks(&mut worker);
        // It came before any other fault, and may be the cause.
        if let Some(fault) = worker.watch.unwritten_read {
            *self.fault.lock().unwrap_or_else(PoisonError::into_inner) = Some((0, fault));
        }
    }

    fn run_blocks(&self, worker: &mut Worker) {
        let mut resident: Vec<Block> = Vec::new();
        let mut standstill = Standstill::new(&self.moving_workers);
        let mut waiting_turns = 0;
        while !self.has_failed.load(Ordering::Relaxed) {
            if (resident.is_empty() || waiting_turns >= TURNS_BEFORE_ADMITTING) && self.admit(&mut resident) {
                waiting_turns = 0;
            }
            if resident.is_empty() {
                return;
            }
            let before = resident.len();
            resident.retain_mut(|block| {
                !self.has_failed.load(Ordering::Relaxed)
                    && block.run(self, worker).map_err(|fault| self.fail(block.index, fault)) == Ok(Progress::Yielded)
            });
            if resident.len() < before {
                standstill.note_progress();
            } else {
                waiting_turns += 1;
                thread::yield_now();
                if before == self.most_resident
                    && self.has_unstarted_blocks()
                    && standstill.is_hopeless(self.module, &resident)
                {
                    self.fail(u64::MAX, self.too_many_waiting());
                }
            }
            if waiting_turns >= TURNS_BEFORE_WAITING {
                // The kernel may be waiting in vain because of what it read.
                if worker.watch.unwritten_read.is_some() {
                    return;
                }
                self.device.note_waiting();
            }
            if self.device.is_cancelled() {
                let message = format!("kernel {} was stopped before its end", self.kernel.name);
                self.fail(u64::MAX, Fault { kind: FaultKind::Cancelled, message });
            }
        }
    }

    /// Starts more blocks, and says whether there were any, and room for them.
    fn admit(&self, resident: &mut Vec<Block>) -> bool {
        let before = resident.len();
        let wanted = (1 + before / ADMISSION_DIVISOR).min(self.most_resident - before) as u64;
        let first = self.next_block.fetch_add(wanted, Ordering::Relaxed);
        resident.extend((first..self.blocks.min(first + wanted)).map(|index| Block::new(self, index)));
        resident.len() > before
    }

    fn has_unstarted_blocks(&self) -> bool {
        self.next_block.load(Ordering::Relaxed) < self.blocks
    }

    fn too_many_waiting(&self) -> Fault {
        let (name, blocks, started) = (&self.kernel.name, self.blocks, self.next_block.load(Ordering::Relaxed));
        let message = format!(
            "kernel {name}: every running block has waited for {GRACE:?}, and only {started} of the {blocks} blocks \
             have started: the limit is {RESIDENT_WARPS} warps at a time for each of the host's {} cores",
            *CORES
        );
        Fault { kind: FaultKind::LaunchFailed, message }
    }

    fn fail(&self, block: u64, fault: Fault) {
        self.has_failed.store(true, Ordering::Relaxed);
        let mut first = self.fault.lock().unwrap_or_else(PoisonError::into_inner);
        if first.as_ref().is_none_or(|(earlier, _)| block < *earlier) {
            *first = Some((block, fault));
        }
    }
}

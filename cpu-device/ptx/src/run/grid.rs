//! One launch: its checks, and its blocks across the cores.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;

use super::block::{Block, Progress, Worker};
use super::memory::Bytes;
use crate::decode::Entry;
use crate::lanes::WARP_SIZE;
use crate::space::SHARED_START;
use crate::{Device, Fault, FaultKind, Kernel, Launch, Module, limits};

/// A block that keeps waiting may be waiting for one that has not begun, so its worker then takes on another, up to
/// this many warps.
const RESIDENT_WARPS: usize = 1024;
/// The turns that a worker's blocks have had, none of them ending, before it takes on another.
const TURNS_BEFORE_ADMITTING: usize = 4;

static CORES: LazyLock<u64> = LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get) as u64);

/// What all the threads of a launch share.
pub struct Grid<'a> {
    pub module: &'a Module,
    pub kernel: &'a Kernel,
    pub entry: &'a Entry,
    pub launch: &'a Launch<'a>,
    pub device: &'a dyn Device,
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
) -> Result<(), Fault> {
    check(kernel, entry, launch).map_err(|reason| Fault {
        kind: FaultKind::InvalidLaunch,
        message: format!("kernel {} cannot be launched: {reason}", kernel.name),
    })?;
    let threads = volume(launch.block) as usize;
    let mut shared_addresses = vec![0; module.shared_variables];
    entry.shared.iter().for_each(|&(variable, address)| shared_addresses[variable as usize] = address);
    let padded_threads = threads.next_multiple_of(WARP_SIZE) as u64;
    let grid = Grid {
        module,
        kernel,
        entry,
        launch,
        device,
        parameters: Bytes::from_slice(&launch.parameters[..kernel.parameter_bytes]),
        shared_addresses,
        shared_bytes: entry.dynamic_start - SHARED_START + launch.dynamic_shared_bytes as u64,
        thread_indexes: (0..padded_threads).map(|thread| coordinates(thread, launch.block)).collect(),
        threads,
        blocks: volume(launch.grid),
        next_block: AtomicU64::new(0),
        has_failed: AtomicBool::new(false),
        fault: Mutex::new(None),
    };
    // Threads of its own, not a pool: kernels in different streams may wait for each other.
    thread::scope(|scope| {
        for _ in 1..grid.blocks.min(*CORES) {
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
        let mut resident: Vec<Block> = Vec::new();
        let most_resident = RESIDENT_WARPS / self.threads.div_ceil(WARP_SIZE);
        let mut waiting_turns = 0;
        while !self.has_failed.load(Ordering::Relaxed) {
            if resident.is_empty() || waiting_turns >= TURNS_BEFORE_ADMITTING && resident.len() < most_resident {
                let index = self.next_block.fetch_add(1, Ordering::Relaxed);
                if index < self.blocks {
                    resident.push(Block::new(self, index));
                } else if resident.is_empty() {
                    return;
                }
                waiting_turns = 0;
            }
            let before = resident.len();
            resident.retain_mut(|block| match block.run(self, &mut worker) {
                Ok(progress) => progress == Progress::Yielded,
                Err(fault) => {
                    self.fail(block.index, fault);
                    false
                }
            });
            if resident.len() == before {
                waiting_turns += 1;
                thread::yield_now();
            }
            if self.device.is_cancelled() {
                let message = format!("kernel {} was stopped before its end", self.kernel.name);
                self.fail(u64::MAX, Fault { kind: FaultKind::Cancelled, message });
            }
        }
    }

    fn fail(&self, block: u64, fault: Fault) {
        self.has_failed.store(true, Ordering::Relaxed);
        let mut first = self.fault.lock().unwrap_or_else(PoisonError::into_inner);
        if first.as_ref().is_none_or(|(earlier, _)| block < *earlier) {
            *first = Some((block, fault));
        }
    }
}

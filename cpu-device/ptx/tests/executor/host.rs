//! The least device that a kernel can run on.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use jcuda_ptx::{Allocation, Checks, Device, Fault, Image, Launch, Module, Program, Shadow, Texture, Timeline};

const ALIGNMENT: usize = 256;

/// Memory is never given back while the host lives.
pub struct Host {
    memory: Mutex<BTreeMap<u64, (Allocation, Vec<AtomicU32>)>>,
    /// A handle is an index.
    pub textures: Vec<Texture>,
    pub output: Mutex<Vec<u8>>,
    /// How often a kernel may ask whether to go on, so that a loop that never ends fails a test and does not hang it.
    pub turns: AtomicU64,
    checks: Checks,
    /// The allocations that the host has written.
    filled: Mutex<BTreeSet<u64>>,
}

impl Host {
    pub fn new() -> Self {
        Self::with_checks(Checks::default())
    }

    /// The checks know nothing of earlier launches.
    pub fn with_checks(checks: Checks) -> Self {
        Self {
            memory: Mutex::default(),
            textures: Vec::new(),
            output: Mutex::default(),
            turns: 1_000_000.into(),
            checks,
            filled: Mutex::default(),
        }
    }

    pub fn allocate(&self, size: usize) -> u64 {
        let words: Vec<_> = (0..(size + 2 * ALIGNMENT) / 4).map(|_| AtomicU32::new(0)).collect();
        let address = words.as_ptr().expose_provenance().next_multiple_of(ALIGNMENT) as u64;
        self.memory.lock().unwrap().insert(address, (Allocation { address, size: size as u64, writable: true }, words));
        address
    }

    pub fn upload(&self, values: &[u32]) -> u64 {
        let address = self.allocate(size_of_val(values));
        self.write(address, values.iter().copied());
        address
    }

    fn write(&self, address: u64, values: impl Iterator<Item = u32>) {
        self.filled.lock().unwrap().insert(address);
        self.with_words(address, |words| {
            words.iter().zip(values).for_each(|(to, from)| to.store(from, Ordering::Relaxed))
        });
    }

    pub fn download(&self, address: u64) -> Vec<u32> {
        self.with_words(address, |words| words.iter().map(|word| word.load(Ordering::Relaxed)).collect())
    }

    fn with_words<T>(&self, address: u64, work: impl FnOnce(&[AtomicU32]) -> T) -> T {
        let (allocation, words) = &self.memory.lock().unwrap()[&address];
        work(&words[(address as usize - words.as_ptr().addr()) / 4..][..allocation.size.div_ceil(4) as usize])
    }

    pub fn load(&self, program: Program) -> Module {
        let addresses: Vec<_> = program.variables().iter().map(|variable| self.allocate(variable.size)).collect();
        let module = program.link(&addresses);
        for (index, &address) in addresses.iter().enumerate() {
            let word = |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
            self.write(address, module.initial_bytes(index).chunks(4).map(word));
        }
        module
    }

    /// Runs the first kernel on a row of blocks.
    pub fn launch(&self, module: &Module, blocks: u32, threads: u32, arguments: &[u64]) -> Result<(), Fault> {
        let parameters = bytemuck::cast_slice(arguments);
        let launch = Launch {
            grid: [blocks, 1, 1],
            block: [threads, 1, 1],
            dynamic_shared_bytes: 0,
            grid_workspace: 0,
            parameters,
        };
        match self.checks == Checks::default() {
            true => module.launch(0, &launch, self),
            false => module.launch_checked(0, &launch, self, self.checks, &mut Timeline::new("the host")),
        }
    }
}

// SAFETY: allocations live as long as the host, and the tests' textures describe allocations.
unsafe impl Device for Host {
    fn nearest_allocation(&self, address: u64) -> Option<Allocation> {
        let distance = |it: &Allocation| address.abs_diff(address.clamp(it.address, it.address + it.size));
        self.memory.lock().unwrap().values().map(|(allocation, _)| *allocation).min_by_key(distance)
    }

    fn shadow(&self, address: u64) -> Option<Arc<Shadow>> {
        let bytes = self.nearest_allocation(address)?.size as usize;
        let shadow = Shadow::new(bytes, self.checks);
        shadow.set_written(0..bytes, self.filled.lock().unwrap().contains(&address));
        Some(Arc::new(shadow))
    }

    fn texture(&self, handle: u64) -> Option<Texture> {
        self.textures.get(handle as usize).copied()
    }

    fn surface(&self, handle: u64) -> Option<Image> {
        self.texture(handle).map(|texture| texture.image)
    }

    fn print(&self, text: &[u8]) {
        self.output.lock().unwrap().extend(text);
    }

    fn heap_allocate(&self, size: u64) -> Option<u64> {
        (size <= 1024).then(|| self.allocate(size as usize))
    }

    fn heap_free(&self, address: u64) -> bool {
        self.memory.lock().unwrap().get_mut(&address).is_some_and(|(it, _)| std::mem::take(&mut it.size) != 0)
    }

    fn is_cancelled(&self) -> bool {
        self.turns.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |turns| turns.checked_sub(1)).is_err()
    }
}

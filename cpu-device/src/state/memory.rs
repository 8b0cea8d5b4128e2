//! The one address space of host and device, and the allocations in it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use jcuda_ptx::{Checks, Shadow};
use parking_lot::{Mutex, RwLock};

use super::context::Context;
use super::freed;
use super::pages::{Allocator, Pages, Reservation};
use super::pool::Pool;
use super::stream::Stream;
use crate::abi::Code;
use crate::abi::structs::CUmemPoolProps;
use crate::error::{Error, Result, ensure, require};
use crate::handle::{Handle, Owner, unique_id};
use crate::options::Options;

/// By first address.
static ALLOCATIONS: RwLock<BTreeMap<u64, Arc<Allocation>>> = RwLock::new(BTreeMap::new());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Read { "read" } else { "write" })
    }
}

/// Work is checked twice, since memory can be freed between its submission and its turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Time {
    Submission,
    Execution,
}

impl Time {
    /// The status for a bad address.
    pub fn code(self) -> Code {
        if self == Self::Submission { Code::INVALID_VALUE } else { Code::ILLEGAL_ADDRESS }
    }
}

pub enum Kind {
    Device,
    Pooled(Arc<Pool>),
    /// From a graph's allocation node.
    Graph,
    /// From a kernel's `malloc`.
    Heap,
    Variable {
        is_managed: bool,
    },
    Managed,
    Pinned {
        flags: u32,
    },
    Registered {
        flags: u32,
        is_writable: bool,
    },
}

impl Kind {
    pub fn is_host(&self) -> bool {
        matches!(self, Self::Pinned { .. } | Self::Registered { .. })
    }

    pub fn is_managed(&self) -> bool {
        matches!(self, Self::Managed | Self::Variable { is_managed: true })
    }

    pub fn is_host_accessible(&self) -> bool {
        self.is_host() || self.is_managed()
    }

    pub fn is_writable(&self) -> bool {
        !matches!(self, Self::Registered { is_writable: false, .. })
    }

    /// Whether the memory begins without contents, and only the device's work can give it some.
    fn starts_unwritten(&self) -> bool {
        matches!(self, Self::Device | Self::Pooled(_) | Self::Graph | Self::Heap)
    }

    fn allocator(&self) -> Allocator {
        match self {
            Self::Device => Allocator::Device,
            Self::Pooled(_) | Self::Graph => Allocator::Pool,
            Self::Managed => Allocator::Managed,
            Self::Pinned { .. } => Allocator::Pinned,
            Self::Heap | Self::Variable { .. } | Self::Registered { .. } => Allocator::Internal,
        }
    }
}

pub struct Allocation {
    pub address: u64,
    pub size: usize,
    pub id: u64,
    pub kind: Kind,
    pub context: Handle<Context>,
    pub device: i32,
    /// `None` unless memory is checked.
    pub shadow: Option<Arc<Shadow>>,
    pub synchronizes_copies: AtomicBool,
    /// The advice on managed memory, oldest first.
    pub advice: Mutex<Vec<Advice>>,
    owner: Owner,
    /// Allocated and not freed, in the order of the program's calls.
    is_claimed: AtomicBool,
    /// The same, in the order in which streams have run.
    is_live: AtomicBool,
    /// A graph can allocate it again, so it keeps its address when freed.
    is_in_graph: AtomicBool,
    pages: Option<Arc<Pages>>,
    _reservation: Reservation,
}

/// The value of one range attribute for a range of pages.
pub struct Advice {
    pub attribute: u32,
    pub pages: std::ops::Range<u64>,
    pub value: i32,
}

impl Allocation {
    /// Memory from pools and graphs belongs to the device, and outlives the context.
    pub fn create(context: &Context, size: usize, kind: Kind) -> Result<Arc<Self>> {
        let reservation =
            Reservation::new(context.device, if matches!(kind, Kind::Device | Kind::Graph) { size } else { 0 })?;
        let pages = Pages::new(size, kind.allocator())?;
        if let Kind::Pooled(pool) = &kind {
            pool.take(size)?;
        }
        let allocation = Arc::new(Self::new(context, pages.address(), size, kind, Some(pages), reservation));
        ALLOCATIONS.write().insert(allocation.address, allocation.clone());
        Ok(allocation)
    }

    pub fn register(context: &Context, address: u64, size: usize, kind: Kind) -> Result {
        let mut allocations = ALLOCATIONS.write();
        let last_before_end = allocations.range(..address + size as u64).next_back().map(|(_, other)| other);
        if let Some(other) = last_before_end.filter(|other| other.end() > address) {
            require(matches!(other.kind, Kind::Registered { .. }))?;
            return Err(Code::HOST_MEMORY_ALREADY_REGISTERED.into());
        }
        let nothing = Reservation::empty(context.device);
        allocations.insert(address, Arc::new(Self::new(context, address, size, kind, None, nothing)));
        Ok(())
    }

    fn new(context: &Context, address: u64, size: usize, kind: Kind, pages: Option<Pages>, share: Reservation) -> Self {
        let is_in_graph = matches!(kind, Kind::Graph);
        let is_stream_ordered = is_in_graph || matches!(kind, Kind::Pooled(_));
        let checks = Options::get().checks;
        let checks = Checks { unwritten: checks.unwritten && kind.starts_unwritten(), ..checks };
        Self {
            device: if let Kind::Pooled(pool) = &kind { pool.device() } else { context.device },
            shadow: checks.watch_memory().then(|| Arc::new(Shadow::new(size, checks))),
            address,
            size,
            id: unique_id(),
            context: if is_stream_ordered { Handle::NULL } else { context.handle },
            owner: context.owner().filter(|_| !is_stream_ordered),
            synchronizes_copies: (!kind.is_host()).into(),
            kind,
            advice: Mutex::default(),
            is_claimed: (!is_in_graph).into(),
            is_live: (!is_in_graph).into(),
            is_in_graph: is_in_graph.into(),
            pages: pages.map(Arc::new),
            _reservation: share,
        }
    }

    pub fn end(&self) -> u64 {
        self.address + self.size as u64
    }

    /// The most that a kernel of this context may do with the memory.
    pub fn access_from(&self, context: &Context) -> Option<Access> {
        let is_mapped = match &self.kind {
            _ if self.device == context.device || self.kind.is_host_accessible() => true,
            Kind::Pooled(pool) => return pool.peers.lock().get(&context.device).copied(),
            Kind::Graph => true,
            _ => self.owner.is_some_and(|owner| context.peers.lock().contains(&owner)),
        };
        is_mapped.then_some(if self.kind.is_writable() { Access::Write } else { Access::Read })
    }

    pub fn is_claimed(&self) -> bool {
        self.is_claimed.load(SeqCst)
    }

    /// The program gives the memory up. Only the first time succeeds.
    fn disclaim(&self) -> Result {
        require(self.is_claimed.swap(false, SeqCst))?;
        if let Kind::Pooled(pool) = &self.kind {
            pool.give_back(self.size);
        }
        Ok(())
    }

    /// Ends all access. The pages go when the last user lets go of them.
    pub fn retire(&self) {
        self.is_live.store(false, SeqCst);
        if !self.is_in_graph.load(SeqCst) {
            let mut allocations = ALLOCATIONS.write();
            if allocations.get(&self.address).is_some_and(|current| current.id == self.id) {
                allocations.remove(&self.address);
                self.hold_back();
            }
        }
    }

    fn hold_back(&self) {
        if let Some(pages) = self.pages.as_ref().filter(|_| Options::get().holds_freed) {
            freed::hold_back(self.size, pages.clone());
        }
    }

    /// Frees the memory, after the work that may be using it.
    pub fn free(&self, context: &Context) -> Result {
        self.disclaim()?;
        // CUDA leaves it to the program to wait before it frees stream-ordered memory.
        if let Ok(owner) = self.context.get() {
            owner.drain();
            context.drain();
        }
        self.retire();
        context.check()
    }

    pub fn free_in(self: Arc<Self>, stream: &Stream) -> Result {
        self.disclaim()?;
        let free = move |context: &Context| {
            self.watch("a free in a stream", Shadow::free).unwrap_or_else(|race| context.fail(race));
            self.retire();
        };
        stream.enqueue_even_if_faulted(free).map(drop)
    }
}

/// The memory of an allocation node. It has its address from the start, and is usable once a launch allocates it.
pub struct GraphMemory {
    pub allocation: Arc<Allocation>,
    pub properties: CUmemPoolProps,
}

impl GraphMemory {
    pub fn new(context: &Context, size: usize, properties: CUmemPoolProps) -> Result<Arc<Self>> {
        Ok(Arc::new(Self { allocation: Allocation::create(context, size, Kind::Graph)?, properties }))
    }

    pub fn allocate_in(self: Arc<Self>, stream: &Stream) -> Result {
        self.allocation.is_claimed.store(true, SeqCst);
        let allocate = move |_: &Context| {
            self.allocation.shadow.iter().for_each(|shadow| shadow.reset());
            self.allocation.is_live.store(true, SeqCst);
        };
        stream.enqueue_even_if_faulted(allocate).map(drop)
    }
}

impl Drop for GraphMemory {
    fn drop(&mut self) {
        self.allocation.is_in_graph.store(false, SeqCst);
        if !self.allocation.is_live.load(SeqCst) {
            self.allocation.retire();
        }
    }
}

pub fn remove_owned_by(context: u64) {
    let owned: Vec<_> = ALLOCATIONS.read().values().filter(|it| it.owner == Some(context)).cloned().collect();
    owned.iter().for_each(|allocation| allocation.retire());
}

/// The allocation that holds the address.
pub fn at(address: u64) -> Option<Arc<Allocation>> {
    let allocations = ALLOCATIONS.read();
    allocations.range(..=address).next_back().map(|(_, found)| found).filter(|found| address < found.end()).cloned()
}

pub fn starting_at(address: u64) -> Result<Arc<Allocation>> {
    Ok(ALLOCATIONS.read().get(&address).cloned().ok_or(Code::INVALID_VALUE)?)
}

/// Of the allocations that are usable now, the one that holds the address, or else the closest.
pub fn nearest(address: u64) -> Option<Arc<Allocation>> {
    let allocations = ALLOCATIONS.read();
    let is_live = |found: &&Arc<Allocation>| found.is_live.load(SeqCst);
    let below = allocations.range(..=address).rev().map(|(_, found)| found).find(is_live);
    let above = allocations.range(address..).map(|(_, found)| found).find(is_live);
    let distance = |found: &&Arc<Allocation>| {
        found.address.saturating_sub(address).max(address.saturating_add(1).saturating_sub(found.end()))
    };
    below.into_iter().chain(above).min_by_key(distance).cloned()
}

/// The allocation that holds the whole range, and allows the access.
pub fn holding(address: u64, bytes: usize, access: Access, time: Time) -> Result<Arc<Allocation>> {
    let refuse = |why: String| Error::new(time.code(), format!("cannot {access} {bytes} bytes at {address:#x}: {why}"));
    let allocation = at(address)
        .filter(|found| time == Time::Submission || found.is_live.load(SeqCst))
        .ok_or_else(|| refuse(freed::describe(address).unwrap_or_else(|| "nothing is allocated there".into())))?;
    if bytes as u64 > allocation.end() - address {
        return Err(refuse(format!("the allocation at {:#x} has {} bytes", allocation.address, allocation.size)));
    }
    ensure(access == Access::Read || allocation.kind.is_writable(), time.code())?;
    Ok(allocation)
}

//! Memory pools. A pool holds a share of its device's capacity, which its allocations draw on.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock, Weak};

use parking_lot::Mutex;

use super::memory::Access;
use super::pages::Reservation;
use crate::abi::Code;
use crate::abi::constants::memory;
use crate::abi::structs::{CUmemLocation, CUmemPoolProps};
use crate::error::{Result, ensure};
use crate::handle::{Handle, Object};
use crate::options::MOST_DEVICES;

/// A pool grows and shrinks in steps of this many bytes.
const STEP: usize = 2 << 20;

static POOLS: Mutex<Vec<Weak<Pool>>> = Mutex::new(Vec::new());

static OF_DEVICES: [OnceLock<DevicePools>; MOST_DEVICES] = [const { OnceLock::new() }; MOST_DEVICES];

pub struct DevicePools {
    pub default: Handle<Pool>,
    /// The pool that serves allocations which name none.
    pub current: Mutex<Handle<Pool>>,
}

pub fn of_device(device: i32) -> &'static DevicePools {
    OF_DEVICES[device as usize].get_or_init(|| {
        let location = CUmemLocation { r#type: memory::LOCATION_TYPE_DEVICE, id: device };
        let default =
            Pool::create(CUmemPoolProps { allocType: memory::ALLOCATION_TYPE_PINNED, location, ..Default::default() });
        DevicePools { default, current: Mutex::new(default) }
    })
}

pub struct Pool {
    pub handle: Handle<Pool>,
    pub properties: CUmemPoolProps,
    pub account: Mutex<Account>,
    /// What the kernels of other devices may do with its memory.
    pub peers: Mutex<BTreeMap<i32, Access>>,
}

pub struct Account {
    pub reserved: Reservation,
    pub most_reserved: usize,
    pub used: usize,
    pub most_used: usize,
    pub release_threshold: usize,
    /// The three policies of reuse. Addresses are not reused early here, which each of them allows.
    pub forbids_reuse: [bool; 3],
}

impl Object for Pool {
    const INVALID: Code = Code::INVALID_VALUE;
}

impl Pool {
    pub fn create(properties: CUmemPoolProps) -> Handle<Self> {
        let account = Mutex::new(Account {
            reserved: Reservation::empty(properties.location.id),
            most_reserved: 0,
            used: 0,
            most_used: 0,
            release_threshold: 0,
            forbids_reuse: [false; 3],
        });
        let pool = Arc::new(Self { handle: Handle::reserve(), properties, account, peers: Mutex::default() });
        let mut pools = POOLS.lock();
        pools.retain(|pool| pool.strong_count() > 0);
        pools.push(Arc::downgrade(&pool));
        pool.handle.bind(None, pool)
    }

    pub fn device(&self) -> i32 {
        self.properties.location.id
    }

    pub fn take(&self, bytes: usize) -> Result {
        let mut account = self.account.lock();
        let used = account.used + bytes;
        let limit = self.properties.maxSize;
        ensure(limit == 0 || used.div_ceil(STEP) <= limit.div_ceil(STEP), Code::OUT_OF_MEMORY)?;
        account.reserved.grow_to(used.next_multiple_of(STEP))?;
        account.used = used;
        account.most_used = account.most_used.max(used);
        account.most_reserved = account.most_reserved.max(account.reserved.bytes());
        Ok(())
    }

    pub fn give_back(&self, bytes: usize) {
        self.account.lock().used -= bytes;
    }
}

impl Account {
    pub fn trim_to(&mut self, bytes: usize) {
        self.reserved.shrink_to(bytes.max(self.used).checked_next_multiple_of(STEP).unwrap_or(usize::MAX));
    }
}

pub fn release_to_thresholds() {
    for pool in POOLS.lock().iter().filter_map(Weak::upgrade) {
        let mut account = pool.account.lock();
        let threshold = account.release_threshold;
        account.trim_to(threshold);
    }
}

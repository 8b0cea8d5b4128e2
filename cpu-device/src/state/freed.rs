//! Holds freed addresses back, so that a stale pointer does not lead into a new allocation.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use parking_lot::Mutex;

use super::pages::Pages;

/// Past either limit, the oldest blocks go back to the system. Windows counts addresses against its memory.
const MOST_BYTES: usize = if cfg!(windows) { 1 << 30 } else { 64 << 30 };
const MOST_BLOCKS: usize = 16 << 10;

static HELD: Mutex<Held> = Mutex::new(Held { blocks: BTreeMap::new(), oldest_first: VecDeque::new(), bytes: 0 });

struct Held {
    /// The size that was asked for and the pages, by their address.
    blocks: BTreeMap<u64, (usize, Arc<Pages>)>,
    oldest_first: VecDeque<u64>,
    bytes: usize,
}

pub fn hold_back(size: usize, pages: Arc<Pages>) {
    pages.discard();
    let mut held = HELD.lock();
    held.bytes += size;
    held.oldest_first.push_back(pages.address());
    held.blocks.insert(pages.address(), (size, pages));
    while held.bytes > MOST_BYTES || held.blocks.len() > MOST_BLOCKS {
        let Some(oldest) = held.oldest_first.pop_front() else { break };
        held.bytes -= held.blocks.remove(&oldest).map_or(0, |(size, _)| size);
    }
}

/// Says where in freed memory an address lies, if it does.
pub fn describe(address: u64) -> Option<String> {
    let held = HELD.lock();
    let (&start, &(size, _)) = held.blocks.range(..=address).next_back()?;
    let offset = address - start;
    (offset < size as u64).then(|| format!("use after free: byte {offset} of a freed allocation of {size} bytes"))
}

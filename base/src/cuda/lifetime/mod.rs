//! Which of CUDA's objects have ended, and what ends with what.
//!
//! CUDA reuses addresses, on any thread and as soon as an object is gone. So an object is known by its address and its
//! [`Generation`]. It counts as ended *before* the call that destroys it, and is brought back if that fails.

mod history;
mod key;
mod registry;

use std::any::Any;
use std::sync::Arc;

use history::Histories;
pub use history::{Generation, History};
pub use key::Key;
use parking_lot::RwLock;
use registry::{Attachment, Entry, Moment, Registry};
use smallvec::SmallVec;

use super::{queries, signature};

static HISTORIES: Histories = Histories::new();
static REGISTRY: RwLock<Registry> = RwLock::new(Registry::new());

/// Nothing if no object is known to have ended at the key's address.
#[inline(always)]
pub fn history(key: Key) -> Option<History> {
    HISTORIES.get(key)
}

/// A shortcut for most keys that have no history.
#[inline(always)]
pub fn is_blank(key: Key) -> bool {
    HISTORIES.is_blank(key)
}

/// Whether the latest object at the key's address has ended.
#[inline(always)]
pub fn has_ended(key: Key) -> bool {
    #[inline(never)]
    fn is_vacant(key: Key) -> bool {
        history(key).is_some_and(|history| history.is_vacant)
    }
    !is_blank(key) && is_vacant(key)
}

/// An object is alive at this address, whatever was known of it. This returns its generation.
#[inline]
pub fn revive(key: Key) -> Generation {
    HISTORIES.occupy(key)
}

/// Records a live object that ends with `owner`.
pub fn begin(key: Key, owner: Option<Key>) -> Generation {
    begin_with(key, owner, None)
}

#[inline]
fn begin_with(key: Key, owner: Option<Key>, context: Option<Key>) -> Generation {
    let mut registry = REGISTRY.write();
    registry.begin(key, owner, context);
    HISTORIES.occupy_in_turn(key)
}

fn current_context_if(in_context: bool) -> Option<Key> {
    in_context.then(queries::current_context).flatten().map(Key::context)
}

/// Records a live object that ends with `owner` and with the current context, whichever ends first.
pub fn begin_in_context(key: Key, owner: Key) -> Generation {
    begin_with(key, Some(owner), current_context_if(true))
}

/// Records an object that a call has just made, and that may end with the current context.
pub fn create(key: Key, in_context: bool) -> Generation {
    create_with_size(key, in_context, 0)
}

/// Records pinned or managed memory, which ends with the current context.
pub fn create_block(address: usize, size: usize) -> Generation {
    create_with_size(Key::memory(address), true, size)
}

fn create_with_size(key: Key, in_context: bool, block_size: usize) -> Generation {
    let context = current_context_if(in_context);
    let mut registry = REGISTRY.write();
    let now = registry.tick();
    let entry = registry.begin(key, None, context);
    (entry.made_at, entry.set_at) = (now, now);
    if entry.block_size() != block_size {
        entry.holdings().block_size = block_size;
    }
    HISTORIES.occupy_in_turn(key)
}

/// The size of the live allocation that starts at `address`: zero unless it is pinned or managed.
pub fn block_size(address: usize) -> Option<usize> {
    REGISTRY.read().live.get(&Key::memory(address)).map(|entry| entry.block_size())
}

/// What the object is a part of, or else its context.
pub fn owner(key: Key) -> Option<Key> {
    REGISTRY.read().live.get(&key)?.whole()
}

/// What the object is a part of at any depth, or else itself.
fn outermost_owner(key: Key) -> Key {
    let registry = REGISTRY.read();
    std::iter::successors(Some(key), |part| registry.live.get(part)?.whole()).last().unwrap_or(key)
}

/// Makes a live object end with `context` too.
pub fn add_context(key: Key, context: Key) {
    let mut registry = REGISTRY.write();
    let context = registry.host_of(context);
    registry.entry(key).holdings().further_contexts.push(context);
}

/// The context that stands for `context` as an owner: for a green one, the primary one.
pub fn host_context(context: Key) -> Key {
    REGISTRY.write().host_of(context)
}

/// Where an object comes from, with all that it is a part of.
#[derive(Default)]
pub struct Lineage {
    /// Whether a call of ours has made it, so that we will see its end too.
    pub is_ours: bool,
    is_in_context: bool,
}

impl Lineage {
    /// For a kernel: whether it is a `CUkernel`, as far as we know.
    pub fn is_of_library(&self) -> bool {
        self.is_ours && !self.is_in_context
    }
}

pub fn lineage(key: Key) -> Lineage {
    let registry = REGISTRY.read();
    let wholes = std::iter::successors(registry.live.get(&key), |entry| registry.live.get(&entry.owner?));
    wholes.fold(Lineage::default(), |so_far, entry| Lineage {
        is_ours: so_far.is_ours || entry.made_at != 0,
        is_in_context: so_far.is_in_context || entry.contexts().next().is_some(),
    })
}

/// Notes that `holder` has just been given objects to refer to, as a node is given an event.
pub fn set_references(holder: Key) {
    let mut registry = REGISTRY.write();
    registry.entry(holder).set_at = registry.tick();
}

/// As `set_references`, with a `record` of them that takes the place of the last one.
pub fn set_references_with<T: Any + Send + Sync>(holder: Key, record: Arc<T>) {
    let mut registry = REGISTRY.write();
    let now = registry.tick();
    let entry = registry.entry(holder);
    entry.set_at = now;
    let earlier = entry.replace(record);
    drop(registry);
    drop(earlier);
}

/// The generation of an object that `holder` refers to. CUDA keeps only the address, also after the object's end.
pub fn recall(holder: Key, key: Key) -> Generation {
    let registry = REGISTRY.read();
    let set_at = registry.live.get(&holder).map_or(0, |holder| holder.set_at);
    let is_newer = registry.live.get(&key).is_some_and(|entry| entry.made_at > set_at);
    match history(key) {
        Some(history) if set_at != 0 && (history.is_vacant || is_newer) => history.generation.wrapping_sub(1),
        _ => revive(key),
    }
}

/// Keeps `value` until the object ends.
pub fn attach<T: Any + Send + Sync>(key: Key, value: Arc<T>) {
    attach_any(key, value);
}

fn attach_any(key: Key, value: Attachment) {
    REGISTRY.write().entry(key).holdings().attachments.push(value);
}

/// As `attach`, in place of an earlier attachment of this type.
pub fn replace_attachment<T: Any + Send + Sync>(key: Key, value: Arc<T>) {
    let earlier = REGISTRY.write().entry(key).replace(value);
    drop(earlier);
}

/// Keeps `value` under a key that no handle has, until `forget` or the end of `context`.
pub fn keep(key: Key, context: Option<Key>, value: Attachment) {
    REGISTRY.write().begin(key, None, context).holdings().attachments.push(value);
}

/// Drops what is kept under `key`, and leaves no history.
pub fn forget(key: Key) {
    let entry = REGISTRY.write().remove(key);
    drop(entry);
}

/// Drops all records, before the library is unloaded.
pub fn forget_all() {
    let records = std::mem::replace(&mut *REGISTRY.write(), Registry::new());
    drop(records);
}

/// The object's first attachment of this type.
pub fn attachment<T: Any + Send + Sync>(key: Key) -> Option<Arc<T>> {
    REGISTRY.read().live.get(&key)?.attachment()
}

#[inline(never)]
pub fn has_attachment<T: Any>(key: Key) -> bool {
    REGISTRY.read().live.get(&key).is_some_and(|entry| entry.find::<T>().is_some())
}

/// As `attachment`, attaching a new value if there is none.
pub fn attachment_or<T: Any + Send + Sync>(key: Key, make: impl FnOnce() -> T) -> Arc<T> {
    attachment(key).unwrap_or_else(|| {
        let value = Arc::new(make());
        let mut registry = REGISTRY.write();
        let entry = registry.entry(key);
        // Another thread may have come first.
        entry.attachment().unwrap_or_else(|| {
            entry.holdings().attachments.push(value.clone());
            value.clone()
        })
    })
}

/// The attachments of this type, of an object and of its parts at any depth.
pub fn attachments_within<T: Any + Send + Sync>(whole: Key) -> Vec<(Key, Arc<T>)> {
    let (registry, mut found) = (REGISTRY.read(), Vec::new());
    let mut pending = SmallVec::<[_; 8]>::from_iter(registry.live.get(&whole).map(|entry| (whole, &**entry)));
    while let Some((key, entry)) = pending.pop() {
        found.extend(entry.attachment().map(|value| (key, value)));
        pending.extend(registry.parts_of(key, entry));
    }
    found
}

/// The attachments of this type, of all live objects.
pub fn attachments<T: Any + Send + Sync>() -> Vec<Arc<T>> {
    REGISTRY.read().live.values().filter_map(|entry| entry.attachment()).collect()
}

/// An object that a call is about to destroy. Unless that is confirmed, dropping this brings it back.
pub struct Ending {
    key: Key,
    entry: Option<Box<Entry>>,
    before: History,
    moment: Moment,
}

impl Ending {
    pub fn start(key: Key) -> Self {
        Self::start_in(&mut REGISTRY.write(), key)
    }

    /// Nothing for an object that was not recorded.
    pub fn start_if_live(key: Key) -> Option<Self> {
        let mut registry = REGISTRY.write();
        registry.live.contains_key(&key).then(|| Self::start_in(&mut registry, key))
    }

    #[inline(always)]
    fn start_in(registry: &mut Registry, key: Key) -> Self {
        let (entry, before) = registry.end(key);
        Self { key, entry: Some(entry), before, moment: registry.tick() }
    }

    /// Whether the object had ended before.
    pub fn is_repeat(&self) -> bool {
        self.before.is_vacant
    }

    pub fn generation(&self) -> Generation {
        self.before.generation
    }

    /// The object's first attachment of this type.
    pub fn attachment<T: Any + Send + Sync>(&self) -> Option<Arc<T>> {
        self.entry.as_ref()?.attachment()
    }

    pub fn confirm(mut self) {
        if let Some(entry) = self.entry.take().filter(|entry| entry.owns_anything()) {
            let ended = REGISTRY.write().end_within(self.key, entry, self.moment);
            drop(ended);
        }
    }
}

impl Drop for Ending {
    fn drop(&mut self) {
        if let Some(entry) = self.entry.take() {
            let mut registry = REGISTRY.write();
            // CUDA may have given the address to another thread meanwhile, if it was vacant.
            if registry.live.get(&self.key).is_none_or(|other| other.made_at <= self.moment) {
                HISTORIES.set(self.key, self.before);
                registry.restore(self.key, entry);
            }
        }
    }
}

/// Runs a call that may empty the primary context of `device`. The context's handle outlives that; its objects do not.
pub fn may_reset_primary_context(device: i32, call: impl FnOnce() -> i32) -> i32 {
    let Some(address) = queries::primary_context(device) else { return call() };
    let (context, id) = (Key::context(address), queries::context_id(address));
    let moment = REGISTRY.write().tick();
    let status = call();
    // Another thread's use of the runtime starts it again at once.
    if queries::primary_context_is_active(device).is_some_and(|active| !active || queries::context_id(address) != id) {
        signature::forget_signatures();
        let mut registry = REGISTRY.write();
        let mut entry = registry.remove(context);
        entry.holdings().has_residents = true;
        let ended = registry.end_within(context, entry, moment);
        drop(registry);
        drop(ended);
    }
    status
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_end_with_their_owner_at_any_depth() {
        let [context, module, function, stranger] = [0x1100, 0x1200, 0x1300, 0x1400].map(Key::memory);
        begin(module, Some(context));
        begin(function, Some(module));
        begin(stranger, None);
        Ending::start(context).confirm();
        assert_eq!([context, module, function, stranger].map(has_ended), [true, true, true, false]);
    }

    #[test]
    fn a_part_of_two_owners_ends_with_the_first_and_is_then_free_of_the_other() {
        let [library, context, module] = [0x5100, 0x5200, 0x5300].map(Key::memory);
        for (first, other) in [(library, context), (context, library)] {
            REGISTRY.write().begin(module, Some(library), Some(context));
            Ending::start(first).confirm();
            assert!(has_ended(module));
            begin(module, None);
            Ending::start(other).confirm();
            assert!(!has_ended(module));
        }
    }

    #[test]
    fn a_failed_destruction_changes_nothing() {
        let [context, stream] = [0x2100, 0x2200].map(Key::memory);
        begin(stream, Some(context));
        drop(Ending::start(stream));
        assert!(!has_ended(stream));
        Ending::start(context).confirm();
        assert!(has_ended(stream));
    }

    #[test]
    fn an_address_reused_while_its_owner_ends_stays_alive() {
        let [module, function] = [0x3100, 0x3200].map(Key::memory);
        begin(function, Some(module));
        let ending = Ending::start(module);
        begin(module, None);
        begin(function, Some(module));
        ending.confirm();
        assert_eq!([module, function].map(has_ended), [false, false]);
    }

    #[test]
    fn attachments_go_with_the_object() {
        let (key, value) = (Key::memory(0x4100), Arc::new(7_u8));
        attach(key, value.clone());
        assert_eq!(attachment::<u8>(key).as_deref(), Some(&7));
        Ending::start(key).confirm();
        assert_eq!(Arc::strong_count(&value), 1);
    }

    #[test]
    fn each_object_at_an_address_has_a_generation_of_its_own() {
        let key = Key::memory(0x6100);
        let old = begin(key, None);
        Ending::start(key).confirm();
        let new = begin(key, None);
        drop(Ending::start(key));
        assert_eq!([old, new].map(|generation| history(key).unwrap().has_ended(generation)), [true, false]);
    }

    #[test]
    fn a_part_that_has_changed_hands_outlives_its_former_owner() {
        let [capture, graph] = [0x7100, 0x7200].map(Key::memory);
        begin(graph, Some(capture));
        begin(graph, None);
        Ending::start(capture).confirm();
        assert!(!has_ended(graph));
    }
}

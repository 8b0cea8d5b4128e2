//! Which of CUDA's objects have ended, and what ends with what.
//!
//! CUDA reuses addresses, on any thread and as soon as an object is gone. So an object counts as ended *before* the call that
//! destroys it, and brought back if that fails; and what CUDA hands out is alive, whatever was known of its address.

mod ended;

use std::any::Any;
use std::sync::Arc;

use ended::EndedKeys;
use parking_lot::RwLock;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{graph_queries, kinds, queries, signature};
use crate::declare::Kind;

static ENDED: EndedKeys = EndedKeys::new();
static REGISTRY: RwLock<Registry> = RwLock::new(Registry {
    live: FxHashMap::with_hasher(FxBuildHasher),
    parts: FxHashMap::with_hasher(FxBuildHasher),
    lives: 0,
});

/// An object's address and kind in one word. The kind lies in the top bits, which user-space addresses hardly use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64);

/// Defines `Key::context` and its like, for the kinds that the binding knows by name.
macro_rules! handle_keys {
    ($($name:ident: $kind:ident,)+) => {$(
        #[inline]
        pub fn $name(address: usize) -> Self {
            Self::handle(&kinds::$kind, address)
        }
    )+};
}

impl Key {
    #[inline]
    fn new(kind: usize, address: usize) -> Self {
        Self((address ^ kind.swap_bytes()) as u64)
    }

    #[inline]
    pub fn handle(kind: &Kind, value: usize) -> Self {
        Self::new(std::ptr::from_ref(kind) as usize, value)
    }

    /// The inverse of `handle`.
    pub fn address_as(self, kind: &Kind) -> usize {
        Self::handle(kind, self.0 as usize).0 as usize
    }

    handle_keys! {
        context: CONTEXT, stream: STREAM, function: FUNCTION,
        graph: GRAPH, node: NODE, executable: EXECUTABLE, user_object: USER_OBJECT,
    }

    /// Pinned or managed memory.
    #[inline]
    pub fn block(address: usize) -> Self {
        Self::new(1, address)
    }

    /// Memory of any kind, as `jcuda.debug` tracks it.
    pub fn allocation(address: usize) -> Self {
        Self::new(2, address)
    }

    /// A stream capture that is under way.
    pub fn capture(stream: usize) -> Self {
        Self::new(3, stream)
    }

    pub fn context_of(stream: usize) -> Option<Self> {
        graph_queries::context_of(stream).map(Self::context)
    }

    /// The context that owns what is made now. Under a green context, that is the primary one which owns it in turn.
    pub fn current_context() -> Option<Self> {
        std::iter::successors(queries::current_context().map(Self::context), |key| owner(*key)).last()
    }
}

/// Numbers the objects, since addresses do not.
type Life = u64;

struct Entry {
    life: Life,
    owner: Option<(Key, Life)>,
    second_owner: Option<Life>,
    /// For a block.
    size: usize,
    attachments: Vec<Arc<dyn Any + Send + Sync>>,
}

impl Entry {
    fn owners(&self) -> impl Iterator<Item = Life> {
        self.owner.map(|(_, life)| life).into_iter().chain(self.second_owner)
    }

    fn attachment<T: Any + Send + Sync>(&self) -> Option<Arc<T>> {
        self.attachments.iter().find_map(|value| value.clone().downcast().ok())
    }
}

struct Registry {
    live: FxHashMap<Key, Entry>,
    parts: FxHashMap<Life, FxHashSet<Key>>,
    lives: Life,
}

impl Registry {
    /// The entry of a live object, which another library may have made.
    fn entry(&mut self, key: Key) -> &mut Entry {
        self.lives += 1;
        self.live.entry(key).or_insert(Entry {
            life: self.lives,
            owner: None,
            second_owner: None,
            size: 0,
            attachments: Vec::new(),
        })
    }

    fn insert(&mut self, key: Key, entry: Entry) {
        for owner in entry.owners() {
            self.parts.entry(owner).or_default().insert(key);
        }
        self.live.insert(key, entry);
        ENDED.remove(key);
    }

    fn remove(&mut self, key: Key) -> Entry {
        self.entry(key);
        let entry = self.live.remove(&key).expect("just made");
        for owner in entry.owners() {
            self.parts.entry(owner).and_modify(|parts| _ = parts.remove(&key));
        }
        entry
    }

    /// Ends all that belongs to `life`. The caller drops the entries, once the lock is released.
    fn end_parts(&mut self, life: Life) -> Vec<Entry> {
        let (mut owners, mut ended) = (vec![life], Vec::new());
        while let Some(owner) = owners.pop() {
            for key in self.parts.remove(&owner).unwrap_or_default() {
                ENDED.insert(key);
                let entry = self.remove(key);
                owners.push(entry.life);
                ended.push(entry);
            }
        }
        ended
    }

    fn begin(&mut self, key: Key, owner: Option<Key>) -> &mut Entry {
        let owner = owner.map(|owner| (owner, self.entry(owner).life));
        let entry = Entry { owner, second_owner: None, ..self.remove(key) };
        self.insert(key, entry);
        self.entry(key)
    }
}

#[inline]
pub fn has_ended(key: Key) -> bool {
    ENDED.holds(key)
}

/// CUDA has handed out this object, so it is alive.
#[inline]
pub fn revive(key: Key) {
    ENDED.remove(key);
}

/// Records a live object that ends with `owner`.
pub fn begin(key: Key, owner: Option<Key>) {
    REGISTRY.write().begin(key, owner);
}

/// Makes an object that has just begun end with `owner` too.
pub fn add_owner(key: Key, owner: Key) {
    let mut registry = REGISTRY.write();
    let entry = Entry { second_owner: Some(registry.entry(owner).life), ..registry.remove(key) };
    registry.insert(key, entry);
}

/// Records pinned or managed memory, which ends with the current context.
pub fn begin_block(address: usize, size: usize) {
    let context = Key::current_context();
    REGISTRY.write().begin(Key::block(address), context).size = size;
}

/// The size of the live block that starts at `address`.
pub fn block_size(address: usize) -> Option<usize> {
    REGISTRY.read().live.get(&Key::block(address)).map(|entry| entry.size)
}

pub fn owner(key: Key) -> Option<Key> {
    REGISTRY.read().live.get(&key)?.owner.map(|(owner, _)| owner)
}

/// Keeps `value` until the object ends.
pub fn attach<T: Any + Send + Sync>(key: Key, value: Arc<T>) {
    REGISTRY.write().entry(key).attachments.push(value);
}

/// The object's first attachment of this type.
pub fn attachment<T: Any + Send + Sync>(key: Key) -> Option<Arc<T>> {
    REGISTRY.read().live.get(&key)?.attachment()
}

/// As `attachment`, attaching a new value if there is none.
pub fn attachment_or<T: Any + Send + Sync>(key: Key, make: impl FnOnce() -> T) -> Arc<T> {
    attachment(key).unwrap_or_else(|| {
        let value = Arc::new(make());
        attach(key, value.clone());
        value
    })
}

/// The attachments of this type, of an object and of its parts at any depth.
pub fn attachments_within<T: Any + Send + Sync>(whole: Key) -> Vec<(Key, Arc<T>)> {
    let (registry, mut keys, mut found) = (REGISTRY.read(), vec![whole], Vec::new());
    while let Some(key) = keys.pop() {
        let Some(entry) = registry.live.get(&key) else { continue };
        found.extend(entry.attachment().map(|value| (key, value)));
        keys.extend(registry.parts.get(&entry.life).into_iter().flatten());
    }
    found
}

/// The attachments of this type, of all live objects.
pub fn attachments<T: Any + Send + Sync>() -> Vec<Arc<T>> {
    let registry = REGISTRY.read();
    registry
        .live
        .values()
        .flat_map(|entry| &entry.attachments)
        .filter_map(|value| value.clone().downcast().ok())
        .collect()
}

/// An object that a call is about to destroy. Unless that is confirmed, dropping this brings it back.
pub struct Ending {
    key: Key,
    entry: Option<Entry>,
    is_repeat: bool,
}

impl Ending {
    pub fn start(key: Key) -> Self {
        let mut registry = REGISTRY.write();
        Self { key, is_repeat: !ENDED.insert(key), entry: Some(registry.remove(key)) }
    }

    /// Whether the object had ended before.
    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    /// The object's first attachment of this type.
    pub fn attachment<T: Any + Send + Sync>(&self) -> Option<Arc<T>> {
        self.entry.as_ref()?.attachment()
    }

    pub fn confirm(mut self) {
        let entry = self.entry.take();
        let _parts = entry.as_ref().map(|entry| REGISTRY.write().end_parts(entry.life));
    }
}

impl Drop for Ending {
    fn drop(&mut self) {
        if let Some(entry) = self.entry.take().filter(|_| !self.is_repeat) {
            REGISTRY.write().insert(self.key, entry);
        }
    }
}

/// Runs a call that may empty the primary context of `device`. The context's handle outlives that; its objects do not.
pub fn may_reset_primary_context(device: i32, call: impl FnOnce() -> i32) -> i32 {
    let Some(address) = queries::primary_context(device) else { return call() };
    let (context, id) = (Key::context(address), queries::context_id(address));
    let life = REGISTRY.write().entry(context).life;
    let status = call();
    // Another thread's use of the runtime starts it again at once.
    if queries::primary_context_is_active(device).is_some_and(|active| !active || queries::context_id(address) != id) {
        signature::forget_signatures();
        let mut registry = REGISTRY.write();
        let ended = (registry.remove(context), registry.end_parts(life));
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
        let [context, module, function, stranger] = [0x1100, 0x1200, 0x1300, 0x1400].map(Key::block);
        begin(module, Some(context));
        begin(function, Some(module));
        begin(stranger, None);
        Ending::start(context).confirm();
        assert_eq!([context, module, function, stranger].map(has_ended), [true, true, true, false]);
    }

    #[test]
    fn a_part_of_two_owners_ends_with_the_first_and_is_then_free_of_the_other() {
        let [library, context, module] = [0x5100, 0x5200, 0x5300].map(Key::block);
        for (first, other) in [(library, context), (context, library)] {
            begin(module, Some(library));
            add_owner(module, context);
            Ending::start(first).confirm();
            assert!(has_ended(module));
            begin(module, None);
            Ending::start(other).confirm();
            assert!(!has_ended(module));
        }
    }

    #[test]
    fn a_failed_destruction_changes_nothing() {
        let [context, stream] = [0x2100, 0x2200].map(Key::block);
        begin(stream, Some(context));
        drop(Ending::start(stream));
        assert!(!has_ended(stream));
        Ending::start(context).confirm();
        assert!(has_ended(stream));
    }

    #[test]
    fn an_address_reused_while_its_owner_ends_stays_alive() {
        let [module, function] = [0x3100, 0x3200].map(Key::block);
        begin(function, Some(module));
        let ending = Ending::start(module);
        begin(module, None);
        begin(function, Some(module));
        ending.confirm();
        assert_eq!([module, function].map(has_ended), [false, false]);
    }

    #[test]
    fn attachments_go_with_the_object() {
        let (key, value) = (Key::block(0x4100), Arc::new(7_u8));
        attach(key, value.clone());
        assert_eq!(attachment::<u8>(key).as_deref(), Some(&7));
        Ending::start(key).confirm();
        assert_eq!(Arc::strong_count(&value), 1);
    }
}

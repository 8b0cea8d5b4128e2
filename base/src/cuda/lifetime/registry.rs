//! The live objects, and what each ends with.
//!
//! An object lists its parts. A context does not list what lives in it, and is searched for when it ends, which is
//! rare and slow anyway. So making or destroying an event or a stream touches one entry.

use std::any::Any;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::{HISTORIES, History, Key};

/// Orders what happens to objects. Zero means never.
pub type Moment = u64;

/// It is always boxed. Moving it through a call that destroys an event would cost more than the allocation.
#[derive(Default)]
pub struct Entry {
    /// When a call of ours made it. Getters leave this alone.
    pub made_at: Moment,
    /// When it was last told which other objects to refer to.
    pub set_at: Moment,
    /// When CUDA last handed it out.
    seen_at: Moment,
    pub owner: Option<Key>,
    pub context: Option<Key>,
    holdings: Option<Box<Holdings>>,
}

/// What most objects do not have.
#[derive(Default)]
pub struct Holdings {
    /// Only an executable has any.
    pub further_contexts: Vec<Key>,
    parts: FxHashSet<Key>,
    pub has_residents: bool,
    /// For pinned or managed memory.
    pub block_size: usize,
    pub attachments: SmallVec<[Attachment; 1]>,
}

pub type Attachment = Arc<dyn Any + Send + Sync>;

impl Entry {
    pub fn holdings(&mut self) -> &mut Holdings {
        self.holdings.get_or_insert_default()
    }

    pub fn contexts(&self) -> impl Iterator<Item = Key> {
        self.context.into_iter().chain(self.holdings.iter().flat_map(|it| it.further_contexts.iter().copied()))
    }

    /// What it is a part of, or else its context.
    pub fn whole(&self) -> Option<Key> {
        self.owner.or_else(|| self.contexts().next())
    }

    pub fn block_size(&self) -> usize {
        self.holdings.as_ref().map_or(0, |holdings| holdings.block_size)
    }

    pub fn find<T: Any>(&self) -> Option<&Attachment> {
        self.holdings.as_ref()?.attachments.iter().find(|value| value.is::<T>())
    }

    pub fn attachment<T: Any + Send + Sync>(&self) -> Option<Arc<T>> {
        self.find::<T>()?.clone().downcast().ok()
    }

    /// Attaches `value`, and returns the earlier attachment of its type.
    pub fn replace<T: Any + Send + Sync>(&mut self, value: Arc<T>) -> Option<Attachment> {
        let attachments = &mut self.holdings().attachments;
        let earlier = attachments.iter().position(|it| it.is::<T>()).map(|index| attachments.remove(index));
        attachments.push(value);
        earlier
    }

    fn has_residents(&self) -> bool {
        self.holdings.as_ref().is_some_and(|holdings| holdings.has_residents)
    }

    pub fn owns_anything(&self) -> bool {
        self.holdings.as_ref().is_some_and(|holdings| holdings.has_residents || !holdings.parts.is_empty())
    }
}

pub struct Registry {
    pub live: FxHashMap<Key, Box<Entry>>,
    now: Moment,
    /// The latest context that `host_of` has found to be its own host.
    recent_host: Option<Key>,
}

impl Registry {
    pub const fn new() -> Self {
        Self { live: FxHashMap::with_hasher(FxBuildHasher), now: 0, recent_host: None }
    }

    pub fn tick(&mut self) -> Moment {
        self.now += 1;
        self.now
    }

    /// The entry of a live object, which another library may have made.
    pub fn entry(&mut self, key: Key) -> &mut Entry {
        self.live.entry(key).or_default()
    }

    /// Records that CUDA has handed out an object, which ends with `owner` and with `context`.
    pub fn begin(&mut self, key: Key, owner: Option<Key>, context: Option<Key>) -> &mut Entry {
        let (now, context) = (self.tick(), context.map(|context| self.host_of(context)));
        if let Some(owner) = owner {
            self.entry(owner).holdings().parts.insert(key);
        }
        self.recent_host.take_if(|host| *host == key);
        let entry = self.entry(key);
        entry.seen_at = now;
        entry.context = context;
        if let Some(holdings) = &mut entry.holdings {
            holdings.further_contexts.clear();
        }
        // A former owner keeps the key among its parts, where it no longer counts.
        entry.owner = owner;
        entry
    }

    /// What is made under a green context lives in the primary one, which owns that in turn.
    #[inline]
    pub fn host_of(&mut self, context: Key) -> Key {
        if self.recent_host == Some(context) { context } else { self.find_host(context) }
    }

    fn find_host(&mut self, mut context: Key) -> Key {
        loop {
            match self.entry(context) {
                Entry { owner: Some(owner), .. } => context = *owner,
                entry => {
                    entry.holdings().has_residents = true;
                    self.recent_host = Some(context);
                    return context;
                }
            }
        }
    }

    pub fn remove(&mut self, key: Key) -> Box<Entry> {
        self.recent_host.take_if(|host| *host == key);
        let entry = self.live.remove(&key).unwrap_or_default();
        if let Some(owner) = entry.owner.and_then(|owner| self.live.get_mut(&owner)) {
            owner.holdings().parts.remove(&key);
        }
        entry
    }

    /// Undoes `remove`.
    pub fn restore(&mut self, key: Key, entry: Box<Entry>) {
        if let Some(owner) = entry.owner {
            self.entry(owner).holdings().parts.insert(key);
        }
        self.live.insert(key, entry);
    }

    /// Removes an object and counts it as ended. It returns the address's history before that too.
    pub fn end(&mut self, key: Key) -> (Box<Entry>, History) {
        let before = HISTORIES.vacate(key);
        (self.remove(key), before)
    }

    /// The parts of the object that has this entry.
    pub fn parts_of<'r>(&'r self, whole: Key, entry: &'r Entry) -> impl Iterator<Item = (Key, &'r Entry)> {
        let keys = entry.holdings.iter().flat_map(|holdings| &holdings.parts);
        let parts = keys.filter_map(|key| Some((*key, &**self.live.get(key)?)));
        parts.filter(move |(_, part)| part.owner == Some(whole))
    }

    /// Ends all that belonged to `whole` at a moment. What CUDA has handed out since then has only the same address.
    ///
    /// The caller drops the entries, once the lock is released.
    pub fn end_within(&mut self, whole: Key, entry: Box<Entry>, moment: Moment) -> SmallVec<[(Key, Box<Entry>); 4]> {
        let mut ended: SmallVec<[_; 4]> = smallvec![(whole, entry)];
        let mut next = 0;
        while let Some((whole, entry)) = ended.get(next) {
            let everything = entry.has_residents().then_some(&self.live).into_iter().flatten();
            let is_resident = |other: &Entry| other.owner != Some(*whole) && other.contexts().any(|it| it == *whole);
            let residents = everything.filter(|(_, other)| is_resident(other)).map(|(key, it)| (*key, &**it));
            let owned = self.parts_of(*whole, entry).chain(residents).filter(|(_, it)| it.seen_at < moment);
            let keys: SmallVec<[Key; 8]> = owned.map(|(key, _)| key).collect();
            ended.extend(keys.into_iter().map(|key| (key, self.end(key).0)));
            next += 1;
        }
        ended
    }
}

//! Handles are numbers in one table. Unless the user asks for it they are never reused, so a stale, foreign or invented
//! one is simply not found.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::{Mutex, RwLock};

use crate::abi::Code;
use crate::error::Result;
use crate::options::Options;

/// Objects are dropped outside this lock, since they may own further handles.
static TABLE: RwLock<BTreeMap<u64, Entry>> = RwLock::new(BTreeMap::new());

/// The numbers to reuse for each type of object, the latest last.
static FREED: Mutex<BTreeMap<TypeId, Vec<u64>>> = Mutex::new(BTreeMap::new());

/// The numbers below this have a fixed meaning, to CUDA or to the device.
pub const FIRST_UNFIXED: u64 = 0x2000;

/// The id of the context that an object ends with, if any.
pub type Owner = Option<u64>;

struct Entry {
    owner: Owner,
    object: Arc<dyn Any + Send + Sync>,
}

/// A number that no other call returns.
pub fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub fn remove_owned_by(context: u64) {
    let mut table = TABLE.write();
    let keys: Vec<_> = table.iter().filter(|(_, entry)| entry.owner == Some(context)).map(|(key, _)| *key).collect();
    let owned: Vec<_> = keys.into_iter().filter_map(|key| table.remove_entry(&key)).collect();
    drop(table);
    // The last first, so that a new context numbers its objects as this one did.
    owned.iter().rev().for_each(|(number, entry)| release(*number, entry));
}

fn release(number: u64, entry: &Entry) {
    if number >= FIRST_UNFIXED && Options::get().reuses {
        FREED.lock().entry(Any::type_id(&*entry.object)).or_default().push(number);
    }
}

pub trait Object: Any + Send + Sync {
    /// The status for a handle that is not one of these.
    const INVALID: Code = Code::INVALID_HANDLE;
}

#[repr(transparent)]
pub struct Handle<T>(pub u64, PhantomData<fn() -> T>);

impl<T> Handle<T> {
    pub const NULL: Self = Self::from_raw(0);

    pub const fn from_raw(raw: u64) -> Self {
        Self(raw, PhantomData)
    }

    pub fn is_null(self) -> bool {
        self.0 == 0
    }
}

impl<T: Object> Handle<T> {
    /// A handle that names nothing until it is bound.
    pub fn reserve() -> Self {
        let freed = FREED.lock().get_mut(&TypeId::of::<T>()).and_then(Vec::pop);
        Self::from_raw(freed.unwrap_or_else(|| FIRST_UNFIXED + unique_id() * 0x10))
    }

    pub fn new(owner: Owner, object: impl Into<Arc<T>>) -> Self {
        Self::reserve().bind(owner, object.into())
    }

    pub fn bind(self, owner: Owner, object: Arc<T>) -> Self {
        let replaced = TABLE.write().insert(self.0, Entry { owner, object });
        drop(replaced);
        self
    }

    pub fn get(self) -> Result<Arc<T>> {
        let object = TABLE.read().get(&self.0).map(|entry| entry.object.clone());
        Ok(object.and_then(|object| object.downcast().ok()).ok_or(T::INVALID)?)
    }

    pub fn remove(self) -> Result<Arc<T>> {
        let object = self.get()?;
        let entry = TABLE.write().remove(&self.0).ok_or(T::INVALID)?;
        release(self.0, &entry);
        Ok(object)
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Handle<T> {}

impl<T> PartialOrd for Handle<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Handle<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> Hash for Handle<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}", self.0)
    }
}

/// A part of another object, such as a module's function: its handle ends when the whole drops it.
pub struct Part<T: Object> {
    pub handle: Handle<T>,
    object: Arc<T>,
}

impl<T: Object> Part<T> {
    pub fn new(object: impl Into<Arc<T>>) -> Self {
        let object = object.into();
        Self { handle: Handle::new(None, object.clone()), object }
    }
}

impl<T: Object> Deref for Part<T> {
    type Target = Arc<T>;

    fn deref(&self) -> &Arc<T> {
        &self.object
    }
}

impl<T: Object> Drop for Part<T> {
    fn drop(&mut self) {
        let _already_gone = self.handle.remove();
    }
}

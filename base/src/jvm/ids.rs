//! Classes, fields and methods, each looked up on first use and kept for good.
//!
//! Threads race to fill these caches instead of taking a lock: a lookup can wait for a class initialiser, which may
//! itself be waiting in a native method.

use std::ffi::{CStr, CString};
use std::ptr::null_mut;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Release};

use jni::sys::{_jfieldID, _jmethodID, _jobject, jfieldID, jmethodID};
use parking_lot::Mutex;

use super::{Env, Failure, Object, Result, Throwable, call};

fn c_string(text: &str) -> CString {
    CString::new(text).expect("Java names hold no NUL")
}

/// A Java class. The first use must be on a thread that Java started, for only there is our class loader in reach.
///
/// The reference is weak, so that our class loader can be collected. A class lives as long as its loader, and that
/// lives while a native method of ours runs or a callback is pending.
pub struct Class {
    name: &'static str,
    weak: AtomicPtr<_jobject>,
}

impl Class {
    /// `name` is in JNI's form, such as `jcuda/Pointer`.
    pub const fn new(name: &'static str) -> Self {
        Self { name, weak: AtomicPtr::new(null_mut()) }
    }

    pub const fn name(&self) -> &'static str {
        self.name
    }

    pub fn simple_name(&self) -> &'static str {
        self.name.rsplit('/').next().unwrap_or(self.name)
    }

    #[inline]
    pub fn get(&self, env: Env) -> Result<Object> {
        let class = self.weak.load(Acquire);
        if class.is_null() { self.find(env) } else { Ok(Object(class)) }
    }

    #[cold]
    fn find(&self, env: Env) -> Result<Object> {
        let name = c_string(self.name);
        let local = env.own_new(call!(env, FindClass, name.as_ptr()))?;
        let weak = call!(env, NewWeakGlobalRef, local.0);
        env.check()?;
        match self.weak.compare_exchange(null_mut(), weak, Release, Acquire) {
            Ok(_) => FOUND.lock().push(weak as usize),
            Err(_) => call!(env, DeleteWeakGlobalRef, weak),
        }
        self.get(env)
    }

    /// Frees the references, as the library is unloaded. No class may be used afterwards.
    pub fn forget_all(env: Env) {
        for weak in std::mem::take(&mut *FOUND.lock()) {
            call!(env, DeleteWeakGlobalRef, weak as _);
        }
    }
}

static FOUND: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// An instance field.
pub struct Field {
    class: &'static Class,
    pub name: &'static str,
    id: AtomicPtr<_jfieldID>,
}

/// Marks a field that the class lacks. HotSpot's ids are small numbers, so this one is taken from the far end.
const ABSENT: jfieldID = std::ptr::without_provenance_mut(usize::MAX);

/// A field that was found.
#[derive(Clone, Copy)]
pub struct FieldId(pub(super) jfieldID);

impl Field {
    pub const fn new(class: &'static Class, name: &'static str) -> Self {
        Self { class, name, id: AtomicPtr::new(null_mut()) }
    }

    /// The field, if an earlier call has found it.
    #[inline(always)]
    pub fn known(&self) -> Option<FieldId> {
        let id = self.id.load(Acquire);
        if id.is_null() || id == ABSENT { None } else { Some(FieldId(id)) }
    }

    /// The field, if the class has it: JCuda's own classes lack the fields that ours add.
    #[inline]
    pub fn find<S: AsRef<str>>(&self, env: Env, signature: impl FnOnce() -> S) -> Result<Option<FieldId>> {
        let mut id = self.id.load(Acquire);
        if id.is_null() {
            id = self.look_up(env, signature().as_ref())?;
        }
        Ok((id != ABSENT).then_some(FieldId(id)))
    }

    #[inline(always)]
    pub fn get(&self, env: Env, signature: &str) -> Result<FieldId> {
        if let Some(field) = self.known() { Ok(field) } else { self.require(env, signature) }
    }

    #[cold]
    #[inline(never)]
    fn require(&self, env: Env, signature: &str) -> Result<FieldId> {
        self.find(env, || signature)?.ok_or_else(|| self.missing())
    }

    #[cold]
    fn look_up(&self, env: Env, signature: &str) -> Result<jfieldID> {
        let (class, name, signature) = (self.class.get(env)?, c_string(self.name), c_string(signature));
        let mut id = call!(env, GetFieldID, class.0, name.as_ptr(), signature.as_ptr());
        if id.is_null() {
            env.clear_exception();
            id = ABSENT;
        }
        self.id.store(id, Release);
        Ok(id)
    }

    #[cold]
    fn missing(&self) -> Failure {
        Throwable::UnsatisfiedLink.with(format!("The class {} lacks the field {}", self.class.name, self.name))
    }
}

/// A method or, under the name `<init>`, a constructor.
pub struct Method {
    pub(super) class: &'static Class,
    name: &'static CStr,
    signature: &'static CStr,
    pub(super) is_static: bool,
    id: AtomicPtr<_jmethodID>,
}

impl Method {
    pub const fn new(class: &'static Class, name: &'static CStr, signature: &'static CStr) -> Self {
        Self { class, name, signature, is_static: false, id: AtomicPtr::new(null_mut()) }
    }

    pub const fn new_static(class: &'static Class, name: &'static CStr, signature: &'static CStr) -> Self {
        Self { is_static: true, ..Self::new(class, name, signature) }
    }

    /// Looks the method up now, so that a thread of CUDA's can call it later.
    pub fn prepare(&self, env: Env) -> Result<()> {
        self.id(env).map(drop)
    }

    pub(super) fn id(&self, env: Env) -> Result<jmethodID> {
        let mut id = self.id.load(Acquire);
        if id.is_null() {
            let (class, name, signature) = (self.class.get(env)?.0, self.name.as_ptr(), self.signature.as_ptr());
            id = match self.is_static {
                true => call!(env, GetStaticMethodID, class, name, signature),
                false => call!(env, GetMethodID, class, name, signature),
            };
            self.id.store(id, Release);
        }
        if id.is_null() { Err(Failure::pending()) } else { Ok(id) }
    }
}

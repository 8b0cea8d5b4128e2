//! References to Java objects: borrowed, owned by the call, and owned for good.

use std::ops::Deref;
use std::ptr::null_mut;

use jni::sys::jobject;

use super::{Class, Env, Failure, Result, Throwable, call};

/// A reference that someone else owns. It may be null.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Object(pub(super) jobject);

impl Object {
    pub const NULL: Object = Object(null_mut());

    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    #[inline(always)]
    pub fn non_null(self) -> Option<Self> {
        if self.is_null() { None } else { Some(self) }
    }
}

impl Default for Object {
    fn default() -> Self {
        Self::NULL
    }
}

/// A local reference, deleted when dropped so that loops do not pile them up. It may be null.
pub struct Local {
    env: Env,
    object: Object,
}

impl Local {
    /// Leaves the reference to the JVM, which deletes it when the native method returns.
    #[inline]
    pub fn into_result(self) -> Object {
        std::mem::ManuallyDrop::new(self).object
    }
}

impl Deref for Local {
    type Target = Object;

    fn deref(&self) -> &Object {
        &self.object
    }
}

impl Drop for Local {
    fn drop(&mut self) {
        if !self.object.is_null() {
            call!(self.env, DeleteLocalRef, self.object.0);
        }
    }
}

/// A reference that keeps its object alive, on any thread. It may be null.
///
/// Dropping it on a thread that the JVM does not know leaks the object.
pub struct Global(Object);

// SAFETY: JNI lets every thread use a global reference.
unsafe impl Send for Global {}
// SAFETY: as above.
unsafe impl Sync for Global {}

impl Deref for Global {
    type Target = Object;

    fn deref(&self) -> &Object {
        &self.0
    }
}

impl Drop for Global {
    fn drop(&mut self) {
        if let Some(env) = Env::current().filter(|_| !self.is_null()) {
            call!(env, DeleteGlobalRef, self.0.0);
        }
    }
}

impl Env {
    pub(super) fn own(self, object: jobject) -> Local {
        Local { env: self, object: Object(object) }
    }

    /// Takes what a JNI function has just made. Null means that it threw.
    pub(super) fn own_new(self, object: jobject) -> Result<Local> {
        if object.is_null() { Err(Failure::pending()) } else { Ok(self.own(object)) }
    }

    pub fn null(self) -> Local {
        self.own(null_mut())
    }

    pub fn local(self, object: Object) -> Local {
        self.own(call!(self, NewLocalRef, object.0))
    }

    pub fn global(self, object: Object) -> Result<Global> {
        let global = Global(Object(call!(self, NewGlobalRef, object.0)));
        if global.is_null() && !object.is_null() {
            return Err(Throwable::OutOfMemory.with("No room for a JNI global reference"));
        }
        Ok(global)
    }

    /// Whether `object`, which is not null, is an instance of `class`.
    #[inline]
    pub fn is_instance(self, object: Object, class: &Class) -> Result<bool> {
        let class = class.get(self)?;
        Ok(call!(self, IsInstanceOf, object.0, class.0))
    }
}

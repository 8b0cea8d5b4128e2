//! A library's one log callback.

use std::ffi::c_char;
use std::marker::PhantomData;
use std::sync::Arc;

use jcuda_base::callback::table::{self, Hold};
use jcuda_base::callback::{Callback, Code, Interface};
use jcuda_base::cuda::queries::text_at;
use jcuda_base::declare::{Direction, Form, Shape};
use jcuda_base::jvm::{Env, Object, Result, native_thread};
use jcuda_base::marshal::{Arg, At};
use parking_lot::Mutex;

pub struct Logger(Mutex<Option<Hold>>);

impl Logger {
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// Follows a call that has set or cleared the library's callback, and passes its status on.
    pub fn set<I: Interface>(&self, at: At, code: &Option<Code<I>>, status: i32) -> Result<i32> {
        if status == 0 {
            let hold = code.as_ref().map(|code| code.about(Object::NULL).register(at, Object::NULL)).transpose()?;
            self.replace(hold);
        }
        Ok(status)
    }

    /// As `set`, for a callback that the row has registered itself, with user data.
    pub fn replace(&self, hold: Option<Hold>) {
        let _replaced = std::mem::replace(&mut *self.0.lock(), hold);
    }

    /// For the function that the library gets. `run` calls Java, unless the callback has been cleared meanwhile.
    pub fn with(&self, run: impl FnOnce(Env, &Callback) -> Result<()> + Send) {
        native_thread::call_java(|env| self.callback().map_or(Ok(()), |callback| run(env, &callback)));
    }

    /// All of that function, for the libraries whose callback gets a level, a function's name and a message.
    ///
    /// # Safety
    /// Each text is null or ends with a NUL.
    pub unsafe fn pass_on(&self, level: i32, function: *const c_char, message: *const c_char) {
        // SAFETY: the caller's promise.
        let [function, message] = [function, message].map(|text| unsafe { text_at(text) }.unwrap_or_default());
        self.with(|env, callback| {
            let (function, message) = (env.new_string(&function)?, env.new_string(&message)?);
            callback.call(env, &[level.into(), (*function).into(), (*message).into()])
        });
    }

    /// Gives Java the callback that it has set, or null.
    pub fn get<I>(&self, at: At, into: &CurrentLogger<I>) -> Result<i32> {
        let callback = self.callback();
        at.env().set_element(into.0, 0, callback.as_ref().map_or(Object::NULL, |callback| *callback.code)).map(|()| 0)
    }

    pub fn callback(&self) -> Option<Arc<Callback>> {
        let id = self.0.lock().as_ref().map(Hold::id);
        table::find(id?)
    }
}

/// An array of `I`, for [`Logger::get`] to fill.
pub struct CurrentLogger<I>(Object, PhantomData<I>);

impl<I: Interface> Arg for CurrentLogger<I> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Buffer, I::TYPE, Direction::Out);

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(at.non_null(java)?, PhantomData))
    }

    fn pass(&mut self) -> usize {
        0
    }
}

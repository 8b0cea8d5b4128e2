//! Java objects that CUDA calls back. docs/callbacks.md has the rules.
//!
//! A row has a [`Code`] and a [`UserData`]. CUDA gets a function of `entry` for the one, and an id for the other.

pub mod entry;
pub mod table;

use std::marker::PhantomData;
use std::sync::OnceLock;

use table::{Due, Hold};

pub use crate::interfaces;

use crate::cuda::graph_queries;
use crate::cuda::lifetime::Key;
use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Argument, Env, Global, Method, Object, Result, native_thread};
use crate::marshal::{Arg, At, Bounded, Datum, New, OrderedIn, Row, custom};

/// A Java interface with the one method `call`.
pub trait Interface: Datum<C = usize> {
    const CALL: &'static Method;
    /// The function that CUDA gets.
    const ENTRY: *const ();
}

/// Declares [`Interface`]s: the Java class, the C type, the signature of `call`, and the function that CUDA gets.
#[macro_export]
macro_rules! interfaces {
    ($($(#[doc = $doc:literal])+ $name:ident: $java:literal, $c:literal, $signature:literal => $entry:expr;)+) => {$(
        $crate::marshal::custom! { $(#[doc = $doc])+ pub $name: $java, $c; }

        const _: () = {
            static JAVA: $crate::jvm::Class = $crate::jvm::Class::new($java);
            static CALL: $crate::jvm::Method = $crate::jvm::Method::new(&JAVA, c"call", $signature);

            impl $crate::callback::Interface for $name {
                const CALL: &'static $crate::jvm::Method = &CALL;
                const ENTRY: *const () = $entry as *const ();
            }
        };
    )+};
}

custom! {
    /// Any Java object, for C's `void*`.
    pub AnyObject: "java/lang/Object", "void*";
}

/// All that a run needs.
pub struct Callback {
    pub code: Global,
    pub user_data: Global,
    /// The program's own object for the stream or the handle that the callback is about.
    subject: Global,
    heritage: native_thread::Heritage,
    pub method: &'static Method,
    origin: &'static Row,
    /// The user object through which graphs hold it.
    pub user_object: OnceLock<usize>,
}

impl Callback {
    pub fn call(&self, env: Env, arguments: &[Argument]) -> Result<()> {
        self.heritage.run(env, || env.invoke(*self.code, self.method, arguments))
    }
}

/// A callback before it has its user data.
pub struct Draft {
    code: Object,
    subject: Object,
    method: &'static Method,
    /// The stream, if the callback is queued on one.
    stream: Option<usize>,
}

impl Draft {
    pub fn register(&self, at: At, user_data: Object) -> Result<Hold> {
        let env = at.env();
        self.method.prepare(env)?;
        native_thread::prepare();
        Ok(Hold::new(Callback {
            code: env.global(self.code)?,
            user_data: env.global(user_data)?,
            subject: env.global(self.subject)?,
            heritage: native_thread::Heritage::of_this_thread(env)?,
            method: self.method,
            origin: at.call.row,
            user_object: OnceLock::new(),
        }))
    }
}

/// An object that implements `I`.
pub struct Code<I>(Object, PhantomData<I>);

impl<I: Interface> Code<I> {
    /// For a callback that runs until its registration ends. It gets `subject` back, if `I` has such a parameter.
    pub fn about(&self, subject: Object) -> Draft {
        Draft { code: self.0, subject, method: I::CALL, stream: None }
    }

    /// For a callback that runs in stream order.
    pub fn queued_on<H: Datum>(&self, stream: &CallbackStream<H>) -> Draft {
        Draft { stream: Some(stream.value), ..self.about(stream.java) }
    }
}

impl<I: Interface> Arg for Code<I> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Value, I::TYPE, Direction::In);

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(at.non_null(java)?, PhantomData))
    }

    fn pass(&mut self) -> usize {
        I::ENTRY as usize
    }
}

/// As [`OrderedIn`], keeping the Java object for a callback.
pub struct CallbackStream<H> {
    value: usize,
    java: Object,
    class: PhantomData<H>,
}

impl<H: Datum<C = usize>> Arg for CallbackStream<H> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = OrderedIn::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { value: OrderedIn::<H>::read(at, java)?.pass(), java, class: PhantomData })
    }

    fn pass(&mut self) -> usize {
        self.value
    }
}

/// The object that a callback gets. The square brackets give the [`Draft`]. If the call fails, both are released.
pub struct UserData {
    java: Object,
    hold: Option<Hold>,
    fate: Option<Fate>,
}

/// What becomes of a queued callback.
enum Fate {
    RunsOnce { due: Due, context: Option<Key> },
    CapturedInto(usize),
}

impl UserData {
    /// For a callback that is not queued: the row's body says how long it lasts.
    pub fn keep(&mut self) -> Hold {
        self.hold.take().expect("the bound has registered the callback")
    }

    /// Follows a call that registers a listener, which lasts as long as its `handle`. It passes the status on.
    pub fn registered<H: Datum<C = usize>>(&mut self, status: i32, handle: Option<&New<H>>) -> i32 {
        if status == 0 {
            self.keep().last_as_long_as(handle.map(|handle| handle.handle().key()));
        }
        status
    }
}

impl Arg for UserData {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape::new(Form::Value, AnyObject::TYPE, Direction::In).nullable();

    fn read(_: At, java: Object) -> Result<Self> {
        Ok(Self { java, hold: None, fate: None })
    }

    fn pass(&mut self) -> usize {
        self.hold.as_ref().map_or(0, Hold::id)
    }

    fn write_back(&mut self, _: At, succeeded: bool) -> Result<()> {
        match self.fate.take().filter(|_| succeeded) {
            // The runtime may have made its context in this very call.
            Some(Fate::RunsOnce { due, context }) => due.confirm(context.or_else(Key::current_context)),
            Some(Fate::CapturedInto(graph)) => self.keep().give_to_graph(Some(graph)),
            None => {}
        }
        Ok(())
    }
}

impl Bounded<Draft> for UserData {
    fn bound(&mut self, at: At, draft: Draft) -> Result<()> {
        let hold = self.hold.insert(draft.register(at, self.java)?);
        self.fate = draft.stream.map(|stream| match graph_queries::captured_by(stream) {
            Some(graph) => Fate::CapturedInto(graph),
            None => Fate::RunsOnce { due: hold.expect_run(), context: Key::context_of(stream) },
        });
        Ok(())
    }
}

//! Objects by value, and the handles that a call creates or destroys.

use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::stamp::Stamp;
use super::{Arg, Artifact, At, Bounded, Datum, Glance, Out, Room, convert, object, plain};
use crate::cuda::lifetime::{self, Ending, Key};
use crate::cuda::signature;
use crate::declare::{Direction, Form, HandleClass, HandleMark, Shape, Type};
use crate::jvm::{Env, Failure, Object, Result};

/// A handle, an address or a struct, passed by value.
pub struct Value<T: Datum>(pub T::C);

/// A handle that is used as it is.
pub type Handle<H> = Value<H>;

impl<T: Datum> Clone for Value<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Datum> Copy for Value<T> {}

impl<T: Datum> Arg for Value<T> {
    type Java = Object;
    type C = T::C;
    const SHAPE: Shape = Shape::new(Form::Value, T::TYPE, Direction::In);
    const GLANCE: Glance = if matches!(T::TYPE, Type::Handle(_)) { Glance::IfUnbounded } else { Glance::Never };

    #[inline(always)]
    fn glance(env: Env, java: Object, _: &mut Room) -> Option<T::C> {
        let Type::Handle(class) = T::TYPE else { return None };
        let value = plain::live_handle(env, class, java)?.get();
        // SAFETY: a handle is the low bytes of its word.
        Some(unsafe { (&raw const value).cast::<T::C>().read_unaligned() })
    }

    #[inline(always)]
    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(convert::argument_to_c::<T>(at, java)?))
    }

    #[inline]
    fn pass(&mut self) -> T::C {
        self.0
    }
}

const fn class_of<H: Datum>() -> &'static HandleClass {
    const { H::TYPE.handle_class() }
}

impl<H: Datum<C = usize>> Handle<H> {
    pub fn key(self) -> Key {
        Key::of(class_of::<H>().kind, self.0)
    }
}

/// The stream that a function works in. The call's other arguments learn from it that the call is asynchronous.
pub struct OrderedIn<H: Datum>(pub Handle<H>);

impl<H: Datum<C = usize>> Arg for OrderedIn<H> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Handle::<H>::SHAPE.nullable().with_note("Null means the default stream.");

    #[inline]
    fn read(at: At, java: Object) -> Result<Self> {
        let stream = Option::<Handle<H>>::read(at, java)?.pass();
        at.call.stream.set(Some(stream));
        Ok(Self(Value(stream)))
    }

    #[inline]
    fn pass(&mut self) -> usize {
        self.0.0
    }
}

/// An output that receives a handle whose life starts here. It ends with the handle in square brackets, if any.
pub struct New<H: Datum> {
    pub out: Out<H>,
    owner: Option<Key>,
    also_ends_with_context: bool,
}

/// An owner of something that the current context owns too. It ends with whichever ends first.
pub struct AndContext<Owner: Datum>(pub Handle<Owner>);

impl<H: Datum<C = usize>> New<H> {
    /// The handle that CUDA has made.
    pub fn handle(&self) -> Handle<H> {
        Value(self.out.value)
    }

    /// For an owner that only the row's body knows.
    pub fn ends_with(&mut self, owner: Option<Key>) {
        self.owner = owner;
    }
}

impl<H: Datum<C = usize>> Arg for New<H> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Out::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { out: Out::read(at, java)?, owner: None, also_ends_with_context: false })
    }

    fn pass(&mut self) -> *mut usize {
        self.out.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        let (java, value) = (self.out.java, self.out.value);
        if succeeded {
            record(at, class_of::<H>(), java, value, self.owner, self.also_ends_with_context)
        } else {
            Ok(())
        }
    }
}

#[inline(never)]
fn record(
    at: At,
    class: &'static HandleClass,
    java: Object,
    value: usize,
    owner: Option<Key>,
    also_ends_with_context: bool,
) -> Result<()> {
    if value == 0 {
        return object::store_handle(at, class, java, value);
    }
    // Another library may have ended the kernels whose addresses this one's will have.
    if class.kind.is(HandleMark::HoldsKernels) {
        signature::forget_signatures();
    }
    let key = Key::of(class.kind, value);
    let generation = match owner {
        None => lifetime::create(key, class.kind.is(HandleMark::InContext)),
        Some(owner) if also_ends_with_context => lifetime::begin_in_context(key, owner),
        Some(_) => lifetime::begin(key, owner),
    };
    if at.call.has_loans() {
        lifetime::attach(key, Arc::new(at.call.loans().take()));
    }
    if at.call.row.api.artifact == Artifact::Libraries && class.kind.is(HandleMark::InContext) {
        UNDESTROYED.lock().insert(key);
    }
    object::set_value(at.env(), java, value, Stamp::new(value, generation))
}

/// The handles of NVIDIA's libraries that end with a context, until the program destroys them. It may do that after the
/// context has ended, although any other use would crash the library.
static UNDESTROYED: Mutex<FxHashSet<Key>> = Mutex::new(FxHashSet::with_hasher(FxBuildHasher));

/// Turns the refusal of such a handle into success, once. The library is not called: the device memory that it would
/// free has gone, and the addresses may be in use again.
#[cold]
fn forgive_if_undestroyed(at: At, class: &HandleClass, java: Object, refusal: Failure) -> Failure {
    let value = (!java.is_null()).then(|| object::native_pointer(at.env(), java).ok()).flatten();
    let key = value.map(|value| Key::of(class.kind, value)).filter(|key| lifetime::has_ended(*key));
    if key.is_some_and(|key| UNDESTROYED.lock().remove(&key)) { Failure::status(0) } else { refusal }
}

impl<H: Datum, Owner: Datum<C = usize>> Bounded<Handle<Owner>> for New<H> {
    fn bound(&mut self, _: At, owner: Handle<Owner>) -> Result<()> {
        self.owner = Some(owner.key());
        Ok(())
    }
}

impl<H: Datum, Owner: Datum<C = usize>> Bounded<AndContext<Owner>> for New<H> {
    fn bound(&mut self, at: At, AndContext(owner): AndContext<Owner>) -> Result<()> {
        self.also_ends_with_context = true;
        self.bound(at, owner)
    }
}

/// A handle whose life ends here, with all that belongs to it. Its object keeps its value.
pub struct Destroyed<H: Datum> {
    pub handle: Handle<H>,
    pub(super) java: Object,
    pub(super) ending: Option<Ending>,
}

impl<H: Datum> Destroyed<H> {
    /// Nothing for an empty handle.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }
}

impl<H: Datum<C = usize>> Arg for Destroyed<H> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Handle::<H>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        let handle = Handle::<H>::read(at, java)
            .map_err(|refusal| forgive_if_undestroyed(at, class_of::<H>(), java, refusal))?;
        Ok(Self { handle, java, ending: start_ending(at, class_of::<H>(), handle.0)? })
    }

    fn pass(&mut self) -> usize {
        self.handle.0
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if succeeded { confirm_ending(at, &mut self.ending, self.java, self.handle.0) } else { Ok(()) }
    }
}

#[inline(never)]
fn start_ending(at: At, class: &HandleClass, value: usize) -> Result<Option<Ending>> {
    let ending = (value != 0).then(|| Ending::start(Key::of(class.kind, value)));
    if ending.as_ref().is_some_and(Ending::is_repeat) {
        // Another thread got here first.
        return Err(object::ended(at, class));
    }
    if class.kind.is(HandleMark::HoldsKernels) {
        signature::forget_signatures();
    }
    if at.call.row.api.artifact == Artifact::Libraries {
        UNDESTROYED.lock().remove(&Key::of(class.kind, value));
    }
    Ok(ending)
}

#[inline(never)]
fn confirm_ending(at: At, ending: &mut Option<Ending>, java: Object, value: usize) -> Result<()> {
    let Some(ending) = ending.take() else { return Ok(()) };
    // From now on, another library's handle is refused too.
    let stamp = Stamp::new(value, ending.generation());
    ending.confirm();
    stamp.store(at.env(), java)
}

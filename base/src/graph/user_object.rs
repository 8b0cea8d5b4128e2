//! The program's user objects. CUDA frees one that is released too often, so its references are counted here too.

use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::callback::table::{self, Id};
use crate::callback::{Code, Draft, Interface, UserData, entry};
use crate::cuda::constants::{CU_GRAPH_USER_OBJECT_MOVE, CUDA_SUCCESS};
use crate::cuda::lifetime::{Ending, Key};
use crate::declare::Refusal;
use crate::declare::Shape;
use crate::jvm::{Object, Result, native_thread};
use crate::marshal::{Arg, At, Call};

static OBJECTS: Mutex<FxHashMap<usize, Counted>> = Mutex::new(FxHashMap::with_hasher(FxBuildHasher));

struct Counted {
    /// Tells it from a later object at the same address.
    destructor: Id,
    /// The references that the program holds, as opposed to graphs.
    references: u64,
    was_in_graph: bool,
}

/// The code that a user object runs at its end.
pub struct Destructor<I>(Code<I>);

impl<I: Interface> Destructor<I> {
    pub fn draft(&self) -> Draft {
        self.0.about(Object::NULL)
    }
}

impl<I: Interface> Arg for Destructor<I> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Code::<I>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        Code::read(at, java).map(Self)
    }

    fn pass(&mut self) -> usize {
        destroy as *const () as usize
    }
}

extern "system" fn destroy(id: Id) {
    native_thread::call_java(|_| {
        let object = table::find(id).and_then(|callback| callback.user_object.get().copied());
        let mut objects = OBJECTS.lock();
        if let Some(object) = object.filter(|object| objects.get(object).is_some_and(|known| known.destructor == id)) {
            objects.remove(&object);
            Ending::start(Key::user_object(object)).confirm();
        }
        Ok(())
    });
    entry::host_function(id);
    entry::release(id);
}

/// Follows a call that creates an object, and passes its status on.
pub fn created(object: usize, data: &mut UserData, references: u32, status: i32) -> i32 {
    if status == CUDA_SUCCESS {
        let destructor = data.keep().into_id();
        table::find(destructor).map(|callback| callback.user_object.set(object));
        OBJECTS.lock().insert(object, Counted { destructor, references: references.into(), was_in_graph: false });
    }
    status
}

/// Follows a call that gives the program more references, and passes its status on.
pub fn retained(object: usize, count: u32, status: i32) -> i32 {
    if let Some(known) = OBJECTS.lock().get_mut(&object).filter(|_| status == CUDA_SUCCESS) {
        known.references += u64::from(count);
    }
    status
}

/// Runs a call that gives up `count` of the program's references.
pub fn release(call: &Call, object: usize, count: u32, forward: impl FnOnce() -> i32) -> Result<i32> {
    let ending = take(call.at(&"count"), object, count)?.then(|| Ending::start(Key::user_object(object)));
    let status = forward();
    if status != CUDA_SUCCESS {
        retained(object, count, CUDA_SUCCESS);
    } else if let Some(ending) = ending {
        ending.confirm();
    }
    Ok(status)
}

/// Runs a call that gives a graph `count` references, which with `flags` may be the program's.
pub fn share(call: &Call, object: usize, count: u32, flags: i32, forward: impl FnOnce() -> i32) -> Result<i32> {
    if let Some(known) = OBJECTS.lock().get_mut(&object) {
        known.was_in_graph = true;
    }
    if flags & CU_GRAPH_USER_OBJECT_MOVE == 0 { Ok(forward()) } else { release(call, object, count, forward) }
}

/// Takes references from the program, and returns whether they were surely the last.
fn take(at: At, object: usize, count: u32) -> Result<bool> {
    let mut objects = OBJECTS.lock();
    let Some(known) = objects.get_mut(&object) else { return Ok(false) };
    let held = known.references;
    let Some(left) = held.checked_sub(count.into()) else {
        drop(objects);
        let problem = format_args!("is {}, but the program holds {held} references to the object.", count as i32);
        return Err(at.refuse(Refusal::InvalidValue, problem));
    };
    known.references = left;
    Ok(left == 0 && !known.was_in_graph)
}

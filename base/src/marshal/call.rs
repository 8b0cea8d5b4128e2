//! What the arguments of one call share, and how its result goes back to Java.

use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::c_void;
use std::fmt::Display;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::ptr::NonNull;

use log::Level;
use smallvec::SmallVec;

use super::diagnosis::{self, Origin};
use super::loan::Loans;
use super::{Api, Datum, Plain, Scratch, convert};
use crate::cuda::lifetime::Key;
use crate::cuda::queries;
use crate::declare::{Refusal, Type};
use crate::hot;
use crate::jvm::{CurrentThread, Env, Failure, Object, Result, Throwable};
use crate::loader::{Symbol, Unavailable};

/// All that the shipped library knows of a function.
pub struct Row {
    pub api: &'static Api,
    /// The name that Java programs know it by.
    pub name: &'static str,
    pub symbol: Symbol,
    /// For a member of a family, the `Arg::ELEMENT_SIZE` of each parameter.
    pub element_sizes: [u8; 24],
}

impl Row {
    /// Hides which row this is from the compiler, which would make a copy of a family's code for each member.
    /// `black_box` would do, but takes a stack frame.
    #[inline(always)]
    pub fn opaque(&'static self) -> &'static Self {
        let mut address = std::ptr::from_ref(self).expose_provenance();
        // SAFETY: there is no instruction, so the address stays this row's.
        unsafe {
            std::arch::asm!("/* {0} */", inout(reg) address, options(pure, nomem, nostack, preserves_flags));
            &*std::ptr::with_exposed_provenance(address)
        }
    }
}

/// One call of one function.
pub struct Call {
    pub env: Env,
    pub row: &'static Row,
    /// The stream that the work is queued on, if the function is asynchronous.
    pub stream: Cell<Option<usize>>,
    /// The kernel whose parameters the call passes.
    pub kernel: Cell<Option<usize>>,
    /// Whether CUDA will use the call's host addresses after it returns.
    pub keeps_addresses: Cell<bool>,
    /// Whether the library's handle says that the call's scalars lie on the device.
    pub scalars_on_device: Cell<bool>,
    /// The object whose references the call's outputs recall.
    pub(super) holder: Cell<Option<Key>>,
    /// Whether the call may return before it has touched pageable memory. Most copies may not.
    pub touches_later: Cell<bool>,
    first_context: Cell<Option<Key>>,
    collected: OnceCell<Collected>,
}

/// What few calls have, and the others neither set up nor drop.
#[derive(Default)]
struct Collected {
    further_contexts: RefCell<Vec<Key>>,
    loans: Loans,
    /// What structs and lists point to.
    scratch: RefCell<Vec<Scratch>>,
}

/// The name of a parameter or a field. The second reference makes it one word.
pub type Name = &'static &'static str;

/// One parameter of a call: whom to blame for a bad argument. It fits into two registers.
#[derive(Clone, Copy)]
pub struct At<'c> {
    pub call: &'c Call,
    pub name: Name,
}

impl Call {
    /// Runs a native method, in its own frame: after NVIDIA's deep calls, the processor mispredicts each return.
    #[inline(always)]
    pub fn run<R: Return>(env: Env, row: &'static Row, body: impl FnOnce(&Call) -> Result<R::C>) -> R::Java {
        let mut call = ManuallyDrop::new(Self::new(env, row));
        let result = Failure::catching(
            #[inline(always)]
            || {
                call.trace();
                body(&call)
            },
        );
        // SAFETY: this is the call's last use.
        unsafe { Self::end::<R>(&mut call, result) }
    }

    #[hot]
    fn new(env: Env, row: &'static Row) -> Self {
        Self {
            env,
            row,
            stream: Cell::new(None),
            kernel: Cell::new(None),
            keeps_addresses: Cell::new(false),
            scalars_on_device: Cell::new(false),
            holder: Cell::new(None),
            touches_later: Cell::new(false),
            first_context: Cell::new(None),
            collected: OnceCell::new(),
        }
    }

    /// All rows with one result type share this code, which keeps each of them small. So does its not unwinding.
    ///
    /// # Safety
    /// It drops `call`.
    #[hot]
    #[allow(improper_ctypes_definitions)]
    unsafe extern "C" fn end<R: Return>(call: &mut ManuallyDrop<Self>, result: Result<R::C>) -> R::Java {
        let java = call.env.guard(|| R::finish(call, result));
        // The compiler would call a function to find that there is nothing to drop.
        if call.collected.get().is_some() {
            // SAFETY: the caller's promise.
            unsafe { ManuallyDrop::drop(call) };
        }
        java
    }

    #[inline]
    pub fn at(&self, name: Name) -> At<'_> {
        At { call: self, name }
    }

    #[hot]
    fn trace(&self) {
        #[cold]
        #[inline(never)]
        fn announce(call: &Call) {
            call.log(Level::Trace, &format_args!("Executing {}", call.row.name));
        }
        if self.row.api.threshold.allows(Level::Trace) {
            announce(self);
        }
    }

    #[cold]
    pub fn log(&self, level: Level, message: &dyn Display) {
        if self.row.api.threshold.allows(level) {
            log::log!(level, "{message}");
        }
    }

    #[inline]
    fn collected(&self) -> &Collected {
        self.collected.get_or_init(Collected::default)
    }

    /// Notes a context that the arguments name.
    #[inline]
    pub fn note_context(&self, context: Key) {
        match self.first_context.get() {
            None => self.first_context.set(Some(context)),
            Some(_) => self.collected().further_contexts.borrow_mut().push(context),
        }
    }

    pub fn contexts(&self) -> SmallVec<[Key; 1]> {
        let further = self.collected.get().map(|collected| collected.further_contexts.borrow());
        self.first_context.get().into_iter().chain(further.iter().flat_map(|all| all.iter().copied())).collect()
    }

    pub fn loans(&self) -> &Loans {
        &self.collected().loans
    }

    #[inline]
    pub fn has_loans(&self) -> bool {
        self.collected.get().is_some_and(|collected| !collected.loans.is_empty())
    }

    /// Keeps `scratch` until the call ends, and returns its address.
    pub fn hold(&self, scratch: Scratch) -> *mut u8 {
        let address = scratch.address();
        self.collected().scratch.borrow_mut().push(scratch);
        address
    }

    /// The address of the row's symbol.
    #[hot]
    pub fn resolve(&self) -> Result<NonNull<c_void>> {
        self.row.symbol.known().map_or_else(|| self.look_up(), Ok)
    }

    pub fn require_library(&self) -> Result<()> {
        self.row.api.binding.library.open().map(drop).map_err(|why| Throwable::UnsatisfiedLink.with(why))
    }

    #[cold]
    fn look_up(&self) -> Result<NonNull<c_void>> {
        let Row { api, name, symbol, .. } = self.row;
        symbol.get(api.binding.library).map_err(|unavailable| match unavailable {
            Unavailable::Library(explanation) => Throwable::UnsatisfiedLink.with(explanation),
            Unavailable::Symbol { first_time } => {
                let stand_in = api.binding.library.stand_in(&CurrentThread).ok().flatten();
                let library = if stand_in.is_some() { "The CPU device" } else { "The CUDA library in use" };
                let reason = format!("{library} has no {}.", symbol.name().to_string_lossy());
                if first_time {
                    self.log(Level::Warn, &format_args!("{name} is not supported. {reason}"));
                }
                self.refuse(api.binding.library.unavailable, reason)
            }
        })
    }

    /// Ends the call with one of its API's own statuses. If that becomes an exception, it shows the `reason`.
    #[cold]
    pub fn refuse(&self, status: i32, reason: String) -> Failure {
        self.log(Level::Info, &format_args!("{} is refused. {reason}", self.row.name));
        diagnosis::note(self.row, Some(status), reason, Origin::Binding);
        Failure::status(status)
    }

    /// Adds `detail` to the exception that `status` is about to become, if it does.
    #[cold]
    pub fn explain(&self, status: i32, detail: String) {
        diagnosis::note(self.row, Some(status), detail, Origin::Library);
    }

    /// As `explain`, whatever status the call has failed with.
    #[cold]
    pub fn explain_any(&self, detail: String) {
        diagnosis::note(self.row, None, detail, Origin::Library);
    }

    #[cold]
    pub fn unsupported(&self, advice: &str) -> Failure {
        Throwable::Unsupported.with(format!("{} is not supported. {advice}", self.row.name))
    }

    /// Gives a thread that has no context the one that the API would choose, if it would.
    pub fn enter_context(&self) {
        if queries::current_context().is_none() {
            (self.row.api.binding.enter_context)();
        }
    }
}

impl At<'_> {
    #[inline]
    pub fn env(self) -> Env {
        self.call.env
    }

    #[inline(always)]
    pub fn non_null(self, object: Object) -> Result<Object> {
        if object.is_null() { Err(self.null()) } else { Ok(object) }
    }

    #[cold]
    pub fn null(self) -> Failure {
        self.fail(Throwable::NullPointer, &"is null")
    }

    /// An `IllegalArgumentException`. `problem` continues a sentence that starts with the parameter.
    #[cold]
    pub fn illegal(self, problem: impl Display) -> Failure {
        Throwable::IllegalArgument.with(self.sentence(&problem))
    }

    /// As `illegal`, for a mistake that the API has a status for.
    #[cold]
    pub fn refuse(self, refusal: Refusal, problem: impl Display) -> Failure {
        self.call.refuse((self.call.row.api.binding.status_of)(refusal), self.sentence(&problem))
    }

    fn sentence(self, problem: &dyn Display) -> String {
        format!("Parameter '{}' of {} {problem}", self.name, self.call.row.name)
    }

    /// An exception in the form of JCuda's own for null.
    #[cold]
    pub fn fail(self, throwable: Throwable, problem: &dyn Display) -> Failure {
        throwable.with(format!("Parameter '{}' {problem} for {}", self.name, self.call.row.name))
    }
}

/// The result type of a row.
pub trait Return {
    type Java: Default;
    type C: Plain;
    const TYPE: Option<&'static Type>;

    fn succeeded(result: &Self::C) -> bool;
    fn finish(call: &Call, result: Result<Self::C>) -> Result<Self::Java>;
}

/// Zero for success, or an error code.
pub enum Status {}

impl Return for Status {
    type Java = i32;
    type C = i32;
    const TYPE: Option<&'static Type> = None;

    #[inline]
    fn succeeded(status: &i32) -> bool {
        *status == 0
    }

    #[inline(always)]
    fn finish(call: &Call, result: Result<i32>) -> Result<i32> {
        match result {
            Ok(0) if call.collected.get().is_none() => Ok(0),
            unusual => Self::finish_unusual(call, unusual),
        }
    }
}

impl Status {
    #[cold]
    #[inline(never)]
    fn finish_unusual(call: &Call, result: Result<i32>) -> Result<i32> {
        if matches!(result, Ok(0)) {
            return if call.has_loans() { call.settle_loans().map(|()| 0) } else { Ok(0) };
        }
        Ok(call.row.failed(result.or_else(Failure::into_status)?))
    }
}

/// A string or a struct, returned as a new object.
pub struct Returned<T>(PhantomData<T>);

impl<T: Datum> Return for Returned<T> {
    type Java = Object;
    type C = T::C;
    const TYPE: Option<&'static Type> = Some(T::TYPE);

    fn succeeded(_: &T::C) -> bool {
        true
    }

    fn finish(call: &Call, result: Result<T::C>) -> Result<Object> {
        Ok(convert::to_new::<T>(call.at(&"result"), &result?)?.into_result())
    }
}

/// A number that is no status.
pub struct Number<T>(PhantomData<T>);

impl<T: Datum<C = T> + Plain + Default> Return for Number<T> {
    type Java = T;
    type C = T;
    const TYPE: Option<&'static Type> = Some(T::TYPE);

    fn succeeded(_: &T) -> bool {
        true
    }

    /// With no status to return, a refusal is thrown.
    fn finish(call: &Call, result: Result<T>) -> Result<T> {
        let Err(failure) = result else { return result };
        let status = failure.into_status()?;
        Err(Throwable::IllegalState.with(diagnosis::explain(call.row.api, call.row.name, status)))
    }
}

/// No result.
pub type Nothing = Number<()>;

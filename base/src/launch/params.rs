//! `kernelParams`: one pointer for each parameter, to its value.

use std::fmt::Display;

use log::Level;

use super::packer;
use super::storage::{ArgumentStorage, Source};
use crate::cuda::constants::CUDA_ERROR_INVALID_VALUE;
use crate::cuda::kinds;
use crate::cuda::queries::{Residence, StreamContext, current_context, kernel_name, residence};
use crate::cuda::signature::{self, Signature, fits_padded, forget_signatures, may_be_data};
use crate::declare::Refusal;
use crate::declare::{Direction, Form, Shape};
use crate::jvm::{Failure, Object, Primitive, Result};
use crate::marshal::memory::{SLOT, Slot, Store};
use crate::marshal::{Arg, At, Bounded, CUdeviceptr, Call, Datum, Handle, List, Memory, PointerToPointers, convert};

/// The most bytes that a kernel's parameters can have.
const PARAMETER_LIMIT: usize = 32764;

/// A kernel's arguments, copied out of the Java heap. The square brackets give the kernel. It may be null.
pub struct KernelParams {
    java: Object,
    /// What CUDA gets, if the program has built the list itself in native memory.
    native_list: Option<usize>,
    /// Whether the list is not an array of pointers.
    is_programs_own: bool,
    storage: ArgumentStorage,
}

/// One parameter of one kernel, for messages.
struct Place<'a> {
    at: At<'a>,
    kernel: usize,
    index: usize,
}

impl Place<'_> {
    #[cold]
    fn describe(&self, problem: impl Display) -> String {
        format!("is wrong for kernel '{}': parameter {} {problem}", kernel_name(self.kernel), self.index)
    }

    fn illegal(&self, problem: impl Display) -> Failure {
        self.at.illegal(self.describe(problem))
    }

    #[cold]
    fn warn_once(&self, signature: &Signature, problem: impl Display) {
        if signature.should_warn() {
            let (function, problem) = (self.at.call.row.name, self.describe(problem));
            self.at.call.log(Level::Warn, &format_args!("An argument of {function} {problem}."));
        }
    }

    fn not_wrapped(&self, what: &str) -> Failure {
        self.illegal(format_args!("is {what}, where a pointer to its value must be. Wrap it in Pointer.to(...)"))
    }
}

impl KernelParams {
    /// The arguments in a struct's field, for the `CUfunction` or `CUkernel` in another.
    pub fn of(at: At, pointer: Object, kernel: usize) -> Result<Self> {
        let mut arguments = Self::read(at, pointer)?;
        arguments.load(at, kernel)?;
        Ok(arguments)
    }

    /// Loads the arguments of several launches, from the field that `at` names. `fields` finds a launch's kernel, and
    /// the C field to fill, which stays valid while the result lives.
    pub fn of_each<T: Datum>(
        at: At,
        launches: &mut List<T>,
        fields: impl Fn(&mut T::C) -> (usize, &mut usize),
    ) -> Result<Vec<Self>> {
        let (java, launches) = (launches.java, launches.elements());
        let load = |(index, launch)| {
            let element = at.env().element(java, index);
            let pointer = convert::member::<T>(at, at.non_null(*element)?, &[*at.name])?;
            Self::of(at, *pointer, fields(launch).0)
        };
        let mut all = launches.iter_mut().enumerate().map(load).collect::<Result<Vec<_>>>()?;
        for (launch, arguments) in launches.iter_mut().zip(&mut all) {
            *fields(launch).1 = arguments.pass() as usize;
        }
        Ok(all)
    }

    fn load(&mut self, at: At, kernel: usize) -> Result<()> {
        at.call.kernel.set(Some(kernel));
        if self.java.is_null() {
            return Ok(());
        }
        if self.load_packed(at, kernel)? {
            return Ok(());
        }
        let list = Memory::of(at.env(), self.java)?;
        self.is_programs_own = !matches!(list.store, Store::Table { .. });
        let mut attempt = |signature: &Signature| {
            if signature.needs_context {
                return Err(at.refuse(Refusal::InvalidContext, "cannot be checked while no context is current."));
            }
            self.storage.clear();
            self.load_list(at, &list, kernel, signature)
        };
        let given = match list.store {
            Store::Table { .. } => list.available(at)?.map_or(0, |bytes| bytes / SLOT),
            Store::Raw(_) => return attempt(Signature::unknown()),
            // A list of the program's own has no null entry at its end.
            _ => signature::ALL,
        };
        let outcome = Signature::with(kernel, given, |signature| {
            let outcome = (!signature.needs_context).then(|| attempt(signature));
            outcome.filter(|outcome| !(outcome.as_ref().is_err_and(Failure::is_thrown) && signature.is_stale(kernel)))
        });
        outcome.unwrap_or_else(|| {
            let _context = context_of_launch(at.call);
            forget_signatures();
            Signature::with(kernel, given, attempt)
        })
    }

    /// Fails if CUDA has refused these arguments as too few.
    #[cold]
    pub fn require_enough(&self, at: At) -> Result<()> {
        let Some(kernel) = at.call.kernel.get().filter(|_| !self.is_programs_own) else { return Ok(()) };
        let (given, _context) = (self.storage.sources.len(), context_of_launch(at.call));
        match signature::count_if_more(kernel, given) {
            // CUDA's own status stands, since the arguments may be in `extra`.
            Some(count) if self.java.is_null() => {
                let (kernel, list) = (kernel_name(kernel), at.name);
                let detail = format!("Kernel '{kernel}' takes {count} parameters, and '{list}' is null.");
                at.call.explain(CUDA_ERROR_INVALID_VALUE, detail);
                Ok(())
            }
            Some(count) => Err(too_few(at, kernel, count, given)),
            None => Ok(()),
        }
    }

    /// Takes plain arguments that suit the kernel, and returns whether they were such.
    #[inline]
    fn load_packed(&mut self, at: At, kernel: usize) -> Result<bool> {
        let Some(packed) = packer::pack(at.env(), self.java)? else { return Ok(false) };
        Ok(Signature::with(kernel, packed.count, |signature| {
            let Some(sizes) = signature.sizes.as_deref().filter(|_| packed.suit(signature)) else { return false };
            for (size, argument) in sizes.iter().zip(packed.iter()) {
                self.storage.sources.push(Source::Copied(self.storage.words.len()));
                self.storage.words.extend_from_slice(&argument.words[..size.div_ceil(SLOT)]);
            }
            true
        }))
    }

    fn load_list(&mut self, at: At, list: &Memory, kernel: usize, signature: &Signature) -> Result<()> {
        let sizes = signature.sizes.as_deref();
        let given = list.available(at)?.map(|bytes| bytes / SLOT);
        match (&list.store, list.address(), sizes.map(<[_]>::len)) {
            (_, _, Some(0)) | (_, Some(0), _) => {}
            (Store::Table { .. } | Store::Direct { .. } | Store::Block { .. }, _, Some(needed))
                if given < Some(needed) =>
            {
                return Err(too_few(at, kernel, needed, given.unwrap_or(0)));
            }
            (Store::Table { elements, .. }, _, needed) if list.offset % SLOT as isize == 0 => {
                for index in 0..needed.or(given).unwrap_or(0).min(PARAMETER_LIMIT) {
                    let element = at.env().element(**elements, list.offset as usize / SLOT + index);
                    let size = sizes.map(|sizes| sizes[index]);
                    let source = self.load_argument(&Place { at, kernel, index }, *element, size, signature)?;
                    self.storage.sources.push(source);
                }
            }
            (_, Some(address), _) if list.is_on_host() => self.native_list = Some(address),
            _ => return Err(at.illegal("must be Pointer.to(...) of one pointer for each parameter of the kernel")),
        }
        Ok(())
    }

    /// `size` is unknown on an old driver. Then nothing can be refused, since the argument may be a surplus one.
    #[inline]
    fn load_argument(
        &mut self,
        place: &Place,
        element: Object,
        size: Option<usize>,
        signature: &Signature,
    ) -> Result<Source> {
        let (at, env) = (place.at, place.at.env());
        let memory = match Slot::of(env, element)? {
            Slot::Pointer(memory) => memory,
            Slot::Value(_) if size.is_none() => return Ok(Source::Copied(self.storage.reserve(SLOT))),
            Slot::Value(_) => return Err(place.not_wrapped(if element.is_null() { "null" } else { "a handle" })),
        };
        let Some(available) = memory.available(at)? else {
            return raw_argument(place, &memory, element, size.is_some());
        };
        if let Some(size) = size.filter(|size| *size > available) {
            let problem = format_args!("needs {size} bytes, and {available} are given");
            if memory.address().is_some() || !fits_padded(size, available) {
                return Err(place.illegal(problem));
            }
            place.warn_once(signature, format_args!("{problem}. The rest are taken as zero"));
        }
        if size.is_some_and(|size| may_be_data(size, available))
            && matches!(&memory.store, Store::Heap(array) if array.element != Primitive::Long)
        {
            let advice = "If it is a pointer, copy the array to the device";
            place.warn_once(signature, format_args!("takes the first 8 of an array's {available} bytes. {advice}"));
        }
        let (offset, bytes) = (memory.offset as usize, available.min(size.unwrap_or(PARAMETER_LIMIT)));
        match &memory.store {
            Store::Heap(array) if bytes > 0 => {
                let start = self.storage.reserve(bytes);
                // SAFETY: that many bytes were just reserved.
                unsafe { array.read(offset, bytes, self.storage.words[start..].as_mut_ptr().cast()) };
                Ok(Source::Copied(start))
            }
            Store::Table { elements, .. } if bytes > 0 => self.load_addresses(place, **elements, offset, bytes),
            _ => Ok(memory.address().map_or_else(|| Source::Copied(self.storage.reserve(SLOT)), Source::At)),
        }
    }

    /// Copies `bytes` of the values in an array of pointers and handles.
    #[inline]
    fn load_addresses(&mut self, place: &Place, elements: Object, offset: usize, bytes: usize) -> Result<Source> {
        let (env, start) = (place.at.env(), self.storage.words.len());
        for index in offset / SLOT..(offset + bytes).div_ceil(SLOT) {
            let slot = Slot::of(env, *env.element(elements, index))?;
            if let Slot::Pointer(memory @ Memory { store: Store::Direct { .. }, .. }) = &slot {
                // On some systems a kernel can reach pageable memory.
                place.at.call.touches_later.set(true);
                memory.length(place.at).and_then(|_| memory.lend(place.at))?;
            }
            let value = slot.value().ok_or_else(|| {
                place.illegal("is the address of a Java array, which a kernel cannot use. Copy the array to the device")
            })?;
            self.storage.words.push(value as u64);
        }
        // An offset that splits a slot moves the following bytes down.
        let shift = 8 * (offset % SLOT);
        let words = &mut self.storage.words;
        for index in (start..words.len()).filter(|_| shift != 0) {
            words[index] = words[index] >> shift | words.get(index + 1).map_or(0, |next| next << (64 - shift));
        }
        Ok(Source::Copied(start))
    }
}

#[cold]
fn too_few(at: At, kernel: usize, count: usize, given: usize) -> Failure {
    let name = kernel_name(kernel);
    at.illegal(format_args!("has too few parameters for kernel '{name}': it takes {count}, and {given} are given"))
}

/// A library's kernel can be launched with no context current. This gives the thread the one that it will run in.
#[cold]
fn context_of_launch(call: &Call) -> Option<StreamContext> {
    if let Some(context) = call.contexts().first() {
        return StreamContext::enter(context.address_as(&kinds::CONTEXT));
    }
    call.enter_context();
    call.stream.get().filter(|_| current_context().is_none()).and_then(StreamContext::push)
}

/// A bare address where the address of a value should be: right for host memory, a common mistake for the device's.
#[cold]
fn raw_argument(place: &Place, memory: &Memory, element: Object, is_needed: bool) -> Result<Source> {
    let address = memory.address().unwrap_or(0);
    let is_device_class = place.at.env().is_instance(element, CUdeviceptr::TYPE.handle_class().java)?;
    // A device pointer that CUDA does not know was freed.
    let readable = memory.is_on_host() && !(is_device_class && residence(address) == Residence::Unknown);
    if readable || !is_needed { Ok(Source::At(address)) } else { Err(place.not_wrapped("a device address")) }
}

impl Arg for KernelParams {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape = Shape::new(Form::Value, PointerToPointers::TYPE, Direction::In)
        .nullable()
        .with_note("It is `Pointer.to` of one pointer for each parameter, to its value; the values are read now.");

    #[inline]
    fn read(_: At, java: Object) -> Result<Self> {
        Ok(Self { java, native_list: None, is_programs_own: false, storage: ArgumentStorage::of_this_thread() })
    }

    #[inline]
    fn pass(&mut self) -> *mut usize {
        self.storage.table().unwrap_or(self.native_list.unwrap_or(0) as _)
    }

    #[inline]
    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if succeeded { Ok(()) } else { self.require_enough(at) }
    }
}

impl<H: Datum<C = usize>> Bounded<Handle<H>> for KernelParams {
    #[inline]
    fn bound(&mut self, at: At, kernel: Handle<H>) -> Result<()> {
        self.load(at, kernel.0)
    }
}

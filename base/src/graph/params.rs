//! The structs that describe a node, with the fields that no table can convert.

use std::marker::PhantomData;

use super::Site;
use super::kernel::snapshot_arguments;
use crate::callback::table::{self, Hold};
use crate::callback::{Code, Interface};
use crate::cuda::lifetime::{self, Key};
use crate::declare::Shape;
use crate::jvm::{Local, Object, Result};
use crate::launch::{KernelExtra, KernelParams};
use crate::marshal::*;

/// A struct that describes a node. Each step comes on top of what the tables convert.
pub trait NodeParams: Datum<C = Self> + Sized {
    /// Finishes the C form. What that points to goes into `holdings`.
    fn complete(&mut self, _: Fields<Self>, _: &mut Holdings) -> Result<()> {
        Ok(())
    }

    /// Gives Java what CUDA has written on making `node` from it.
    fn report(&self, _: Fields<Self>, _node: Key) -> Result<()> {
        Ok(())
    }

    /// Finishes the Java form of what a getter has just filled.
    fn describe(&self, _: Fields<Self>) -> Result<()> {
        Ok(())
    }
}

/// What a C form points to, until the call ends.
#[derive(Default)]
pub struct Holdings {
    arguments: Option<Box<(KernelParams, KernelExtra)>>,
    kernel: Option<usize>,
    callback: Option<Hold>,
}

/// The Java object of a `T`.
pub struct Fields<'c, T> {
    at: At<'c>,
    java: Object,
    class: PhantomData<T>,
}

impl<'c, T: Datum> Fields<'c, T> {
    fn of(at: At<'c>, java: Object) -> Self {
        Self { at, java, class: PhantomData }
    }

    fn get(&self, name: Name) -> Result<(At<'c>, Local)> {
        Ok((self.at.call.at(name), convert::member::<T>(self.at, self.java, &[*name])?))
    }

    fn set(&self, name: &str, value: Object) -> Result<()> {
        convert::set_member::<T>(self.at, self.java, name, value)
    }

    /// Gives a field a new object for `value`.
    pub fn set_new<V: Datum>(&self, name: &str, value: &V::C) -> Result<()> {
        self.set(name, *convert::to_new::<V>(self.at, value)?)
    }

    /// Runs `step` on the struct in a field.
    pub fn within<N: Datum>(&self, name: Name, step: impl FnOnce(Fields<N>) -> Result<()>) -> Result<()> {
        let (at, nested) = self.get(name)?;
        step(Fields::of(at, at.non_null(*nested)?))
    }

    /// The copy in a field, checked against the memory at its ends.
    pub fn copy<C: HostStruct + Copy>(&self, name: Name) -> Result<C> {
        let (at, java) = self.get(name)?;
        let mut copy = Kept::<StridedCopy<C>>::read(at, *java)?;
        copy.prepare(at).map(|()| copy.parameters.value)
    }

    /// Fails unless all that the graph in a field needs is still there.
    pub fn require_intact(&self, name: Name, graph: Key) -> Result<()> {
        super::intact::require(self.at.call.at(name), graph)
    }

    /// The C forms of `kernelParams` and `extra`.
    pub fn arguments(&self, kernel: usize, holdings: &mut Holdings) -> Result<(usize, usize)> {
        let ((at_values, values), (at_extra, extra)) = (self.get(&"kernelParams")?, self.get(&"extra")?);
        let both = (KernelParams::of(at_values, *values, kernel)?, KernelExtra::read(at_extra, *extra)?);
        holdings.kernel = Some(kernel);
        let (values, extra) = &mut **holdings.arguments.insert(Box::new(both));
        Ok((values.pass() as usize, extra.pass()))
    }

    /// Sets `kernelParams` and `extra`, as [`snapshot_arguments`] makes them.
    ///
    /// # Safety
    /// CUDA has just given the three values as those of one node.
    pub unsafe fn set_arguments(&self, kernel: [usize; 2], values: usize, extra: usize) -> Result<()> {
        // SAFETY: the caller's promise.
        let [values, extra] = unsafe { snapshot_arguments(self.at, kernel, values, extra)? };
        self.set("kernelParams", *values)?;
        self.set("extra", *extra)
    }

    /// The C forms of `fn` and `userData`.
    pub fn callback<I: Interface>(&self, holdings: &mut Holdings) -> Result<(usize, usize)> {
        let ((at, code), (_, user_data)) = (self.get(&"fn")?, self.get(&"userData")?);
        if code.is_null() {
            return Err(at.refuse(Refusal::InvalidValue, "is null."));
        }
        let mut code_argument = Code::<I>::read(at, *code)?;
        let hold = code_argument.about(Object::NULL).register(at, *user_data)?;
        Ok((code_argument.pass(), holdings.callback.insert(hold).id()))
    }

    /// Sets `fn` and `userData`, unless the node runs C code. `fn` stays null if it is of the other API.
    pub fn set_callback<I: Interface>(&self, function: usize, id: usize) -> Result<()> {
        let Some(callback) = table::find(id).filter(|_| function == I::ENTRY as usize) else { return Ok(()) };
        if std::ptr::eq(callback.method, I::CALL) {
            self.set("fn", *callback.code)?;
        }
        self.set("userData", *callback.user_data)
    }

    /// Sets `phGraph_out` to the graphs in a conditional node.
    ///
    /// # Safety
    /// `address` is null, or holds `count` graphs.
    pub unsafe fn set_bodies<G: Datum<C = usize>>(&self, address: usize, count: u32, node: Key) -> Result<()> {
        let (first, count) = (address as *const usize, if address == 0 { 0 } else { count as usize });
        let array = convert::new_array(self.at.env(), G::TYPE, count)?;
        // SAFETY: the caller's promise.
        unsafe {
            (0..count).for_each(|index| _ = lifetime::begin(Key::graph(*first.add(index)), Some(node)));
            convert::store_elements(self.at, G::TYPE, first.cast(), *array, count)?;
        }
        self.set("phGraph_out", *array)
    }
}

/// A node's parameters, which CUDA reads. Square brackets may give the [`Site`].
pub struct Params<T: NodeParams> {
    parameters: In<T>,
    holdings: Holdings,
    site: Option<Site>,
    made: Option<Key>,
}

impl<T: NodeParams> Params<T> {
    /// Follows a call that adds `node`, for a `T` that has outputs. It passes the status on.
    pub fn made<N: Datum<C = usize>>(&mut self, status: i32, node: &New<N>) -> i32 {
        self.made = Some(node.handle().key());
        status
    }
}

impl<T: NodeParams> Arg for Params<T> {
    type Java = Object;
    type C = <In<T> as Arg>::C;
    const SHAPE: Shape = In::<T>::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        at.call.keeps_addresses.set(true);
        Ok(Self { parameters: In::read(at, java)?, holdings: Holdings::default(), site: None, made: None })
    }

    fn prepare(&mut self, at: At) -> Result<()> {
        at.env().reserve_locals(32)?;
        self.parameters.value.complete(Fields::of(at, self.parameters.java), &mut self.holdings)
    }

    fn pass(&mut self) -> Self::C {
        self.parameters.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if let Some((values, _)) = self.holdings.arguments.as_deref().filter(|_| !succeeded) {
            values.require_enough(at.call.at(&"kernelParams"))?;
        }
        if let Some(site) = self.site.take().filter(|_| succeeded) {
            site.settle(at.call, self.holdings.callback.take(), self.holdings.kernel)?;
        }
        let fields = Fields::of(at, self.parameters.java);
        self.made.filter(|_| succeeded).map_or(Ok(()), |node| self.parameters.value.report(fields, node))
    }
}

impl<T: NodeParams> Bounded<Site> for Params<T> {
    fn bound(&mut self, _: At, site: Site) -> Result<()> {
        self.site = Some(site);
        Ok(())
    }
}

/// A node's parameters, which CUDA writes. The fields get new objects, since programs share the old ones.
pub struct Described<T: NodeParams>(pub Out<T>);

impl<T: NodeParams> Arg for Described<T> {
    type Java = Object;
    type C = <Out<T> as Arg>::C;
    const SHAPE: Shape = Out::<T>::SHAPE.with_note("Its fields get new objects, and it can be given to a setter.");

    fn read(at: At, java: Object) -> Result<Self> {
        Out::read(at, java).map(Self)
    }

    fn pass(&mut self) -> Self::C {
        self.0.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if !succeeded {
            return Ok(());
        }
        let fresh = convert::to_new::<T>(at, &self.0.value)?;
        self.0.value.describe(Fields::of(at, *fresh))?;
        convert::copy_fields::<T>(at.env(), *fresh, self.0.java)
    }
}

/// A struct that CUDA reads, as element 0 of an array, where JCuda's signature has one.
pub struct First<T: Datum>(List<T>);

impl<T: Datum> Arg for First<T> {
    type Java = Object;
    type C = *mut T::C;
    const SHAPE: Shape = List::<T>::SHAPE.with_note("Only element 0 counts.");

    fn read(at: At, java: Object) -> Result<Self> {
        let mut list = List::read(at, java)?;
        list.bound(at, 1).map(|()| Self(list))
    }

    fn pass(&mut self) -> *mut T::C {
        self.0.pass()
    }
}

//! Arguments that C takes as a pointer to one value.

use super::{Arg, At, Bounded, Datum, Enum, Plain, convert};
use crate::declare::{Direction, Form, Shape, Type};
use crate::jvm::{Local, Object, Result};

const fn is_union(ty: &Type) -> bool {
    matches!(ty, Type::Struct(class) if class.selector.is_some())
}

/// A struct that CUDA reads. For a union, the square brackets give the selector.
pub struct In<T: Datum> {
    pub value: T::C,
    pub java: Object,
}

impl<T: Datum> In<T> {
    /// The Java value of a field that the tables do not convert, or convert only in part.
    pub fn member(&self, at: At, path: &[&str]) -> Result<Local> {
        convert::member::<T>(at, self.java, path)
    }
}

impl<T: Datum> Arg for In<T> {
    type Java = Object;
    type C = *mut T::C;
    const SHAPE: Shape = Shape::new(Form::Reference, T::TYPE, Direction::In);

    fn read(at: At, java: Object) -> Result<Self> {
        at.non_null(java)?;
        Ok(Self { value: if is_union(T::TYPE) { Plain::zeroed() } else { convert::to_c::<T>(at, java, 0)? }, java })
    }

    fn pass(&mut self) -> *mut T::C {
        &raw mut self.value
    }
}

impl<T: Datum, E> Bounded<Enum<E>> for In<T> {
    fn bound(&mut self, at: At, selector: Enum<E>) -> Result<()> {
        self.value = convert::to_c::<T>(at, self.java, selector.0 as u64)?;
        Ok(())
    }
}

/// Something that CUDA writes. For a union, the square brackets give the selector.
pub struct Output<T: Datum, const EVEN_ON_FAILURE: bool> {
    pub value: T::C,
    pub java: Object,
    selector: u64,
}

/// An output. After a failure, a number is zero or what CUDA left, a string is null, and an object is unchanged.
pub type Out<T> = Output<T, false>;
/// An output that says why a call failed, and so is written in any case.
pub type Report<T> = Output<T, true>;

impl<T: Datum, const EVEN_ON_FAILURE: bool> Arg for Output<T, EVEN_ON_FAILURE> {
    type Java = Object;
    type C = *mut T::C;
    const SHAPE: Shape = Shape::new(Form::Reference, T::TYPE, Direction::Out);

    #[inline]
    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { value: Plain::zeroed(), java: convert::check_holder(at, T::TYPE, java)?, selector: 0 })
    }

    #[inline]
    fn pass(&mut self) -> *mut T::C {
        &raw mut self.value
    }

    #[inline]
    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if succeeded || EVEN_ON_FAILURE || T::TYPE.primitive().is_some() {
            convert::to_holder::<T>(at, &self.value, self.java, self.selector)
        } else if matches!(T::TYPE, Type::Text) {
            at.env().set_element(self.java, 0, Object::NULL)
        } else {
            Ok(())
        }
    }
}

impl<T: Datum, E, const EVEN_ON_FAILURE: bool> Bounded<Enum<E>> for Output<T, EVEN_ON_FAILURE> {
    fn bound(&mut self, _: At, selector: Enum<E>) -> Result<()> {
        self.selector = selector.0 as u64;
        convert::check_selector(const { T::TYPE.struct_class() }, self.selector)
    }
}

/// A number, handle or struct that CUDA reads and then writes.
pub struct InOut<T: Datum>(pub Report<T>);

impl<T: Datum> Arg for InOut<T> {
    type Java = Object;
    type C = *mut T::C;
    const SHAPE: Shape = Shape::new(Form::Reference, T::TYPE, Direction::InOut);

    fn read(at: At, java: Object) -> Result<Self> {
        let mut value = T::C::zeroed();
        at.non_null(java)?;
        if T::TYPE.primitive().is_some() {
            let count = convert::check_count(at, java, 1)?;
            // SAFETY: the array has an element, and `value` is zeroed room for one.
            unsafe { convert::load_elements(at, T::TYPE, java, (&raw mut value).cast(), count)? };
        } else {
            value = convert::to_c::<T>(at, java, 0)?;
        }
        Ok(Self(Output { value, java, selector: 0 }))
    }

    fn pass(&mut self) -> *mut T::C {
        self.0.pass()
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.0.write_back(at, succeeded)
    }
}

/// An `int` output that is a row's only one. It leaves an empty array to the JVM to refuse, which saves a JNI call.
pub struct OnlyOut(Out<i32>);

impl Arg for OnlyOut {
    type Java = Object;
    type C = *mut i32;
    const SHAPE: Shape = Out::<i32>::SHAPE;

    #[inline]
    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(Output { value: 0, java: at.non_null(java)?, selector: 0 }))
    }

    #[inline]
    fn pass(&mut self) -> *mut i32 {
        self.0.pass()
    }

    #[inline]
    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        self.0.write_back(at, succeeded)
    }
}

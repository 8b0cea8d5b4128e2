//! The things that arguments, struct fields and list elements are made of.

use std::marker::PhantomData;

use crate::declare::{Api, HandleClass, Type};
use crate::jvm::Method;

/// A C type.
///
/// # Safety
/// Any bits are a value of the type.
pub unsafe trait Plain: Copy {
    fn zeroed() -> Self {
        // SAFETY: the trait's contract.
        unsafe { std::mem::zeroed() }
    }
}

// SAFETY: a pointer may hold any address.
unsafe impl<T> Plain for *mut T {}
// SAFETY: the elements are plain.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// Something with a Java form and a C form: a number, a constant, a handle, a pointer, a string or a struct.
///
/// # Safety
/// `TYPE` describes the size and the layout of `C`.
pub unsafe trait Datum {
    type C: Plain;
    const TYPE: &'static Type;
}

// SAFETY: an array's layout is that of its elements.
unsafe impl<T: Datum, const N: usize> Datum for [T; N] {
    type C = [T::C; N];
    const TYPE: &'static Type = &Type::Array(T::TYPE, N);
}

/// A struct field that points to as many `T` as the field in square brackets says.
pub struct ListOf<T>(PhantomData<T>);

// SAFETY: a list is one pointer.
unsafe impl<T: Datum> Datum for ListOf<T> {
    type C = *mut T::C;
    const TYPE: &'static Type = &Type::List(T::TYPE);
}

/// Declares handle classes, each as a marker type.
///
/// ```text
/// handles! {
///     in Runtime, "jcuda/runtime/";
///
///     /// The Javadoc. Then the Java class, the C type, the driver's class for the same objects, and `HandleMark`s.
///     cudaArray: "cudaArray_t" like CUarray [InContext];
/// }
/// ```
macro_rules! handles {
    (
        in $api:ident, $package:literal;
        $(
            $(#[doc = $doc:literal])+
            $name:ident: $c:literal $(as $repr:ident)? $(like $twin:ident)? $([$($mark:ident $(($value:expr))?),+])?;
        )+
    ) => {$(
        $(#[doc = $doc])+
        #[allow(non_camel_case_types)]
        pub enum $name {}

        const _: () = {
            use $crate::declare::{Api, HandleClass, Type};

            type C = $crate::marshal::handles!(@first $($repr)? usize);
            static JAVA: $crate::jvm::Class = $crate::jvm::Class::new(concat!($package, stringify!($name)));
            static CLASS: HandleClass = HandleClass {
                api: Api::$api,
                doc: concat!($($doc),+),
                java: &JAVA,
                constructor: $crate::jvm::Method::new(&JAVA, c"<init>", c"()V"),
                c: $c,
                size: size_of::<C>(),
                twin: $crate::marshal::handles!(@twin $($twin)?),
                marks: &[$($($crate::declare::HandleMark::$mark $(($value))?),+)?],
            };
            inventory::submit! { &CLASS }

            // SAFETY: `CLASS.size` is that of `C`.
            unsafe impl $crate::marshal::Datum for $name {
                type C = C;
                const TYPE: &'static Type = &Type::Handle(&CLASS);
            }
        };
    )+};
    (@first $first:ident $($rest:ident)?) => { $first };
    (@twin) => { None };
    (@twin $twin:ident) => { Some(<$twin as $crate::marshal::Datum>::TYPE.handle_class()) };
}

/// Declares pointer-sized types that no table converts: Java objects that a function's body deals with.
macro_rules! custom {
    ($($(#[doc = $doc:literal])+ $visibility:vis $name:ident: $java:literal, $c:literal;)+) => {$(
        $(#[doc = $doc])+
        #[allow(non_camel_case_types)]
        $visibility enum $name {}

        // SAFETY: a custom type is the size of a pointer.
        unsafe impl $crate::marshal::Datum for $name {
            type C = usize;
            const TYPE: &'static $crate::declare::Type = &$crate::declare::Type::Custom { java: $java, c: $c };
        }
    )+};
}

pub(crate) use {custom, handles};

macro_rules! pointers {
    ($($(#[doc = $doc:literal])+ $name:ident: $api:ident, $java:literal, $c:literal;)+) => {$(
        $(#[doc = $doc])+
        pub enum $name {}

        const _: () = {
            static JAVA: crate::jvm::Class = crate::jvm::Class::new($java);
            static CLASS: HandleClass = HandleClass {
                api: Api::$api,
                doc: concat!($($doc),+),
                java: &JAVA,
                constructor: Method::new(&JAVA, c"<init>", c"()V"),
                c: $c,
                size: size_of::<usize>(),
                twin: None,
                marks: &[],
            };

            // SAFETY: a pointer is the size of `usize`.
            unsafe impl Datum for $name {
                type C = usize;
                const TYPE: &'static Type = &Type::Pointer(&CLASS);
            }
        };
    )+};
}

pointers! {
    /// An address that C has as `void*`.
    Pointer: Common, "jcuda/Pointer", "void*";
    /// An address that C has as an integer.
    CUdeviceptr: Driver, "jcuda/driver/CUdeviceptr", "CUdeviceptr";
    /// An address that C has as an integer, and that may be on the host.
    UnifiedPointer: Common, "jcuda/Pointer", "CUdeviceptr";
    /// The address of a 32-bit number.
    PointerToWord: Common, "jcuda/Pointer", "cuuint32_t*";
}

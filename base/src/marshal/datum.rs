//! The things that arguments, struct fields and list elements are made of.

use std::marker::PhantomData;

use crate::declare::{HandleClass, Kind, Type};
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

// SAFETY: it has no bits.
unsafe impl Plain for () {}

// SAFETY: neither form has a size.
unsafe impl Datum for () {
    type C = ();
    const TYPE: &'static Type = &Type::Void;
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
///     in Runtime;
///
///     /// The Javadoc. Then the Java class, the C type and `HandleMark`s.
///     cudaTextureObject: "cudaTextureObject_t" [InContext];
///     /// A class for the same objects as another class.
///     cudaArray: "cudaArray_t" like CUarray;
///     /// A class for one of `cuda::kinds`.
///     cudaStream_t: "cudaStream_t" is STREAM [Decimal];
/// }
/// ```
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! handles {
    (
        in $api:ident;
        $(
            $(#[doc = $doc:literal])+
            $name:ident: $c:literal $(as $repr:ident)? $(like $twin:ident)? $(is $kind:ident)?
                $([$($mark:ident $(($value:ident))?),+])?;
        )+
    ) => {$(
        $(#[doc = $doc])+
        #[allow(non_camel_case_types)]
        pub enum $name {}

        const _: () = {
            use $crate::declare::{HandleClass, HandleMark, Type, for_generator};

            type C = $crate::handles!(@first $($repr)? usize);
            const MARKS: &[HandleMark] = &[$($(HandleMark::$mark $(($crate::declare::Refusal::$value))?),+)?];
            static JAVA: $crate::jvm::Class = $crate::jvm::Class::new(crate::$api::class_name!(stringify!($name)));
            static KIND: &$crate::declare::Kind = $crate::handles!(@kind $(like $twin)? $(is $kind)?);
            static CLASS: HandleClass = HandleClass {
                api: for_generator(crate::$api::CLASS),
                doc: for_generator(concat!($($doc),+)),
                java: &JAVA,
                constructor: $crate::jvm::Method::new(&JAVA, c"<init>", c"()V"),
                c: for_generator($c),
                size: size_of::<C>(),
                kind: KIND,
                is_plain: KIND.is_plain(),
                marks: MARKS,
            };
            $crate::declare::described! { &CLASS }

            // SAFETY: `CLASS.size` is that of `C`.
            unsafe impl $crate::marshal::Datum for $name {
                type C = C;
                const TYPE: &'static Type = &Type::Handle(&CLASS);
            }
        };
    )+};
    (@first $first:ident $($rest:ident)?) => { $first };
    (@kind) => {{
        static OWN: $crate::declare::Kind = $crate::declare::Kind(MARKS);
        &OWN
    }};
    (@kind like $twin:ident) => { <$twin as $crate::marshal::Datum>::TYPE.handle_class().kind };
    (@kind is $kind:ident) => { &$crate::cuda::kinds::$kind };
}

/// Declares pointer-sized types that no table converts: Java objects that a function's body deals with.
#[macro_export]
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

macro_rules! pointers {
    ($($(#[doc = $doc:literal])+ $name:ident: $java:literal, $c:literal;)+) => {$(
        $(#[doc = $doc])+
        pub enum $name {}

        const _: () = {
            static JAVA: crate::jvm::Class = crate::jvm::Class::new($java);
            static CLASS: HandleClass = HandleClass {
                api: "",
                doc: "",
                java: &JAVA,
                constructor: Method::new(&JAVA, c"<init>", c"()V"),
                c: $c,
                size: size_of::<usize>(),
                kind: &Kind(&[]),
                is_plain: false,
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
    Pointer: "jcuda/Pointer", "void*";
    /// An address that C has as an integer.
    CUdeviceptr: "jcuda/driver/CUdeviceptr", "CUdeviceptr";
    /// An address that C has as an integer, and that may be on the host.
    UnifiedPointer: "jcuda/Pointer", "CUdeviceptr";
    /// The address of a 32-bit number.
    PointerToWord: "jcuda/Pointer", "cuuint32_t*";
}

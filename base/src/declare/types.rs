//! The types that have both a Java form and a C form.

use std::borrow::Cow;

use super::ConstantClass;
use crate::jvm::{Class, Field, Method, Primitive};

/// Drives both the conversion at run time and the generator.
#[derive(Clone, Copy)]
pub enum Type {
    /// The result of a function that has none.
    Void,
    /// The same bits on both sides.
    Number {
        java: Primitive,
        c: &'static str,
    },
    /// An `int` that is one of a class of constants or, with `flags`, any number of them.
    Constant {
        class: &'static ConstantClass,
        flags: bool,
    },
    /// A `NativePointerObject` that holds the value.
    Handle(&'static HandleClass),
    /// A `Pointer`, taken as its native address plus its offset.
    Pointer(&'static HandleClass),
    /// A `String`; in C, a `char*`.
    Text,
    Struct(&'static StructClass),
    /// An array of this length that lies within a struct.
    Array(&'static Type, usize),
    /// An array that a struct points to. Another field has its length.
    List(&'static Type),
    /// Converted by code of its own. `java` is a class name in JNI's form.
    Custom {
        java: &'static str,
        c: &'static str,
    },
}

/// A subclass of `NativePointerObject`.
pub struct HandleClass {
    /// The entry class of its API.
    pub api: &'static str,
    pub doc: &'static str,
    pub java: &'static Class,
    pub constructor: Method,
    pub c: &'static str,
    /// 8, but for `CUdevice`.
    pub size: usize,
    /// Classes of one kind stand for the same objects, and each converts from the others.
    pub kind: &'static Kind,
    /// As [`Kind::is_plain`], at hand for a call.
    pub is_plain: bool,
    pub marks: &'static [HandleMark],
}

/// A kind of object, known by its address. Several APIs may each have a class for it.
pub struct Kind(pub &'static [HandleMark]);

/// Why the binding refuses a call that an API has a status for. Each API maps these to its own statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    InvalidValue,
    InvalidHandle,
    InvalidContext,
    /// Code that cannot be loaded.
    InvalidImage,
}

/// What sets a handle class or its kind apart. A table lists marks in square brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandleMark {
    /// Its objects end with the context that was current when they were made.
    InContext,
    /// Each context numbers them by itself, so a value means one of the current context's.
    NumberedByContext,
    /// A call that is given one does more than pass it on.
    Noted,
    /// How the use of a destroyed one is refused, where that is not as an invalid handle.
    Dead(Refusal),
    /// Kernels end with it, so what is known about their parameters must be forgotten.
    HoldsKernels,
    /// CUDA follows the elements of an array of them without looking for empty ones.
    NeverEmptyInList,
    /// It is C's `const` form of the class that it is `like`. That class gets `asConst`, and is taken in its place.
    ReadOnly,
    /// `toString` prints it in decimal.
    Decimal,
}

/// A class with public fields that stands for a C struct or union.
pub struct StructClass {
    /// The entry class of its API.
    pub api: &'static str,
    pub doc: &'static str,
    pub java: &'static Class,
    pub constructor: Method,
    /// Nothing for a class that has no C type of its own.
    pub c: Option<&'static str>,
    pub size: usize,
    pub align: usize,
    /// In C's order, with unions flattened.
    pub members: &'static [Member],
    /// For a union, the class of the constants that choose its member.
    pub selector: Option<&'static ConstantClass>,
    /// The fields that a second constructor takes.
    pub constructor_fields: &'static [&'static str],
    /// The first line of `toFormattedString`, if the class has that method.
    pub title: Option<&'static str>,
    /// The `extends` and `implements` clauses of the Java class.
    pub supertypes: Option<&'static str>,
    /// Whether its Java class is a written one, which the generator leaves alone.
    pub is_written: bool,
    /// Whether `toString` gives constants by name.
    pub names_constants: bool,
}

/// A field of a [`StructClass`].
pub struct Member {
    pub java: Field,
    pub doc: &'static str,
    pub ty: &'static Type,
    /// How C names it from the struct, and its offset there. Nothing for a field that only Java has.
    pub c: Option<(&'static str, usize)>,
    /// The member that holds this list's length or this union's selector.
    pub key: Option<usize>,
    /// For a member of a union: the selector values under which it counts.
    pub cases: &'static [i32],
    /// For a member of a union that lies within its struct: the member that holds the selector.
    pub selector: Option<usize>,
    /// For a handle that CUDA mostly ignores: the earlier member, and its value, that make it count.
    pub used_if: Option<(usize, i32)>,
    /// The Java modifiers.
    pub modifiers: &'static str,
    /// The Java initialiser. An empty one means a new object.
    pub initial: Option<&'static str>,
    /// Whether JCuda's class lacks it. `toString` then stays JCuda's while the field is zero.
    pub added: bool,
}

inventory::collect!(&'static HandleClass);
inventory::collect!(&'static StructClass);

impl Kind {
    /// Whether a call needs nothing of such an object but that it is alive.
    pub const fn is_plain(&self) -> bool {
        let mut marks = self.0;
        while let [mark, rest @ ..] = marks {
            if matches!(mark, HandleMark::NumberedByContext | HandleMark::Noted) {
                return false;
            }
            marks = rest;
        }
        true
    }

    #[inline]
    pub fn is(&self, mark: HandleMark) -> bool {
        self.0.contains(&mark)
    }
}

impl Type {
    /// The Java type, if that is a primitive one.
    #[inline]
    pub const fn primitive(&self) -> Option<Primitive> {
        match self {
            Type::Number { java, .. } => Some(*java),
            Type::Constant { .. } => Some(Primitive::Int),
            _ => None,
        }
    }

    /// The class of a handle or a pointer. In a constant, any other type fails to compile.
    pub const fn handle_class(&self) -> &'static HandleClass {
        match self {
            Type::Handle(class) | Type::Pointer(class) => class,
            _ => panic!("not a handle"),
        }
    }

    /// The class of a struct. In a constant, any other type fails to compile.
    pub const fn struct_class(&self) -> &'static StructClass {
        match self {
            Type::Struct(class) => class,
            _ => panic!("not a struct"),
        }
    }

    /// The size of the C form.
    pub const fn size(&self) -> usize {
        match self {
            Type::Void => 0,
            Type::Number { java, .. } => java.size(),
            Type::Constant { .. } => size_of::<i32>(),
            Type::Handle(class) => class.size,
            Type::Struct(class) => class.size,
            Type::Array(element, length) => element.size() * *length,
            Type::Pointer(_) | Type::Text | Type::List(_) | Type::Custom { .. } => size_of::<usize>(),
        }
    }

    /// The Java type in JNI's notation.
    pub fn signature(&self) -> Cow<'static, str> {
        let class = |name: &str| format!("L{name};").into();
        match self {
            Type::Void => "V".into(),
            Type::Number { java, .. } => java.signature().into(),
            Type::Constant { .. } => Primitive::Int.signature().into(),
            Type::Handle(handle) | Type::Pointer(handle) => class(handle.java.name()),
            Type::Struct(structure) => class(structure.java.name()),
            Type::Text => class("java/lang/String"),
            Type::Custom { java, .. } => class(java),
            Type::Array(element, _) | Type::List(element) => format!("[{}", element.signature()).into(),
        }
    }
}

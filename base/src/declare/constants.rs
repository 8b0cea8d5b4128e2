//! CUDA's named integers. One table gives the Rust constants, the Java class and the check against NVIDIA's headers.

/// One named integer.
#[derive(Clone, Copy, Debug)]
pub struct Constant {
    pub name: &'static str,
    pub value: i32,
    /// One line of Markdown.
    pub doc: &'static str,
    pub marks: &'static [Mark],
}

/// What sets a constant apart from the plain case. A table lists marks in square brackets after the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Another constant of the class has this value, and `stringFor` gives that one's name.
    Alias,
    /// It selects other constants' bits. `stringFor` puts its name in square brackets.
    Mask,
    /// In a flag class, it is one of several values of the bits in this mask.
    Within(i32),
    /// `stringFor` gives this text in place of its name.
    Printed(&'static str),
    /// JCuda has it and NVIDIA's headers do not, so there is nothing to check it against.
    NotInHeader,
    /// CUDA 13's headers lack it, or give it another value.
    ChangedIn13,
    /// Only CUDA 13's headers have it.
    NewIn13,
}

/// How a class's `stringFor` reads its argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// As one of the constants. This is the default.
    Value,
    /// Like `Value`. The shipped library keeps the names and docs too, for its messages.
    Shipped,
    /// As a set of flags, each name followed by a space. Zero alone is read as a value.
    Flags,
    /// Like `Flags`, without the space: for a class that has a single flag.
    LoneFlag,
    /// Like `Flags`, but the constant whose value is zero always comes first.
    FlagsAfterDefault,
}

/// A Java class that holds nothing but constants; in C, an enum.
#[derive(Clone, Copy, Debug)]
pub struct ConstantClass {
    /// The entry class of its API.
    pub api: &'static str,
    pub package: &'static str,
    /// The Java class's simple name.
    pub name: &'static str,
    /// NVIDIA's name for the type, as C++ spells it, if the headers have one.
    pub c_type: Option<&'static str>,
    /// One line of Markdown.
    pub doc: &'static str,
    pub naming: Naming,
    pub constants: &'static [Constant],
}

/// The constants that are fields of an API's entry class; in C, mostly `#define`s.
#[derive(Clone, Copy, Debug)]
pub struct EntryConstants {
    /// The entry class.
    pub api: &'static str,
    pub constants: &'static [Constant],
}

/// A constant that the binding acts on for its own ends, and that Java does not get from here.
pub struct ImportedConstant {
    pub name: &'static str,
    pub value: i32,
}

inventory::collect!(ConstantClass);
inventory::collect!(EntryConstants);
inventory::collect!(ImportedConstant);

/// A marker type that stands for a class of constants in a declaration.
pub trait Constants {
    const CLASS: &'static ConstantClass;
}

impl Naming {
    pub const fn is_by_value(self) -> bool {
        matches!(self, Self::Value | Self::Shipped)
    }
}

impl Constant {
    pub fn is(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }
}

impl ConstantClass {
    /// The constants that give their values a name: all but the aliases.
    pub fn canonical(&self) -> impl Iterator<Item = &'static Constant> + use<> {
        self.constants.iter().filter(|constant| !constant.is(Mark::Alias))
    }

    /// The constant that names `value`.
    pub fn find(&self, value: i32) -> Option<&'static Constant> {
        assert!(!self.constants.is_empty(), "{} must be declared `as Shipped`", self.name);
        self.canonical().find(|constant| constant.value == value)
    }
}

/// Declares constants, as `pub const NAME: i32` in the calling module and for the generator.
///
/// ```text
/// constants! {
///     in Driver;    or `in Runtime, package "jcuda";`
///
///     /// A class. `as` picks a `Naming`; `without c_type` says that the headers have no such type.
///     #[c = "CUstream_flags"]    only where C's name differs
///     enum CUstream_flags as Flags {
///         /// A constant.
///         CU_STREAM_DEFAULT = 0,
///         /// A constant with `Mark`s.
///         CU_STREAM_OLD_NAME = 0 [Alias, NotInHeader],
///     }
/// }
///
/// constants! {
///     in Driver;
///
///     entry class {
///         /// A field of `JCudaDriver`.
///         CU_MEMHOSTALLOC_PORTABLE = 0x1,
///     }
/// }
/// ```
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! constants_table {
    (in $api:ident; entry class $rows:tt) => {
        $crate::declare::constants!(@items $rows);
        $crate::declare::described! {
            $crate::declare::EntryConstants {
                api: crate::$api::CLASS,
                constants: $crate::declare::constants!(@records $rows),
            }
        }
    };
    (in $api:ident; $($classes:tt)+) => {
        $crate::declare::constants!(in $api, package crate::$api::PACKAGE; $($classes)+);
    };
    (
        in $api:ident, package $package:expr;
        $($(#[doc = $doc:literal])+ $(#[c = $c:literal])? enum $class:ident $(as $naming:ident)? $(without $c_type:ident)? { $($rows:tt)+ })+
    ) => {$(
        $(#[doc = $doc])+
        #[allow(non_camel_case_types)]
        pub enum $class {}

        impl $crate::declare::Constants for $class {
            const CLASS: &'static $crate::declare::ConstantClass = &$crate::declare::ConstantClass {
                api: $crate::declare::for_generator(crate::$api::CLASS),
                package: $crate::declare::for_generator($package),
                name: stringify!($class),
                c_type: $crate::declare::constants!(@c_type $class $($c)? $(without $c_type)?),
                doc: $crate::declare::for_generator(concat!($($doc),+)),
                naming: $crate::declare::constants!(@naming $($naming)?),
                constants: match $crate::declare::constants!(@naming $($naming)?) {
                    naming if $crate::declare::IS_DESCRIBED || matches!(naming, $crate::declare::Naming::Shipped) => {
                        $crate::declare::constants!(@records { $($rows)+ })
                    }
                    _ => &[],
                },
            };
        }

        $crate::declare::described! { *<$class as $crate::declare::Constants>::CLASS }
        $crate::declare::constants!(@items { $($rows)+ });
    )+};

    (@items { $($(#[doc = $doc:literal])+ $name:ident = $value:literal $([$($marks:tt)+])?,)+ }) => {$(
        $(#[doc = $doc])+
        #[allow(non_upper_case_globals)]
        pub const $name: i32 = $value;
    )+};
    (@records {
        $($(#[doc = $doc:literal])+ $name:ident = $value:literal $([$($mark:ident $(($bits:literal))?),+])?,)+
    }) => {
        &[$($crate::declare::Constant {
            name: stringify!($name),
            value: $name,
            doc: concat!($($doc),+),
            marks: &[$($($crate::declare::Mark::$mark $(($bits))?),+)?],
        }),+]
    };
    (@c_type $class:ident) => { Some($crate::declare::for_generator(stringify!($class))) };
    (@c_type $class:ident $c:literal) => { Some($crate::declare::for_generator($c)) };
    (@c_type $class:ident without c_type) => { None };
    (@naming) => { $crate::declare::Naming::Value };
    (@naming $naming:ident) => { $crate::declare::Naming::$naming };
}

/// Declares [`ImportedConstant`]s, as `pub const NAME: i32` in the calling module and for the header check.
macro_rules! imported_constants {
    ($($name:ident = $value:literal,)+) => {$(
        pub const $name: i32 = $value;
        $crate::declare::described! { $crate::declare::ImportedConstant { name: stringify!($name), value: $name } }
    )+};
}

pub(crate) use imported_constants;

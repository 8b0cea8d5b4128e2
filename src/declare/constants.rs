//! CUDA's named integers. One table gives the Rust constants, the Java class and the check against NVIDIA's headers.

use super::Api;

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
    /// JCuda has it and NVIDIA's headers do not, so there is nothing to check it against.
    NotInHeader,
}

/// How a class's `stringFor` reads its argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// As one of the constants. This is the default.
    Value,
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
    pub api: Api,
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
    pub api: Api,
    pub constants: &'static [Constant],
}

inventory::collect!(ConstantClass);
inventory::collect!(EntryConstants);

/// A marker type that stands for a class of constants in a declaration.
pub trait Constants {
    const CLASS: &'static ConstantClass;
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
        self.canonical().find(|constant| constant.value == value)
    }
}

/// Declares constants, as `pub const NAME: i32` in the calling module and for the generator.
///
/// ```text
/// constants! {
///     in Driver;
///
///     /// A class. `as` picks a `Naming`; `without c_type` says that the headers have no such type.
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
macro_rules! constants {
    (in $api:ident; entry class $rows:tt) => {
        $crate::declare::constants!(@items $rows);
        inventory::submit! {
            $crate::declare::EntryConstants {
                api: $crate::declare::Api::$api,
                constants: $crate::declare::constants!(@records $rows),
            }
        }
    };
    (
        in $api:ident;
        $($(#[doc = $doc:literal])+ enum $class:ident $(as $naming:ident)? $(without $c_type:ident)? { $($rows:tt)+ })+
    ) => {$(
        $(#[doc = $doc])+
        #[allow(non_camel_case_types)]
        pub enum $class {}

        impl $crate::declare::Constants for $class {
            const CLASS: &'static $crate::declare::ConstantClass = &$crate::declare::ConstantClass {
                api: $crate::declare::Api::$api,
                name: stringify!($class),
                c_type: $crate::declare::constants!(@c_type $class $(without $c_type)?),
                doc: concat!($($doc),+),
                naming: $crate::declare::constants!(@naming $($naming)?),
                constants: $crate::declare::constants!(@records { $($rows)+ }),
            };
        }

        inventory::submit! { *<$class as $crate::declare::Constants>::CLASS }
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
    (@c_type $class:ident) => { Some(stringify!($class)) };
    (@c_type $class:ident without c_type) => { None };
    (@naming) => { $crate::declare::Naming::Value };
    (@naming $naming:ident) => { $crate::declare::Naming::$naming };
}

pub(crate) use constants;

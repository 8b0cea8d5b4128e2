//! What the declaration tables record about themselves, for marshalling and for the generator.

mod constants;
mod function;
mod manual;
mod types;

pub(crate) use constants::imported_constants;
pub use constants::{Constant, ConstantClass, Constants, EntryConstants, ImportedConstant, Mark, Naming};
pub use function::{Direction, Form, Function, FunctionMark, Import, Parameter, Shape, Target};
pub use manual::Manual;
pub use types::{HandleClass, HandleMark, Kind, Member, Refusal, StructClass, Type};

pub use crate::constants_table as constants;
pub use crate::described;
pub use crate::jvm::Primitive;

/// Whether this build is the generator's. The shipped library leaves out what only the generator reads.
pub const IS_DESCRIBED: bool = cfg!(feature = "describe");

/// `text` for the generator, and nothing in the shipped library.
pub const fn for_generator(text: &'static str) -> &'static str {
    if IS_DESCRIBED { text } else { "" }
}

/// Registers a record for the generator.
#[cfg(feature = "describe")]
#[macro_export]
macro_rules! described {
    ($record:expr) => {
        $crate::inventory::submit! { $record }
    };
}

/// Registers a record for the generator, which this build is not.
#[cfg(not(feature = "describe"))]
#[macro_export]
macro_rules! described {
    ($record:expr) => {};
}

/// Exports a row's native method.
#[cfg(not(feature = "describe"))]
#[macro_export]
macro_rules! exported {
    ($name:expr, $function:item) => {
        #[unsafe(export_name = $name)]
        $function
    };
}

/// The generator calls no row, and its build takes half the time without their machine code.
#[cfg(feature = "describe")]
#[macro_export]
macro_rules! exported {
    ($name:expr, $function:item) => {
        #[allow(dead_code)]
        #[inline]
        $function
    };
}

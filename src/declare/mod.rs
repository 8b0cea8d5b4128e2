//! What the declaration tables record about themselves, for marshalling and for the generator.

mod api;
mod constants;
mod function;
mod types;

pub use api::Api;
pub(crate) use constants::constants;
pub use constants::{Constant, ConstantClass, Constants, EntryConstants, Mark, Naming};
pub use function::{Chapter, Direction, Export, Form, Function, FunctionMark, Import, Parameter, Shape, Target};
pub use types::{HandleClass, HandleMark, Member, StructClass, Type};

pub use crate::jvm::Primitive;

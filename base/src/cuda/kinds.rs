//! The kinds of object that the binding itself reasons about. An API's handle classes name them with `is`.

use crate::declare::HandleMark::{Dead, HoldsKernels, InContext, Noted};
use crate::declare::Kind;
use crate::declare::Refusal::{InvalidContext, InvalidValue};

pub static CONTEXT: Kind = Kind(&[Noted, HoldsKernels, Dead(InvalidContext)]);
pub static STREAM: Kind = Kind(&[InContext]);
pub static EVENT: Kind = Kind(&[InContext]);
pub static ARRAY: Kind = Kind(&[InContext]);
pub static FUNCTION: Kind = Kind(&[Noted]);
pub static GRAPH: Kind = Kind(&[Dead(InvalidValue)]);
pub static NODE: Kind = Kind(&[Dead(InvalidValue)]);
pub static EXECUTABLE: Kind = Kind(&[Dead(InvalidValue)]);
pub static USER_OBJECT: Kind = Kind(&[Dead(InvalidValue)]);

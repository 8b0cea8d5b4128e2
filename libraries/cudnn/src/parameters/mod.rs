//! The parameter types that are particular to cuDNN.
//!
//! JCudnn passes null on for nearly everything, and programs use that for what is optional. So do these types.

mod attribute;
mod descriptor;
mod element_type;
mod layout;
mod output;
mod scalar;

pub use attribute::{Attribute, AttributeOut, Content};
pub use descriptor::*;
pub use element_type::ElementType;
pub use layout::{Grid, Sequences, element_size, remember};
pub use output::{Padding, PerDimension, Wanted};
pub use scalar::Factor;

use crate::prelude::*;

/// A tensor's elements, or a workspace. The square brackets give the descriptor, or the bytes.
pub type Data = Option<Device<Untyped>>;
/// A list on the device, with a number for each sequence.
pub type Lengths = Option<Device<i32>>;

//! What the rows of NVIDIA's math libraries need beyond the core's types. docs/adding-a-library.md shows it in use.

mod attribute;
mod device;
mod element;
mod extent;
mod host;
mod letter;
mod logger;
mod mode;
mod staging;
mod version;

/// What every table of a library uses.
pub mod prelude {
    pub use jcuda_base::marshal::*;
    pub use jcuda_base::{functions, structs};
    pub use jcuda_runtime::complex::{cuComplex, cuDoubleComplex};
    pub use jcuda_runtime::handles::cudaStream_t;
    pub use jcuda_runtime::library_types::{cudaDataType, libraryPropertyType};

    pub use crate::device::{Device, device_address};
    pub use crate::element::{Bfloat, ByValue, C, D, DataType, Element, H, PointerTo, Precision, Real, S, Untyped, Z};
    pub use crate::extent::{Extent, Step, Stride, elements, matrix, one, packed, vector};
    pub use crate::host::{Host, HostInOut, HostOut, Scalar, ScalarInOut, ScalarOut};
    pub use crate::letter::Letter;
    pub use crate::logger::{CurrentLogger, Logger};
    pub use crate::mode::{HasPointerMode, OnHost, WithMode};
}

pub use attribute::{Attribute, AttributeOut};
pub use element::size_of_type;
pub use jcuda_runtime::device::enter_context;
pub use jcuda_runtime::library_types;
pub use staging::{DeviceCopy, Staging};
pub use version::version_by_property;

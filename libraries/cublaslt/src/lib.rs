//! cuBLASLt, `jcuda.jcublas.JCublasLt`: matrix products with chosen algorithms, epilogues and narrow types.

mod algorithms;
pub mod constants;
mod described;
mod descriptors;
mod factor;
mod handle;
pub mod kernel_shapes;
mod log;
mod operations;

use jcuda_base::api;
use jcuda_base::declare::Manual;
use jcuda_base::loader::{Library, PerOs};
use jcuda_base::marshal::Binding;
use jcuda_cublas::constants::CUBLAS_STATUS_NOT_SUPPORTED;

/// What every table of this library uses.
mod prelude {
    pub use jcuda_cublas::constants::{cublasComputeType, cublasStatus};
    pub use jcuda_math::prelude::*;
    pub use jcuda_math::{Attribute, AttributeOut};

    pub use crate::constants::*;
    pub use crate::descriptors::*;
    pub use crate::handle::cublasLtHandle;

    pub type Context = Handle<cublasLtHandle>;
    pub type Layout = Handle<cublasLtMatrixLayout>;
    pub type Product = Handle<cublasLtMatmulDesc>;
    pub type Transform = Handle<cublasLtMatrixTransformDesc>;
    pub type Preference = Handle<cublasLtMatmulPreference>;
    pub type ComputeType = Enum<cublasComputeType>;
}

pub static CUBLASLT: Library = Library {
    title: "cuBLASLt",
    key: "cublaslt",
    files: PerOs {
        linux: &["libcublasLt.so.13", "libcublasLt.so.12"],
        windows: &["cublasLt64_13.dll", "cublasLt64_12.dll"],
    },
    marks: &["cublasLtCreate"],
    // SAFETY: the header check covers this function, which has a row.
    inspect: Some(|library| unsafe {
        jcuda_math::version_by_property(library, c"cublasLtGetProperty", |major, _| major)
    }),
    unavailable: CUBLAS_STATUS_NOT_SUPPORTED,
    fix: "install cuBLAS, which it comes with; or name the file with -Djcuda.cublaslt.path.",
    ..Library::on_driver()
};

api! {
    CublasLt in Libraries: jcuda.jcublas, JCublasLt;
    Binding { library: &CUBLASLT, ..jcuda_cublas::BINDING },
    Manual {
        title: "cuBLASLt",
        subject: "cuBLASLt, NVIDIA's matrix products with chosen algorithms, epilogues and narrow types",
        status: "cublasStatus",
        reference: jcuda_cublas::REFERENCE,
        includes: &[],
        headers: &["cublasLt.h"],
    },
}

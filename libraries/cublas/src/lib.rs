//! cuBLAS, `jcuda.jcublas`: `JCublas2` has the API with handles, and `JCublas` the legacy one.

mod batched;
pub mod constants;
mod extensions;
pub mod handle;
mod legacy;
mod level1;
mod level2;
mod level3;
mod log;
mod mixed;
pub mod shapes;
mod transfers;

use constants::*;
use jcuda_base::api;
use jcuda_base::declare::Manual;
use jcuda_base::loader::{Library, PerOs};
use jcuda_base::marshal::{Binding, Description, Refusal};

/// What every table of this library uses.
mod prelude {
    pub use jcuda_math::prelude::*;

    pub use crate::constants::*;
    pub use crate::handle::cublasHandle;
    pub use crate::shapes::*;

    pub type Blas = Handle<cublasHandle>;
    /// The handle of a row that has scalars.
    pub type Scaled = WithMode<cublasHandle>;
    pub type Op = Enum<cublasOperation>;
    pub type Fill = Enum<cublasFillMode>;
    pub type Side = Enum<cublasSideMode>;
    pub type Diagonal = Enum<cublasDiagType>;
    /// A list of addresses, which lies on the device itself.
    pub type Batch<T> = Device<PointerTo<T>>;
}

pub static CUBLAS: Library = Library {
    title: "cuBLAS",
    key: "cublas",
    files: PerOs { linux: &["libcublas.so.13", "libcublas.so.12"], windows: &["cublas64_13.dll", "cublas64_12.dll"] },
    marks: &["cublasCreate_v2"],
    // SAFETY: the header check covers this function, which has a row.
    inspect: Some(|library| unsafe {
        jcuda_math::version_by_property(library, c"cublasGetProperty", |major, _| major)
    }),
    needs: &["cublasLt"],
    unavailable: CUBLAS_STATUS_NOT_SUPPORTED,
    fix: "install a CUDA toolkit (12 or 13), conda's libcublas, or pip's nvidia-cublas-cu12 in an active virtual \
          environment; or name the file with -Djcuda.cublas.path.",
    ..Library::on_driver()
};

pub const REFERENCE: &str = "https://docs.nvidia.com/cuda/archive/12.9.1/cublas";

pub const BINDING: Binding = Binding {
    library: &CUBLAS,
    status_of,
    describe: Description::from_table::<cublasStatus>,
    enter_context: jcuda_math::enter_context,
};

api! {
    Cublas in Libraries: jcuda.jcublas, JCublas2;
    BINDING,
    Manual {
        title: "cuBLAS",
        subject: "cuBLAS, NVIDIA's dense linear algebra, on matrices in column-major order",
        status: "cublasStatus",
        reference: REFERENCE,
        includes: &["cublas_v2.h"],
        headers: &["cublas_api.h"],
    },
}

api! {
    Legacy in Libraries: jcuda.jcublas, JCublas;
    BINDING,
    Manual {
        title: "cuBLAS, legacy API",
        subject: "The legacy API of cuBLAS, whose BLAS routines leave their status for {@link #cublasGetError}",
        status: "cublasStatus",
        reference: REFERENCE,
        includes: &[],
        headers: &["cublas.h"],
    },
}

fn status_of(refusal: Refusal) -> i32 {
    if refusal == Refusal::InvalidHandle { CUBLAS_STATUS_NOT_INITIALIZED } else { CUBLAS_STATUS_INVALID_VALUE }
}

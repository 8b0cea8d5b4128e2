//! cuSOLVER, `jcuda.jcusolver`: factorizations, linear systems and eigenproblems, dense and sparse.

mod arguments;
pub mod constants;
mod dense;
mod multi_gpu;
mod refactorization;
mod sparse;

use jcuda_base::api;
use jcuda_base::declare::Manual;
use jcuda_base::loader::{Library, Loaded, PerOs, Version};
use jcuda_math::version_by_property;
use prelude::*;

/// What every table of this library uses.
mod prelude {
    pub use jcuda_cublas::constants::{cublasDiagType, cublasFillMode, cublasOperation, cublasSideMode};
    pub use jcuda_math::prelude::*;

    pub use crate::arguments::{IfAny, LeadingTo};
    pub use crate::constants::*;

    pub type Op = Enum<cublasOperation>;
    pub type Fill = Enum<cublasFillMode>;
    pub type Job = Enum<cusolverEigMode>;
}

const FIX: &str = "install a CUDA toolkit (12 or 13), conda's libcusolver, or pip's nvidia-cusolver-cu12 in an active \
                   virtual environment; or name the files with -Djcuda.cusolver.path and -Djcuda.cusolvermg.path.";

pub static CUSOLVER: Library = Library {
    title: "cuSOLVER",
    key: "cusolver",
    files: PerOs {
        linux: &["libcusolver.so.12", "libcusolver.so.11"],
        windows: &["cusolver64_12.dll", "cusolver64_11.dll"],
    },
    marks: &["cusolverDnCreate"],
    // SAFETY: the header check covers this function, which has a row.
    inspect: Some(|library| unsafe { version_by_property(library, c"cusolverGetProperty", |major, _| major + 1) }),
    needs: &["nvJitLink", "cublasLt", "cublas", "cusparse"],
    unavailable: CUSOLVER_STATUS_NOT_SUPPORTED,
    fix: FIX,
    ..Library::on_driver()
};

pub static CUSOLVER_MG: Library = Library {
    title: "cuSOLVERMg",
    key: "cusolvermg",
    files: PerOs {
        linux: &["libcusolverMg.so.12", "libcusolverMg.so.11"],
        windows: &["cusolverMg64_12.dll", "cusolverMg64_11.dll"],
    },
    marks: &["cusolverMgCreate"],
    inspect: Some(version_by_name),
    needs: &["nvJitLink", "cublasLt", "cublas"],
    unavailable: CUSOLVER_STATUS_NOT_SUPPORTED,
    fix: FIX,
    ..Library::on_driver()
};

/// cuSOLVERMg has no function that tells its version.
fn version_by_name(library: &Loaded) -> Result<Version, String> {
    let name = library.path().file_name().unwrap_or_default().to_string_lossy();
    let major = if name.contains(".so.11") || name.contains("_11") { 11 } else { 12 };
    Ok(Version::library(major.to_string(), major + 1))
}

const fn binding(library: &'static Library) -> Binding {
    let describe = Description::from_table::<cusolverStatus>;
    Binding { library, status_of, describe, enter_context: jcuda_math::enter_context }
}

const MANUAL: Manual = Manual {
    title: "cuSOLVER",
    subject: "The version of cuSOLVER, and the settings of {@link JCusolverDn}, {@link JCusolverSp}, \
              {@link JCusolverRf} and {@link JCusolverMg}",
    status: "cusolverStatus",
    reference: "https://docs.nvidia.com/cuda/archive/12.9.1/cusolver",
    includes: &[],
    headers: &["cusolver_common.h"],
};

api! {
    Solver in Libraries: jcuda.jcusolver, JCusolver;
    binding(&CUSOLVER),
    MANUAL,
}

api! {
    Dn in Libraries: jcuda.jcusolver, JCusolverDn follows JCusolver;
    binding(&CUSOLVER),
    Manual {
        title: "cuSOLVER, dense",
        subject: "The routines of LAPACK that cuSOLVER has, on dense matrices in column-major order",
        headers: &["cusolverDn.h"],
        ..MANUAL
    },
}

api! {
    Sp in Libraries: jcuda.jcusolver, JCusolverSp follows JCusolver;
    binding(&CUSOLVER),
    Manual {
        title: "cuSOLVER, sparse",
        subject: "The solvers of cuSOLVER for matrices in compressed rows, which NVIDIA has deprecated",
        headers: &["cusolverSp.h"],
        ..MANUAL
    },
}

api! {
    Rf in Libraries: jcuda.jcusolver, JCusolverRf follows JCusolver;
    binding(&CUSOLVER),
    Manual {
        title: "cuSOLVER, refactorization",
        subject: "LU factorizations of sparse matrices that share a pattern and pivots, which NVIDIA has deprecated",
        headers: &["cusolverRf.h"],
        ..MANUAL
    },
}

api! {
    Mg in Libraries: jcuda.jcusolver, JCusolverMg follows JCusolver;
    binding(&CUSOLVER_MG),
    Manual {
        title: "cuSOLVER, several GPUs",
        subject: "The solvers of cuSOLVER for a matrix that is spread over several GPUs, which NVIDIA has deprecated",
        headers: &["cusolverMg.h"],
        ..MANUAL
    },
}

fn status_of(refusal: Refusal) -> i32 {
    if refusal == Refusal::InvalidHandle { CUSOLVER_STATUS_NOT_INITIALIZED } else { CUSOLVER_STATUS_INVALID_VALUE }
}

functions! {
    in Solver, "index.html";

    /// Tells the version of cuSOLVER, as 1000 × major + 100 × minor + patch.
    fn cusolverGetVersion(version: Out<i32>);
    /// Tells one part of the version of cuSOLVER.
    fn cusolverGetProperty(r#type: Enum<libraryPropertyType>, value: Out<i32>);
}

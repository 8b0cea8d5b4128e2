//! cuSPARSE, `jcuda.jcusparse`: linear algebra on sparse vectors and matrices.

mod boost;
pub mod constants;
mod context;
mod conversions;
mod described;
mod descriptors;
mod generic;
pub mod handles;
mod log;
mod preconditioners;
mod products;
mod pruning;
mod shapes;

use constants::*;
use jcuda_base::api;
use jcuda_base::declare::Manual;
use jcuda_base::loader::{Library, PerOs};
use jcuda_base::marshal::{Binding, Description, Refusal};

/// What every table of this library uses.
mod prelude {
    pub use jcuda_math::prelude::*;
    pub use jcuda_math::{Attribute, AttributeOut};

    pub(crate) use crate::boost::Boost;
    pub use crate::constants::*;
    pub(crate) use crate::described;
    pub use crate::handles::*;
    pub use crate::shapes::*;

    pub type Context = Handle<cusparseHandle>;
    /// The handle of a row that has scalars.
    pub type ContextWithMode = WithMode<cusparseHandle>;
    pub type MatDescr = Handle<cusparseMatDescr>;
    pub type SpVec = Handle<cusparseSpVecDescr>;
    pub type DnVec = Handle<cusparseDnVecDescr>;
    pub type SpMat = Handle<cusparseSpMatDescr>;
    pub type DnMat = Handle<cusparseDnMatDescr>;
    pub type ConstSpVec = Handle<cusparseConstSpVecDescr>;
    pub type ConstDnVec = Handle<cusparseConstDnVecDescr>;
    pub type ConstSpMat = Handle<cusparseConstSpMatDescr>;
    pub type ConstDnMat = Handle<cusparseConstDnMatDescr>;

    pub type Operation = Enum<cusparseOperation>;
    pub type BlockOrder = Enum<cusparseDirection>;
    pub type IndexBase = Enum<cusparseIndexBase>;
    pub type IndexType = Enum<cusparseIndexType>;
    pub type Policy = Enum<cusparseSolvePolicy>;

    pub type Indices = Device<i32>;
    /// An array whose type is an argument. The result of a product or a conversion has none until its size is known.
    pub type Values = Option<Device<Untyped>>;
    /// Room to work in, of which a call may need none.
    pub type Work = Option<Device<Untyped>>;
}

pub static CUSPARSE: Library = Library {
    title: "cuSPARSE",
    key: "cusparse",
    files: PerOs { linux: &["libcusparse.so.12"], windows: &["cusparse64_12.dll"] },
    marks: &["cusparseCreateConstCsr"],
    // SAFETY: the header check covers this function, which has a row.
    inspect: Some(|library| unsafe { jcuda_math::version_by_property(library, c"cusparseGetProperty", cuda_of) }),
    needs: &["nvJitLink"],
    unavailable: CUSPARSE_STATUS_NOT_SUPPORTED,
    fix: "install a CUDA toolkit (12 or 13), conda's libcusparse, or pip's nvidia-cusparse-cu12 in an active virtual \
          environment; or name the file with -Djcuda.cusparse.path.",
    ..Library::on_driver()
};

api! {
    Cusparse in Libraries: jcuda.jcusparse, JCusparse;
    Binding {
        library: &CUSPARSE,
        status_of,
        describe: Description::from_table::<cusparseStatus>,
        enter_context: jcuda_math::enter_context,
    },
    Manual {
        title: "cuSPARSE",
        subject: "cuSPARSE, NVIDIA's linear algebra on sparse vectors and matrices",
        status: "cusparseStatus",
        reference: "https://docs.nvidia.com/cuda/archive/12.9.1/cusparse",
        includes: &[],
        headers: &["cusparse.h"],
    },
}

/// The library of CUDA 13 has kept the major version and the file name of that of CUDA 12.
fn cuda_of(major: u32, minor: u32) -> u32 {
    if (major, minor) >= (12, 6) { 13 } else { 12 }
}

fn status_of(refusal: Refusal) -> i32 {
    if refusal == Refusal::InvalidHandle { CUSPARSE_STATUS_NOT_INITIALIZED } else { CUSPARSE_STATUS_INVALID_VALUE }
}

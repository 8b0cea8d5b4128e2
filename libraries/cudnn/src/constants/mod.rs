//! The constants of cuDNN. Those marked `NewIn13` are checked only against the newer of the two pinned headers.

mod attributes;
mod convolution;
mod engines;
mod layers;
mod operations;
mod sequences;
mod status;
mod tensors;

pub use attributes::*;
pub use convolution::*;
pub use engines::*;
use jcuda_base::declare::constants;
pub use layers::*;
pub use operations::*;
pub use sequences::*;
pub use status::*;
pub use tensors::*;

constants! {
    in Cudnn;

    /// The parts of a version. It has the values of `jcuda.libraryPropertyType`.
    enum libraryPropertyType {
        /// The first number.
        MAJOR_VERSION = 0,
        /// The second number.
        MINOR_VERSION = 1,
        /// The third number.
        PATCH_LEVEL = 2,
    }
}

constants! {
    in Cudnn;

    entry class {
        /// The major version of cuDNN whose constants these classes have.
        CUDNN_MAJOR = 9,
        /// The minor version of cuDNN whose constants these classes have.
        CUDNN_MINOR = 20 [NewIn13],
        /// The patch level of cuDNN whose constants these classes have.
        CUDNN_PATCHLEVEL = 0 [NewIn13],
        /// Those three in the form of `cudnnGetVersion`, which tells the version in use.
        CUDNN_VERSION = 92000 [NewIn13],
        /// The most dimensions that a tensor can have.
        CUDNN_DIM_MAX = 8,
        /// For `cudnnSetCallback`: failures are logged.
        CUDNN_SEV_ERROR_EN = 2,
        /// For `cudnnSetCallback`: warnings are logged.
        CUDNN_SEV_WARNING_EN = 4,
        /// For `cudnnSetCallback`: every call is logged.
        CUDNN_SEV_INFO_EN = 8,
        /// The narrowest window of a local response normalization.
        CUDNN_LRN_MIN_N = 1,
        /// The widest window of a local response normalization.
        CUDNN_LRN_MAX_N = 16,
        /// For `auxFlags`: a recurrent network takes only packed sequences.
        CUDNN_RNN_PADDED_IO_DISABLED = 0,
        /// For `auxFlags`: a recurrent network takes padded sequences too.
        CUDNN_RNN_PADDED_IO_ENABLED = 1,
        /// The number of dimensions of attention's data.
        CUDNN_SEQDATA_DIM_COUNT = 4,
        /// For `attnMode`: all candidates of a sequence share its keys and values.
        CUDNN_ATTN_QUERYMAP_ALL_TO_ONE = 0,
        /// For `attnMode`: each candidate has keys and values of its own.
        CUDNN_ATTN_QUERYMAP_ONE_TO_ONE = 1,
        /// For `attnMode`: the projections have no biases.
        CUDNN_ATTN_DISABLE_PROJ_BIASES = 0,
        /// For `attnMode`: the projections have biases.
        CUDNN_ATTN_ENABLE_PROJ_BIASES = 2,
        /// The number of parts of attention's weights.
        CUDNN_ATTN_WKIND_COUNT = 8,
    }
}

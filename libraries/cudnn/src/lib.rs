//! cuDNN 9, `jcuda.jcudnn`.

mod activation;
mod attention;
mod batch_normalization;
pub mod constants;
mod convolution;
mod convolution_search;
mod ctc;
mod dropout;
mod fused;
mod graph;
mod handle;
mod library;
mod local_normalization;
mod log;
mod normalization;
mod parameters;
mod pooling;
mod recurrent;
mod spatial_transformer;
mod tensor;
mod tensor_arithmetic;
mod transform;

use constants::CUDNN_STATUS_BAD_PARAM;
use jcuda_base::api;
use jcuda_base::declare::Manual;
use jcuda_base::marshal::Binding;
pub use library::CUDNN;

/// What every table of this library uses.
mod prelude {
    pub use jcuda_math::prelude::*;

    pub use crate::constants::{libraryPropertyType, *};
    pub use crate::parameters::*;
}

api! {
    Cudnn in Libraries: jcuda.jcudnn, JCudnn;
    Binding {
        library: &CUDNN,
        status_of: |_| CUDNN_STATUS_BAD_PARAM,
        describe: library::describe,
        enter_context: jcuda_math::enter_context,
    },
    Manual {
        title: "cuDNN",
        subject: "cuDNN 9, NVIDIA's operations for neural networks",
        status: "cudnnStatus",
        reference: "https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api",
        includes: &["cudnn.h"],
        headers: &["cudnn_graph.h", "cudnn_ops.h", "cudnn_cnn.h", "cudnn_adv.h"],
    },
}

//! cuDNN's objects.

use std::cell::OnceCell;

use jcuda_base::declare::{HandleClass, Shape};
use jcuda_base::hot;
use jcuda_base::jvm::{Env, Object, Result};

use crate::prelude::*;

/// One of cuDNN's objects, or null. A call may read it or fill it.
pub struct Descriptor<H: Datum> {
    pub handle: Handle<H>,
    /// Several scalars of a call depend on it, and cuDNN is asked once.
    pub(super) data_type: OnceCell<Option<i32>>,
}

impl<H: Datum<C = usize>> Arg for Descriptor<H> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Handle::<H>::SHAPE.nullable();
    const GLANCE: Glance = Handle::<H>::GLANCE;

    #[inline(always)]
    fn glance(env: Env, java: Object, room: &mut Room) -> Option<usize> {
        Option::<Handle<H>>::glance(env, java, room)
    }

    #[inline(always)]
    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { handle: Value(value_of(at, const { H::TYPE.handle_class() }, java)?), data_type: OnceCell::new() })
    }

    #[inline]
    fn pass(&mut self) -> usize {
        self.handle.0
    }
}

#[hot]
fn value_of(at: At, class: &'static HandleClass, java: Object) -> Result<usize> {
    if java.is_null() { Ok(0) } else { plain::handle(at, class, java) }
}

pub type Dnn = Descriptor<cudnnHandle>;
pub type Tensor = Descriptor<cudnnTensorDescriptor>;
pub type Filter = Descriptor<cudnnFilterDescriptor>;
pub type Transform = Descriptor<cudnnTensorTransformDescriptor>;
pub type Elementwise = Descriptor<cudnnOpTensorDescriptor>;
pub type Reduction = Descriptor<cudnnReduceTensorDescriptor>;
pub type Activation = Descriptor<cudnnActivationDescriptor>;
pub type Pooling = Descriptor<cudnnPoolingDescriptor>;
pub type Lrn = Descriptor<cudnnLRNDescriptor>;
pub type Transformer = Descriptor<cudnnSpatialTransformerDescriptor>;
pub type Dropout = Descriptor<cudnnDropoutDescriptor>;
pub type Convolution = Descriptor<cudnnConvolutionDescriptor>;
pub type ConstPack = Descriptor<cudnnFusedOpsConstParamPack>;
pub type VariantPack = Descriptor<cudnnFusedOpsVariantParamPack>;
pub type FusedPlan = Descriptor<cudnnFusedOpsPlan>;
pub type Rnn = Descriptor<cudnnRNNDescriptor>;
pub type RnnData = Descriptor<cudnnRNNDataDescriptor>;
pub type SeqData = Descriptor<cudnnSeqDataDescriptor>;
pub type Attention = Descriptor<cudnnAttnDescriptor>;
pub type CtcLoss = Descriptor<cudnnCTCLossDescriptor>;
pub type Backend = Descriptor<cudnnBackendDescriptor>;

handles! {
    in Cudnn;

    /// cuDNN on one device, with a stream. One thread at a time should use it.
    cudnnHandle: "cudnnHandle_t" [InContext];
    /// The type, the sizes and the strides of a tensor.
    cudnnTensorDescriptor: "cudnnTensorDescriptor_t";
    /// The type, the format and the sizes of a convolution's weights.
    cudnnFilterDescriptor: "cudnnFilterDescriptor_t";
    /// How a tensor is padded, folded and laid out anew.
    cudnnTensorTransformDescriptor: "cudnnTensorTransformDescriptor_t";
    /// An operation on the elements of two tensors.
    cudnnOpTensorDescriptor: "cudnnOpTensorDescriptor_t";
    /// A reduction of a tensor.
    cudnnReduceTensorDescriptor: "cudnnReduceTensorDescriptor_t";
    /// An activation function.
    cudnnActivationDescriptor: "cudnnActivationDescriptor_t";
    /// The mode, the window, the padding and the steps of a pooling.
    cudnnPoolingDescriptor: "cudnnPoolingDescriptor_t";
    /// The window and the constants of a local normalization.
    cudnnLRNDescriptor: "cudnnLRNDescriptor_t";
    /// The output of a spatial transformer, and how it is sampled.
    cudnnSpatialTransformerDescriptor: "cudnnSpatialTransformerDescriptor_t";
    /// The probability of a dropout, and where its random generators lie.
    cudnnDropoutDescriptor: "cudnnDropoutDescriptor_t";
    /// The padding, the steps and the precision of a convolution.
    cudnnConvolutionDescriptor: "cudnnConvolutionDescriptor_t";
    /// What a fused plan is made from.
    cudnnFusedOpsConstParamPack: "cudnnFusedOpsConstParamPack_t";
    /// The addresses and scalars for one run of a fused plan.
    cudnnFusedOpsVariantParamPack: "cudnnFusedOpsVariantParamPack_t";
    /// A sequence of operations that runs as one.
    cudnnFusedOpsPlan: "cudnnFusedOpsPlan_t";
    /// The cells, layers and sizes of a recurrent network.
    cudnnRNNDescriptor: "cudnnRNNDescriptor_t";
    /// The layout of a batch of sequences, for a recurrent network.
    cudnnRNNDataDescriptor: "cudnnRNNDataDescriptor_t";
    /// The layout of a batch of sequences, for attention.
    cudnnSeqDataDescriptor: "cudnnSeqDataDescriptor_t";
    /// The heads and sizes of a multi-head attention.
    cudnnAttnDescriptor: "cudnnAttnDescriptor_t";
    /// The settings of the loss of connectionist temporal classification.
    cudnnCTCLossDescriptor: "cudnnCTCLossDescriptor_t";
    /// Any object of the graph API: a tensor, an operation, a graph, an engine, a plan.
    cudnnBackendDescriptor: "cudnnBackendDescriptor_t";
    /// A parameter that cuDNN does not use.
    cudnnRuntimeTag: "cudnnRuntimeTag_t*";
}

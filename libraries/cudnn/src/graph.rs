//! The graph API, in which every object is a descriptor with attributes.

use jcuda_runtime::handles::cudaGraph_t;

use crate::prelude::*;

structs! {
    in Cudnn;

    /// A ratio. As an attribute's element it is two numbers of a `long[]`.
    #[c("cudnnFraction_t")]
    #[constructor(numerator, denominator)]
    struct cudnnFraction {
        /// What is divided.
        numerator: i64,
        /// What it is divided by.
        denominator: i64,
    }
}

fn content(element: Enum<cudnnBackendAttributeType>, count: i64) -> Content {
    // A negative count becomes one that no memory has room for.
    let count = count as usize;
    let bytes = match element.0 {
        CUDNN_TYPE_HANDLE => return Content::Objects(cudnnHandle::TYPE.handle_class(), count),
        CUDNN_TYPE_BACKEND_DESCRIPTOR => return Content::Objects(cudnnBackendDescriptor::TYPE.handle_class(), count),
        CUDNN_TYPE_VOID_PTR => return Content::Addresses(count),
        CUDNN_TYPE_BOOLEAN | CUDNN_TYPE_CHAR => 1,
        CUDNN_TYPE_INT64 | CUDNN_TYPE_DOUBLE => 8,
        CUDNN_TYPE_FRACTION => size_of::<<cudnnFraction as Datum>::C>(),
        _ => 4,
    };
    Content::Numbers(count.saturating_mul(bytes))
}

functions! {
    in Cudnn, "cudnn-graph-library.html";

    /// Makes an empty descriptor. Set its attributes, and then finalize it.
    fn cudnnBackendCreateDescriptor(
        descriptorType: Enum<cudnnBackendDescriptorType>, descriptor: New<cudnnBackendDescriptor>,
    );
    /// Destroys a descriptor.
    fn cudnnBackendDestroyDescriptor(descriptor: Option<Destroyed<cudnnBackendDescriptor>>);
    /// Empties a descriptor, so that it can be set anew.
    #[deprecated]
    fn cudnnBackendInitialize(descriptor: Backend);
    /// Checks a descriptor's attributes and fixes them. For a plan, this may compile kernels.
    fn cudnnBackendFinalize(descriptor: Backend);
    /// Sets an attribute of a descriptor that is not finalized. Addresses come as `Pointer.to(pointers)`, and must stay
    /// valid while the descriptor is used.
    fn cudnnBackendSetAttribute(
        descriptor: Backend, attributeName: Enum<cudnnBackendAttributeName>,
        attributeType: Enum<cudnnBackendAttributeType>, elementCount: i64,
        arrayOfElements: Attribute[content(attributeType, elementCount)],
    );
    /// Gives an attribute of a finalized descriptor. For one that holds descriptors, make empty ones of the right type,
    /// which the call fills.
    fn cudnnBackendGetAttribute(
        descriptor: Backend, attributeName: Enum<cudnnBackendAttributeName>,
        attributeType: Enum<cudnnBackendAttributeType>, requestedElementCount: i64, elementCount: Wanted<i64>,
        arrayOfElements: AttributeOut[content(attributeType, requestedElementCount)],
    );
    /// Runs a plan on the addresses of a variant pack, in the handle's stream.
    fn cudnnBackendExecute(handle: Dnn, executionPlan: Backend, variantPack: Backend);
    /// Puts the kernels of a plan into an empty CUDA graph. The engine must have the note that it can.
    fn cudnnBackendPopulateCudaGraph(
        handle: Dnn, executionPlan: Backend, variantPack: Backend, graph: Handle<cudaGraph_t>,
    );
    /// Gives new addresses to a CUDA graph that `cudnnBackendPopulateCudaGraph` has filled.
    fn cudnnBackendUpdateCudaGraph(
        handle: Dnn, executionPlan: Backend, variantPack: Backend, graph: Handle<cudaGraph_t>,
    );
}

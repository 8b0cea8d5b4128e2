//! Green contexts: parts of a device's primary context that have multiprocessors of their own.

use std::sync::Arc;

use super::prelude::*;
use jcuda_base::cuda::lifetime::{Ending, Key};
use jcuda_base::cuda::queries;

structs! {
    in Driver;

    /// A set of multiprocessors.
    struct CUdevSmResource {
        /// How many there are.
        smCount: u32,
    }

    /// A share of a device's hardware. Only CUDA can fill it in.
    struct CUdevResource {
        /// The kind of hardware, which decides the field that describes it.
        r#type: Enum<CUdevResourceType>,
        /// Opaque.
        #[modifiers("private")]
        #[c("_internal_padding")]
        internal: [u8; 92],
        union [r#type] {
            /// The whole union, of which a newer driver uses more than the other members cover.
            #[modifiers("private")]
            #[c("_oversize")]
            whole: [u8; 48],
            /// The multiprocessors.
            #[filled]
            CU_DEV_RESOURCE_TYPE_SM => sm: CUdevSmResource,
        },
    }
}

type Green = Handle<CUgreenCtx>;
type Kind = Enum<CUdevResourceType>;

/// The device whose primary context a green context has a share in.
struct SharedDevice(i32);

functions! {
    in Driver, "group__CUDA__GREEN__CONTEXTS.html";

    /// Gets all of a device's hardware of one kind.
    fn cuDeviceGetDevResource(device: Device, resource: Out<CUdevResource>, r#type: Kind);
    /// Gets the hardware of one kind that a context may use.
    fn cuCtxGetDevResource(hCtx: Handle<CUcontext>, resource: Out<CUdevResource>, r#type: Kind);
    /// Gets the hardware of one kind that a green context may use.
    fn cuGreenCtxGetDevResource(hCtx: Green, resource: Out<CUdevResource>, r#type: Kind);
    /// Divides multiprocessors into equal groups. With a null result it only counts the groups.
    fn cuDevSmResourceSplitByCount(
        result: Option<OutList<CUdevResource>>[nbGroups.0.value],
        /// The most groups to make, and afterwards how many were made.
        nbGroups: InOut<u32>,
        input: In<CUdevResource>, remaining: Option<Out<CUdevResource>>, useFlags: Flags<CUdevSmResourceSplit_flags>,
        /// The fewest multiprocessors that a group may have.
        minCount: u32,
    ) {
        let status = forward!();
        if let Some(groups) = &mut result {
            groups.truncate(nbGroups.0.value as usize);
        }
        status
    }
    /// Joins shares of hardware into what a green context is made from. The result needs no destroying.
    fn cuDevResourceGenerateDesc(
        phDesc: Out<CUdevResourceDesc>, resources: List<CUdevResource>[nbResources],
        /// The number of shares.
        nbResources: u32,
    ) {
        // CUDA reads the first element whatever the count, and an address out of each.
        let shares = resources.elements();
        if shares.is_empty() || shares.iter().any(|share| share.internal == [0; _]) {
            let problem = "must have at least one element, and only such as CUDA has filled in.";
            return Err(call.at(&"resources").refuse(Refusal::InvalidValue, problem));
        }
        forward!()
    }
    /// Creates a green context, which takes a share in the device's primary context. It does not become current.
    fn cuGreenCtxCreate(
        phCtx: Out<CUgreenCtx>, desc: Handle<CUdevResourceDesc>, dev: Device, flags: Flags<CUgreenCtxCreate_flags>,
    ) {
        let status = forward!();
        if status == CUDA_SUCCESS {
            let green = Value::<CUgreenCtx>(phCtx.value).key();
            lifetime::begin(green, queries::primary_context(dev.0).map(Key::context));
            lifetime::attach(green, Arc::new(SharedDevice(dev.0)));
        }
        status
    }
    /// Destroys a green context, and gives up its share in the primary context. Destroy its streams first.
    fn cuGreenCtxDestroy(hCtx: Destroyed<CUgreenCtx>) {
        match hCtx.ending().and_then(Ending::attachment::<SharedDevice>) {
            Some(device) => lifetime::may_reset_primary_context(device.0, || forward!()),
            None => forward!(),
        }
    }
    /// Gets a green context in the form that `cuCtxSetCurrent` and the other context functions take.
    fn cuCtxFromGreenCtx(pContext: New<CUcontext>[hCtx], hCtx: Green);
    /// Creates a stream in a green context. The flags must be `CU_STREAM_NON_BLOCKING`.
    fn cuGreenCtxStreamCreate(
        phStream: New<CUstream>[greenCtx], greenCtx: Green, flags: Flags<CUstream_flags>, priority: i32,
    );
    /// Gets a stream's green context, or an empty handle.
    fn cuStreamGetGreenCtx(hStream: Stream, phCtx: Out<CUgreenCtx>);
    /// Makes an event stand for all that a green context has been given so far.
    fn cuGreenCtxRecordEvent(hCtx: Green, hEvent: Handle<CUevent>);
    /// Makes all of a green context's later work wait for an event.
    fn cuGreenCtxWaitEvent(hCtx: Green, hEvent: Handle<CUevent>);
}

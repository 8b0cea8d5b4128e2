//! Contexts that have a limited share of a device, or work within a graphics API's context.

use super::prelude::*;

custom! {
    /// A struct that C points to.
    pub OptionalCigParam: "jcuda/driver/CUctxCigParam", "CUctxCigParam*";
}

structs! {
    in Driver;

    /// A limit on the multiprocessors that a context may use.
    #[constructor(val)]
    struct CUexecAffinitySmCount {
        /// The number of multiprocessors.
        val: u32,
    }

    /// A limit on the hardware that a context may use.
    #[constructor(r#type, smCount)]
    struct CUexecAffinityParam {
        /// The kind of limit, which decides the field that holds it.
        r#type: Enum<CUexecAffinityType>,
        union param[r#type] {
            /// The limit on multiprocessors.
            #[filled]
            CU_EXEC_AFFINITY_TYPE_SM_COUNT => smCount: CUexecAffinitySmCount,
        },
    }

    /// The object of a graphics API that a context is to work within.
    #[constructor(sharedDataType, sharedData)]
    struct CUctxCigParam {
        /// The kind of object.
        sharedDataType: Enum<CUcigDataType>,
        /// Its native address.
        sharedData: Pointer,
    }

    /// What a context is to be like. It may have limits or a graphics object, but not both.
    struct CUctxCreateParams {
        /// The limits, or null.
        execAffinityParams: ListOf<CUexecAffinityParam>[numExecAffinityParams],
        /// The number of limits.
        numExecAffinityParams: i32,
        /// The graphics object, or null.
        cigParams: OptionalCigParam,
    }
}

functions! {
    in Driver, "group__CUDA__CTX.html";

    /// As `cuCtxCreate`, with limits on the hardware. Limits need the Multi-Process Service.
    fn cuCtxCreate_v3(
        pctx: New<CUcontext>, paramsArray: MaybeList<CUexecAffinityParam>[numParams],
        /// The number of limits.
        numParams: i32,
        flags: Flags<CUctx_flags>, dev: Device,
    );
    /// As `cuCtxCreate`, with limits on the hardware or within a graphics API's context.
    fn cuCtxCreate_v4(
        pctx: New<CUcontext>, ctxCreateParams: Option<In<CUctxCreateParams>>, flags: Flags<CUctx_flags>, dev: Device,
    ) {
        // Outlives the block, since CUDA gets its address.
        let mut graphics;
        if let Some(parameters) = &mut ctxCreateParams {
            let at = call.at(&"cigParams");
            graphics = Option::<In<CUctxCigParam>>::read(at, *parameters.member(at, &["cigParams"])?)?;
            parameters.value.cigParams = graphics.pass() as usize;
        }
        forward!()
    }
    /// Gets one of the current context's limits on the hardware.
    fn cuCtxGetExecAffinity(pExecAffinity: Out<CUexecAffinityParam>, r#type: Enum<CUexecAffinityType>);
}

functions! {
    in Driver, "group__CUDA__DEVICE.html";

    /// Tells whether a device's contexts can have a kind of limit on the hardware.
    fn cuDeviceGetExecAffinitySupport(
        /// 1 if they can, and 0 if not.
        pi: Out<i32>,
        r#type: Enum<CUexecAffinityType>, dev: Device,
    );
}

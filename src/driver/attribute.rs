//! The values of stream and kernel attributes.

use super::prelude::*;

structs! {
    in Driver;

    /// A range of memory whose lines the L2 cache treats specially.
    #[constructor(base_ptr, num_bytes, hitRatio, hitProp, missProp)]
    struct CUaccessPolicyWindow {
        /// The start of the range.
        base_ptr: Pointer,
        /// Its size in bytes.
        num_bytes: Size,
        /// The share of its lines that get `hitProp`, from 0 to 1.
        hitRatio: f32,
        /// The treatment of that share.
        hitProp: Enum<CUaccessProperty>,
        /// The treatment of the other lines.
        missProp: Enum<CUaccessProperty>,
    }

    /// The value of a stream attribute, in the field that the attribute names.
    #[constructor(accessPolicyWindow, syncPolicy)]
    union CUstreamAttrValue[CUstreamAttrID] {
        /// The L2 cache's treatment of a range.
        CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW => accessPolicyWindow: CUaccessPolicyWindow,
        /// How the host waits for the stream.
        CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY => syncPolicy: Enum<CUsynchronizationPolicy>,
        _pad: [u8; 64],
    }
}

//! The values of stream and kernel attributes.

use super::prelude::*;

structs! {
    in Runtime;

    /// A range of memory whose lines the L2 cache treats specially.
    #[constructor(base_ptr, num_bytes, hitRatio, hitProp, missProp)]
    struct cudaAccessPolicyWindow {
        /// The start of the range.
        base_ptr: Pointer,
        /// Its size in bytes.
        num_bytes: Size,
        /// The share of its lines that get `hitProp`, from 0 to 1.
        hitRatio: f32,
        /// The treatment of that share.
        hitProp: Enum<cudaAccessProperty>,
        /// The treatment of the other lines.
        missProp: Enum<cudaAccessProperty>,
    }

    /// The value of a stream attribute, in the field that the attribute names.
    union cudaStreamAttrValue[cudaStreamAttrID] {
        /// The L2 cache's treatment of a range.
        cudaStreamAttributeAccessPolicyWindow => accessPolicyWindow: cudaAccessPolicyWindow,
        /// How the host waits for the stream.
        cudaStreamAttributeSynchronizationPolicy => syncPolicy: Enum<cudaSynchronizationPolicy>,
        _pad: [u8; 64],
    }
}

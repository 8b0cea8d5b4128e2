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

    /// The physical domain that each memory synchronization domain uses.
    #[constructor(default_, remote)]
    struct cudaLaunchMemSyncDomainMap {
        /// That of the default domain.
        default_: u8,
        /// That of the remote domain.
        remote: u8,
    }

    /// The value of a stream attribute, in the field that the attribute names.
    union cudaStreamAttrValue[cudaStreamAttrID] {
        /// The L2 cache's treatment of a range.
        cudaStreamAttributeAccessPolicyWindow => accessPolicyWindow: cudaAccessPolicyWindow,
        /// How the host waits for the stream.
        cudaStreamAttributeSynchronizationPolicy => syncPolicy: Enum<cudaSynchronizationPolicy>,
        /// The priority; lower numbers run first.
        #[added]
        cudaStreamAttributePriority => priority: i32,
        /// The physical domains.
        #[added]
        cudaStreamAttributeMemSyncDomainMap => memSyncDomainMap: cudaLaunchMemSyncDomainMap,
        /// The memory synchronization domain of the stream's kernels.
        #[added]
        cudaStreamAttributeMemSyncDomain => memSyncDomain: Enum<cudaLaunchMemSyncDomain>,
        _pad: [u8; 64],
    }

    /// The value of a launch attribute, in the fields that the attribute names.
    union cudaLaunchAttributeValue[cudaLaunchAttributeID] {
        /// The L2 cache's treatment of a range.
        cudaLaunchAttributeAccessPolicyWindow => accessPolicyWindow: cudaAccessPolicyWindow,
        // An ignored attribute has no value, so any number can stand for it.
        /// 1 if all blocks must run at once.
        cudaLaunchAttributeCooperative | cudaLaunchAttributeIgnore => cooperative: i32,
        /// How the host waits for a stream.
        cudaLaunchAttributeSynchronizationPolicy => syncPolicy: Enum<cudaSynchronizationPolicy>,
        cudaLaunchAttributeClusterDimension => clusterDim {
            /// A cluster's blocks along x.
            x: u32,
            /// A cluster's blocks along y.
            y: u32,
            /// A cluster's blocks along z.
            z: u32,
        },
        /// How clusters are placed.
        cudaLaunchAttributeClusterSchedulingPolicyPreference =>
            clusterSchedulingPolicyPreference: Enum<cudaClusterSchedulingPolicy>,
        /// 1 if the kernel may start before the previous one in its stream has ended.
        cudaLaunchAttributeProgrammaticStreamSerialization => programmaticStreamSerializationAllowed: i32,
        cudaLaunchAttributeProgrammaticEvent => programmaticEvent {
            /// The event that fires once every block has signalled. It must have timing disabled.
            event: cudaEvent_t,
            /// The flags for recording it; 0 for the default.
            flags: i32,
            /// 1 if each block signals as soon as it starts.
            triggerAtBlockStart: i32,
        },
        /// The priority; lower numbers run first.
        cudaLaunchAttributePriority => priority: i32,
        /// The physical domains.
        cudaLaunchAttributeMemSyncDomainMap => memSyncDomainMap: cudaLaunchMemSyncDomainMap,
        /// The kernel's memory synchronization domain.
        cudaLaunchAttributeMemSyncDomain => memSyncDomain: Enum<cudaLaunchMemSyncDomain>,
        cudaLaunchAttributePreferredClusterDimension => preferredClusterDim {
            /// The preferred cluster's blocks along x.
            x: u32,
            /// The preferred cluster's blocks along y.
            y: u32,
            /// The preferred cluster's blocks along z.
            z: u32,
        },
        cudaLaunchAttributeLaunchCompletionEvent => launchCompletionEvent {
            /// The event that fires once every block has started. It must have timing disabled.
            event: cudaEvent_t,
            /// The flags for recording it; 0 for the default.
            flags: i32,
        },
        cudaLaunchAttributeDeviceUpdatableKernelNode => deviceUpdatableKernelNode {
            /// 1 if device code may update the node that a captured launch becomes.
            deviceUpdatable: i32,
            /// Receives that node.
            devNode: cudaGraphDeviceNode_t,
        },
        /// The percentage of on-chip memory wanted as shared memory.
        cudaLaunchAttributePreferredSharedMemoryCarveout => sharedMemCarveout: u32,
        _pad: [u8; 64],
    }

    /// One attribute of a launch.
    #[names_constants]
    struct cudaLaunchAttribute {
        /// Which attribute it is.
        id: Enum<cudaLaunchAttributeID>,
        /// Its value.
        #[filled]
        val: cudaLaunchAttributeValue[id],
    }
}

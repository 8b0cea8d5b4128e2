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

    /// The physical domain that each memory synchronization domain uses.
    #[constructor(default_, remote)]
    struct CUlaunchMemSyncDomainMap {
        /// That of the default domain.
        default_: u8,
        /// That of the remote domain.
        remote: u8,
    }

    /// The value of a stream attribute, in the field that the attribute names.
    #[constructor(accessPolicyWindow, syncPolicy)]
    union CUstreamAttrValue[CUstreamAttrID] {
        /// The L2 cache's treatment of a range.
        CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW => accessPolicyWindow: CUaccessPolicyWindow,
        /// How the host waits for the stream.
        CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY => syncPolicy: Enum<CUsynchronizationPolicy>,
        /// The priority; lower numbers run first.
        #[added]
        CU_STREAM_ATTRIBUTE_PRIORITY => priority: i32,
        /// The physical domains.
        #[added]
        CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP => memSyncDomainMap: CUlaunchMemSyncDomainMap,
        /// The memory synchronization domain of the stream's kernels.
        #[added]
        CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN => memSyncDomain: Enum<CUlaunchMemSyncDomain>,
        _pad: [u8; 64],
    }

    /// The value of a launch attribute, in the fields that the attribute names.
    union CUlaunchAttributeValue[CUlaunchAttributeID] {
        /// The L2 cache's treatment of a range.
        CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW => accessPolicyWindow: CUaccessPolicyWindow,
        // An ignored attribute has no value, so any number can stand for it.
        /// 1 if all blocks must run at once.
        CU_LAUNCH_ATTRIBUTE_COOPERATIVE | CU_LAUNCH_ATTRIBUTE_IGNORE => cooperative: i32,
        /// How the host waits for a stream.
        CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY => syncPolicy: Enum<CUsynchronizationPolicy>,
        CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION => clusterDim {
            /// A cluster's blocks along x.
            x: u32,
            /// A cluster's blocks along y.
            y: u32,
            /// A cluster's blocks along z.
            z: u32,
        },
        /// How clusters are placed.
        CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE =>
            clusterSchedulingPolicyPreference: Enum<CUclusterSchedulingPolicy>,
        /// 1 if the kernel may start before the previous one in its stream has ended.
        CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION => programmaticStreamSerializationAllowed: i32,
        CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT => programmaticEvent {
            /// The event that fires once every block has signalled. It must have timing disabled.
            event: CUevent,
            /// The flags for recording it; 0 for the default.
            flags: i32,
            /// 1 if each block signals as soon as it starts.
            triggerAtBlockStart: i32,
        },
        /// The priority; lower numbers run first.
        CU_LAUNCH_ATTRIBUTE_PRIORITY => priority: i32,
        /// The physical domains.
        CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP => memSyncDomainMap: CUlaunchMemSyncDomainMap,
        /// The kernel's memory synchronization domain.
        CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN => memSyncDomain: Enum<CUlaunchMemSyncDomain>,
        CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION => preferredClusterDim {
            /// The preferred cluster's blocks along x.
            x: u32,
            /// The preferred cluster's blocks along y.
            y: u32,
            /// The preferred cluster's blocks along z.
            z: u32,
        },
        CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT => launchCompletionEvent {
            /// The event that fires once every block has started. It must have timing disabled.
            event: CUevent,
            /// The flags for recording it; 0 for the default.
            flags: i32,
        },
        CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE => deviceUpdatableKernelNode {
            /// 1 if device code may update the node that a captured launch becomes.
            deviceUpdatable: i32,
            /// Receives that node.
            devNode: CUgraphDeviceNode,
        },
        /// The percentage of on-chip memory wanted as shared memory.
        CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT => sharedMemCarveout: u32,
        _pad: [u8; 64],
    }

    /// One attribute of a launch.
    #[names_constants]
    struct CUlaunchAttribute {
        /// Which attribute it is.
        id: Enum<CUlaunchAttributeID>,
        /// Its value.
        #[filled]
        value: CUlaunchAttributeValue[id],
    }
}

//! The attributes of kernel nodes.

use super::prelude::*;
use crate::attribute::{cudaAccessPolicyWindow, cudaLaunchMemSyncDomainMap};

structs! {
    in Runtime;

    /// The value of a kernel node's attribute, in the fields that the attribute names.
    union cudaKernelNodeAttrValue[cudaKernelNodeAttrID] {
        /// The L2 cache's treatment of a range.
        cudaKernelNodeAttributeAccessPolicyWindow => accessPolicyWindow: cudaAccessPolicyWindow,
        /// 1 if all blocks must run at once.
        cudaKernelNodeAttributeCooperative => cooperative: i32,
        cudaKernelNodeAttributeClusterDimension => clusterDim {
            /// A cluster's blocks along x.
            #[added]
            x: u32,
            /// A cluster's blocks along y.
            #[added]
            y: u32,
            /// A cluster's blocks along z.
            #[added]
            z: u32,
        },
        /// How clusters are placed.
        #[added]
        cudaKernelNodeAttributeClusterSchedulingPolicyPreference =>
            clusterSchedulingPolicyPreference: Enum<cudaClusterSchedulingPolicy>,
        /// The priority; lower numbers run first.
        #[added]
        cudaKernelNodeAttributePriority => priority: i32,
        /// The physical domains.
        #[added]
        cudaKernelNodeAttributeMemSyncDomainMap => memSyncDomainMap: cudaLaunchMemSyncDomainMap,
        /// The kernel's memory synchronization domain.
        #[added]
        cudaKernelNodeAttributeMemSyncDomain => memSyncDomain: Enum<cudaLaunchMemSyncDomain>,
        cudaKernelNodeAttributeDeviceUpdatableKernelNode => deviceUpdatableKernelNode {
            /// 1 if device code may update the node.
            #[added]
            deviceUpdatable: i32,
            /// The handle for such code, which the getter gives.
            #[added]
            devNode: cudaGraphDeviceNode_t,
        },
        /// The percentage of on-chip memory wanted as shared memory.
        #[added]
        cudaKernelNodeAttributePreferredSharedMemoryCarveout => sharedMemCarveout: u32,
        _pad: [u8; 64],
    }
}

type Attribute = Enum<cudaKernelNodeAttrID>;

functions! {
    in Runtime, "group__CUDART__GRAPH.html";

    /// Gets an attribute of a kernel node.
    fn cudaGraphKernelNodeGetAttribute(hNode: Node, attr: Attribute, value_out: Out<cudaKernelNodeAttrValue>[attr]);
    /// Sets an attribute of a kernel node.
    fn cudaGraphKernelNodeSetAttribute(hNode: Node, attr: Attribute, value: In<cudaKernelNodeAttrValue>[attr]);
    /// Gives one kernel node the attributes of another.
    fn cudaGraphKernelNodeCopyAttributes(hDst: Node, hSrc: Node);
}

//! The attributes of kernel nodes.

use super::prelude::*;
use crate::attribute::{CUaccessPolicyWindow, CUlaunchMemSyncDomainMap};

structs! {
    in Driver;

    /// The value of a kernel node's attribute, in the fields that the attribute names.
    #[constructor(accessPolicyWindow, cooperative)]
    union CUkernelNodeAttrValue[CUkernelNodeAttrID] {
        /// The L2 cache's treatment of a range.
        CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW => accessPolicyWindow: CUaccessPolicyWindow,
        /// 1 if all blocks must run at once.
        CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE => cooperative: i32,
        CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION => clusterDim {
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
        CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE =>
            clusterSchedulingPolicyPreference: Enum<CUclusterSchedulingPolicy>,
        /// The priority; lower numbers run first.
        #[added]
        CU_KERNEL_NODE_ATTRIBUTE_PRIORITY => priority: i32,
        /// The physical domains.
        #[added]
        CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP => memSyncDomainMap: CUlaunchMemSyncDomainMap,
        /// The kernel's memory synchronization domain.
        #[added]
        CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN => memSyncDomain: Enum<CUlaunchMemSyncDomain>,
        CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION => preferredClusterDim {
            /// The preferred cluster's blocks along x.
            #[added]
            x: u32,
            /// The preferred cluster's blocks along y.
            #[added]
            y: u32,
            /// The preferred cluster's blocks along z.
            #[added]
            z: u32,
        },
        CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE => deviceUpdatableKernelNode {
            /// 1 if device code may update the node.
            #[added]
            deviceUpdatable: i32,
            /// The handle for such code, which the getter gives.
            #[added]
            devNode: CUgraphDeviceNode,
        },
        /// The percentage of on-chip memory wanted as shared memory.
        #[added]
        CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT => sharedMemCarveout: u32,
        _pad: [u8; 64],
    }
}

type Attribute = Enum<CUkernelNodeAttrID>;

functions! {
    in Driver, "group__CUDA__GRAPH.html";

    /// Gets an attribute of a kernel node.
    fn cuGraphKernelNodeGetAttribute(hNode: Node, attr: Attribute, value_out: Out<CUkernelNodeAttrValue>[attr]);
    /// Sets an attribute of a kernel node.
    fn cuGraphKernelNodeSetAttribute(hNode: Node, attr: Attribute, value: In<CUkernelNodeAttrValue>[attr]);
    /// Gives one kernel node the attributes of another.
    fn cuGraphKernelNodeCopyAttributes(dst: Node, src: Node);
}

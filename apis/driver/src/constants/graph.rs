//! Graphs, their nodes and their executables.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// What a graph node does.
    enum CUgraphNodeType {
        /// Launches a kernel.
        CU_GRAPH_NODE_TYPE_KERNEL = 0,
        /// Copies memory.
        CU_GRAPH_NODE_TYPE_MEMCPY = 1,
        /// Fills memory.
        CU_GRAPH_NODE_TYPE_MEMSET = 2,
        /// Calls a function on the host.
        CU_GRAPH_NODE_TYPE_HOST = 3,
        /// Runs a child graph.
        CU_GRAPH_NODE_TYPE_GRAPH = 4,
        /// Nothing: it only joins dependencies.
        CU_GRAPH_NODE_TYPE_EMPTY = 5,
        /// Waits for an event.
        CU_GRAPH_NODE_TYPE_WAIT_EVENT = 6,
        /// Records an event.
        CU_GRAPH_NODE_TYPE_EVENT_RECORD = 7,
        /// Signals external semaphores.
        CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL = 8,
        /// Waits for external semaphores.
        CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT = 9,
        /// Allocates memory.
        CU_GRAPH_NODE_TYPE_MEM_ALLOC = 10,
        /// Frees memory.
        CU_GRAPH_NODE_TYPE_MEM_FREE = 11,
        /// Runs a batch of stream memory operations.
        CU_GRAPH_NODE_TYPE_BATCH_MEM_OP = 12,
        /// Runs inner graphs as a value on the device decides.
        CU_GRAPH_NODE_TYPE_CONDITIONAL = 13,
    }

    /// The attributes of a kernel node. Each equals the `CUlaunchAttributeID` of the same meaning.
    enum CUkernelNodeAttrID {
        /// A range of memory that L2 treats specially.
        CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW = 1,
        /// Whether all blocks run at once, so that they can synchronize.
        CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE = 2,
        /// The size of a cluster, in blocks.
        CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION = 4,
        /// How clusters are placed: a `CUclusterSchedulingPolicy`.
        CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 5,
        /// The scheduling priority; lower numbers run first.
        CU_KERNEL_NODE_ATTRIBUTE_PRIORITY = 8,
        /// Which physical domain each memory synchronization domain uses.
        CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP = 9,
        /// The memory synchronization domain: a `CUlaunchMemSyncDomain`.
        CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN = 10,
        /// A larger cluster size, to use where the device has room for it.
        CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION = 11,
        /// Whether device code may update the graph node that this launch becomes.
        CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE = 13,
        /// The percentage of on-chip memory wanted as shared memory rather than L1.
        CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 14,
    }

    /// How a conditional node uses its value.
    enum CUgraphConditionalNodeType {
        /// Runs the first body if it is not zero, and otherwise the second, if there is one.
        CU_GRAPH_COND_TYPE_IF = 0,
        /// Repeats the body for as long as it is not zero.
        CU_GRAPH_COND_TYPE_WHILE = 1,
        /// Runs the body with that index, if there is one.
        CU_GRAPH_COND_TYPE_SWITCH = 2,
    }

    /// What an edge of a graph means.
    enum CUgraphDependencyType {
        /// The second node starts once the first has ended.
        CU_GRAPH_DEPENDENCY_TYPE_DEFAULT = 0,
        /// The second kernel may start early, and waits for the first in device code.
        CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC = 1,
    }

    /// What a child graph node does with the graph that it is given.
    enum CUgraphChildGraphNodeOwnership {
        /// Copies it; the caller keeps the original.
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE = 0,
        /// Takes it over; the caller must not destroy it.
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE = 1,
    }

    /// Flags for making a graph executable.
    enum CUgraphInstantiate_flags as Flags {
        /// Each launch first frees what the previous launch left allocated.
        CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH = 0x1,
        /// Upload the executable at once.
        CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD = 0x2,
        /// Kernels may launch the executable.
        CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH = 0x4,
        /// Run each node at its own priority, and not at the stream's.
        CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY = 0x8,
    }

    /// Whether a graph could be made executable, and if not, why.
    enum CUgraphInstantiateResult as Shipped {
        /// It could.
        CUDA_GRAPH_INSTANTIATE_SUCCESS = 0,
        /// The call's status gives the reason.
        CUDA_GRAPH_INSTANTIATE_ERROR = 1,
        /// Its shape is not allowed; it may have a cycle.
        CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE = 2,
        /// A node does something that a launch from the device cannot.
        CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED = 3,
        /// A launch from the device needs all nodes in one context.
        CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED = 4,
        /// A conditional handle belongs to no node.
        CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED = 5,
    }

    /// Whether an executable graph could be updated, and if not, why.
    enum CUgraphExecUpdateResult {
        /// It could.
        CU_GRAPH_EXEC_UPDATE_SUCCESS = 0,
        /// The call's status gives the reason.
        CU_GRAPH_EXEC_UPDATE_ERROR = 1,
        /// The nodes or edges differ.
        CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED = 2,
        /// A node is now of another type.
        CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED = 3,
        /// A node has another kernel, which drivers before CUDA 11.2 refused.
        CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED = 4,
        /// A node's parameters differ in a way that cannot be applied.
        CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED = 5,
        /// A node is of a kind that cannot be updated.
        CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED = 6,
        /// A node's new kernel cannot take the old one's place.
        CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE = 7,
        /// A node's attributes differ in a way that cannot be applied.
        CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED = 8,
    }

    /// The 64-bit counters of the memory that graphs allocate on a device.
    enum CUgraphMem_attribute {
        /// The bytes that graphs use now.
        CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT = 0,
        /// The most bytes that graphs have used. Setting it to 0 resets it.
        CU_GRAPH_MEM_ATTR_USED_MEM_HIGH = 1,
        /// The bytes that are held for graphs now.
        CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT = 2,
        /// The most bytes that were held for graphs. Setting it to 0 resets it.
        CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH = 3,
    }

    /// What the DOT drawing of a graph includes.
    enum CUgraphDebugDot_flags as Flags {
        /// Everything.
        CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE = 0x1,
        /// The runtime API's type names in place of the driver's.
        CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES = 0x2,
        /// The parameters of kernel nodes.
        CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS = 0x4,
        /// The parameters of copy nodes.
        CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS = 0x8,
        /// The parameters of fill nodes.
        CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS = 0x10,
        /// The parameters of host nodes.
        CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS = 0x20,
        /// The events of record and wait nodes.
        CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS = 0x40,
        /// The parameters of nodes that signal semaphores.
        CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS = 0x80,
        /// The parameters of nodes that wait for semaphores.
        CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS = 0x100,
        /// The attributes of kernel nodes.
        CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES = 0x200,
        /// The handles of nodes and kernels.
        CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES = 0x400,
        /// The parameters of allocation nodes.
        CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS = 0x800,
        /// The parameters of free nodes.
        CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS = 0x1000,
        /// The parameters of batch memory operation nodes.
        CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS = 0x2000,
        /// A number on each edge.
        CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO = 0x4000,
        /// The parameters of conditional nodes.
        CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS = 0x8000,
    }

    /// Flags for `cuUserObjectCreate`.
    enum CUuserObject_flags as Flags {
        /// No CUDA call waits for the destructor. This flag is required.
        CU_USER_OBJECT_NO_DESTRUCTOR_SYNC = 0x1,
    }

    /// Flags for `cuGraphRetainUserObject`.
    enum CUuserObjectRetain_flags as Flags {
        /// Hand the caller's references to the graph instead of making new ones.
        CU_GRAPH_USER_OBJECT_MOVE = 0x1,
    }
}

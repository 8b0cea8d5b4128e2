//! Graphs, their nodes and their executables.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// What a graph node does.
    enum cudaGraphNodeType {
        /// Launches a kernel.
        cudaGraphNodeTypeKernel = 0,
        /// Copies memory.
        cudaGraphNodeTypeMemcpy = 1,
        /// Fills memory.
        cudaGraphNodeTypeMemset = 2,
        /// Calls a function on the host.
        cudaGraphNodeTypeHost = 3,
        /// Runs a child graph.
        cudaGraphNodeTypeGraph = 4,
        /// Nothing: it only joins dependencies.
        cudaGraphNodeTypeEmpty = 5,
        /// Waits for an event.
        cudaGraphNodeTypeWaitEvent = 6,
        /// Records an event.
        cudaGraphNodeTypeEventRecord = 7,
        /// Signals external semaphores.
        cudaGraphNodeTypeExtSemaphoreSignal = 8,
        /// Waits for external semaphores.
        cudaGraphNodeTypeExtSemaphoreWait = 9,
        /// Allocates memory.
        cudaGraphNodeTypeMemAlloc = 10,
        /// Frees memory.
        cudaGraphNodeTypeMemFree = 11,
        /// Runs inner graphs as a value on the device decides.
        cudaGraphNodeTypeConditional = 13,
        /// Not a choice: one more than the highest value.
        cudaGraphNodeTypeCount = 14,
    }

    /// The attributes of a kernel node. Each equals the `cudaLaunchAttributeID` of the same meaning.
    enum cudaKernelNodeAttrID {
        /// A range of memory that L2 treats specially.
        cudaKernelNodeAttributeAccessPolicyWindow = 1,
        /// Whether all blocks run at once, so that they can synchronize.
        cudaKernelNodeAttributeCooperative = 2,
        /// The size of a cluster, in blocks.
        cudaKernelNodeAttributeClusterDimension = 4,
        /// How clusters are placed: a `cudaClusterSchedulingPolicy`.
        cudaKernelNodeAttributeClusterSchedulingPolicyPreference = 5,
        /// The scheduling priority; lower numbers run first.
        cudaKernelNodeAttributePriority = 8,
        /// Which physical domain each memory synchronization domain uses.
        cudaKernelNodeAttributeMemSyncDomainMap = 9,
        /// The memory synchronization domain: a `cudaLaunchMemSyncDomain`.
        cudaKernelNodeAttributeMemSyncDomain = 10,
        /// Whether device code may update the graph node that this launch becomes.
        cudaKernelNodeAttributeDeviceUpdatableKernelNode = 13,
        /// The percentage of on-chip memory wanted as shared memory rather than L1.
        cudaKernelNodeAttributePreferredSharedMemoryCarveout = 14,
    }

    /// The part of a kernel node that device code updates.
    enum cudaGraphKernelNodeField {
        /// Not chosen.
        cudaGraphKernelNodeFieldInvalid = 0,
        /// The size of its grid.
        cudaGraphKernelNodeFieldGridDim = 1,
        /// Its parameters.
        cudaGraphKernelNodeFieldParam = 2,
        /// Whether it runs.
        cudaGraphKernelNodeFieldEnabled = 3,
    }

    /// How a conditional node uses its value.
    enum cudaGraphConditionalNodeType {
        /// Runs the first body if it is not zero, and otherwise the second, if there is one.
        cudaGraphCondTypeIf = 0,
        /// Repeats the body for as long as it is not zero.
        cudaGraphCondTypeWhile = 1,
        /// Runs the body with that index, if there is one.
        cudaGraphCondTypeSwitch = 2,
    }

    /// Flags for `cudaGraphConditionalHandleCreate`.
    enum cudaGraphConditionalHandleFlags as Flags {
        /// Reset the value to its default at each launch of the graph.
        cudaGraphCondAssignDefault = 0x1,
    }

    /// What an edge of a graph means.
    enum cudaGraphDependencyType {
        /// The second node starts once the first has ended.
        cudaGraphDependencyTypeDefault = 0,
        /// The second kernel may start early, and waits for the first in device code.
        cudaGraphDependencyTypeProgrammatic = 1,
    }

    /// What a child graph node does with the graph that it is given.
    enum cudaGraphChildGraphNodeOwnership {
        /// Copies it; the caller keeps the original.
        cudaGraphChildGraphOwnershipClone = 0,
        /// Takes it over; the caller must not destroy it.
        cudaGraphChildGraphOwnershipMove = 1,
    }

    /// Flags for making a graph executable.
    enum cudaGraphInstantiateFlags as Flags {
        /// Each launch first frees what the previous launch left allocated.
        cudaGraphInstantiateFlagAutoFreeOnLaunch = 0x1,
        /// Upload the executable at once.
        cudaGraphInstantiateFlagUpload = 0x2,
        /// Kernels may launch the executable.
        cudaGraphInstantiateFlagDeviceLaunch = 0x4,
        /// Run each node at its own priority, and not at the stream's.
        cudaGraphInstantiateFlagUseNodePriority = 0x8,
    }

    /// Whether a graph could be made executable, and if not, why.
    enum cudaGraphInstantiateResult {
        /// It could.
        cudaGraphInstantiateSuccess = 0,
        /// The call's status gives the reason.
        cudaGraphInstantiateError = 1,
        /// Its shape is not allowed; it may have a cycle.
        cudaGraphInstantiateInvalidStructure = 2,
        /// A node does something that a launch from the device cannot.
        cudaGraphInstantiateNodeOperationNotSupported = 3,
        /// A launch from the device needs all nodes on one device.
        cudaGraphInstantiateMultipleDevicesNotSupported = 4,
        /// A conditional handle belongs to no node.
        cudaGraphInstantiateConditionalHandleUnused = 5,
    }

    /// Whether an executable graph could be updated, and if not, why.
    enum cudaGraphExecUpdateResult {
        /// It could.
        cudaGraphExecUpdateSuccess = 0,
        /// The call's status gives the reason.
        cudaGraphExecUpdateError = 1,
        /// The nodes or edges differ.
        cudaGraphExecUpdateErrorTopologyChanged = 2,
        /// A node is now of another type.
        cudaGraphExecUpdateErrorNodeTypeChanged = 3,
        /// A node has another kernel, which drivers before CUDA 11.2 refused.
        cudaGraphExecUpdateErrorFunctionChanged = 4,
        /// A node's parameters differ in a way that cannot be applied.
        cudaGraphExecUpdateErrorParametersChanged = 5,
        /// A node is of a kind that cannot be updated.
        cudaGraphExecUpdateErrorNotSupported = 6,
        /// A node's new kernel cannot take the old one's place.
        cudaGraphExecUpdateErrorUnsupportedFunctionChange = 7,
        /// A node's attributes differ in a way that cannot be applied.
        cudaGraphExecUpdateErrorAttributesChanged = 8,
    }

    /// The 64-bit counters of the memory that graphs allocate on a device.
    enum cudaGraphMemAttributeType {
        /// The bytes that graphs use now.
        cudaGraphMemAttrUsedMemCurrent = 0,
        /// The most bytes that graphs have used. Setting it to 0 resets it.
        cudaGraphMemAttrUsedMemHigh = 1,
        /// The bytes that are held for graphs now.
        cudaGraphMemAttrReservedMemCurrent = 2,
        /// The most bytes that were held for graphs. Setting it to 0 resets it.
        cudaGraphMemAttrReservedMemHigh = 3,
    }

    /// What the DOT drawing of a graph includes.
    enum cudaGraphDebugDotFlags as Flags {
        /// Everything.
        cudaGraphDebugDotFlagsVerbose = 0x1,
        /// The parameters of kernel nodes.
        cudaGraphDebugDotFlagsKernelNodeParams = 0x4,
        /// The parameters of copy nodes.
        cudaGraphDebugDotFlagsMemcpyNodeParams = 0x8,
        /// The parameters of fill nodes.
        cudaGraphDebugDotFlagsMemsetNodeParams = 0x10,
        /// The parameters of host nodes.
        cudaGraphDebugDotFlagsHostNodeParams = 0x20,
        /// The events of record and wait nodes.
        cudaGraphDebugDotFlagsEventNodeParams = 0x40,
        /// The parameters of nodes that signal semaphores.
        cudaGraphDebugDotFlagsExtSemasSignalNodeParams = 0x80,
        /// The parameters of nodes that wait for semaphores.
        cudaGraphDebugDotFlagsExtSemasWaitNodeParams = 0x100,
        /// The attributes of kernel nodes.
        cudaGraphDebugDotFlagsKernelNodeAttributes = 0x200,
        /// The handles of nodes and kernels.
        cudaGraphDebugDotFlagsHandles = 0x400,
        /// The parameters of conditional nodes.
        cudaGraphDebugDotFlagsConditionalNodeParams = 0x8000,
    }

    /// Flags for `cudaUserObjectCreate`.
    enum cudaUserObjectFlags as Flags {
        /// No CUDA call waits for the destructor. This flag is required.
        cudaUserObjectNoDestructorSync = 0x1,
    }

    /// Flags for `cudaGraphRetainUserObject`.
    enum cudaUserObjectRetainFlags as Flags {
        /// Hand the caller's references to the graph instead of making new ones.
        cudaGraphUserObjectMove = 0x1,
    }
}

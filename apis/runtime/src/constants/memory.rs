//! Allocating, copying and describing memory.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// What an address points to.
    enum cudaMemoryType {
        /// Host memory that CUDA knows nothing of.
        cudaMemoryTypeUnregistered = 0,
        /// Pinned or registered host memory.
        cudaMemoryTypeHost = 1,
        /// Device memory.
        cudaMemoryTypeDevice = 2,
        /// Managed memory.
        cudaMemoryTypeManaged = 3,
    }

    /// The direction of a copy.
    enum cudaMemcpyKind {
        /// Within host memory.
        cudaMemcpyHostToHost = 0,
        /// From the host to the device.
        cudaMemcpyHostToDevice = 1,
        /// From the device to the host.
        cudaMemcpyDeviceToHost = 2,
        /// Within device memory.
        cudaMemcpyDeviceToDevice = 3,
        /// Whichever the two addresses imply.
        cudaMemcpyDefault = 4,
    }

    /// Hints for the copies in a batch.
    enum cudaMemcpyFlags as Flags {
        /// No hint.
        cudaMemcpyFlagDefault = 0x0,
        /// Favour a way of copying that leaves room for kernels.
        cudaMemcpyFlagPreferOverlapWithCompute = 0x1,
    }

    /// When a copy in a batch may read its source.
    enum cudaMemcpySrcAccessOrder {
        /// Not chosen, which is an error.
        cudaMemcpySrcAccessOrderInvalid = 0,
        /// In stream order.
        cudaMemcpySrcAccessOrderStream = 1,
        /// At any time until the call returns, after which the source is free to change.
        cudaMemcpySrcAccessOrderDuringApiCall = 2,
        /// At any time, even after the call has returned.
        cudaMemcpySrcAccessOrderAny = 3,
        /// Not a choice: it only makes the C type 32 bits wide.
        cudaMemcpySrcAccessOrderMax = 0x7fff_ffff,
    }

    /// What one side of a batched 3D copy is.
    enum cudaMemcpy3DOperandType {
        /// Linear memory.
        cudaMemcpyOperandTypePointer = 1,
        /// A CUDA array.
        cudaMemcpyOperandTypeArray = 2,
        /// Not a choice: it only makes the C type 32 bits wide.
        cudaMemcpyOperandTypeMax = 0x7fff_ffff,
    }

    /// Hints about how a range of managed memory will be used.
    enum cudaMemoryAdvise {
        /// It is seldom written, so each reader may keep a copy.
        cudaMemAdviseSetReadMostly = 1,
        /// Withdraws the hint that it is seldom written.
        cudaMemAdviseUnsetReadMostly = 2,
        /// It should stay at the given location when possible.
        cudaMemAdviseSetPreferredLocation = 3,
        /// Withdraws the preferred location.
        cudaMemAdviseUnsetPreferredLocation = 4,
        /// The given device uses it, so it should stay mapped there.
        cudaMemAdviseSetAccessedBy = 5,
        /// Withdraws the hint that the given device uses it.
        cudaMemAdviseUnsetAccessedBy = 6,
    }

    /// What `cudaMemRangeGetAttribute` can report about managed memory.
    enum cudaMemRangeAttribute {
        /// Whether the whole range is marked as seldom written.
        cudaMemRangeAttributeReadMostly = 1,
        /// The device on which the whole range prefers to stay.
        cudaMemRangeAttributePreferredLocation = 2,
        /// The devices that are marked as using the whole range.
        cudaMemRangeAttributeAccessedBy = 3,
        /// The device to which the whole range was last prefetched.
        cudaMemRangeAttributeLastPrefetchLocation = 4,
        /// The preferred location's `cudaMemLocationType`.
        cudaMemRangeAttributePreferredLocationType = 5,
        /// The preferred location's device or NUMA node.
        cudaMemRangeAttributePreferredLocationId = 6,
        /// The last prefetch target's `cudaMemLocationType`.
        cudaMemRangeAttributeLastPrefetchLocationType = 7,
        /// The last prefetch target's device or NUMA node.
        cudaMemRangeAttributeLastPrefetchLocationId = 8,
    }

    /// How long L2 keeps the data of an access policy window.
    enum cudaAccessProperty {
        /// As long as any other data.
        cudaAccessPropertyNormal = 0,
        /// Briefly: it is evicted first.
        cudaAccessPropertyStreaming = 1,
        /// As long as possible, in the part of L2 that is set aside.
        cudaAccessPropertyPersisting = 2,
    }
}

//! Streams, events and capture.

use jcuda_base::declare::constants;

constants! {
    in Driver;

    /// Flags for `cuStreamCreate`.
    enum CUstream_flags as Flags {
        /// The stream and the legacy default stream wait for each other.
        CU_STREAM_DEFAULT = 0x0,
        /// The stream runs independently of the legacy default stream.
        CU_STREAM_NON_BLOCKING = 0x1,
    }

    /// The attributes of a stream. Each equals the `CUlaunchAttributeID` of the same meaning.
    enum CUstreamAttrID {
        /// A range of memory that L2 treats specially.
        CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW = 1,
        /// How the host waits for a stream: a `CUsynchronizationPolicy`.
        CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY = 3,
        /// The scheduling priority; lower numbers run first.
        CU_STREAM_ATTRIBUTE_PRIORITY = 8,
        /// Which physical domain each memory synchronization domain uses.
        CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP = 9,
        /// The memory synchronization domain: a `CUlaunchMemSyncDomain`.
        CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN = 10,
    }

    /// How a host thread waits for a stream.
    enum CUsynchronizationPolicy {
        /// As CUDA sees fit.
        CU_SYNC_POLICY_AUTO = 1,
        /// By spinning.
        CU_SYNC_POLICY_SPIN = 2,
        /// By yielding to other threads between polls.
        CU_SYNC_POLICY_YIELD = 3,
        /// By sleeping until the GPU signals.
        CU_SYNC_POLICY_BLOCKING_SYNC = 4,
    }

    /// Whether a stream is being captured into a graph.
    enum CUstreamCaptureStatus {
        /// It is not.
        CU_STREAM_CAPTURE_STATUS_NONE = 0,
        /// It is.
        CU_STREAM_CAPTURE_STATUS_ACTIVE = 1,
        /// It is, but an error has spoiled the capture, which must still be ended.
        CU_STREAM_CAPTURE_STATUS_INVALIDATED = 2,
    }

    /// Which captures keep a thread from calls that are unsafe during capture, such as allocation.
    enum CUstreamCaptureMode {
        /// Its own, and those that other threads began in this mode.
        CU_STREAM_CAPTURE_MODE_GLOBAL = 0,
        /// Only its own.
        CU_STREAM_CAPTURE_MODE_THREAD_LOCAL = 1,
        /// None.
        CU_STREAM_CAPTURE_MODE_RELAXED = 2,
    }

    /// How to change the nodes that the next captured work will depend on.
    enum CUstreamUpdateCaptureDependencies_flags {
        /// Add to them.
        CU_STREAM_ADD_CAPTURE_DEPENDENCIES = 0,
        /// Replace them.
        CU_STREAM_SET_CAPTURE_DEPENDENCIES = 1,
    }

    /// What a stream waits for in memory: one comparison, and optionally a flush.
    enum CUstreamWaitValue_flags as Flags {
        /// Until the word minus the value, taken as signed, is not negative.
        CU_STREAM_WAIT_VALUE_GEQ = 0x0,
        /// Until the word equals the value.
        CU_STREAM_WAIT_VALUE_EQ = 0x1 [Within(0x3)],
        /// Until the word and the value have a set bit in common.
        CU_STREAM_WAIT_VALUE_AND = 0x2 [Within(0x3)],
        /// Until some bit is clear in both the word and the value.
        CU_STREAM_WAIT_VALUE_NOR = 0x3 [Within(0x3)],
        /// Afterwards, make earlier writes from other devices visible.
        CU_STREAM_WAIT_VALUE_FLUSH = 0x4000_0000,
    }

    /// How a stream writes a word to memory.
    enum CUstreamWriteValue_flags as Flags {
        /// After a barrier, so that earlier writes are seen first.
        CU_STREAM_WRITE_VALUE_DEFAULT = 0x0,
        /// With no barrier: the word may be seen before earlier writes.
        CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER = 0x1,
    }

    /// The operations that a batch of stream memory operations can hold.
    enum CUstreamBatchMemOpType {
        /// Wait on a 32-bit word.
        CU_STREAM_MEM_OP_WAIT_VALUE_32 = 1,
        /// Write a 32-bit word.
        CU_STREAM_MEM_OP_WRITE_VALUE_32 = 2,
        /// Make writes from other devices visible.
        CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES = 3,
        /// Wait on a 64-bit word.
        CU_STREAM_MEM_OP_WAIT_VALUE_64 = 4,
        /// Write a 64-bit word.
        CU_STREAM_MEM_OP_WRITE_VALUE_64 = 5,
        /// Order the memory accesses on either side.
        CU_STREAM_MEM_OP_BARRIER = 6,
    }

    /// How far a memory barrier in a stream reaches.
    enum CUstreamMemoryBarrier_flags {
        /// To the whole system.
        CU_STREAM_MEMORY_BARRIER_TYPE_SYS = 0,
        /// To this GPU alone.
        CU_STREAM_MEMORY_BARRIER_TYPE_GPU = 1,
    }

    /// Flags for `cuEventCreate`.
    enum CUevent_flags as Flags {
        /// The event keeps time, and waiting for it spins.
        CU_EVENT_DEFAULT = 0x0,
        /// A thread that waits for the event sleeps.
        CU_EVENT_BLOCKING_SYNC = 0x1,
        /// The event keeps no time, which makes it cheaper.
        CU_EVENT_DISABLE_TIMING = 0x2,
        /// Other processes can open the event. Timing must be disabled too.
        CU_EVENT_INTERPROCESS = 0x4,
    }

    /// Flags for `cuEventRecordWithFlags`.
    enum CUevent_record_flags {
        /// In a capture, the record only orders the captured work.
        CU_EVENT_RECORD_DEFAULT = 0,
        /// In a capture, the record becomes a node that work outside the graph can wait for.
        CU_EVENT_RECORD_EXTERNAL = 1,
    }

    /// Flags for `cuStreamWaitEvent`.
    enum CUevent_wait_flags {
        /// In a capture, the wait only orders the captured work.
        CU_EVENT_WAIT_DEFAULT = 0,
        /// In a capture, the wait becomes a node that waits for work outside the graph.
        CU_EVENT_WAIT_EXTERNAL = 1,
    }

    /// How a host thread waits for an event.
    enum CUevent_sched_flags {
        /// As CUDA sees fit.
        CU_EVENT_SCHED_AUTO = 0,
        /// By spinning.
        CU_EVENT_SCHED_SPIN = 1,
        /// By yielding to other threads between polls.
        CU_EVENT_SCHED_YIELD = 2,
        /// By sleeping until the GPU signals.
        CU_EVENT_SCHED_BLOCKING_SYNC = 4,
    }
}

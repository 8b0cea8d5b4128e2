//! Streams, events and capture.

use jcuda_base::declare::constants;

constants! {
    in Runtime;

    /// The attributes of a stream. Each equals the `cudaLaunchAttributeID` of the same meaning.
    enum cudaStreamAttrID {
        /// A range of memory that L2 treats specially.
        cudaStreamAttributeAccessPolicyWindow = 1,
        /// How the host waits for a stream: a `cudaSynchronizationPolicy`.
        cudaStreamAttributeSynchronizationPolicy = 3,
        /// The scheduling priority; lower numbers run first.
        cudaStreamAttributePriority = 8,
        /// Which physical domain each memory synchronization domain uses.
        cudaStreamAttributeMemSyncDomainMap = 9,
        /// The memory synchronization domain: a `cudaLaunchMemSyncDomain`.
        cudaStreamAttributeMemSyncDomain = 10,
    }

    /// How a host thread waits for a stream.
    enum cudaSynchronizationPolicy {
        /// As CUDA sees fit.
        cudaSyncPolicyAuto = 1,
        /// By spinning.
        cudaSyncPolicySpin = 2,
        /// By yielding to other threads between polls.
        cudaSyncPolicyYield = 3,
        /// By sleeping until the GPU signals.
        cudaSyncPolicyBlockingSync = 4,
    }

    /// Whether a stream is being captured into a graph.
    enum cudaStreamCaptureStatus {
        /// It is not.
        cudaStreamCaptureStatusNone = 0,
        /// It is.
        cudaStreamCaptureStatusActive = 1,
        /// It is, but an error has spoiled the capture, which must still be ended.
        cudaStreamCaptureStatusInvalidated = 2,
    }

    /// Which captures keep a thread from calls that are unsafe during capture, such as allocation.
    enum cudaStreamCaptureMode {
        /// Its own, and those that other threads began in this mode.
        cudaStreamCaptureModeGlobal = 0,
        /// Only its own.
        cudaStreamCaptureModeThreadLocal = 1,
        /// None.
        cudaStreamCaptureModeRelaxed = 2,
    }

    /// How to change the nodes that the next captured work will depend on.
    enum cudaStreamUpdateCaptureDependenciesFlags {
        /// Add to them.
        cudaStreamAddCaptureDependencies = 0,
        /// Replace them.
        cudaStreamSetCaptureDependencies = 1,
    }
}

//! Recording a stream's work into a graph.

use super::prelude::*;

functions! {
    in Driver, "group__CUDA__STREAM.html";

    /// Makes a stream record its work into a graph instead of running it.
    fn cuStreamBeginCapture = cuStreamBeginCapture_v2(hStream: Handle<CUstream>, mode: Enum<CUstreamCaptureMode>);
    /// Ends a capture, and gets its graph.
    fn cuStreamEndCapture(hStream: Handle<CUstream>, phGraph: New<CUgraph>);
}

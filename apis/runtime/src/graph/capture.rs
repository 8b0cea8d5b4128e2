//! Recording a stream's work into a graph.

use super::prelude::*;
use super::topology::cudaGraphEdgeData;

type Mode = Enum<cudaStreamCaptureMode>;
type CaptureStatus = Out<Enum<cudaStreamCaptureStatus>>;
type EdgeData = Option<List<cudaGraphEdgeData>>;

functions! {
    in Runtime, "group__CUDART__STREAM.html";

    /// Makes a stream record its work into a new graph instead of running it.
    fn cudaStreamBeginCapture(stream: Handle<cudaStream_t>, mode: Mode) {
        capture::begun(stream.0, forward!())
    }
    /// Makes a stream record its work into an existing graph, after some of its nodes. If the capture fails,
    /// CUDA destroys that graph.
    fn cudaStreamBeginCaptureToGraph(
        stream: Handle<cudaStream_t>, graph: Graph, dependencies: After[numDependencies],
        dependencyData: EdgeData[numDependencies], numDependencies: Size, mode: Mode,
    ) {
        capture::begun(stream.0, forward!())
    }
    /// Ends a capture, and gets its graph.
    fn cudaStreamEndCapture(stream: Handle<cudaStream_t>, pGraph: Out<cudaGraph_t>) {
        let status = forward!();
        capture::ended(call, stream.0, pGraph.value, status)
    }
    /// Swaps this thread's rule for calls that could spoil a capture.
    fn cudaThreadExchangeStreamCaptureMode(mode: InOut<Mode>);
    /// Gets whether a stream is recording.
    fn cudaStreamIsCapturing(stream: Stream, pCaptureStatus: CaptureStatus);
    /// Gets whether a stream is recording and, if so, into which graph and after which nodes.
    fn cudaStreamGetCaptureInfo = cudaStreamGetCaptureInfo_v2(
        stream: Stream, captureStatus_out: CaptureStatus, id_out: Option<Out<u64>>, graph_out: Option<Out<cudaGraph_t>>,
        dependencies_out: OutArray<cudaGraphNode_t>[numDependencies_out.of_capture(stream.pass())],
        numDependencies_out: ArrayLength,
    );
    /// As `cudaStreamGetCaptureInfo`, with each edge's data.
    fn cudaStreamGetCaptureInfo_v3(
        stream: Stream, captureStatus_out: CaptureStatus, id_out: Option<Out<u64>>, graph_out: Option<Out<cudaGraph_t>>,
        dependencies_out: OutArray<cudaGraphNode_t>[numDependencies_out.of_capture(stream.pass())],
        edgeData_out: OutArray<cudaGraphEdgeData>[numDependencies_out.of_capture(stream.pass())],
        numDependencies_out: ArrayLength,
    );
    /// Adds to, or replaces, the nodes that a recording stream's next work will follow.
    fn cudaStreamUpdateCaptureDependencies(
        stream: Handle<cudaStream_t>, dependencies: After[numDependencies], numDependencies: Size,
        flags: Enum<cudaStreamUpdateCaptureDependenciesFlags>,
    );
    /// As `cudaStreamUpdateCaptureDependencies`, with each edge's data.
    fn cudaStreamUpdateCaptureDependencies_v2(
        stream: Handle<cudaStream_t>, dependencies: After[numDependencies], dependencyData: EdgeData[numDependencies],
        numDependencies: Size, flags: Enum<cudaStreamUpdateCaptureDependenciesFlags>,
    );
}

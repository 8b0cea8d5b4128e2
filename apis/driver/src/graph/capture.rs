//! Recording a stream's work into a graph.

use super::prelude::*;
use super::topology::CUgraphEdgeData;
use jcuda_base::cuda::graph_queries;
use jcuda_base::loader::imports;

type Mode = Enum<CUstreamCaptureMode>;
type CaptureStatus = Out<Enum<CUstreamCaptureStatus>>;
type EdgeData = Option<List<CUgraphEdgeData>>;
type RawStream = usize;

imports! {
    in jcuda_base::cuda::DRIVER;
    fn cuStreamBeginCapture_v2(stream: RawStream, mode: i32);
}

functions! {
    in Driver, "group__CUDA__STREAM.html";

    /// Makes a stream record its work into a new graph instead of running it.
    fn cuStreamBeginCapture = cuStreamBeginCapture_v2(hStream: Handle<CUstream>, mode: Mode) {
        capture::begun(hStream.0, forward!())
    }
    /// Begins a capture in the relaxed mode. This is the form of CUDA 10.0, which had no other.
    #[overloads("cuStreamBeginCapture")]
    #[composite]
    fn cuStreamBeginRelaxedCapture = cuStreamBeginCapture_v2(hStream: Handle<CUstream>) {
        // SAFETY: the stream is checked.
        capture::begun(hStream.0, unsafe { cuStreamBeginCapture_v2(hStream.0, CU_STREAM_CAPTURE_MODE_RELAXED) })
    }
    /// Makes a stream record its work into an existing graph, after some of its nodes. If the capture fails,
    /// CUDA destroys that graph.
    fn cuStreamBeginCaptureToGraph(
        hStream: Handle<CUstream>, hGraph: Graph, dependencies: After[numDependencies],
        dependencyData: EdgeData[numDependencies], numDependencies: Size, mode: Mode,
    ) {
        capture::begun(hStream.0, forward!())
    }
    /// Ends a capture, and gets its graph.
    fn cuStreamEndCapture(hStream: Handle<CUstream>, phGraph: Out<CUgraph>) {
        let status = forward!();
        capture::ended(call, hStream.0, phGraph.value, status)
    }
    /// Swaps this thread's rule for calls that could spoil a capture.
    fn cuThreadExchangeStreamCaptureMode(mode: InOut<Mode>);
    /// Gets whether a stream is recording.
    fn cuStreamIsCapturing(hStream: Stream, captureStatus: CaptureStatus);
    /// Gets whether a stream is recording, and which capture that is.
    #[composite]
    fn cuStreamGetCaptureInfo = cuStreamGetCaptureInfo_v2(
        hStream: Stream, captureStatus: CaptureStatus, id: Option<Out<u64>>,
    ) {
        let capture = graph_queries::capture_of(hStream.pass()).map_err(jcuda_base::jvm::Failure::status)?;
        captureStatus.value = capture.status;
        id.iter_mut().for_each(|id| id.value = capture.id);
        CUDA_SUCCESS
    }
    /// Gets whether a stream is recording and, if so, into which graph and after which nodes.
    #[overloads("cuStreamGetCaptureInfo")]
    fn cuStreamGetCaptureInfoInFull = cuStreamGetCaptureInfo_v2(
        hStream: Stream, captureStatus_out: CaptureStatus, id_out: Option<Out<u64>>, graph_out: Option<Out<CUgraph>>,
        dependencies_out: OutArray<CUgraphNode>[numDependencies_out.of_capture(hStream.pass())],
        numDependencies_out: ArrayLength,
    );
    /// As `cuStreamGetCaptureInfo`, with each edge's data.
    fn cuStreamGetCaptureInfo_v3(
        hStream: Stream, captureStatus_out: CaptureStatus, id_out: Option<Out<u64>>, graph_out: Option<Out<CUgraph>>,
        dependencies_out: OutArray<CUgraphNode>[numDependencies_out.of_capture(hStream.pass())],
        edgeData_out: OutArray<CUgraphEdgeData>[numDependencies_out.of_capture(hStream.pass())],
        numDependencies_out: ArrayLength,
    );
    /// Adds to, or replaces, the nodes that a recording stream's next work will follow.
    fn cuStreamUpdateCaptureDependencies(
        hStream: Handle<CUstream>, dependencies: After[numDependencies], numDependencies: Size,
        flags: Enum<CUstreamUpdateCaptureDependencies_flags>,
    );
    /// As `cuStreamUpdateCaptureDependencies`, with each edge's data.
    fn cuStreamUpdateCaptureDependencies_v2(
        hStream: Handle<CUstream>, dependencies: After[numDependencies], dependencyData: EdgeData[numDependencies],
        numDependencies: Size, flags: Enum<CUstreamUpdateCaptureDependencies_flags>,
    );
}

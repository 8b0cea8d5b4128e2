//! Stream capture.

use crate::abi::Out;
use crate::abi::constants::capture_dependencies::SET_CAPTURE_DEPENDENCIES;
use crate::abi::constants::{capture_mode, capture_status};
use crate::error::{Result, require};
use crate::handle::Handle;
use crate::state::capture::{self, Capture, THREAD_MODE};
use crate::state::graph::{Graph, NodeHandle};
use crate::state::stream::Stream;

fn status_of(capture: Option<&Capture>) -> u32 {
    match capture {
        None => capture_status::NONE,
        Some(capture) if capture.is_invalidated => capture_status::INVALIDATED,
        Some(_) => capture_status::ACTIVE,
    }
}

export!(
    #[c(cuStreamBeginCapture_v2, cudaStreamBeginCapture)]
    fn begin(stream: Handle<Stream>, mode: u32) -> Result {
        let (stream, graph) = (stream.resolve()?, Handle::new(None, Graph::default()));
        capture::begin(&stream, mode, graph, Vec::new()).or_else(|error| graph.remove().and(Err(error)))
    }

    #[c(cuStreamEndCapture, cudaStreamEndCapture)]
    fn end(stream: Handle<Stream>, out: Out<Handle<Graph>>) -> Result {
        out.set_if_wanted(Handle::NULL);
        let graph = capture::end(&*stream.resolve()?)?;
        out.set_if_wanted(graph);
        Ok(())
    }

    #[c(cuThreadExchangeStreamCaptureMode, cudaThreadExchangeStreamCaptureMode)]
    fn exchange_mode(mode: Out<u32>) -> Result {
        let new = mode.input().get()?;
        require(new <= capture_mode::RELAXED)?;
        mode.set(THREAD_MODE.replace(new))
    }

    #[c(cuStreamIsCapturing, cudaStreamIsCapturing)]
    fn status(stream: Handle<Stream>, out: Out<u32>) -> Result {
        capture::inspect(&*stream.resolve()?, |capture| out.set(status_of(capture.as_deref())))
    }

    /// The list of dependencies is the capture's own, and lasts until the next call on the stream.
    #[c(cuStreamGetCaptureInfo_v2, cudaStreamGetCaptureInfo_v2)]
    fn info(
        stream: Handle<Stream>,
        status: Out<u32>,
        id: Out<u64>,
        graph: Out<Handle<Graph>>,
        dependencies: Out<u64>,
        count: Out<usize>,
    ) -> Result {
        let stream = stream.resolve()?;
        capture::inspect(&stream, |capture| {
            status.set(status_of(capture.as_deref()))?;
            if let Some(capture) = capture.filter(|capture| !capture.is_invalidated) {
                id.set_if_wanted(capture.id);
                graph.set_if_wanted(capture.handle);
                let frontier = capture.frontier(&stream);
                dependencies.set_if_wanted(if frontier.is_empty() { 0 } else { frontier.as_ptr() as u64 });
                count.set_if_wanted(frontier.len());
            }
            Ok(())
        })
    }

    #[c(cuStreamUpdateCaptureDependencies, cudaStreamUpdateCaptureDependencies)]
    fn update_dependencies(stream: Handle<Stream>, nodes: Out<NodeHandle>, count: usize, flags: u32) -> Result {
        require(flags <= SET_CAPTURE_DEPENDENCIES)?;
        capture::update_frontier(&*stream.resolve()?, &nodes.input().to_vec(count)?, flags == SET_CAPTURE_DEPENDENCIES)
    }
);

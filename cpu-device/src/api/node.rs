//! Adding nodes to graphs, and reading and setting their parameters.

use super::node_parameters::{Parameters, on_event, read};
use super::{pool, runtime_copy};
use crate::abi::structs::*;
use crate::abi::{In, Out};
use crate::error::{Result, invalid, require};
use crate::handle::Handle;
use crate::state::context::Context;
use crate::state::event::Event;
use crate::state::graph::{Content, Graph, NodeHandle};
use crate::state::hints::Hints;
use crate::state::kernel::KernelLaunch;
use crate::state::memory::{self, GraphMemory, Kind};
use crate::state::work::Work;

type NewNode = Out<NodeHandle>;
type Nodes = In<NodeHandle>;

pub fn add(out: NewNode, graph: Handle<Graph>, after: Nodes, count: usize, work: Work) -> Result {
    out.set_with(|| graph.get()?.add(&after.to_vec(count)?, Content::Work(work)))
}

fn with_work<T>(node: NodeHandle, action: impl FnOnce(&mut Work) -> Result<T>) -> Result<T> {
    node.with(|node| if let Content::Work(work) = &mut node.content { action(work) } else { invalid() })
}

fn with_launch<T>(node: NodeHandle, action: impl FnOnce(&mut KernelLaunch) -> Result<T>) -> Result<T> {
    with_work(node, |work| if let Work::Kernel(launch) = work { action(launch) } else { invalid() })
}

fn get<P: Parameters>(node: NodeHandle, out: Out<P>) -> Result {
    with_work(node, |work| out.set(P::of(work)?))
}

/// A kernel node keeps its attributes.
pub fn set(node: NodeHandle, mut new: Work) -> Result {
    with_work(node, |work| {
        require(work.node_type() == new.node_type())?;
        if let (Work::Kernel(old), Work::Kernel(new)) = (&*work, &mut new) {
            new.hints = old.hints.clone();
        }
        *work = new;
        Ok(())
    })
}

export!(
    #[c(cuGraphAddEmptyNode, cudaGraphAddEmptyNode)]
    fn add_empty(out: NewNode, graph: Handle<Graph>, after: Nodes, count: usize) -> Result {
        add(out, graph, after, count, Work::Empty)
    }

    #[c(cuGraphAddKernelNode_v2)]
    fn add_kernel(
        out: NewNode,
        graph: Handle<Graph>,
        after: Nodes,
        count: usize,
        it: In<CUDA_KERNEL_NODE_PARAMS>,
    ) -> Result {
        add(out, graph, after, count, read(it)?)
    }

    #[c(cuGraphKernelNodeGetParams_v2)]
    fn kernel(node: NodeHandle, out: Out<CUDA_KERNEL_NODE_PARAMS>) -> Result {
        get(node, out)
    }

    #[c(cuGraphKernelNodeSetParams_v2)]
    fn set_kernel(node: NodeHandle, it: In<CUDA_KERNEL_NODE_PARAMS>) -> Result {
        set(node, read(it)?)
    }

    #[c(cudaGraphAddKernelNode)]
    fn runtime_add_kernel(
        out: NewNode,
        graph: Handle<Graph>,
        after: Nodes,
        count: usize,
        it: In<cudaKernelNodeParams>,
    ) -> Result {
        add(out, graph, after, count, read(it)?)
    }

    #[c(cudaGraphKernelNodeGetParams)]
    fn runtime_kernel(node: NodeHandle, out: Out<cudaKernelNodeParams>) -> Result {
        get(node, out)
    }

    #[c(cudaGraphKernelNodeSetParams)]
    fn runtime_set_kernel(node: NodeHandle, it: In<cudaKernelNodeParams>) -> Result {
        set(node, read(it)?)
    }

    #[c(cuGraphKernelNodeGetAttribute, cudaGraphKernelNodeGetAttribute)]
    fn kernel_attribute(node: NodeHandle, id: u32, out: Out<AttributeValue>) -> Result {
        Hints::check_for_kernel(id)?;
        with_launch(node, |launch| out.set(launch.hints.get(id)))
    }

    #[c(cuGraphKernelNodeSetAttribute, cudaGraphKernelNodeSetAttribute)]
    fn set_kernel_attribute(node: NodeHandle, id: u32, value: In<AttributeValue>) -> Result {
        with_launch(node, |launch| launch.set_attribute(id, value.get()?))
    }

    #[c(cuGraphKernelNodeCopyAttributes, cudaGraphKernelNodeCopyAttributes)]
    fn copy_kernel_attributes(target: NodeHandle, source: NodeHandle) -> Result {
        let copy = with_launch(source, |launch| Ok(launch.hints.clone()))?;
        with_launch(target, |launch| {
            launch.hints = copy;
            Ok(())
        })
    }

    #[c(cuGraphAddMemcpyNode)]
    fn add_copy(
        out: NewNode,
        graph: Handle<Graph>,
        after: Nodes,
        count: usize,
        it: In<CUDA_MEMCPY3D>,
        _context: Handle<Context>,
    ) -> Result {
        add(out, graph, after, count, read(it)?)
    }

    #[c(cuGraphMemcpyNodeGetParams)]
    fn copy(node: NodeHandle, out: Out<CUDA_MEMCPY3D>) -> Result {
        get(node, out)
    }

    #[c(cuGraphMemcpyNodeSetParams)]
    fn set_copy(node: NodeHandle, it: In<CUDA_MEMCPY3D>) -> Result {
        set(node, read(it)?)
    }

    #[c(cudaGraphAddMemcpyNode)]
    fn runtime_add_copy(
        out: NewNode,
        graph: Handle<Graph>,
        after: Nodes,
        count: usize,
        it: In<cudaMemcpy3DParms>,
    ) -> Result {
        add(out, graph, after, count, read(it)?)
    }

    #[c(cudaGraphMemcpyNodeGetParams)]
    fn runtime_copy(node: NodeHandle, out: Out<cudaMemcpy3DParms>) -> Result {
        get(node, out)
    }

    #[c(cudaGraphMemcpyNodeSetParams)]
    fn runtime_set_copy(node: NodeHandle, it: In<cudaMemcpy3DParms>) -> Result {
        set(node, read(it)?)
    }

    #[c(cudaGraphAddMemcpyNode1D)]
    fn add_linear_copy(
        out: NewNode,
        graph: Handle<Graph>,
        after: Nodes,
        count: usize,
        target: u64,
        source: u64,
        bytes: usize,
        kind: u32,
    ) -> Result {
        add(out, graph, after, count, runtime_copy::linear(target, source, bytes, kind)?.into_work()?)
    }

    #[c(cudaGraphMemcpyNodeSetParams1D)]
    fn set_linear_copy(node: NodeHandle, target: u64, source: u64, bytes: usize, kind: u32) -> Result {
        set(node, runtime_copy::linear(target, source, bytes, kind)?.into_work()?)
    }

    #[c(cuGraphAddMemsetNode)]
    fn add_fill_in(
        out: NewNode,
        graph: Handle<Graph>,
        after: Nodes,
        count: usize,
        it: In<CUDA_MEMSET_NODE_PARAMS>,
        _context: Handle<Context>,
    ) -> Result {
        add_fill(out, graph, after, count, it)
    }

    #[c(cudaGraphAddMemsetNode)]
    fn add_fill(
        out: NewNode,
        graph: Handle<Graph>,
        after: Nodes,
        count: usize,
        it: In<CUDA_MEMSET_NODE_PARAMS>,
    ) -> Result {
        add(out, graph, after, count, read(it)?)
    }

    #[c(cuGraphMemsetNodeGetParams, cudaGraphMemsetNodeGetParams)]
    fn fill(node: NodeHandle, out: Out<CUDA_MEMSET_NODE_PARAMS>) -> Result {
        get(node, out)
    }

    #[c(cuGraphMemsetNodeSetParams, cudaGraphMemsetNodeSetParams)]
    fn set_fill(node: NodeHandle, it: In<CUDA_MEMSET_NODE_PARAMS>) -> Result {
        set(node, read(it)?)
    }

    #[c(cuGraphAddHostNode, cudaGraphAddHostNode)]
    fn add_host(
        out: NewNode,
        graph: Handle<Graph>,
        after: Nodes,
        count: usize,
        it: In<CUDA_HOST_NODE_PARAMS>,
    ) -> Result {
        add(out, graph, after, count, read(it)?)
    }

    #[c(cuGraphHostNodeGetParams, cudaGraphHostNodeGetParams)]
    fn host(node: NodeHandle, out: Out<CUDA_HOST_NODE_PARAMS>) -> Result {
        get(node, out)
    }

    #[c(cuGraphHostNodeSetParams, cudaGraphHostNodeSetParams)]
    fn set_host(node: NodeHandle, it: In<CUDA_HOST_NODE_PARAMS>) -> Result {
        set(node, read(it)?)
    }

    #[c(cuGraphAddChildGraphNode, cudaGraphAddChildGraphNode)]
    fn add_child(out: NewNode, graph: Handle<Graph>, after: Nodes, count: usize, child: Handle<Graph>) -> Result {
        let graph = graph.get()?;
        out.set_with(|| graph.add(&after.to_vec(count)?, graph.adopt(&*child.get()?)?))
    }

    #[c(cuGraphChildGraphNodeGetGraph, cudaGraphChildGraphNodeGetGraph)]
    fn child(node: NodeHandle, out: Out<Handle<Graph>>) -> Result {
        node.with(|node| if let Content::Child(child) = &node.content { out.set(child.handle) } else { invalid() })
    }

    #[c(cuGraphAddEventRecordNode, cudaGraphAddEventRecordNode)]
    fn add_record(out: NewNode, graph: Handle<Graph>, after: Nodes, count: usize, event: Handle<Event>) -> Result {
        add(out, graph, after, count, on_event(event, Work::Record)?)
    }

    #[c(cuGraphEventRecordNodeGetEvent, cudaGraphEventRecordNodeGetEvent)]
    fn recorded_event(node: NodeHandle, out: Out<Handle<Event>>) -> Result {
        with_work(node, |work| if let Work::Record(event) = work { out.set(*event) } else { invalid() })
    }

    #[c(cuGraphEventRecordNodeSetEvent, cudaGraphEventRecordNodeSetEvent)]
    fn set_recorded_event(node: NodeHandle, event: Handle<Event>) -> Result {
        set(node, on_event(event, Work::Record)?)
    }

    #[c(cuGraphAddEventWaitNode, cudaGraphAddEventWaitNode)]
    fn add_wait(out: NewNode, graph: Handle<Graph>, after: Nodes, count: usize, event: Handle<Event>) -> Result {
        add(out, graph, after, count, on_event(event, Work::Wait)?)
    }

    #[c(cuGraphEventWaitNodeGetEvent, cudaGraphEventWaitNodeGetEvent)]
    fn awaited_event(node: NodeHandle, out: Out<Handle<Event>>) -> Result {
        with_work(node, |work| if let Work::Wait(event) = work { out.set(*event) } else { invalid() })
    }

    #[c(cuGraphEventWaitNodeSetEvent, cudaGraphEventWaitNodeSetEvent)]
    fn set_awaited_event(node: NodeHandle, event: Handle<Event>) -> Result {
        set(node, on_event(event, Work::Wait)?)
    }

    #[c(cuGraphAddMemAllocNode, cudaGraphAddMemAllocNode)]
    fn add_allocation(
        out: NewNode,
        graph: Handle<Graph>,
        after: Nodes,
        count: usize,
        it: Out<CUDA_MEM_ALLOC_NODE_PARAMS>,
    ) -> Result {
        let given = it.input().get()?;
        pool::check_properties(&given.poolProps)?;
        require(given.bytesize > 0)?;
        let memory = GraphMemory::new(&*Context::current()?, given.bytesize, given.poolProps)?;
        let address = memory.allocation.address;
        add(out, graph, after, count, Work::Allocate(memory))?;
        it.set(CUDA_MEM_ALLOC_NODE_PARAMS { dptr: address, ..given })
    }

    #[c(cuGraphMemAllocNodeGetParams, cudaGraphMemAllocNodeGetParams)]
    fn allocation(node: NodeHandle, out: Out<CUDA_MEM_ALLOC_NODE_PARAMS>) -> Result {
        with_work(node, |work| {
            let Work::Allocate(memory) = work else { return invalid() };
            let (bytesize, dptr) = (memory.allocation.size, memory.allocation.address);
            out.set(CUDA_MEM_ALLOC_NODE_PARAMS { poolProps: memory.properties, bytesize, dptr, ..Default::default() })
        })
    }

    #[c(cuGraphAddMemFreeNode, cudaGraphAddMemFreeNode)]
    fn add_free(out: NewNode, graph: Handle<Graph>, after: Nodes, count: usize, address: u64) -> Result {
        require(matches!(memory::starting_at(address)?.kind, Kind::Graph))?;
        add(out, graph, after, count, Work::Free(address))
    }

    #[c(cuGraphMemFreeNodeGetParams, cudaGraphMemFreeNodeGetParams)]
    fn freed_address(node: NodeHandle, out: Out<u64>) -> Result {
        with_work(node, |work| if let Work::Free(address) = work { out.set(*address) } else { invalid() })
    }
);

//! The functions that take a node of any kind, as a tagged union.

use super::node_parameters::{on_event, read};
use super::{condition, executable, node};
use crate::abi::constants::node_type::*;
use crate::abi::structs::*;
use crate::abi::{Api, In, Out};
use crate::error::{Error, Result, invalid, refuse_if, require};
use crate::handle::Handle;
use crate::state::executable::Executable;
use crate::state::graph::{Graph, NodeHandle};
use crate::state::work::Work;

/// A pointer to a `CUgraphNodeParams`, and its tag.
struct Union {
    kind: u32,
    start: Out<u8>,
}

impl Union {
    fn new(parameters: Out<CUgraphNodeParams>) -> Result<Self> {
        let start = parameters.cast::<u8>().element(std::mem::offset_of!(CUgraphNodeParams, _member))?;
        Ok(Self { kind: parameters.cast().input().get()?, start })
    }

    /// Each member begins with the struct that the older functions take.
    fn member<T: Copy>(&self) -> In<T> {
        self.start.cast().input()
    }

    fn work(&self) -> Result<Work> {
        let copy = self.start.element(std::mem::offset_of!(CUDA_MEMCPY_NODE_PARAMS, copyParams))?;
        match (self.kind, Api::current()) {
            (EMPTY, _) => Ok(Work::Empty),
            (KERNEL, Api::Driver) => read::<CUDA_KERNEL_NODE_PARAMS>(self.member()),
            (KERNEL, Api::Runtime) => read::<cudaKernelNodeParams>(self.member()),
            (MEMCPY, Api::Driver) => read::<CUDA_MEMCPY3D>(copy.cast().input()),
            (MEMCPY, Api::Runtime) => read::<cudaMemcpy3DParms>(copy.cast().input()),
            (MEMSET, _) => read::<CUDA_MEMSET_NODE_PARAMS>(self.member()),
            (HOST, _) => read::<CUDA_HOST_NODE_PARAMS>(self.member()),
            (EVENT_RECORD, _) => on_event(self.member().get()?, Work::Record),
            (WAIT_EVENT, _) => on_event(self.member().get()?, Work::Wait),
            (EXT_SEMAS_SIGNAL | EXT_SEMAS_WAIT, _) => Err(Error::unsupported("external semaphores")),
            (BATCH_MEM_OP, _) => Err(Error::unsupported("batches of memory operations")),
            _ => invalid(),
        }
    }

    fn child(&self) -> Result<Handle<Graph>> {
        let child = self.member::<CUDA_CHILD_GRAPH_NODE_PARAMS>().get()?;
        refuse_if(child.ownership != 0, "moving a graph into another")?;
        Ok(Handle::from_raw(child.graph))
    }
}

export!(
    #[c(cuGraphAddNode, cudaGraphAddNode)]
    fn add(
        out: Out<NodeHandle>,
        graph: Handle<Graph>,
        after: In<NodeHandle>,
        count: usize,
        it: Out<CUgraphNodeParams>,
    ) -> Result {
        let it = Union::new(it)?;
        match it.kind {
            GRAPH => node::add_child(out, graph, after, count, it.child()?),
            CONDITIONAL => condition::add_node(out, graph, after, count, it.start.cast()),
            MEM_ALLOC => node::add_allocation(out, graph, after, count, it.start.cast()),
            MEM_FREE => node::add_free(out, graph, after, count, it.member().get()?),
            _ => node::add(out, graph, after, count, it.work()?),
        }
    }

    #[c(cuGraphNodeSetParams, cudaGraphNodeSetParams)]
    fn set(target: NodeHandle, it: Out<CUgraphNodeParams>) -> Result {
        let it = Union::new(it)?;
        if it.kind != GRAPH {
            return node::set(target, it.work()?);
        }
        let child = target.graph()?.adopt(&*it.child()?.get()?)?;
        target.with(|node| require(node.content.node_type() == GRAPH).map(|()| node.content = child))
    }

    #[c(cuGraphExecNodeSetParams, cudaGraphExecNodeSetParams)]
    fn set_in(graph: Handle<Executable>, target: NodeHandle, it: Out<CUgraphNodeParams>) -> Result {
        let it = Union::new(it)?;
        match it.kind {
            GRAPH => executable::set_child(graph, target, it.child()?),
            _ => executable::set(graph, target, it.work()?),
        }
    }
);

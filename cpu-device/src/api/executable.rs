//! Instantiating, updating and launching graphs.

use super::node_parameters::{on_event, read};
use super::runtime_copy;
use crate::abi::constants::instantiate_flag::{AUTO_FREE_ON_LAUNCH, DEVICE_LAUNCH, UPLOAD, USE_NODE_PRIORITY};
use crate::abi::constants::node_type;
use crate::abi::structs::*;
use crate::abi::{Code, In, Out};
use crate::error::{Result, invalid, refuse_if, require};
use crate::handle::Handle;
use crate::state::context::Context;
use crate::state::event::Event;
use crate::state::executable::{Action, Executable, Mismatch, Plan, Step};
use crate::state::graph::{Graph, NodeHandle};
use crate::state::stream::Stream;
use crate::state::work::Work;

fn with_step(executable: Handle<Executable>, node: NodeHandle, action: impl FnOnce(&mut Step) -> Result) -> Result {
    action(executable.get()?.plan.lock().step(node)?)
}

pub fn set(executable: Handle<Executable>, node: NodeHandle, work: Work) -> Result {
    with_step(executable, node, |step| step.replace(work))
}

fn with_switch(executable: Handle<Executable>, node: NodeHandle, action: impl FnOnce(&mut bool) -> Result) -> Result {
    with_step(executable, node, |step| {
        require(matches!(step.node_type(), node_type::KERNEL | node_type::MEMCPY | node_type::MEMSET))?;
        action(&mut step.is_enabled)
    })
}

export!(
    #[c(cuGraphInstantiateWithFlags, cudaGraphInstantiate, cudaGraphInstantiateWithFlags)]
    fn instantiate(out: Out<Handle<Executable>>, graph: Handle<Graph>, flags: u64) -> Result {
        Context::current()?;
        refuse_if(flags & DEVICE_LAUNCH != 0, "launching graphs from kernels")?;
        require(flags & !(AUTO_FREE_ON_LAUNCH | USE_NODE_PRIORITY) == 0)?;
        out.set_with(|| Ok(Handle::new(None, Executable::new(&*graph.get()?, flags)?)))
    }

    #[c(cuGraphExecGetFlags, cudaGraphExecGetFlags)]
    fn flags(executable: Handle<Executable>, out: Out<u64>) -> Result {
        out.set(executable.get()?.flags)
    }

    /// Launches that are under way still finish.
    #[c(cuGraphExecDestroy, cudaGraphExecDestroy)]
    fn destroy(executable: Handle<Executable>) -> Result {
        executable.remove().map(drop)
    }

    #[c(cuGraphLaunch, cudaGraphLaunch)]
    fn launch(executable: Handle<Executable>, stream: Handle<Stream>) -> Result {
        executable.get()?.launch(&*stream.resolve()?)
    }

    /// An executable is on the device from the start.
    #[c(cuGraphUpload, cudaGraphUpload)]
    fn upload(executable: Handle<Executable>, stream: Handle<Stream>) -> Result {
        executable.get().and(stream.resolve()).map(drop)
    }

    #[c(cuGraphExecUpdate_v2, cudaGraphExecUpdate)]
    fn update(executable: Handle<Executable>, graph: Handle<Graph>, out: Out<CUgraphExecUpdateResultInfo>) -> Result {
        out.set(Default::default())?;
        let new = Plan::of(&*graph.get()?)?;
        let outcome = executable.get()?.plan.lock().update(new);
        outcome.or_else(|Mismatch(result, node)| {
            out.set(CUgraphExecUpdateResultInfo { result, errorNode: node.0, errorFromNode: 0 })?;
            Err(Code::GRAPH_EXEC_UPDATE_FAILURE.into())
        })
    }

    #[c(cuGraphExecKernelNodeSetParams_v2)]
    fn set_kernel(executable: Handle<Executable>, node: NodeHandle, it: In<CUDA_KERNEL_NODE_PARAMS>) -> Result {
        set(executable, node, read(it)?)
    }

    #[c(cudaGraphExecKernelNodeSetParams)]
    fn runtime_set_kernel(executable: Handle<Executable>, node: NodeHandle, it: In<cudaKernelNodeParams>) -> Result {
        set(executable, node, read(it)?)
    }

    #[c(cuGraphExecMemcpyNodeSetParams)]
    fn set_copy(
        executable: Handle<Executable>,
        node: NodeHandle,
        it: In<CUDA_MEMCPY3D>,
        _context: Handle<Context>,
    ) -> Result {
        set(executable, node, read(it)?)
    }

    #[c(cudaGraphExecMemcpyNodeSetParams)]
    fn runtime_set_copy(executable: Handle<Executable>, node: NodeHandle, it: In<cudaMemcpy3DParms>) -> Result {
        set(executable, node, read(it)?)
    }

    #[c(cudaGraphExecMemcpyNodeSetParams1D)]
    fn set_linear_copy(
        executable: Handle<Executable>,
        node: NodeHandle,
        target: u64,
        source: u64,
        bytes: usize,
        kind: u32,
    ) -> Result {
        set(executable, node, runtime_copy::linear(target, source, bytes, kind)?.into_work()?)
    }

    #[c(cuGraphExecMemsetNodeSetParams)]
    fn set_fill_in(
        executable: Handle<Executable>,
        node: NodeHandle,
        it: In<CUDA_MEMSET_NODE_PARAMS>,
        _context: Handle<Context>,
    ) -> Result {
        set_fill(executable, node, it)
    }

    #[c(cudaGraphExecMemsetNodeSetParams)]
    fn set_fill(executable: Handle<Executable>, node: NodeHandle, it: In<CUDA_MEMSET_NODE_PARAMS>) -> Result {
        set(executable, node, read(it)?)
    }

    #[c(cuGraphExecHostNodeSetParams, cudaGraphExecHostNodeSetParams)]
    fn set_host(executable: Handle<Executable>, node: NodeHandle, it: In<CUDA_HOST_NODE_PARAMS>) -> Result {
        set(executable, node, read(it)?)
    }

    #[c(cuGraphExecEventRecordNodeSetEvent, cudaGraphExecEventRecordNodeSetEvent)]
    fn set_recorded_event(executable: Handle<Executable>, node: NodeHandle, event: Handle<Event>) -> Result {
        set(executable, node, on_event(event, Work::Record)?)
    }

    #[c(cuGraphExecEventWaitNodeSetEvent, cudaGraphExecEventWaitNodeSetEvent)]
    fn set_awaited_event(executable: Handle<Executable>, node: NodeHandle, event: Handle<Event>) -> Result {
        set(executable, node, on_event(event, Work::Wait)?)
    }

    #[c(cuGraphExecChildGraphNodeSetParams, cudaGraphExecChildGraphNodeSetParams)]
    fn set_child(executable: Handle<Executable>, node: NodeHandle, child: Handle<Graph>) -> Result {
        let new = Plan::of(&*child.get()?)?;
        with_step(executable, node, |step| match &mut step.action {
            Action::Child(plan) => plan.update(new).or(invalid()),
            _ => invalid(),
        })
    }

    #[c(cuGraphNodeGetEnabled, cudaGraphNodeGetEnabled)]
    fn is_enabled(executable: Handle<Executable>, node: NodeHandle, out: Out<u32>) -> Result {
        with_switch(executable, node, |is_enabled| out.set((*is_enabled).into()))
    }

    #[c(cuGraphNodeSetEnabled, cudaGraphNodeSetEnabled)]
    fn set_enabled(executable: Handle<Executable>, node: NodeHandle, enabled: u32) -> Result {
        with_switch(executable, node, |is_enabled| {
            *is_enabled = enabled != 0;
            Ok(())
        })
    }

    #[c(cuGraphInstantiateWithParams, cudaGraphInstantiateWithParams)]
    fn instantiate_with(
        out: Out<Handle<Executable>>,
        graph: Handle<Graph>,
        it: Out<CUDA_GRAPH_INSTANTIATE_PARAMS>,
    ) -> Result {
        let given = it.input().get()?;
        let outcome = instantiate(out, graph, given.flags & !UPLOAD);
        it.set(CUDA_GRAPH_INSTANTIATE_PARAMS { _errorNode: 0, result_out: outcome.is_err().into(), ..given })
            .and(outcome)
    }
);

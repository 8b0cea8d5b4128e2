//! Conditional nodes.

use crate::abi::constants::condition_flag::ASSIGN_DEFAULT;
use crate::abi::structs::cudaConditionalNodeParams;
use crate::abi::{In, Out};
use crate::error::{Result, require};
use crate::handle::Handle;
use crate::state::condition::Condition;
use crate::state::context::Context;
use crate::state::graph::{Graph, NodeHandle};

pub fn add_node(
    out: Out<NodeHandle>,
    graph: Handle<Graph>,
    after: In<NodeHandle>,
    count: usize,
    it: Out<cudaConditionalNodeParams>,
) -> Result {
    let (given, graph) = (it.input().get()?, graph.get()?);
    out.set_with(|| {
        let (content, bodies) = graph.branch(Handle::from_raw(given.handle), given.r#type, given.size)?;
        let node = graph.add(&after.to_vec(count)?, content)?;
        it.set(cudaConditionalNodeParams { phGraph_out: bodies, ..given }).map(|()| node)
    })
}

export!(
    #[c(cudaGraphConditionalHandleCreate)]
    fn create(out: Out<Handle<Condition>>, graph: Handle<Graph>, initial: u32, flags: u32) -> Result {
        require(flags <= ASSIGN_DEFAULT)?;
        let condition = Condition::create((flags == ASSIGN_DEFAULT).then_some(initial));
        graph.get()?.body.lock().conditions.push(condition.clone());
        out.set(condition.handle)
    }

    #[c(cuGraphConditionalHandleCreate)]
    fn create_in(
        out: Out<Handle<Condition>>,
        graph: Handle<Graph>,
        context: Handle<Context>,
        initial: u32,
        flags: u32,
    ) -> Result {
        context.get().and_then(|_| create(out, graph, initial, flags))
    }
);

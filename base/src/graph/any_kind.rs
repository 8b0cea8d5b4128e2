//! The struct for a node of any kind, whose fields and kinds the two APIs name and number alike.

/// Implements `NodeParams` for such a struct and for that of a conditional node, given the API's class of graphs.
#[macro_export]
macro_rules! any_node {
    ($name:ident, $conditional:ident, $graph:ident) => {
        const _: () = {
            use $crate::cuda::constants::*;
            use $crate::cuda::lifetime::{self, Key};
            use $crate::jvm::Result;

            impl NodeParams for $conditional {
                fn report(&self, fields: Fields<Self>, made: Key) -> Result<()> {
                    // SAFETY: CUDA has just given the node that many bodies.
                    unsafe { fields.set_bodies::<$graph>(self._bodies, self.size, made) }
                }
            }

            impl NodeParams for $name {
                fn complete(&mut self, fields: Fields<Self>, holdings: &mut Holdings) -> Result<()> {
                    let node = &mut self.anonymous;
                    // SAFETY: any bits are a value of each member.
                    unsafe {
                        match self.r#type {
                            CU_GRAPH_NODE_TYPE_KERNEL => {
                                fields.within(&"kernel", |it| node.kernel.complete(it, holdings))?;
                            }
                            CU_GRAPH_NODE_TYPE_HOST => fields.within(&"host", |it| node.host.complete(it, holdings))?,
                            CU_GRAPH_NODE_TYPE_MEMCPY => node.memcpy.copyParams = fields.copy(&"memcpy_copyParams")?,
                            CU_GRAPH_NODE_TYPE_GRAPH => {
                                fields.require_intact(&"graph_graph", Key::graph(node.graph.graph))?;
                            }
                            _ => {}
                        }
                    }
                    Ok(())
                }

                fn report(&self, fields: Fields<Self>, made: Key) -> Result<()> {
                    let node = &self.anonymous;
                    // SAFETY: as above.
                    unsafe {
                        match self.r#type {
                            CU_GRAPH_NODE_TYPE_MEM_ALLOC => {
                                fields.within(&"alloc", |it| node.alloc.report(it, made))?
                            }
                            CU_GRAPH_NODE_TYPE_CONDITIONAL => {
                                fields.within(&"conditional", |it| node.conditional.report(it, made))?;
                            }
                            CU_GRAPH_NODE_TYPE_GRAPH if node.graph.ownership == CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE => {
                                lifetime::begin(Key::graph(node.graph.graph), Some(made));
                            }
                            _ => {}
                        }
                    }
                    Ok(())
                }
            }
        };
    };
}

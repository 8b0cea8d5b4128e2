//! Graphs. What the runtime API shares with these rows is in `marshal::graph`.

mod any_node;
mod attribute;
mod capture;
mod executable;
mod memory;
mod nodes;
mod params;
mod topology;
mod user_object;

pub use params::CUDA_KERNEL_NODE_PARAMS;

/// What every table of graph functions uses.
mod prelude {
    pub use crate::prelude::*;
    pub(super) use crate::prelude::{functions, structs};
    pub(super) use jcuda_base::graph::any_node;
    pub use jcuda_base::graph::*;

    pub type Graph = Handle<CUgraph>;
    pub type Node = Handle<CUgraphNode>;
    pub type Executable = Handle<CUgraphExec>;
    pub type IntactGraph = Intact<CUgraph>;
    pub type NewNode = Made<CUgraphNode>;
    pub type After = Dependencies<CUgraphNode>;
}

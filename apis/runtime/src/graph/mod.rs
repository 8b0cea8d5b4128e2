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

/// What every table of graph functions uses.
mod prelude {
    pub use crate::prelude::*;
    pub(super) use crate::prelude::{functions, structs};
    pub(super) use jcuda_base::graph::any_node;
    pub use jcuda_base::graph::*;

    pub type Graph = Handle<cudaGraph_t>;
    pub type Node = Handle<cudaGraphNode_t>;
    pub type Executable = Handle<cudaGraphExec_t>;
    pub type IntactGraph = Intact<cudaGraph_t>;
    pub type NewNode = Made<cudaGraphNode_t>;
    pub type After = Dependencies<cudaGraphNode_t>;
}

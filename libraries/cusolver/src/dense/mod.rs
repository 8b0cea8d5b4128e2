//! `JCusolverDn`. A routine and the query for its workspace stand side by side.

mod cholesky;
mod dropped;
mod eigen;
mod handle;
mod java_memory;
mod lu;
mod qr;
mod refinement;
mod singular;
mod successors;

/// What every table of this API uses.
mod prelude {
    pub use jcuda_cublas::shapes::{pick, square};

    pub use super::handle::{Dense, Params};
    pub use super::java_memory::{HostWorkspace, Pivots, PivotsOut};
    pub use crate::prelude::*;

    pub type Side = Enum<cublasSideMode>;
    pub type Ld = Stride<i32>;
    pub type Ld64 = Stride<i64>;
    /// An array whose type is another argument.
    pub type Typed = Device<Untyped>;
    /// Such an array, in a query for a workspace's size.
    pub type Unread = IfAny<Untyped>;
    /// Where a routine says whether it could do its work.
    pub type Info = Device<i32>;
}

//! What the graph functions of both APIs share. Their objects are the same, so the driver answers for both.

mod any_kind;
pub mod capture;
pub mod intact;
mod kernel;
mod nodes;
mod outcome;
pub mod ownership;
mod params;
pub mod user_object;

pub use crate::any_node;
pub use capture::{ArrayLength, OutArray};
pub use intact::{Intact, Made};
pub use nodes::{Dependencies, Found, Tally, adopt_node};
pub use outcome::{Amended, Outcome};
pub use ownership::{Changed, DestroyedNode, Launched, Site};
pub use params::{Described, Fields, First, Holdings, NodeParams, Params};

//! The checks for mistakes that a GPU hides, apart from how kernels run.
//!
//! Each stream has a [`Timeline`], on which every kernel, copy or fill is a [`Task`]. A task leaves a *stamp* in the
//! [`Shadow`] of each byte that it touches. Two accesses race when neither knows of the other. What a task or a warp
//! knows is a [`Clock`], which grows only through barriers, fences, atomics, events and the order of streams.

mod clock;
mod history;
mod shadow;
mod stamp;
mod task;
mod written;

pub use clock::{Clock, Line};
pub use shadow::Shadow;
pub use task::{Task, Timeline};
pub(crate) use {
    clock::Subject,
    history::Conflict,
    shadow::Marks,
    stamp::{Manner, Stamp},
    task::{Actor, KernelRun},
};

/// What to look for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checks {
    pub races: bool,
    /// Reads of memory that nothing has written.
    pub unwritten: bool,
    /// Barriers that a block reaches at different places, and masks that leave out a lane.
    pub sync: bool,
}

impl Checks {
    pub const ALL: Self = Self { races: true, unwritten: true, sync: true };

    pub fn watch_memory(self) -> bool {
        self.races || self.unwritten
    }
}

//! State spaces, and their windows in the generic address space.

/// Where an access goes. Constants live in global memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Generic,
    Global,
    Shared,
    Local,
    /// A kernel's parameters. Those of other functions are local memory.
    Parameter,
}

/// The shared address of a block's first byte. It is not zero, so that a null pointer faults.
pub const SHARED_START: u64 = 1024;

/// A window is told by the top byte of an address, which is zero in the host's.
const WINDOW_SHIFT: u32 = 56;

impl Space {
    pub const NAMES: [(&str, Self); 8] = [
        ("global", Self::Global),
        ("const", Self::Global),
        ("shared", Self::Shared),
        ("shared::cta", Self::Shared),
        ("local", Self::Local),
        ("param", Self::Parameter),
        ("param::entry", Self::Parameter),
        ("param::func", Self::Local),
    ];

    /// The generic address of this space's address zero. It lies well inside the window, so that an index that
    /// runs below zero is still reported against the right space.
    pub fn window(self) -> u64 {
        let tag = match self {
            Self::Generic | Self::Global => return 0,
            Self::Shared => 1,
            Self::Local => 2,
            Self::Parameter => 3,
        };
        tag << WINDOW_SHIFT | 1 << (WINDOW_SHIFT - 1)
    }

    #[inline]
    pub fn of_generic(address: u64) -> Self {
        let holds = |space: &Self| space.window() >> WINDOW_SHIFT == address >> WINDOW_SHIFT;
        [Self::Shared, Self::Local, Self::Parameter].into_iter().find(holds).unwrap_or(Self::Global)
    }
}

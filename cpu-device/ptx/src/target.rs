//! The GPUs that a PTX file is for.

use std::fmt;

use crate::error::{Loaded, invalid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Capability {
    pub major: u32,
    pub minor: u32,
}

impl Capability {
    /// From the compilers' spelling: 86 for 8.6.
    pub fn from_number(number: u32) -> Self {
        Self { major: number / 10, minor: number % 10 }
    }

    pub fn number(self) -> u32 {
        10 * self.major + self.minor
    }
}

impl fmt::Display for Capability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// The architecture in a `.target` directive.
#[derive(Clone, Copy)]
pub struct Target {
    pub capability: Capability,
    reach: Reach,
    line: u32,
}

/// Which later GPUs run the code too.
#[derive(Clone, Copy)]
enum Reach {
    All,
    /// `sm_100f`
    Family,
    /// `sm_90a`
    None,
}

impl Target {
    pub fn named(word: &str, line: u32) -> Option<Self> {
        let name = word.strip_prefix("sm_").or_else(|| word.strip_prefix("compute_"))?;
        let (number, reach) = match (name.strip_suffix('a'), name.strip_suffix('f')) {
            (Some(number), _) => (number, Reach::None),
            (_, Some(number)) => (number, Reach::Family),
            _ => (name, Reach::All),
        };
        Some(Self { capability: Capability::from_number(number.parse().ok()?), reach, line })
    }

    pub fn check(self, device: Capability) -> Loaded<()> {
        let needed = self.capability;
        let (fits, others) = match self.reach {
            Reach::All => (needed <= device, "or later"),
            Reach::Family => (needed <= device && needed.major == device.major, "or later in its family"),
            Reach::None => (needed == device, "exactly"),
        };
        let refusal = || invalid!("the target needs compute capability {needed} {others}, and the device has {device}");
        if fits { Ok(()) } else { Err(refusal().at(self.line)) }
    }
}

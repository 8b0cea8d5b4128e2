//! What the generator must know of an API besides its tables.

pub struct Manual {
    /// Its name in docs/coverage.md.
    pub title: &'static str,
    /// What the Javadoc of its entry class starts with.
    pub subject: &'static str,
    /// The class of its statuses.
    pub status: &'static str,
    /// The address of NVIDIA's reference. Each table names its page below that.
    pub reference: &'static str,
    /// The headers that it needs, but whose functions are not its own.
    pub includes: &'static [&'static str],
    /// Its own headers. Each function in them must have a row, or a reason in the crate's unbound.txt.
    pub headers: &'static [&'static str],
}

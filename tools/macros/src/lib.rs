//! The declaration tables.

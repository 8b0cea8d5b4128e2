//! A short way through a library's row whose arguments are all as usual, which sets up no [`Call`](super::Call).
//!
//! It refuses nothing and changes nothing. If one argument needs more than a glance, the ordinary way takes the call.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use super::{Row, fast};
use crate::hot;

/// In which rows a parameter type can be taken at a glance.
#[derive(Clone, Copy)]
pub enum Glance {
    Never,
    /// In those that give it no square brackets.
    IfUnbounded,
    /// Its square brackets matter only to `jcuda.debug`, or to arguments that need more than a glance.
    Always,
}

impl Glance {
    pub const fn serves(self, is_bounded: bool) -> bool {
        matches!((self, is_bounded), (Self::Always, _) | (Self::IfUnbounded, false))
    }
}

/// Room for any one number. The libraries read a complex one with instructions that need this alignment.
#[repr(C, align(16))]
pub struct Small(pub [u64; 2]);

/// What a glance may use until the call returns.
pub struct Room {
    pub small: MaybeUninit<Small>,
    /// As [`Arg::set_element_size`](super::Arg::set_element_size) would get it.
    pub element_size: u8,
}

impl Room {
    #[inline(always)]
    pub fn new(element_size: u8) -> Self {
        Self { small: MaybeUninit::uninit(), element_size }
    }
}

impl Row {
    /// The symbol's address, if it is known and nothing is traced or debugged.
    #[hot]
    pub fn symbol_at_a_glance(&self) -> Option<NonNull<c_void>> {
        if fast::is_open(self.api) { self.symbol.known() } else { None }
    }

    /// Tells the API of a status other than success, and passes it on.
    #[cold]
    #[inline(never)]
    pub fn failed(&self, status: i32) -> i32 {
        self.api.after_failure.inspect(|observe| observe(self, status));
        status
    }
}

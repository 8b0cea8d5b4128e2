//! Direct buffers whose memory CUDA may touch after a call has returned, and which the collector must therefore leave.
//!
//! A call notes them as it checks its arguments. If it succeeds, an argument may take them for the object that keeps
//! their addresses. The rest go to the graph that the call's stream is recording, or wait for the stream's work.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::memory::Store;
use super::{At, Call, Memory, object};
use crate::cuda::lifetime::{self, Key};
use crate::cuda::queries::{self, Residence};
use crate::cuda::{constants, graph_queries};
use crate::jvm::{Env, Global, Result, native_thread};

/// Keeps one buffer reachable.
#[derive(Clone)]
pub struct Loan {
    _buffer: Arc<Global>,
    /// Other memory is kept by its allocation or its registration, and CUDA ends those only once it is idle.
    pub is_pageable: bool,
}

/// The loans of one call.
#[derive(Default)]
pub struct Loans {
    noted: RefCell<Vec<Loan>>,
}

impl Memory {
    /// Notes a direct buffer that CUDA is about to get, if it may touch it after the call.
    #[inline]
    pub fn lend(&self, at: At) -> Result<()> {
        if matches!(self.store, Store::Direct { .. }) { self.lend_buffer(at) } else { Ok(()) }
    }

    #[inline(never)]
    fn lend_buffer(&self, at: At) -> Result<()> {
        let (Store::Direct { buffer, address, .. }, call) = (&self.store, at.call) else { return Ok(()) };
        let is_kept = call.keeps_addresses.get() || call.stream.get().is_some_and(queries::is_capturing);
        if is_kept || call.touches_later.get() {
            let is_pageable = queries::residence(*address) == Residence::Unknown;
            if is_kept || is_pageable {
                call.loans().add([Loan { _buffer: Arc::new(at.env().global(**buffer)?), is_pageable }]);
            }
        }
        Ok(())
    }
}

impl Loans {
    pub fn add(&self, loans: impl IntoIterator<Item = Loan>) {
        self.noted.borrow_mut().extend(loans);
    }

    pub fn take(&self) -> Vec<Loan> {
        self.noted.take()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.noted.borrow().is_empty()
    }

    /// Makes `graph` keep them, and returns the user object through which it does.
    pub fn give_to_graph(&self, env: Env, graph: Option<usize>) -> Result<Option<usize>> {
        let Some(graph) = graph else { return self.keep(env, Key::current_context()).map(|_| None) };
        Ok(graph_queries::own(graph, self.keep(env, None)?, release))
    }

    /// Keeps them until `release` gets the number that this returns, or until `context` ends.
    fn keep(&self, env: Env, context: Option<Key>) -> Result<usize> {
        static NEXT: AtomicUsize = AtomicUsize::new(1);

        native_thread::prepare();
        // This library must stay loaded while CUDA has the address of `release`.
        let anchor = env.global(object::NATIVE_POINTER_OBJECT.get(env)?)?;
        let number = NEXT.fetch_add(1, Relaxed);
        lifetime::keep(Key::loan(number), context, Arc::new((self.take(), anchor)));
        Ok(number)
    }
}

impl Call {
    /// Finds a keeper for the loans that no argument has taken.
    #[cold]
    pub(super) fn settle_loans(&self) -> Result<()> {
        let stream = self.stream.get().unwrap_or(0);
        let graph = graph_queries::captured_by(stream);
        if graph.is_some() || self.keeps_addresses.get() {
            return self.loans().give_to_graph(self.env, graph).map(drop);
        }
        // After a fault CUDA skips host functions, and the context's end takes their place.
        let number = self.loans().keep(self.env, Key::context_of(stream))?;
        if graph_queries::after_work(stream, release, number) != constants::CUDA_SUCCESS {
            self.log(log::Level::Info, &"A direct buffer stays reachable until its context ends.");
        }
        Ok(())
    }
}

extern "system" fn release(number: usize) {
    native_thread::call_java(|_| {
        lifetime::forget(Key::loan(number));
        Ok(())
    });
}

//! The kinds of work that both a stream and a graph can hold.

use std::sync::Arc;

use super::condition::Branch;
use super::context::Context;
use super::copy::Transfer;
use super::event::Event;
use super::fill::Fill;
use super::kernel::KernelLaunch;
use super::memory::{self, GraphMemory};
use super::order;
use super::stream::Stream;
use super::word::WordOperation;
use crate::abi::constants::node_type;
use crate::abi::structs::HostFunction;
use crate::abi::{Code, as_callback};
use crate::error::Result;
use crate::handle::Handle;

#[derive(Clone)]
pub enum Work {
    Empty,
    Kernel(KernelLaunch),
    Routine(Routine),
    Copy(Transfer),
    Fill(Fill),
    Host(HostCall),
    Record(Handle<Event>),
    Wait(Handle<Event>),
    Allocate(Arc<GraphMemory>),
    Free(u64),
    Word(WordOperation),
    Branch(Branch<Vec<Work>>),
}

/// A call of a library such as cuBLAS. A graph shows it as one kernel.
#[derive(Clone)]
pub struct Routine {
    pub name: &'static str,
    pub job: Arc<dyn Fn() -> Result + Send + Sync>,
}

/// A function of the program, with its argument.
#[derive(Clone, Copy)]
pub struct HostCall {
    pub function: unsafe extern "C" fn(u64),
    pub user_data: u64,
}

impl HostCall {
    pub fn new(function: HostFunction, user_data: u64) -> Result<Self> {
        Ok(Self { function: function.ok_or(Code::INVALID_VALUE)?, user_data })
    }

    pub fn run(self) {
        // SAFETY: the program gave this function to be called with this argument.
        as_callback(|| unsafe { (self.function)(self.user_data) });
    }

    fn run_in(self, context: &Context) -> Result {
        context.flush_output();
        order::call_host(|| self.run());
        Ok(())
    }
}

impl Work {
    pub fn node_type(&self) -> u32 {
        match self {
            Self::Empty => node_type::EMPTY,
            Self::Kernel(_) | Self::Routine(_) => node_type::KERNEL,
            Self::Copy(_) => node_type::MEMCPY,
            Self::Fill(_) => node_type::MEMSET,
            Self::Host(_) => node_type::HOST,
            Self::Record(_) => node_type::EVENT_RECORD,
            Self::Wait(_) => node_type::WAIT_EVENT,
            Self::Allocate(_) => node_type::MEM_ALLOC,
            Self::Free(_) => node_type::MEM_FREE,
            Self::Word(_) => node_type::BATCH_MEM_OP,
            Self::Branch(_) => node_type::CONDITIONAL,
        }
    }

    pub fn label(&self) -> &str {
        match self {
            Self::Empty => "EMPTY",
            Self::Kernel(launch) => launch.name(),
            Self::Routine(routine) => routine.name,
            Self::Copy(_) => "MEMCPY",
            Self::Fill(_) => "MEMSET",
            Self::Host(_) => "HOST",
            Self::Record(_) => "EVENT_RECORD",
            Self::Wait(_) => "EVENT_WAIT",
            Self::Allocate(_) => "MEM_ALLOC",
            Self::Free(_) => "MEM_FREE",
            Self::Word(_) => "BATCH_MEM_OP",
            Self::Branch(_) => "CONDITIONAL",
        }
    }

    /// Puts the work into a stream that is not capturing.
    pub fn enqueue(self, stream: &Stream) -> Result {
        match self {
            Self::Empty => Ok(()),
            Self::Record(event) => event.get()?.record(stream),
            Self::Wait(event) => event.get()?.hold_up(stream),
            Self::Allocate(memory) => memory.allocate_in(stream),
            Self::Free(address) => memory::starting_at(address)?.free_in(stream),
            _ => stream.enqueue(move |context| self.run(context)).map(drop),
        }
    }

    /// Does the work on a stream's own thread.
    pub fn run(&self, context: &Context) -> Result {
        match self {
            Self::Empty => Ok(()),
            Self::Kernel(launch) => launch.run(context),
            Self::Routine(routine) => (routine.job)(),
            Self::Copy(transfer) => transfer.run(),
            Self::Fill(fill) => fill.run(),
            Self::Host(call) => call.run_in(context),
            Self::Word(operation) => operation.run(context),
            Self::Branch(branch) => branch.run(context),
            Self::Record(_) | Self::Wait(_) | Self::Allocate(_) | Self::Free(_) => {
                unreachable!("it acts when it is queued, and no conditional node holds it")
            }
        }
    }
}

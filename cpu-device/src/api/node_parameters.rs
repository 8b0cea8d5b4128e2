//! How each kind of node is described to the API: one conversion each way, which adding, reading and setting share.

use crate::abi::In;
use crate::abi::structs::*;
use crate::error::{Result, invalid};
use crate::handle::Handle;
use crate::state::context::Context;
use crate::state::copy::Transfer;
use crate::state::event::Event;
use crate::state::fill::Fill;
use crate::state::kernel::KernelLaunch;
use crate::state::work::{HostCall, Work};

pub trait Parameters: Copy {
    fn into_work(self) -> Result<Work>;

    /// Fails for work of another kind.
    fn of(work: &Work) -> Result<Self>;
}

pub fn read<P: Parameters>(parameters: In<P>) -> Result<Work> {
    parameters.get()?.into_work()
}

/// The work of an event's node.
pub fn on_event(event: Handle<Event>, work: fn(Handle<Event>) -> Work) -> Result<Work> {
    event.get().map(|_| work(event))
}

impl Parameters for cudaKernelNodeParams {
    fn into_work(self) -> Result<Work> {
        KernelLaunch::new(&Context::current()?, self).map(Work::Kernel)
    }

    fn of(work: &Work) -> Result<Self> {
        if let Work::Kernel(launch) = work { Ok(launch.parameters) } else { invalid() }
    }
}

impl Parameters for CUDA_KERNEL_NODE_PARAMS {
    fn into_work(self) -> Result<Work> {
        if self._launch.func != 0 {
            return self._launch.into_work();
        }
        let context = if self.ctx == 0 { Context::current()? } else { Handle::<Context>::from_raw(self.ctx).get()? };
        KernelLaunch::new(&context, cudaKernelNodeParams { func: self.kern, ..self._launch }).map(Work::Kernel)
    }

    fn of(work: &Work) -> Result<Self> {
        Ok(Self { _launch: Parameters::of(work)?, kern: 0, ctx: 0 })
    }
}

impl Parameters for CUDA_MEMCPY3D {
    fn into_work(self) -> Result<Work> {
        Transfer::try_from(self)?.into_work()
    }

    fn of(work: &Work) -> Result<Self> {
        if let Work::Copy(transfer) = *work { Ok(transfer.into()) } else { invalid() }
    }
}

impl Parameters for cudaMemcpy3DParms {
    fn into_work(self) -> Result<Work> {
        Transfer::try_from(self)?.into_work()
    }

    fn of(work: &Work) -> Result<Self> {
        if let Work::Copy(transfer) = *work { transfer.try_into() } else { invalid() }
    }
}

impl Parameters for CUDA_MEMSET_NODE_PARAMS {
    fn into_work(self) -> Result<Work> {
        Fill(self).into_work()
    }

    fn of(work: &Work) -> Result<Self> {
        if let Work::Fill(Fill(parameters)) = *work { Ok(parameters) } else { invalid() }
    }
}

impl Parameters for CUDA_HOST_NODE_PARAMS {
    fn into_work(self) -> Result<Work> {
        HostCall::new(self.r#fn, self.userData).map(Work::Host)
    }

    fn of(work: &Work) -> Result<Self> {
        let Work::Host(call) = work else { return invalid() };
        Ok(Self { r#fn: Some(call.function), userData: call.user_data })
    }
}

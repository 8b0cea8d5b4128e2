//! Peer access. Every device can map the memory of every other, and none is its own peer.

use crate::abi::constants::peer_attribute::*;
use crate::abi::{Code, Out};
use crate::error::{Result, ensure, invalid, require};
use crate::handle::Handle;
use crate::state::attributes::check_ordinal;
use crate::state::context::Context;
use crate::state::primary;

export!(
    #[c(cuDeviceCanAccessPeer, cudaDeviceCanAccessPeer)]
    fn can_access(out: Out<i32>, device: i32, peer: i32) -> Result {
        check_ordinal(device).and(check_ordinal(peer))?;
        out.set((device != peer).into())
    }

    #[c(cuDeviceGetP2PAttribute, cudaDeviceGetP2PAttribute)]
    fn attribute(out: Out<i32>, attribute: u32, source: i32, target: i32) -> Result {
        check_ordinal(source).and(check_ordinal(target))?;
        ensure(source != target, Code::INVALID_DEVICE)?;
        match attribute {
            PERFORMANCE_RANK => out.set(0),
            ACCESS_SUPPORTED | NATIVE_ATOMIC_SUPPORTED | CUDA_ARRAY_ACCESS_SUPPORTED => out.set(1),
            _ => invalid(),
        }
    }

    #[c(cuCtxEnablePeerAccess)]
    fn enable(peer: Handle<Context>, flags: u32) -> Result {
        let (context, peer) = (Context::current()?, peer.get()?);
        require(flags == 0)?;
        ensure(peer.device != context.device, Code::PEER_ACCESS_UNSUPPORTED)?;
        ensure(context.peers.lock().insert(peer.id), Code::PEER_ACCESS_ALREADY_ENABLED)
    }

    #[c(cuCtxDisablePeerAccess)]
    fn disable(peer: Handle<Context>) -> Result {
        let (context, peer) = (Context::current()?, peer.get()?);
        ensure(context.peers.lock().remove(&peer.id), Code::PEER_ACCESS_NOT_ENABLED)
    }

    #[c(cudaDeviceEnablePeerAccess)]
    fn enable_device(peer: i32, flags: u32) -> Result {
        check_ordinal(peer)?;
        enable(primary::retain_for_runtime(peer).handle, flags)
    }

    #[c(cudaDeviceDisablePeerAccess)]
    fn disable_device(peer: i32) -> Result {
        check_ordinal(peer)?;
        disable(primary::retain_for_runtime(peer).handle)
    }
);

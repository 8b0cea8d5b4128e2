//! Initialisation, versions and device management.

use std::ffi::c_char;

use crate::abi::constants::context_flag;
use crate::abi::structs::CUuuid;
use crate::abi::{Code, Out, Text, initialize};
use crate::error::{Error, Result, invalid, require};
use crate::options::Options;
use crate::state::attributes::{self, check_ordinal};
use crate::state::context::{self, Context};
use crate::state::{array, primary};

export!(
    #[c(cuInit)]
    fn init(flags: u32) -> Code {
        require(flags == 0).and_then(|()| initialize()).map_or_else(Error::remember, |()| Code::SUCCESS)
    }

    #[c(cuDriverGetVersion, cudaDriverGetVersion, cudaRuntimeGetVersion)]
    fn version(out: Out<i32>) -> Code {
        out.set(attributes::CUDA_VERSION).map_or_else(|error| error.code, |()| Code::SUCCESS)
    }

    #[c(cuDeviceGetCount, cudaGetDeviceCount)]
    fn count(out: Out<i32>) -> Result {
        out.set(Options::get().devices as i32)
    }

    #[c(cuDeviceGet)]
    fn get(out: Out<i32>, ordinal: i32) -> Result {
        check_ordinal(ordinal)?;
        out.set(ordinal)
    }

    #[c(cuDeviceGetName)]
    fn name(out: Out<c_char>, capacity: i32, device: i32) -> Result {
        check_ordinal(device)?;
        out.set_text(capacity.max(0) as usize, attributes::NAME).map(drop)
    }

    #[c(cuDeviceGetUuid, cuDeviceGetUuid_v2)]
    fn uuid(out: Out<CUuuid>, device: i32) -> Result {
        check_ordinal(device)?;
        out.set(attributes::uuid(device))
    }

    #[c(cuDeviceTotalMem_v2)]
    fn total_memory(out: Out<usize>, device: i32) -> Result {
        check_ordinal(device)?;
        out.set(attributes::TOTAL_MEMORY)
    }

    #[c(cuDeviceGetAttribute, cudaDeviceGetAttribute)]
    fn attribute(out: Out<i32>, attribute: u32, device: i32) -> Result {
        check_ordinal(device)?;
        out.set(attributes::value(attribute, device)?)
    }

    #[c(cuDeviceComputeCapability)]
    fn compute_capability(major: Out<i32>, minor: Out<i32>, device: i32) -> Result {
        check_ordinal(device)?;
        major.set(attributes::capability().major as i32)?;
        minor.set(attributes::capability().minor as i32)
    }

    #[c(cuDeviceGetTexture1DLinearMaxWidth)]
    fn linear_texture_width(out: Out<usize>, format: u32, channels: u32, device: i32) -> Result {
        check_ordinal(device)?;
        array::texel_format(format, channels)?;
        out.set(attributes::MAXIMUM_TEXTURE1D_LINEAR_WIDTH as usize)
    }

    /// A device is on no bus. Its ordinal stands for one, and the other parts of its address are zero.
    #[c(cuDeviceGetPCIBusId, cudaDeviceGetPCIBusId)]
    fn bus_id(out: Out<c_char>, capacity: i32, device: i32) -> Result {
        check_ordinal(device)?;
        out.set_text(capacity.max(0) as usize, &format!("0000:{device:02x}:00.0")).map(drop)
    }

    #[c(cuDeviceGetByPCIBusId, cudaDeviceGetByPCIBusId)]
    fn by_bus_id(out: Out<i32>, bus_id: Text) -> Result {
        let bus_id = bus_id.string()?;
        let parts: Option<Vec<_>> = bus_id.split([':', '.']).map(|part| u32::from_str_radix(part, 16).ok()).collect();
        match parts.as_deref() {
            Some(&[0, bus, 0, 0] | &[bus, 0, 0] | &[0, bus, 0]) => get(out, bus as i32),
            Some([_, _, _] | [_, _, _, _]) => Err(Code::INVALID_DEVICE.into()),
            _ => invalid(),
        }
    }

    #[c(cudaGetDevice)]
    fn current(out: Out<i32>) -> Result {
        out.set(context::current_device())
    }

    #[c(cudaSetDevice)]
    fn choose(device: i32) -> Result {
        check_ordinal(device)?;
        context::set_current(primary::retain_for_runtime(device).handle);
        Ok(())
    }

    #[c(cudaInitDevice)]
    fn init_device(device: i32, device_flags: u32, flags: u32) -> Result {
        const FLAGS_ARE_VALID: u32 = 1;
        check_ordinal(device)?;
        require(flags <= FLAGS_ARE_VALID)?;
        if flags == FLAGS_ARE_VALID {
            primary::set_flags(device, device_flags & !context_flag::MAP_HOST)?;
        }
        primary::retain_for_runtime(device);
        Ok(())
    }

    #[c(cudaSetValidDevices)]
    fn set_valid_devices(devices: Out<i32>, count: i32) -> Result {
        require((0..=Options::get().devices as i32).contains(&count))?;
        let devices = devices.input().to_vec(count as usize)?;
        devices.iter().copied().try_for_each(check_ordinal)?;
        context::PREFERRED_DEVICE.set(devices.first().copied().unwrap_or(0));
        Ok(())
    }

    #[c(cudaSetDeviceFlags)]
    fn set_flags(flags: u32) -> Result {
        primary::set_flags(context::current_device(), flags & !context_flag::MAP_HOST)
    }

    /// The runtime always maps host memory.
    #[c(cudaGetDeviceFlags)]
    fn flags(out: Out<u32>) -> Result {
        let of_context = context::current_handle().get().map(|context| context.settings.lock().flags);
        out.set(of_context.unwrap_or_else(|_| primary::flags(context::current_device())) | context_flag::MAP_HOST)
    }

    /// Leaves alone a context that the program made itself.
    #[c(cudaDeviceReset, cudaThreadExit)]
    fn reset() -> Result {
        primary::reset(context::current_device())
    }

    /// With no profiler attached, CUDA does nothing either.
    #[c(cuProfilerStart, cuProfilerStop, cudaProfilerStart, cudaProfilerStop)]
    fn switch_profiler() -> Result {
        Context::current().map(drop)
    }
);

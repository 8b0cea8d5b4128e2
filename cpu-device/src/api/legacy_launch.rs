//! The launches of CUDA 3, whose block and arguments are set on the function beforehand.

use jcuda_ptx::limits::PARAMETER_BYTES;

use super::launch::{describe, submit};
use crate::abi::constants::launch_extra::{BUFFER_POINTER_AS_INT, BUFFER_SIZE_AS_INT, END_AS_INT};
use crate::error::{Result, require};
use crate::handle::Handle;
use crate::state::host;
use crate::state::module::{Function, Preset};
use crate::state::stream::Stream;

fn change(function: Handle<Function>, change: impl FnOnce(&mut Preset)) -> Result {
    change(&mut function.get()?.preset.lock());
    Ok(())
}

fn set_bytes(function: Handle<Function>, offset: i32, bytes: &[u8]) -> Result {
    require(offset >= 0 && offset as usize + bytes.len() <= PARAMETER_BYTES as usize)?;
    let range = offset as usize..offset as usize + bytes.len();
    change(function, |preset| {
        preset.arguments.resize(preset.arguments.len().max(range.end), 0);
        preset.arguments[range].copy_from_slice(bytes);
    })
}

export!(
    #[c(cuFuncSetBlockShape)]
    fn set_block(function: Handle<Function>, x: i32, y: i32, z: i32) -> Result {
        require(x.min(y).min(z) > 0)?;
        change(function, |preset| preset.block = [x, y, z].map(|threads| threads as u32))
    }

    #[c(cuFuncSetSharedSize)]
    fn set_shared_bytes(function: Handle<Function>, bytes: u32) -> Result {
        change(function, |preset| preset.shared_bytes = bytes as usize)
    }

    #[c(cuParamSetSize)]
    fn set_argument_bytes(function: Handle<Function>, bytes: u32) -> Result {
        require(u64::from(bytes) <= PARAMETER_BYTES)?;
        change(function, |preset| preset.arguments.resize(bytes as usize, 0))
    }

    #[c(cuParamSeti)]
    fn set_integer(function: Handle<Function>, offset: i32, value: u32) -> Result {
        set_bytes(function, offset, &value.to_ne_bytes())
    }

    #[c(cuParamSetf)]
    fn set_float(function: Handle<Function>, offset: i32, value: f32) -> Result {
        set_bytes(function, offset, &value.to_ne_bytes())
    }

    #[c(cuParamSetv)]
    fn set_value(function: Handle<Function>, offset: i32, value: u64, bytes: u32) -> Result {
        set_bytes(function, offset, &host::read(value, bytes as usize)?)
    }

    #[c(cuLaunch)]
    fn launch_one_block(function: Handle<Function>) -> Result {
        launch(function, 1, 1)
    }

    #[c(cuLaunchGrid)]
    fn launch(function: Handle<Function>, width: i32, height: i32) -> Result {
        launch_in(function, width, height, Handle::NULL)
    }

    #[c(cuLaunchGridAsync)]
    fn launch_in(function: Handle<Function>, width: i32, height: i32, stream: Handle<Stream>) -> Result {
        let Preset { block, shared_bytes, arguments } = function.get()?.preset.lock().clone();
        let size = arguments.len();
        let extra =
            [BUFFER_POINTER_AS_INT, arguments.as_ptr() as u64, BUFFER_SIZE_AS_INT, &raw const size as u64, END_AS_INT];
        let grid = [width as u32, height as u32, 1].into();
        submit(stream, describe(function.0, grid, block.into(), shared_bytes, 0, extra.as_ptr() as u64), &[])
    }
);

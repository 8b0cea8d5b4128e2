//! JIT options, and the linker. It links PTX, and its output loads on this device only.

use std::ffi::c_char;
use std::time::Instant;

use parking_lot::Mutex;

use super::module::read_file;
use crate::abi::constants::jit::*;
use crate::abi::{Code, Out, Text};
use crate::error::{Result, ensure, refuse_if, require};
use crate::handle::{Handle, Object};
use crate::state::context::Context;
use crate::state::host;
use crate::state::module::{self, INPUT_SEPARATOR};

/// The options that report back. The others steer a compiler, and an interpreter has no use for them.
#[derive(Default)]
pub struct Options {
    info_log: Log,
    error_log: Log,
    wall_time: Option<Out<u64>>,
}

// SAFETY: the pointers lead to the program's option arrays and buffers, which it lends for as long as the options
// are in use, whichever thread calls.
unsafe impl Send for Options {}

#[derive(Default)]
struct Log {
    buffer: Option<Out<c_char>>,
    /// The size of the buffer, and the slot that receives how much of it was filled.
    size: Option<(usize, Out<u64>)>,
}

impl Log {
    fn write(&self, text: &str) {
        if let Some((buffer, (capacity, slot))) = self.buffer.zip(self.size) {
            let written = buffer.set_text(capacity, text).unwrap_or(0);
            slot.set_if_wanted(written as u64);
        }
    }
}

impl Options {
    pub fn read(count: u32, keys: Out<u32>, values: Out<u64>) -> Result<Self> {
        let mut options = Self::default();
        for (index, key) in keys.input().to_vec(count as usize)?.into_iter().enumerate() {
            let slot = values.element(index)?;
            let buffer = || slot.cast::<Out<c_char>>().input().optional();
            let size = || slot.input().optional().map(|size| (size as u32 as usize, slot));
            require(key < NUM_OPTIONS)?;
            refuse_if(key == GLOBAL_SYMBOL_NAMES, "binding device symbols to host addresses")?;
            match key {
                INFO_LOG_BUFFER => options.info_log.buffer = buffer(),
                INFO_LOG_BUFFER_SIZE_BYTES => options.info_log.size = size(),
                ERROR_LOG_BUFFER => options.error_log.buffer = buffer(),
                ERROR_LOG_BUFFER_SIZE_BYTES => options.error_log.size = size(),
                WALL_TIME => options.wall_time = Some(slot),
                _ => {}
            }
        }
        Ok(options)
    }

    /// Runs a step of compiling or linking, and writes the logs and the time.
    pub fn report<T>(&self, step: impl FnOnce() -> Result<T>) -> Result<T> {
        let start = Instant::now();
        let outcome = step();
        self.info_log.write("");
        self.error_log.write(outcome.as_ref().err().and_then(|error| error.detail.as_deref()).unwrap_or(""));
        if let Some(slot) = self.wall_time {
            slot.set_if_wanted((1000.0 * start.elapsed().as_secs_f32()).to_bits().into());
        }
        outcome
    }
}

pub struct Linker(Mutex<Link>);

struct Link {
    options: Options,
    inputs: Vec<Vec<u8>>,
    /// Set by completion, after which nothing changes.
    output: Option<Vec<u8>>,
}

impl Object for Linker {}

fn add_input(linker: Handle<Linker>, kind: u32, options: Options, read: impl FnOnce() -> Result<Vec<u8>>) -> Result {
    let linker = linker.get()?;
    let mut link = linker.0.lock();
    ensure(link.output.is_none(), Code::ILLEGAL_STATE)?;
    let checked = || {
        refuse_if(kind != INPUT_PTX, "linking anything but PTX, such as a cubin, a fatbin or a library")?;
        let mut text = read()?;
        text.truncate(text.iter().position(|&byte| byte == 0).unwrap_or(text.len()));
        // An input that uses names from others can be read only together with them.
        if !module::mentions(&text, ".extern") {
            module::parse(&text)?;
        }
        Ok(text)
    };
    let text = link.options.report(|| options.report(checked))?;
    link.inputs.push(text);
    Ok(())
}

export!(
    #[c(cuLinkCreate_v2)]
    fn create(count: u32, keys: Out<u32>, values: Out<u64>, out: Out<Handle<Linker>>) -> Result {
        let context = Context::current()?;
        let link = Link { options: Options::read(count, keys, values)?, inputs: Vec::new(), output: None };
        out.set_with(|| Ok(Handle::new(context.owner(), Linker(Mutex::new(link)))))
    }

    #[c(cuLinkAddData_v2)]
    fn add_data(
        linker: Handle<Linker>,
        kind: u32,
        data: u64,
        bytes: usize,
        _name: Text,
        count: u32,
        keys: Out<u32>,
        values: Out<u64>,
    ) -> Result {
        require(bytes > 0)?;
        let read = || module::check_size(bytes as u64).and_then(|()| host::read(data, bytes));
        add_input(linker, kind, Options::read(count, keys, values)?, read)
    }

    #[c(cuLinkAddFile_v2)]
    fn add_file(linker: Handle<Linker>, kind: u32, path: Text, count: u32, keys: Out<u32>, values: Out<u64>) -> Result {
        add_input(linker, kind, Options::read(count, keys, values)?, || read_file(path))
    }

    #[c(cuLinkComplete)]
    fn complete(linker: Handle<Linker>, image: Out<u64>, size: Out<usize>) -> Result {
        let linker = linker.get()?;
        let mut link = linker.0.lock();
        let mut output = link.inputs.join(&INPUT_SEPARATOR);
        link.options.report(|| module::parse(&output))?;
        output.push(0);
        let output = link.output.get_or_insert(output);
        size.set_if_wanted(output.len());
        image.set(output.as_ptr() as u64)
    }

    #[c(cuLinkDestroy)]
    fn destroy(linker: Handle<Linker>) -> Result {
        linker.remove().map(drop)
    }
);

//! Launching a kernel: checking its shape, taking its arguments, and serving it while it runs.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use jcuda_ptx::{Checks, Device, Image, Shadow};
use parking_lot::Mutex;

use super::attributes::{LARGEST_BLOCK, LARGEST_GRID, MULTIPROCESSOR_COUNT};
use super::condition::Condition;
use super::context::Context;
use super::hints::Hints;
use super::memory::{self, Access, Allocation, Kind, Time};
use super::module::Function;
use super::reference::{Binding, Reference};
use super::texture::{Keeper, Surface, Texture};
use super::{freed, host, order, turn};
use crate::abi::constants::{launch_attribute, launch_extra, limit};
use crate::abi::structs::{AttributeValue, cudaKernelNodeParams, dim3};
use crate::abi::{Api, Code};
use crate::error::{Error, Result, ensure, invalid, require};
use crate::handle::Handle;
use crate::options::Options;

#[derive(Clone)]
pub struct KernelLaunch {
    /// As the program gave them, but with `kernelParams` leading to our copy of the arguments.
    pub parameters: cudaKernelNodeParams,
    pub hints: Hints,
    function: Arc<Function>,
    /// The context of the function, which in a graph need not be that of the stream.
    home: Arc<Context>,
    arguments: Arc<Arguments>,
    /// What was bound to each of the module's references, by its handle.
    bindings: BTreeMap<u64, Binding>,
}

struct Arguments {
    block: Vec<u8>,
    /// The address of each argument in the block.
    addresses: Vec<u64>,
}

impl KernelLaunch {
    pub fn new(context: &Arc<Context>, given: cudaKernelNodeParams) -> Result<Self> {
        ensure(given.func != 0, Api::pick(Code::INVALID_HANDLE, Code::INVALID_DEVICE_FUNCTION))?;
        let function = Handle::<Function>::from_raw(given.func).resolve(context)?;
        ensure(function.context == context.id, Code::INVALID_HANDLE)?;
        check_shape(&function, &given)?;
        let block = read_arguments(function.kernel(), given.kernelParams, given.extra)?;
        let offsets = function.kernel().parameters.iter().map(|parameter| parameter.offset as u64);
        let addresses = offsets.map(|offset| block.as_ptr() as u64 + offset).collect();
        let arguments = Arc::new(Arguments { block, addresses });
        let copy = if arguments.addresses.is_empty() { 0 } else { arguments.addresses.as_ptr() as u64 };
        let parameters = cudaKernelNodeParams { kernelParams: copy, extra: 0, ..given };
        let binding = |reference: &Handle<Reference>| Some((reference.0, *reference.get().ok()?.0.lock()));
        let bindings = function.references.iter().filter_map(binding).collect();
        Ok(Self { parameters, hints: Hints::default(), function, home: context.clone(), arguments, bindings })
    }

    pub fn name(&self) -> &str {
        &self.function.kernel().name
    }

    /// A cooperative launch needs all of its blocks on the device at once.
    pub fn set_attribute(&mut self, id: u32, value: AttributeValue) -> Result {
        Hints::check_for_kernel(id)?;
        if id == launch_attribute::COOPERATIVE && value[0] as u32 != 0 {
            let volume = |size: dim3| u64::from(size.x) * u64::from(size.y) * u64::from(size.z);
            let launch = &self.parameters;
            let resident = self.function.resident_blocks(volume(launch._block) as i32, launch.sharedMemBytes as usize);
            ensure(
                volume(launch._grid) <= (resident * MULTIPROCESSOR_COUNT) as u64,
                Code::COOPERATIVE_LAUNCH_TOO_LARGE,
            )?;
        }
        self.hints.set(id, value)
    }

    pub fn run(&self, context: &Context) -> Result {
        if self.hints.get(launch_attribute::COOPERATIVE)[0] as u32 == 0 {
            return self.run_with(context, 0);
        }
        let workspace = Allocation::create(context, jcuda_ptx::GRID_WORKSPACE_BYTES, Kind::Heap)?;
        workspace.note([(workspace.address, workspace.size)], Access::Write, "the start of a cooperative launch")?;
        let outcome = self.run_with(context, workspace.address);
        workspace.retire();
        outcome
    }

    fn run_with(&self, context: &Context, grid_workspace: u64) -> Result {
        let launch = jcuda_ptx::Launch {
            grid: self.parameters._grid.into(),
            block: self.parameters._block.into(),
            dynamic_shared_bytes: self.parameters.sharedMemBytes as usize,
            grid_workspace,
            parameters: &self.arguments.block,
        };
        let services = Services {
            context,
            home: &self.home,
            bindings: &self.bindings,
            in_use: Mutex::default(),
            refusal: OnceLock::new(),
        };
        let (code, index, checks) = (&self.function.code, self.function.index, Options::get().checks);
        let outcome = match checks == Checks::default() {
            true => code.launch(index, &launch, &services),
            false => order::with_timeline(|timeline| code.launch_checked(index, &launch, &services, checks, timeline)),
        };
        outcome.map_err(|fault| {
            let cause = services.refusal.get().map(|cause| format!(" ({cause})")).unwrap_or_default();
            Error::new(Code(fault.code()), fault.message + &cause)
        })
    }
}

fn check_shape(function: &Function, launch: &cudaKernelNodeParams) -> Result {
    let (grid, block): ([u32; 3], [u32; 3]) = (launch._grid.into(), launch._block.into());
    let refuse = |code, why: String| Err(Error::new(code, format!("cannot launch {}: {why}", function.kernel().name)));
    let fits = |size: [u32; 3], most: [i32; 3]| (0..3).all(|axis| (1..=most[axis] as u32).contains(&size[axis]));
    let bad_shape = Api::pick(Code::INVALID_VALUE, Code::INVALID_CONFIGURATION);
    if !fits(grid, LARGEST_GRID) {
        return refuse(bad_shape, format!("the grid {grid:?} is empty or too large"));
    }
    let most_threads = function.max_threads_per_block() as u32;
    if !fits(block, LARGEST_BLOCK) || block.iter().product::<u32>() > most_threads {
        return refuse(
            bad_shape,
            format!("the block {block:?} is empty or too large; it may have {most_threads} threads"),
        );
    }
    let (shared, most_shared) = (launch.sharedMemBytes, function.max_dynamic_shared_bytes() as u32);
    if shared > most_shared {
        return refuse(
            Code::INVALID_VALUE,
            format!("{shared} bytes of dynamic shared memory exceed its {most_shared}"),
        );
    }
    Ok(())
}

/// Builds the parameter block from a list of pointers, or from the buffer that `extra` describes.
fn read_arguments(kernel: &jcuda_ptx::Kernel, list: u64, extra: u64) -> Result<Vec<u8>> {
    let mut block = vec![0; kernel.parameter_bytes];
    match (list, extra) {
        (0, 0) => require(kernel.parameters.is_empty())?,
        (_, 0) => {
            for (index, parameter) in kernel.parameters.iter().enumerate() {
                host::read_into(host::read_word(list, index)?, &mut block[parameter.offset..][..parameter.size])?;
            }
        }
        (0, _) => {
            let (buffer, bytes) = read_extra(extra)?;
            ensure(bytes <= block.len(), Code::LAUNCH_OUT_OF_RESOURCES)?;
            // A GPU would run the kernel with whatever lay in the rest.
            if bytes < block.len() {
                let detail = format!("{} takes {} bytes of arguments, and got {bytes}", kernel.name, block.len());
                return Err(Error::new(Code::INVALID_VALUE, detail));
            }
            host::read_into(buffer, &mut block)?;
        }
        _ => return invalid(),
    }
    Ok(block)
}

/// The address and size of the buffer.
fn read_extra(extra: u64) -> Result<(u64, usize)> {
    let (mut buffer, mut bytes) = (0, 0);
    for index in (0..).step_by(2) {
        let value = || host::read_word(extra, index + 1);
        match host::read_word(extra, index)? {
            launch_extra::END_AS_INT => break,
            launch_extra::BUFFER_POINTER_AS_INT => buffer = value()?,
            launch_extra::BUFFER_SIZE_AS_INT => bytes = host::read_word(value()?, 0)? as usize,
            _ => return invalid(),
        }
    }
    Ok((buffer, bytes))
}

/// The device as one launch sees it.
struct Services<'a> {
    context: &'a Context,
    home: &'a Context,
    bindings: &'a BTreeMap<u64, Binding>,
    /// What the kernel has been told of, by address.
    in_use: Mutex<BTreeMap<u64, Keeper>>,
    /// Why a texture or surface was not handed out.
    refusal: OnceLock<Arc<str>>,
}

impl Services<'_> {
    fn hand_out<T>(&self, found: Result<(T, Keeper)>) -> Option<T> {
        match found {
            Ok((value, keeper)) => {
                self.in_use.lock().insert(Arc::as_ptr(&keeper).cast::<()>() as u64, keeper);
                Some(value)
            }
            Err(error) => {
                self.refusal.get_or_init(|| error.detail.unwrap_or_else(|| "it or its array does not exist".into()));
                None
            }
        }
    }
}

// SAFETY: `hand_out` keeps all memory that the kernel learns of until the launch has ended.
unsafe impl Device for Services<'_> {
    fn nearest_allocation(&self, address: u64) -> Option<jcuda_ptx::Allocation> {
        let found = memory::nearest(address)?;
        let writable = found.access_from(self.home)? == Access::Write;
        self.hand_out(Ok((jcuda_ptx::Allocation { address: found.address, size: found.size as u64, writable }, found)))
    }

    fn explain_refusal(&self, address: u64) -> Option<String> {
        let unmapped = memory::at(address).filter(|found| found.access_from(self.home).is_none());
        let on_peer = |found: Arc<Allocation>| {
            format!("on device {}, to which device {} has no peer access", found.device, self.home.device)
        };
        unmapped.map(on_peer).or_else(|| freed::describe(address))
    }

    fn shadow(&self, address: u64) -> Option<Arc<Shadow>> {
        memory::starting_at(address).ok()?.shadow.clone()
    }

    fn texture(&self, handle: u64) -> Option<jcuda_ptx::Texture> {
        self.hand_out(match self.bindings.get(&handle) {
            Some(binding) => binding.texture().and_then(|texture| texture.sampler()),
            None => Handle::<Texture>::from_raw(handle).get().and_then(|texture| texture.sampler()),
        })
    }

    fn surface(&self, handle: u64) -> Option<Image> {
        let of_object = || Handle::<Surface>::from_raw(handle).get().map(|surface| surface.0);
        let resource = self.bindings.get(&handle).map_or_else(of_object, Binding::resource);
        self.hand_out(resource.and_then(|resource| resource.image(Time::Execution)))
    }

    fn print(&self, text: &[u8]) {
        self.context.print(text);
    }

    fn heap_allocate(&self, size: u64) -> Option<u64> {
        let capacity = self.context.settings.lock().limits[limit::MALLOC_HEAP_SIZE as usize];
        let mut used = self.context.heap_used.lock();
        let total = used.checked_add(size as usize).filter(|&total| total <= capacity)?;
        let allocation = Allocation::create(self.context, size as usize, Kind::Heap).ok()?;
        *used = total;
        Some(allocation.address)
    }

    fn heap_free(&self, address: u64) -> bool {
        let mut used = self.context.heap_used.lock();
        let is_ours =
            |found: &Arc<Allocation>| matches!(found.kind, Kind::Heap) && found.context == self.context.handle;
        let Some(allocation) = memory::starting_at(address).ok().filter(is_ours) else { return false };
        allocation.retire();
        *used -= allocation.size;
        true
    }

    fn set_condition(&self, handle: u64, value: u32) -> bool {
        Handle::<Condition>::from_raw(handle).get().map(|condition| condition.set(value)).is_ok()
    }

    fn note_waiting(&self) {
        turn::may_wait_after(Duration::ZERO);
    }

    fn is_cancelled(&self) -> bool {
        self.context.has_failed()
    }
}

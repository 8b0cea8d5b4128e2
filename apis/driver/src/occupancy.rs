//! How many blocks of a kernel fit on a multiprocessor.

use std::cell::Cell;

use super::prelude::*;
use jcuda_base::declare::{Direction, Form, Shape, Type};
use jcuda_base::jvm::{Class, Env, Method, Object, Result};

const CALLBACK_NAME: &str = "jcuda/driver/CUoccupancyB2DSize";
static CALLBACK: Class = Class::new(CALLBACK_NAME);
static CALL: Method = Method::new(&CALLBACK, c"call", c"(I)J");

thread_local! {
    /// CUDA's callback takes no user data, but it runs on the calling thread.
    static CURRENT: Cell<Object> = const { Cell::new(Object::NULL) };
}

/// The function from a block's size to its dynamic shared memory. It is this thread's current one while it lives.
struct SharedSizeOf {
    outer: Object,
}

extern "system" fn shared_size_of(block_size: i32) -> usize {
    // After an exception Java is not called again, and the exception is thrown when CUDA returns.
    let env = Env::current().filter(|env| env.check().is_ok());
    env.and_then(|env| env.invoke_long(CURRENT.get(), &CALL, &[block_size.into()]).ok()).unwrap_or(0) as usize
}

impl Arg for SharedSizeOf {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape =
        Shape::new(Form::Value, &Type::Custom { java: CALLBACK_NAME, c: "CUoccupancyB2DSize" }, Direction::In);

    fn read(_: At, java: Object) -> Result<Self> {
        Ok(Self { outer: CURRENT.replace(java) })
    }

    fn pass(&mut self) -> usize {
        shared_size_of as *const () as usize
    }
}

impl Drop for SharedSizeOf {
    fn drop(&mut self) {
        CURRENT.set(self.outer);
    }
}

functions! {
    in Driver, "group__CUDA__OCCUPANCY.html";

    /// Gets how many blocks of a kernel can run on one multiprocessor at once.
    fn cuOccupancyMaxActiveBlocksPerMultiprocessor(
        numBlocks: Out<i32>, func: Handle<CUfunction>, blockSize: i32, dynamicSMemSize: Size,
    );
    /// As `cuOccupancyMaxActiveBlocksPerMultiprocessor`, with flags.
    fn cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        numBlocks: Out<i32>, func: Handle<CUfunction>, blockSize: i32, dynamicSMemSize: Size,
        flags: Flags<CUoccupancy_flags>,
    );
    /// Suggests the block size that keeps the most threads running, and the smallest grid that fills the device.
    fn cuOccupancyMaxPotentialBlockSize(
        minGridSize: Out<i32>, blockSize: Out<i32>, func: Handle<CUfunction>,
        blockSizeToDynamicSMemSize: Option<SharedSizeOf>, dynamicSMemSize: Size, blockSizeLimit: i32,
    ) {
        let status = forward!();
        call.env.check().map(|()| status)?
    }
    /// As `cuOccupancyMaxPotentialBlockSize`, with flags.
    fn cuOccupancyMaxPotentialBlockSizeWithFlags(
        minGridSize: Out<i32>, blockSize: Out<i32>, func: Handle<CUfunction>,
        blockSizeToDynamicSMemSize: Option<SharedSizeOf>, dynamicSMemSize: Size, blockSizeLimit: i32,
        flags: Flags<CUoccupancy_flags>,
    ) {
        let status = forward!();
        call.env.check().map(|()| status)?
    }
    /// Gets the most dynamic shared memory that each block can have if so many are to run on one multiprocessor.
    fn cuOccupancyAvailableDynamicSMemPerBlock(
        dynamicSmemSize: Out<Size>, func: Handle<CUfunction>, numBlocks: i32, blockSize: i32,
    );
}

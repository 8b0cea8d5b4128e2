use super::*;
use crate::abi::constants::{array_format, copy_kind, pool_attribute, source_order};
use crate::abi::structs::{CUDA_ARRAY_DESCRIPTOR, CUmemcpyAttributes};
use crate::api::{array, context, copy, fill, memory, pool, runtime_copy};

#[test]
fn a_range_outside_its_allocation_is_refused() {
    let _fixture = Fixture::new();
    let (device, host) = (allocate(16), [0_u8; 32]);
    let host = host.as_ptr() as u64;
    let attempts = [
        copy::upload(device, host, 17),
        copy::upload(device - 1, host, 2),
        copy::on_device(device, host, 4),
        copy::on_device(device, device, usize::MAX),
        fill::fill_u32(device, 0, usize::MAX / 2),
        fill::fill_u32(device + 2, 0, 1),
        fill::rows_of_u8(device, 8, 0, 8, 3),
        fill::rows_of_u8(device, 1 << 30, 0, 8, usize::MAX),
        memory::free(device + 4),
    ];
    assert_eq!(attempts.map(code), [Code::INVALID_VALUE; 9]);
    context::synchronize().unwrap();
}

#[test]
fn host_memory_that_is_not_mapped_is_refused() {
    let _fixture = Fixture::new();
    let (device, pinned) = (allocate(32 << 20), made(|out| memory::allocate_pinned(out, 32 << 20)));
    memory::free_pinned(pinned).unwrap();
    let attempts = [0, 0x10, u64::MAX - 2, pinned].map(|host| copy::upload(device, host, 32 << 20));
    assert_eq!(attempts.map(code), [Code::INVALID_VALUE; 4]);
}

#[test]
fn a_kernel_argument_is_not_read_from_the_device() {
    let _fixture = Fixture::new();
    let arguments = [allocate(8); 2];
    let launch = api::launch::launch(store_kernel().0, 1, 1, 1, 1, 1, 1, 0, LEGACY, arguments.as_ptr() as u64, 0);
    assert!(launch.unwrap_err().detail.unwrap().contains("is device memory"));
}

#[test]
fn memory_reaches_past_four_gibibytes_and_runs_out() {
    let _fixture = Fixture::new();
    let size = 9 << 30;
    let last_word = allocate(size) + size as u64 - 4;
    fill::fill_u32(last_word, 42, 1).unwrap();
    assert_eq!(word_at(last_word), 42);
    let mut address = 0;
    assert_eq!(code(memory::allocate((&raw mut address).into(), size)), Code::OUT_OF_MEMORY);
}

#[test]
fn an_old_array_copy_runs_on_across_rows_or_does_nothing() {
    let _fixture = Fixture::new();
    let descriptor = CUDA_ARRAY_DESCRIPTOR { Width: 3, Height: 3, Format: array_format::UNSIGNED_INT8, NumChannels: 1 };
    let array = made(|out| array::create_2d(out, (&raw const descriptor).into()));
    let upload = |x, bytes: &[u8]| {
        runtime_copy::to_array(array, x, 0, bytes.as_ptr() as u64, bytes.len(), copy_kind::HostToDevice)
    };
    upload(2, &[1, 2, 3, 4, 5]).unwrap();
    assert_eq!(code(upload(1, &[9; 9])), Code::INVALID_VALUE);
    let mut texels = [7_u8; 9];
    runtime_copy::rows_from_array(texels.as_mut_ptr() as u64, 3, array, 0, 0, 3, 3, copy_kind::DeviceToHost).unwrap();
    assert_eq!(texels, [0, 0, 1, 2, 3, 4, 5, 0, 0]);
}

#[test]
fn pooled_memory_lasts_until_the_stream_frees_it() {
    let _fixture = Fixture::new();
    let (stream, kernel, result) = (blocking_stream(), store_kernel(), allocate(4));
    let pool = made(|out| pool::default_pool(out, 0));
    let reserved = || made(|out: Out<usize>| pool::attribute(pool, pool_attribute::RESERVED_MEM_CURRENT, out.cast()));
    let gate = Gate::across(stream);
    let scratch = made(|out| pool::allocate(out, 4, stream));
    store(kernel, scratch, 3, stream).unwrap();
    copy::on_device_async(result, scratch, 4, stream).unwrap();
    assert_eq!([scratch; 2].map(|address| code(pool::free(address, stream))), [Code::SUCCESS, Code::INVALID_VALUE]);
    assert!(reserved() > 0);
    drop(gate);
    context::synchronize().unwrap();
    assert_eq!((word_at(result), reserved()), (3, 0));
    assert_eq!(code(fill::fill_u8(scratch, 0, 4)), Code::INVALID_VALUE);
}

#[test]
fn a_batch_with_a_bad_copy_names_it_and_copies_nothing() {
    let _fixture = Fixture::new();
    let (stream, source, target) = (blocking_stream(), allocate(4), allocate(8));
    fill::fill_u32(source, 6, 1).unwrap();
    let submit = |mut sizes: [usize; 2]| {
        let (mut targets, mut sources, mut first, mut culprit) = ([target, target + 4], [source; 2], 0, 0);
        let mut attributes = CUmemcpyAttributes { srcAccessOrder: source_order::STREAM, ..Default::default() };
        let (targets, sources, sizes) =
            (targets.as_mut_ptr().into(), sources.as_mut_ptr().into(), sizes.as_mut_ptr().into());
        let (attributes, first) = ((&raw mut attributes).into(), (&raw mut first).into());
        let outcome =
            api::batch::copies(targets, sources, sizes, 2, attributes, first, 1, (&raw mut culprit).into(), stream);
        (code(outcome), culprit, [word_at(target), word_at(target + 4)])
    };
    assert_eq!(submit([4, 5]), (Code::INVALID_VALUE, 1, [0, 0]));
    assert_eq!(submit([4, 4]), (Code::SUCCESS, usize::MAX, [6, 6]));
}

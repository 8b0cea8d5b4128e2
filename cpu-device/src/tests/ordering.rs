use super::*;
use crate::abi::constants::wait_value;
use crate::api::{context, copy, event, fill, stream};
use crate::state::stream::PER_THREAD;

#[test]
fn a_stream_runs_in_order_and_after_the_calls_have_returned() {
    let _fixture = Fixture::new();
    let (stream, log) = (blocking_stream(), Log::new());
    let gate = Gate::across(stream);
    "abcdef".chars().for_each(|name| log.note(stream, name));
    assert_eq!((code(stream::query(stream)), log.text()), (Code::NOT_READY, String::new()));
    drop(gate);
    stream::synchronize(stream).unwrap();
    assert_eq!((code(stream::query(stream)), log.text()), (Code::SUCCESS, "abcdef".into()));
}

#[test]
fn the_legacy_stream_is_a_barrier_between_blocking_streams_only() {
    let _fixture = Fixture::new();
    let (before, after, free, log) =
        (blocking_stream(), Handle::from_raw(PER_THREAD), non_blocking_stream(), Log::new());
    let gate = Gate::across(before);
    log.note(before, 'a');
    log.note(LEGACY, 'b');
    log.note(after, 'c');
    log.note(free, 'f');
    stream::synchronize(free).unwrap();
    pause();
    drop(gate);
    context::synchronize().unwrap();
    assert_eq!(log.text(), "fabc");
}

#[test]
fn a_wait_is_for_the_record_that_was_the_latest_at_the_call() {
    let _fixture = Fixture::new();
    let (first, second, idle) = (non_blocking_stream(), non_blocking_stream(), non_blocking_stream());
    let (event, log) = (event(), Log::new());
    let gate = Gate::across(first);
    log.note(first, 'a');
    event::record(event, first).unwrap();
    assert_eq!(code(event::query(event)), Code::NOT_READY);
    stream::wait_for_event(second, event, 0).unwrap();
    event::record(event, idle).unwrap();
    event::synchronize(event).unwrap();
    log.note(second, 'b');
    pause();
    drop(gate);
    context::synchronize().unwrap();
    assert_eq!(log.text(), "ab");
}

#[test]
fn pageable_memory_is_read_before_an_asynchronous_upload_returns() {
    let _fixture = Fixture::new();
    let (stream, target) = (blocking_stream(), allocate(4));
    let source = std::cell::Cell::new(7_u32);
    let gate = Gate::across(stream);
    copy::upload_async(target, source.as_ptr() as u64, 4, stream).unwrap();
    source.set(8);
    drop(gate);
    assert_eq!(word_at(target), 7);
}

#[test]
fn pinned_memory_is_read_only_when_the_stream_gets_there() {
    let _fixture = Fixture::new();
    let (stream, target) = (blocking_stream(), allocate(4));
    let source = made(|out| api::memory::allocate_pinned(out, 4));
    let gate = Gate::across(stream);
    copy::upload_async(target, source, 4, stream).unwrap();
    // SAFETY: the block has four bytes, and the gate keeps the copy from them.
    unsafe { *(source as *mut u32) = 8 };
    drop(gate);
    assert_eq!(word_at(target), 8);
}

#[test]
fn an_asynchronous_download_to_pageable_memory_is_complete_on_return() {
    let _fixture = Fixture::new();
    let (stream, source) = (non_blocking_stream(), allocate(4));
    on_host(stream, pause);
    fill::fill_u32_async(source, 9, 1, stream).unwrap();
    let mut word = 0_u32;
    copy::download_async(&raw mut word as u64, source, 4, stream).unwrap();
    assert_eq!(word, 9);
}

#[test]
fn a_stream_waits_for_a_counter_that_wraps_around() {
    let _fixture = Fixture::new();
    let (waiting, writing, counter) = (non_blocking_stream(), non_blocking_stream(), allocate(4));
    stream::write_u32(waiting, counter, u32::MAX - 1, 0).unwrap();
    stream::synchronize(waiting).unwrap();
    stream::wait_for_u32(waiting, counter, u32::MAX, wait_value::GEQ).unwrap();
    pause();
    assert_eq!(code(stream::query(waiting)), Code::NOT_READY);
    stream::write_u32(writing, counter, 2, 0).unwrap();
    eventually(|| stream::query(waiting).is_ok());
}

#[test]
fn a_launch_copies_its_arguments() {
    let _fixture = Fixture::new();
    let (kernel, target) = (store_kernel(), allocate(8));
    let gate = Gate::across(LEGACY);
    store(kernel, target, 1, LEGACY).unwrap();
    store(kernel, target + 4, 2, LEGACY).unwrap();
    drop(gate);
    assert_eq!([word_at(target), word_at(target + 4)], [1, 2]);
}

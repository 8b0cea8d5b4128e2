//! Several devices.

use super::*;
use crate::abi::constants::memory::{ACCESS_FLAGS_PROT_READWRITE, LOCATION_TYPE_DEVICE};
use crate::abi::structs::{CUmemAccessDesc, CUmemLocation};
use crate::api::{context, device, memory, peer, pointer, pool, runtime_copy};

const TWO: &[(&str, &str)] = &[("devices", "2"), ("checks", "all")];

/// Runs an action in a new context on device 1.
fn on_second<T>(action: impl FnOnce() -> T) -> T {
    let context = made(|out| context::create(out, 0, 1));
    let outcome = action();
    context::destroy(context).unwrap();
    outcome
}

fn store_from_here(target: u64) -> Result {
    store(store_kernel(), target, 7, LEGACY).and_then(|()| context::synchronize())
}

#[test]
fn each_device_has_its_own_identity_and_memory() {
    let _fixture = Fixture::with(TWO);
    assert_eq!((made(device::count), code(device::get(nowhere(), 2))), (2, Code::INVALID_DEVICE));
    assert_ne!(made(|out| device::uuid(out, 0)).bytes, made(|out| device::uuid(out, 1)).bytes);
    assert_eq!(made(|out| device::by_bus_id(out, c"0000:01:00.0".as_ptr().into())), 1);
    assert_ne!(made(|out| pool::default_pool(out, 0)), made(|out| pool::default_pool(out, 1)));
    let free = || made(|out| memory::info(out, nowhere()));
    let before = on_second(free);
    allocate(1 << 30);
    assert_eq!(on_second(free), before);
    assert_eq!(on_second(|| made(|out| pointer::runtime_attributes(out, allocate(4))).device), 1);
}

#[test]
fn a_kernel_reaches_another_device_only_with_peer_access() {
    let fixture = Fixture::with(TWO);
    let word = allocate(4);
    let refusal = on_second(|| store_from_here(word)).unwrap_err();
    assert!(refusal.detail.unwrap().contains("on device 0, to which device 1 has no peer access"));
    on_second(|| {
        peer::enable(fixture.context, 0).unwrap();
        assert_eq!(code(peer::enable(fixture.context, 0)), Code::PEER_ACCESS_ALREADY_ENABLED);
        store_from_here(word).unwrap();
        peer::disable(fixture.context).unwrap();
        assert_eq!(code(store_from_here(word)), Code::ILLEGAL_ADDRESS);
    });
    assert_eq!(word_at(word), 7);
}

#[test]
fn a_pool_is_opened_to_other_devices_by_its_own_setting() {
    let _fixture = Fixture::with(TWO);
    let (pool, word) = (made(|out| pool::default_pool(out, 0)), made(|out| pool::allocate(out, 4, LEGACY)));
    assert_eq!(code(on_second(|| store_from_here(word))), Code::ILLEGAL_ADDRESS);
    let location = CUmemLocation { r#type: LOCATION_TYPE_DEVICE, id: 1 };
    let wish = CUmemAccessDesc { location, flags: ACCESS_FLAGS_PROT_READWRITE };
    pool::set_access(pool, (&raw const wish).into(), 1).unwrap();
    on_second(|| store_from_here(word)).unwrap();
    memory::free(word).unwrap();
}

#[test]
fn a_peer_copy_follows_the_work_of_both_devices() {
    let _fixture = Fixture::with(TWO);
    let source = allocate(4);
    on_host(LEGACY, pause);
    store(store_kernel(), source, 5, LEGACY).unwrap();
    on_second(|| {
        let target = allocate(4);
        runtime_copy::peer(target, 1, source, 0, 4).unwrap();
        assert_eq!(word_at(target), 5);
    });
}

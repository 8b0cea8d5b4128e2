use super::*;
use crate::api::{context, event, graph, memory, node, stream};
use crate::state::graph::NodeHandle;

const REUSE: &[(&str, &str)] = &[("reuse", "true")];

#[test]
fn a_value_that_is_not_understood_is_refused() {
    let refusal = options_of(&[("reuse", "1")]).unwrap_err().detail.unwrap();
    assert_eq!(&*refusal, "The property jcuda.cpu.reuse is \"1\"; it must be \"true\" or \"false\".");
}

#[test]
fn a_handle_is_not_reused_unless_the_user_asks() {
    let _fixture = Fixture::new();
    let first = event();
    event::destroy(first).unwrap();
    assert_ne!(event(), first);
}

#[test]
fn the_handle_of_its_kind_that_was_freed_last_is_reused() {
    let fixture = Fixture::with(REUSE);
    let (streams, event) = ([blocking_stream(), blocking_stream()], event());
    streams.into_iter().for_each(|stream| stream::destroy(stream).unwrap());
    event::destroy(event).unwrap();
    assert_eq!(([blocking_stream(), blocking_stream()], super::event()), ([streams[1], streams[0]], event));

    let kernel = store_kernel();
    context::destroy(fixture.context).unwrap();
    assert_eq!((made(|out| context::create(out, 0, 0)), store_kernel()), (fixture.context, kernel));
}

#[test]
fn the_address_that_was_freed_last_is_reused_by_the_same_allocator() {
    let _fixture = Fixture::with(REUSE);
    let (small, other, pinned) = (allocate(4), allocate(4), made(|out| memory::allocate_pinned(out, 4)));
    [other, small].into_iter().for_each(|address| memory::free(address).unwrap());
    memory::free_pinned(pinned).unwrap();
    assert!(![small, other].contains(&allocate(1 << 20)));
    assert_eq!([allocate(400), allocate(4), made(|out| memory::allocate_pinned(out, 8))], [small, other, pinned]);
}

#[test]
fn nodes_with_reused_handles_run_in_the_order_of_their_creation() {
    let _fixture = Fixture::with(REUSE);
    let two_nodes = || {
        let graph = made(|out| graph::create(out, 0));
        (graph, [0; 2].map(|_| made(|out| node::add_empty(out, graph, std::ptr::null::<NodeHandle>().into(), 0))))
    };
    let (old, [first, second]) = two_nodes();
    graph::destroy(old).unwrap();
    let (new, nodes) = two_nodes();
    assert_eq!((new, nodes), (old, [second, first]));
    assert_eq!(new.get().unwrap().body.lock().running_order().unwrap(), nodes);
}

#[test]
fn checks_are_chosen_by_a_list() {
    let chosen = options_of(&[("checks", "sync, freed")]).unwrap();
    assert_eq!((chosen.checks, chosen.holds_freed), (jcuda_ptx::Checks { sync: true, ..Default::default() }, true));
    for bad in [("checks", "races,typos"), ("devices", "0"), ("devices", "17"), ("capability", "8.10")] {
        assert!(options_of(&[bad]).is_err(), "{bad:?}");
    }
}

#[test]
fn a_capability_refuses_what_such_a_gpu_would() {
    for (capability, target, loads) in [
        (None, "sm_120", true),
        (Some("7.5"), "sm_75", true),
        (Some("7.5"), "sm_80", false),
        (Some("86"), "compute_89", false),
        (Some("9.0"), "sm_90a", true),
        (Some("10.0"), "sm_90a", false),
        (Some("10.3"), "sm_100f", true),
        (Some("12.0"), "sm_100f", false),
    ] {
        let _fixture = Fixture::with(capability.map(|value| ("capability", value)).as_slice());
        let outcome = crate::state::module::parse(STORE.replace("sm_52", target).as_bytes()).map(drop);
        assert_eq!(code(outcome), if loads { Code::SUCCESS } else { Code::INVALID_PTX }, "{capability:?}, {target}");
    }
}

use super::capture::{captured, replay};
use super::*;
use crate::abi::constants::update_result;
use crate::abi::structs::{CUDA_HOST_NODE_PARAMS, CUgraphExecUpdateResultInfo};
use crate::api::{context, copy, executable, fill, graph, node, pool};
use crate::state::graph::{Graph, NodeHandle};

fn add_note(graph: Handle<Graph>, after: &[NodeHandle], log: Log, name: char) -> NodeHandle {
    let call = CUDA_HOST_NODE_PARAMS { r#fn: Some(call_closure), userData: user_data(move || log.0.lock().push(name)) };
    made(|out| node::add_host(out, graph, after.as_ptr().into(), after.len(), (&raw const call).into()))
}

fn add_edge(graph: Handle<Graph>, from: NodeHandle, to: NodeHandle) -> Result {
    graph::add_edges(graph, (&raw const from).into(), (&raw const to).into(), 1)
}

#[test]
fn edges_decide_the_order_in_a_graph_and_in_its_clone_and_a_cycle_is_refused() {
    let _fixture = Fixture::new();
    let (graph, log) = (made(|out| graph::create(out, 0)), Log::new());
    let [last, first] = ['b', 'a'].map(|name| add_note(graph, &[], log, name));
    add_edge(graph, first, last).unwrap();
    let clone = made(|out| graph::clone(out, graph));
    add_edge(graph, last, first).unwrap();
    let mut executable = Handle::NULL;
    assert_eq!(code(executable::instantiate((&raw mut executable).into(), graph, 0)), Code::INVALID_VALUE);
    replay(clone, 1);
    assert_eq!(log.text(), "ab");
}

#[test]
fn a_child_is_a_copy_that_ends_with_its_parent() {
    let _fixture = Fixture::new();
    let ([parent, child], log) = ([0; 2].map(|flags| made(|out| graph::create(out, flags))), Log::new());
    let first = [add_note(parent, &[], log, 'a')];
    add_note(child, &[], log, 'b');
    let node = made(|out| node::add_child(out, parent, first.as_ptr().into(), 1, child));
    add_note(child, &[], log, 'x');
    add_note(parent, &[node], log, 'c');
    replay(parent, 1);
    assert_eq!(log.text(), "abc");

    let copy = made(|out| node::child(node, out));
    graph::destroy(parent).unwrap();
    assert!(copy.get().is_err() && node.get().is_err() && child.get().is_ok());
}

#[test]
fn an_update_affects_later_launches_only_and_needs_the_same_shape() {
    let _fixture = Fixture::new();
    let (stream, kernel, target) = (blocking_stream(), store_kernel(), allocate(8));
    let storing = |target, value| captured(stream, || store(kernel, target, value, stream).unwrap());
    let executable = made(|out| executable::instantiate(out, storing(target, 1), 0));
    let (similar, different) =
        (storing(target + 4, 2), captured(stream, || fill::fill_u8_async(target, 3, 8, stream).unwrap()));

    let gate = Gate::across(stream);
    executable::launch(executable, stream).unwrap();
    made(|out| executable::update(executable, similar, out));
    let mut info = CUgraphExecUpdateResultInfo::default();
    assert_eq!(
        code(executable::update(executable, different, (&raw mut info).into())),
        Code::GRAPH_EXEC_UPDATE_FAILURE
    );
    assert_eq!(info.result, update_result::ERROR_NODE_TYPE_CHANGED);
    executable::launch(executable, stream).unwrap();
    drop(gate);
    assert_eq!([word_at(target), word_at(target + 4)], [1, 2]);
}

#[test]
fn launches_of_one_executable_do_not_overlap() {
    let _fixture = Fixture::new();
    let (first, second, log) = (non_blocking_stream(), non_blocking_stream(), Log::new());
    let executable = made(|out| executable::instantiate(out, captured(first, || log.note(first, 'a')), 0));
    let _gate = Gate::across(first);
    [first, second].into_iter().for_each(|stream| executable::launch(executable, stream).unwrap());
    pause();
    assert_eq!(log.text(), "");
}

#[test]
fn a_graph_allocates_anew_at_each_launch_and_its_memory_is_gone_in_between() {
    let _fixture = Fixture::new();
    let (stream, kernel, result) = (blocking_stream(), store_kernel(), allocate(4));
    let mut scratch = 0;
    let graph = captured(stream, || {
        scratch = made(|out| pool::allocate(out, 4, stream));
        store(kernel, scratch, 5, stream).unwrap();
        copy::on_device_async(result, scratch, 4, stream).unwrap();
        pool::free(scratch, stream).unwrap();
    });
    replay(graph, 3);
    assert_eq!(word_at(result), 5);
    store(kernel, scratch, 6, stream).unwrap();
    assert_eq!(code(context::synchronize()), Code::ILLEGAL_ADDRESS);
}

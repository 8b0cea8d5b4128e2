use super::*;
use crate::abi::constants::user_object_flag::{GRAPH_USER_OBJECT_MOVE, USER_OBJECT_NO_DESTRUCTOR_SYNC};
use crate::api::{context, event, executable, graph, memory, stream, user_object};
use crate::state::graph::Graph;
use crate::state::pages;

/// An empty graph that owns a user object, whose destructor writes to the log.
fn graph_owning(log: Log, name: char) -> Handle<Graph> {
    let data = user_data(move || log.0.lock().push(name));
    let object = made(|out| user_object::create(out, data, Some(call_closure), 1, USER_OBJECT_NO_DESTRUCTOR_SYNC));
    let graph = made(|out| graph::create(out, 0));
    user_object::retain_in_graph(graph, object, 1, GRAPH_USER_OBJECT_MOVE).unwrap();
    graph
}

#[test]
fn a_user_object_outlives_its_graph_clone_executable_and_launch() {
    let _fixture = Fixture::new();
    let log = Log::new();
    let graph = graph_owning(log, 'a');
    let clone = made(|out| graph::clone(out, graph));
    graph::destroy(graph).unwrap();
    let executable = made(|out| executable::instantiate(out, clone, 0));
    graph::destroy(clone).unwrap();
    let gate = Gate::across(LEGACY);
    executable::launch(executable, LEGACY).unwrap();
    executable::destroy(executable).unwrap();
    pause();
    assert_eq!(log.text(), "");
    drop(gate);
    eventually(|| log.text() == "a");
}

#[test]
fn an_update_exchanges_the_user_objects() {
    let _fixture = Fixture::new();
    let log = Log::new();
    let [old, new] = ['a', 'b'].map(|name| graph_owning(log, name));
    let executable = made(|out| executable::instantiate(out, old, 0));
    made(|out| executable::update(executable, new, out));
    [new, old].into_iter().for_each(|graph| graph::destroy(graph).unwrap());
    eventually(|| log.text() == "a");
    executable::destroy(executable).unwrap();
    eventually(|| log.text() == "ab");
}

#[test]
fn a_destroyed_stream_finishes_its_work() {
    let _fixture = Fixture::new();
    let (stream, log) = (non_blocking_stream(), Log::new());
    on_host(stream, pause);
    log.note(stream, 'a');
    stream::destroy(stream).unwrap();
    assert_eq!(code(stream::destroy(stream)), Code::INVALID_HANDLE);
    context::synchronize().unwrap();
    assert_eq!(log.text(), "a");
}

#[test]
fn a_context_takes_its_objects_and_memory_with_it() {
    let fixture = Fixture::new();
    let free = pages::free_bytes(0);
    let (stream, event, kernel, address) = (blocking_stream(), event(), store_kernel(), allocate(1 << 30));
    context::push(fixture.context).unwrap();
    context::destroy(fixture.context).unwrap();
    assert_eq!(code(context::synchronize()), Code::CONTEXT_IS_DESTROYED);
    assert_eq!([stream::query(stream), event::query(event)].map(code), [Code::INVALID_HANDLE; 2]);
    assert!(kernel.get().is_err() && crate::state::memory::at(address).is_none());
    assert_eq!(pages::free_bytes(0), free);
}

#[test]
fn a_reset_primary_context_keeps_its_handle_and_gets_a_new_id() {
    let _fixture = Fixture::new();
    let retain = || {
        let primary = made(|out| context::retain_primary(out, 0));
        (primary, made(|out| context::id(primary, out)))
    };
    let before = retain();
    context::reset_primary(0).unwrap();
    let after = retain();
    assert!(before.0 == after.0 && before.1 != after.1);
    assert_eq!([0; 3].map(context::release_primary).map(code), [Code::SUCCESS, Code::SUCCESS, Code::INVALID_CONTEXT]);
}

#[test]
fn a_fault_drops_later_work_reaches_callbacks_and_stays() {
    static STATUS: Mutex<Code> = Mutex::new(Code::SUCCESS);
    extern "C" fn note_status(_stream: Handle<Stream>, status: Code, _user_data: u64) {
        *STATUS.lock() = status;
    }

    let _fixture = Fixture::new();
    let (kernel, target, log) = (store_kernel(), allocate(4), Log::new());
    let gate = Gate::across(LEGACY);
    store(kernel, target + 4, 1, LEGACY).unwrap();
    log.note(LEGACY, 'x');
    stream::add_callback(LEGACY, Some(note_status), 0, 0).unwrap();
    drop(gate);
    let fault = context::synchronize().unwrap_err();
    assert_eq!((fault.code, *STATUS.lock(), log.text()), (Code::ILLEGAL_ADDRESS, fault.code, String::new()));
    assert_eq!(memory::free(target), Err(fault));
}

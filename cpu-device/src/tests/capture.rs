use super::*;
use crate::abi::constants::capture_mode::{GLOBAL, RELAXED, THREAD_LOCAL};
use crate::api::{capture, context, event, executable, fill, graph, stream};
use crate::state::graph::Graph;

pub fn captured(stream: Handle<Stream>, work: impl FnOnce()) -> Handle<Graph> {
    capture::begin(stream, GLOBAL).unwrap();
    work();
    made(|out| capture::end(stream, out))
}

pub fn replay(graph: Handle<Graph>, times: usize) {
    let executable = made(|out| executable::instantiate(out, graph, 0));
    (0..times).for_each(|_| executable::launch(executable, LEGACY).unwrap());
    context::synchronize().unwrap();
}

fn link(from: Handle<Stream>, to: Handle<Stream>) -> Result {
    let event = event();
    event::record(event, from)?;
    stream::wait_for_event(to, event, 0)
}

fn end(stream: Handle<Stream>) -> Code {
    code(capture::end(stream, nowhere()))
}

#[test]
fn events_fork_and_join_a_capture_and_nothing_runs_until_the_replay() {
    let _fixture = Fixture::new();
    let (origin, branch, log) = (blocking_stream(), blocking_stream(), Log::new());
    let graph = captured(origin, || {
        log.note(origin, 'a');
        link(origin, branch).unwrap();
        log.note(branch, 'b');
        log.note(origin, 'c');
        link(branch, origin).unwrap();
        log.note(origin, 'd');
    });
    context::synchronize().unwrap();
    assert_eq!(log.text(), "");
    assert_eq!(made(|count| graph::edges(graph, nowhere(), nowhere(), count)), 4);
    replay(graph, 2);
    assert_eq!(log.text(), "abcdabcd");
}

#[test]
fn a_branch_with_work_must_be_joined() {
    let _fixture = Fixture::new();
    let (origin, branch) = (blocking_stream(), blocking_stream());
    capture::begin(origin, GLOBAL).unwrap();
    link(origin, branch).unwrap();
    Log::new().note(branch, 'a');
    assert_eq!(end(origin), Code::STREAM_CAPTURE_UNJOINED);
    stream::synchronize(branch).unwrap();
}

#[test]
fn a_forbidden_call_invalidates_the_capture() {
    let _fixture = Fixture::new();
    let (origin, other, target, event) = (blocking_stream(), blocking_stream(), allocate(4), event());
    let forbidden: [(Code, &dyn Fn() -> Result); 6] = [
        (Code::STREAM_CAPTURE_UNSUPPORTED, &|| stream::synchronize(origin)),
        (Code::STREAM_CAPTURE_UNSUPPORTED, &context::synchronize),
        (Code::STREAM_CAPTURE_UNSUPPORTED, &|| api::memory::free(target)),
        (Code::STREAM_CAPTURE_IMPLICIT, &|| fill::fill_u8(target, 0, 4)),
        (Code::STREAM_CAPTURE_ISOLATION, &|| link(other, origin)),
        (Code::CAPTURED_EVENT, &|| event::record(event, origin).and_then(|()| event::query(event))),
    ];
    for (expected, call) in forbidden {
        capture::begin(origin, GLOBAL).unwrap();
        assert_eq!(code(call()), expected);
        assert_eq!(code(fill::fill_u8_async(target, 0, 4, origin)), Code::STREAM_CAPTURE_INVALIDATED);
        assert_eq!(end(origin), Code::STREAM_CAPTURE_INVALIDATED);
    }
}

#[test]
fn two_captures_cannot_merge() {
    let _fixture = Fixture::new();
    let streams = [blocking_stream(), blocking_stream()];
    streams.iter().for_each(|&stream| capture::begin(stream, RELAXED).unwrap());
    assert_eq!(code(link(streams[0], streams[1])), Code::STREAM_CAPTURE_MERGE);
    assert_eq!(streams.map(end), [Code::STREAM_CAPTURE_INVALIDATED; 2]);
}

#[test]
fn the_modes_decide_who_may_allocate() {
    let fixture = Fixture::new();
    let stream = non_blocking_stream();
    let may_allocate = |mut thread_mode: u32| {
        context::set_current(fixture.context).unwrap();
        capture::exchange_mode((&raw mut thread_mode).into()).unwrap();
        let mut address = 0;
        api::memory::allocate((&raw mut address).into(), 4).is_ok()
    };
    // The capture's mode, the allocating thread's, and whether that may allocate if it captures, and if it does not.
    let cases = [
        (GLOBAL, GLOBAL, [false, false]),
        (GLOBAL, THREAD_LOCAL, [false, true]),
        (GLOBAL, RELAXED, [true, true]),
        (THREAD_LOCAL, GLOBAL, [false, true]),
        (RELAXED, GLOBAL, [true, true]),
    ];
    for (mode, thread_mode, expected) in cases {
        capture::begin(stream, mode).unwrap();
        let elsewhere = std::thread::scope(|scope| scope.spawn(|| may_allocate(thread_mode)).join().unwrap());
        assert_eq!([may_allocate(thread_mode), elsewhere], expected, "{mode} {thread_mode}");
        end(stream);
    }
}

#[test]
fn a_capture_can_continue_an_existing_graph() {
    let _fixture = Fixture::new();
    let (stream, log) = (blocking_stream(), Log::new());
    let graph = captured(stream, || log.note(stream, 'a'));
    let mut count = 1;
    let last = [made(|out| graph::nodes(graph, out, (&raw mut count).into()))];
    api::edge_data::capture_into(stream, graph, last.as_ptr().into(), nowhere().input(), 1, GLOBAL).unwrap();
    log.note(stream, 'b');
    assert_eq!(code(graph::destroy(graph)), Code::ILLEGAL_STATE);
    assert_eq!(made(|out| capture::end(stream, out)), graph);
    assert_eq!(made(|count| graph::edges(graph, nowhere(), nowhere(), count)), 1);
    replay(graph, 1);
    assert_eq!(log.text(), "ab");
}

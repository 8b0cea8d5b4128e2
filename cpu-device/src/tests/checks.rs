//! The checks between streams. Those within a kernel are tested in `jcuda-ptx`.

use super::*;
use crate::abi::constants::wait_value;
use crate::api::{capture, context, copy, event, executable, fill, memory, pool, stream};

const ALL: &[(&str, &str)] = &[("checks", "all")];

/// A word that two streams write.
struct Scene {
    kernel: Handle<Function>,
    word: u64,
    first: Handle<Stream>,
    second: Handle<Stream>,
}

impl Scene {
    fn new() -> Self {
        Self { kernel: store_kernel(), word: allocate(4), first: blocking_stream(), second: blocking_stream() }
    }

    fn write(&self, stream: Handle<Stream>) -> Result {
        store(self.kernel, self.word, 1, stream)
    }

    fn link_by_event(&self) -> Result {
        let event = event();
        event::record(event, self.first).and_then(|()| stream::wait_for_event(self.second, event, 0))
    }
}

fn finding(program: impl FnOnce(&Scene) -> Result) -> Option<String> {
    let _fixture = Fixture::with(ALL);
    let error = program(&Scene::new()).and_then(|()| context::synchronize()).err()?;
    assert_eq!(error.code, Code::ILLEGAL_ADDRESS, "{error:?}");
    Some(error.detail?.to_string())
}

fn finding_between_writes(between: impl FnOnce(&Scene) -> Result) -> Option<String> {
    finding(|scene| scene.write(scene.first).and_then(|()| between(scene)).and_then(|()| scene.write(scene.second)))
}

#[track_caller]
fn assert_mentions(finding: Option<String>, parts: &[&str]) {
    let finding = finding.expect("nothing was found");
    assert!(parts.iter().all(|part| finding.contains(part)), "{finding}");
}

#[test]
fn time_does_not_order_two_streams() {
    let wait = |_: &Scene| {
        pause();
        Ok(())
    };
    assert_mentions(finding_between_writes(wait), &["data race", "this write of 4 bytes", "write by kernel store"]);
    assert!(finding_between_writes(|scene| stream::synchronize(scene.second)).is_some());
    assert!(finding_between_writes(|scene| stream::destroy(scene.first)).is_some());
}

#[test]
fn every_way_to_order_two_streams_is_known() {
    let ways: [fn(&Scene) -> Result; 10] = [
        Scene::link_by_event,
        |scene| stream::synchronize(scene.first),
        |_| stream::synchronize(LEGACY),
        |_| event::record(event(), LEGACY),
        |scene| stream::destroy(scene.first).inspect(|()| pause()).and_then(|()| context::synchronize()),
        |scene| stream::destroy(scene.first).inspect(|()| pause()).and_then(|()| event::record(event(), LEGACY)),
        |scene| {
            eventually(|| stream::query(scene.first).is_ok());
            Ok(())
        },
        |scene| {
            let event = event();
            event::record(event, scene.first).map(|()| eventually(|| event::query(event).is_ok()))
        },
        |scene| {
            let log = Log::new();
            log.note(scene.first, 'a');
            eventually(|| log.text() == "a");
            Ok(())
        },
        |scene| {
            let flag = allocate(4);
            stream::wait_for_u32(scene.second, flag, 1, wait_value::EQ)?;
            stream::write_u32(scene.first, flag, 1, 0)
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        assert_eq!(finding_between_writes(way), None, "{index}");
    }
}

#[test]
fn an_event_orders_only_what_came_before_its_record() {
    assert!(finding_between_writes(|scene| scene.link_by_event().and_then(|()| scene.write(scene.first))).is_some());
}

#[test]
fn copies_fills_and_frees_race_too() {
    let after_write = |then: fn(&Scene) -> Result| finding(|scene| scene.write(scene.first).and_then(|()| then(scene)));
    let copy = after_write(|scene| copy::on_device_async(allocate(4), scene.word, 4, scene.second));
    assert_mentions(copy, &["a copy: data race", "this read at byte 0 of an allocation of 4 bytes", "kernel store"]);
    assert_mentions(after_write(|scene| fill::fill_u32_async(scene.word, 1, 1, scene.second)), &["a memset: data"]);
    assert_mentions(after_write(|scene| pool::free(scene.word, scene.second)), &["this free"]);
    assert_eq!(after_write(|scene| pool::free(scene.word, scene.first)), None);
}

#[test]
fn a_writer_must_follow_each_of_several_reading_streams() {
    for forgotten in 0..4 {
        let found = finding(|scene| {
            scene.write(LEGACY)?;
            for reader in 0..3 {
                let stream = blocking_stream();
                copy::on_device_async(allocate(4), scene.word, 4, stream)?;
                if reader != forgotten {
                    Scene { first: stream, ..*scene }.link_by_event()?;
                }
            }
            scene.write(scene.second)
        });
        assert_eq!(found.is_some(), forgotten < 3);
    }
}

#[test]
fn the_nodes_of_a_graph_have_only_the_order_of_its_edges() {
    let launch_twice = |has_edge: bool| {
        finding(|scene| {
            capture::begin(scene.first, 0)?;
            scene.link_by_event()?;
            scene.write(scene.first)?;
            if has_edge {
                scene.link_by_event()?;
            }
            scene.write(scene.second)?;
            Scene { first: scene.second, second: scene.first, ..*scene }.link_by_event()?;
            let graph = made(|out| capture::end(scene.first, out));
            let graph = made(|out| executable::instantiate(out, graph, 0));
            [scene.first, scene.second].into_iter().try_for_each(|stream| executable::launch(graph, stream))?;
            scene.write(scene.second)
        })
    };
    assert_mentions(launch_twice(false), &["in node 1 of a graph", "in node 0 of a graph"]);
    assert_eq!(launch_twice(true), None);
}

#[test]
fn a_stream_that_waits_for_the_host_does_not_hold_the_others_back() {
    let _fixture = Fixture::with(ALL);
    let scene = Scene::new();
    let _gate = Gate::across(scene.first);
    scene.write(scene.second).unwrap();
    eventually(|| stream::query(scene.second).is_ok());
}

#[test]
fn a_kernel_may_wait_for_a_flag_that_later_work_raises() {
    let waiter = STORE.replace(
        "st.global.u32 [%target], %value;",
        "WAIT: ld.volatile.u32 %value, [%target]; { .reg .pred p; setp.eq.u32 p, %value, 0; @p bra WAIT; }",
    );
    let found = finding(|scene| {
        let flag = allocate(4);
        fill::fill_u32(flag, 0, 1)?;
        store(kernel_in(&waiter), flag, 0, scene.second)?;
        scene.write(scene.second)?;
        scene.write(scene.first)?;
        fill::fill_u32_async(flag, 1, 1, scene.first)
    });
    assert_eq!(found, None);
}

#[test]
fn a_copy_carries_along_which_bytes_are_unwritten() {
    let _fixture = Fixture::with(ALL);
    let (source, target) = (allocate(16), allocate(16));
    fill::fill_u32(target, 0, 4).and(fill::fill_u32(source + 4, 0, 1)).unwrap();
    copy::on_device(target + 4, source, 12).and(context::synchronize()).unwrap();
    assert_eq!(crate::state::memory::at(target).unwrap().gaps(target, 16), [4..8, 12..16]);
}

#[test]
fn a_freed_address_is_held_back_even_where_addresses_are_reused() {
    let _fixture = Fixture::with(&[("checks", "freed"), ("reuse", "true")]);
    let (kernel, stale) = (store_kernel(), allocate(400));
    memory::free(stale).unwrap();
    let fresh = allocate(400);
    let detail = |outcome: Result| outcome.unwrap_err().detail.map(|detail| detail.to_string());
    let finding = ["use after free: byte 8 of a freed allocation of 400 bytes"];
    assert_mentions(detail(copy::any(fresh, stale + 8, 4)), &finding);
    assert_mentions(detail(store(kernel, stale + 8, 1, LEGACY).and_then(|()| context::synchronize())), &finding);
}

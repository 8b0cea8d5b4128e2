//! The lines that a printed `CudaException` adds to JCuda's message. None of this runs when a call succeeds.

use std::cell::Cell;

use super::{Api, Description, Row};
use crate::jvm::{Env, Object};

/// What the binding knows about the thread's latest failure.
struct Note {
    function: &'static str,
    /// Nothing if the detail explains any failure.
    status: Option<i32>,
    detail: String,
    origin: Origin,
}

/// Who has made a status.
#[derive(PartialEq)]
pub(super) enum Origin {
    Library,
    Binding,
}

thread_local!(static NOTE: Cell<Option<Note>> = const { Cell::new(None) });

pub(super) fn note(row: &Row, status: Option<i32>, detail: String, origin: Origin) {
    NOTE.set(Some(Note { function: row.name, status, detail, origin }));
}

/// Explains the `status` that `function` has just returned on this thread.
pub fn explain(api: &Api, function: &str, status: i32) -> String {
    let note = NOTE.take().filter(|note| note.function == function && note.status.is_none_or(|it| it == status));
    let Description { name, mut text, hint } = (api.binding.describe)(status);
    if note.as_ref().is_some_and(|note| note.origin == Origin::Binding) {
        // After a colon, the CPU device tells of its own latest failure, which this is not.
        text = text.and_then(|text| text.split(": ").next().map(str::to_owned));
    }
    let name = name.map_or(String::new(), |name| format!(" ({name})"));
    let text = text.map_or(String::new(), |text| format!(": {text}"));
    let detail = note.map(|note| note.detail);
    let headline = format!("{function} returned {status}{name}{text}");
    let advice = detail.as_deref().or(hint).into_iter().flat_map(str::lines);
    std::iter::once(headline.as_str()).chain(advice).collect::<Vec<_>>().join("\n")
}

/// The native method `explain` of an entry class.
pub fn explain_to_java(env: Env, api: &Api, function: Object, status: i32) -> Object {
    env.guard(|| Ok(env.new_string(&explain(api, &env.string(function), status))?.into_result()))
}

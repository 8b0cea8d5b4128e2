//! Checks every export, struct, constant and status name against NVIDIA's headers, by compiling assertions in C++.
//!
//! A prototype matches if each parameter has the header's size and kind, and each pointer the size and constness of
//! its target.

use std::ffi::c_char;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::{Api, Code, In, Out};
use crate::handle::Handle;

/// C++ that compiles only if a declaration of ours is right.
pub struct Claim(pub fn() -> String);

inventory::collect!(Claim);

const PRELUDE: &str = r#"
#include <cstddef>
#include <type_traits>
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <cudaProfiler.h>
#include <cuda_profiler_api.h>

#define QUOTED(name) #name
#define EXPANDED(name) QUOTED(name)

template <size_t N> struct Value {
    template <class T> static constexpr bool fits = sizeof(T) == N && !std::is_floating_point_v<T>;
};
template <class Type> struct Exactly { template <class T> static constexpr bool fits = std::is_same_v<T, Type>; };
template <size_t N, bool Const> struct Pointer {
    template <class T, class To = std::remove_pointer_t<T>> static constexpr bool check() {
        if constexpr (!std::is_pointer_v<T> || std::is_void_v<To>) return std::is_pointer_v<T>;
        else return sizeof(To) == N && std::is_const_v<To> == Const;
    }
    template <class T> static constexpr bool fits = check<T>();
};
template <class... Ours, class R, class... Theirs> constexpr bool matches(R (*)(Theirs...)) {
    return []<class... All>(All *...) { return (Ours::template fits<All> && ...); }((R *) 0, (Theirs *) 0 ...);
}
"#;

/// How a type crosses, in the prelude's terms.
pub trait Shape: Sized {
    fn shape() -> String {
        format!("Value<{}>", size_of::<Self>())
    }
}

impl Shape for u8 {}
impl Shape for u16 {}
impl Shape for u32 {}
impl Shape for u64 {}
impl Shape for usize {}
impl Shape for i32 {}
impl Shape for Code {}
impl Shape for *const c_char {}
impl<T> Shape for Handle<T> {}
/// A callback.
impl<F> Shape for Option<F> {}

impl Shape for f32 {
    fn shape() -> String {
        "Exactly<float>".into()
    }
}

impl<T> Shape for In<T> {
    fn shape() -> String {
        format!("Pointer<{}, true>", size_of::<T>())
    }
}

impl<T> Shape for Out<T> {
    fn shape() -> String {
        format!("Pointer<{}, false>", size_of::<T>())
    }
}

fn claim(condition: String) -> String {
    format!("static_assert({condition}, \"{condition}\");\n")
}

/// The first shape is the result's. A name that the header turns into that of a newer version must not be exported.
pub fn prototype(symbol: &str, shapes: &[String]) -> String {
    claim(format!("matches<{}>({symbol}) && sizeof(EXPANDED({symbol})) == {}", shapes.join(", "), symbol.len() + 1))
}

pub fn layout(names: &[&str], size: usize, fields: &[(&str, usize, usize)]) -> String {
    let field_claims = fields.iter().filter(|(field, ..)| !field.starts_with('_')).flat_map(|(field, offset, size)| {
        let field = field.trim_start_matches("r#");
        let claim_in =
            move |name| format!("offsetof({name}, {field}) == {offset} && sizeof({name}::{field}) == {size}");
        names.iter().map(claim_in)
    });
    names.iter().map(|name| format!("sizeof({name}) == {size}")).chain(field_claims).map(claim).collect()
}

pub fn constants(prefix: &str, constants: &[(&str, i64)]) -> String {
    constants.iter().map(|(name, value)| claim(format!("(long long) {prefix}{name} == {value}"))).collect()
}

fn status_names() -> String {
    let named = |api| (0..=10_000).filter_map(move |code| Some(claim(format!("{} == {code}", Code(code).name(api)?))));
    named(Api::Driver).chain(named(Api::Runtime)).collect()
}

pub fn compile(claims: &str) -> Result<(), String> {
    let fetched = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../.deps/include12");
    let headers = std::env::var_os("CUDA_INCLUDE_DIR").map_or_else(fetched, PathBuf::from);
    assert!(headers.join("cuda.h").exists(), "no cuda.h in {}: run the tests by ./dev test", headers.display());
    let mut compiler = Command::new("g++");
    compiler.args(["-std=c++20", "-fsyntax-only", "-w", "-x", "c++", "-", "-I"]).arg(headers);
    let mut compiler = compiler.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("g++ starts");
    compiler.stdin.take().unwrap().write_all([PRELUDE, claims].concat().as_bytes()).unwrap();
    let output = compiler.wait_with_output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr).into_owned()) }
}

#[test]
fn declarations_match_the_headers() {
    let claims: String = inventory::iter::<Claim>().map(|claim| claim.0()).chain([status_names()]).collect();
    compile(&claims).unwrap_or_else(|errors| panic!("{errors}"));
}

#[test]
fn a_wrong_declaration_is_noticed() {
    let wrong = [
        prototype("cuDeviceGetCount", &[Code::shape(), Out::<u64>::shape()]),
        prototype("cuDeviceGet", &[Code::shape(), Out::<i32>::shape(), u64::shape()]),
        prototype("cuMemFree", &[Code::shape(), u64::shape()]),
        layout(&["cudaPos"], 24, &[("y", 0, 8)]),
    ];
    let errors = compile(&wrong.concat()).unwrap_err();
    assert_eq!(errors.matches("static assertion failed").count(), wrong.len(), "{errors}");
}

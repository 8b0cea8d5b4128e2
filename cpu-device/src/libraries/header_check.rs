//! Checks the prototype of every function of the libraries against NVIDIA's headers.

use super::form::{Complex32, Complex64};
use crate::abi::header_check::{Shape, compile, prototype};

/// A symbol, and the shapes of its result and its parameters.
pub struct Prototype(pub &'static str, pub &'static [fn() -> String]);

inventory::collect!(Prototype);

/// The prefixes of symbols, and their headers. `cublas.h` declares both APIs, and cannot share a file with cuSOLVER.
const GROUPS: [&[(&str, &str)]; 2] = [
    &[("cublas", "cublas.h"), ("cufft", "cufft.h"), ("curand", "curand.h")],
    &[("cusolver", "cusolverDn.h"), ("cusparse", "cusparse.h")],
];

/// C++ cannot take the address of these. Their 64-bit twins come from the same declarations, and are checked.
const OVERLOADED: [&str; 3] = ["cublasGemmEx", "cublasGemmBatchedEx", "cublasGemmStridedBatchedEx"];

macro_rules! exact_shapes {
    ($($type:ty = $name:literal),*) => {$(
        impl Shape for $type {
            fn shape() -> String {
                format!("Exactly<{}>", $name)
            }
        }
    )*};
}

exact_shapes!(() = "void", f64 = "double", Complex32 = "cuComplex", Complex64 = "cuDoubleComplex");

impl Shape for i8 {}
impl Shape for i64 {}

#[test]
fn prototypes_match_the_headers() {
    for group in GROUPS {
        let includes = group.iter().map(|(_, header)| format!("#include <{header}>\n"));
        let is_checked = |Prototype(symbol, _): &&Prototype| {
            group.iter().any(|(prefix, _)| symbol.starts_with(prefix)) && !OVERLOADED.contains(symbol)
        };
        let claims = inventory::iter::<Prototype>().filter(is_checked).map(|Prototype(symbol, shapes)| {
            prototype(symbol, &shapes.iter().map(|shape| shape()).collect::<Vec<_>>())
        });
        compile(&includes.chain(claims).collect::<String>()).unwrap_or_else(|errors| panic!("{errors}"));
    }
}

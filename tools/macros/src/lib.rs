//! The declaration tables of jcuda-rs. docs/adding-a-function.md shows them in use.

mod functions;
mod structs;
mod syntax;

use proc_macro::TokenStream;
use syn::parse_macro_input;

/// Declares the functions of one chapter of NVIDIA's reference.
///
/// ```text
/// functions! {
///     in Driver, "group__CUDA__MEM.html";
///
///     /// What it does.
///     #[mark]
///     fn javaName = c_symbol(parameter: Type, other: Type[bound]) -> ResultType;
/// }
/// ```
///
/// Each row becomes a JNI export that reads every argument, applies the bounds, calls the symbol and writes the
/// outputs back, and a `declare::Function` for the generator. The symbol defaults to the name, the result to a status.
///
/// A block in place of the semicolon replaces the call. It sees the arguments by name, `call`, and `forward!()`, which
/// makes the call. `#[composite]` says that no symbol matches the row, so there is no `forward!()`; a symbol that such
/// a row names must still exist. `#[unsupported("advice")]` says that the function throws.
///
/// One row may stand for a family. `#[precisions(S, D, C = Sc)]` makes a function for each entry, with its spelling in
/// place of the `?` in the names, and with the type of that name as `T`. `#[also_64]` adds a twin whose name ends in
/// `_64`; `Index` is then `i32` in the one and `i64` in the other.
#[proc_macro]
pub fn functions(input: TokenStream) -> TokenStream {
    parse_macro_input!(input as functions::Table).expand().into()
}

/// Declares structs and unions: a `#[repr(C)]` type, and the `declare::StructClass` that maps it to Java.
///
/// ```text
/// structs! {
///     in Driver;
///
///     /// What it describes.
///     #[constructor(kind, count)]     a second Java constructor
///     #[title("First line:")]         toFormattedString
///     #[supertypes("implements X")]   what follows the class's name
///     #[written("jcuda/Name")]        a written Java class, which is not generated
///     #[c("name")], #[no_c_type], #[align(64)], #[names_constants]
///     struct Name {
///         /// What the field means.
///         #[filled], #[initial("1")], #[modifiers("private")], #[java_only], #[added], #[c("name")]
///         kind: Enum<Kinds>,
///         items: ListOf<Item>[count],
///         #[used_if(kind = ONE)]      CUDA ignores it otherwise, so it may then be a destroyed handle
///         array: CUarray,
///         _reserved: [u8; 64],        only in C
///         union name[kind] {          flattened in Java, to `plain` and `group_field`
///             ONE | TWO => plain: u32,
///             THREE => group { field: u32 },
///         },
///     }
///
///     /// The selector is the bound of the parameter or field that has this type.
///     union Value[Kinds] { ONE => plain: u32 }
/// }
/// ```
#[proc_macro]
pub fn structs(input: TokenStream) -> TokenStream {
    parse_macro_input!(input as structs::Table).expand().unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Marks a function that nearly every call runs through. These lie side by side, so a call fetches fewer cache lines.
///
/// NVIDIA's code pushes ours out of the processor's caches whenever it queues work. So such a function handles
/// the usual case alone, and leaves the rest to one that is not inlined.
#[proc_macro_attribute]
pub fn hot(_: TokenStream, function: TokenStream) -> TokenStream {
    let function = proc_macro2::TokenStream::from(function);
    quote::quote!(#[inline(never)] #[cfg_attr(target_os = "linux", unsafe(link_section = ".text.hot"))] #function)
        .into()
}

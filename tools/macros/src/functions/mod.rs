//! `functions!`

mod family;
mod glance;
mod parse;

use family::Function;
pub use parse::Table;
use parse::{PLAIN_MARKS, Parameter, Row};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Block, Ident, Type};

use crate::syntax::{optional, plain};

/// The length of `marshal::Row::element_sizes`.
const ELEMENT_SIZES: usize = 24;

impl Table {
    pub fn expand(&self) -> TokenStream {
        let functions: Vec<_> = self.rows.iter().flat_map(Row::functions).collect();
        let items = functions.iter().map(|function| {
            let (export, record, aliases) = (function.export(self), function.record(self), &function.aliases);
            let items = quote!(#export jcuda_base::declare::described! { #record });
            if aliases.is_empty() { items } else { quote!(const _: () = { #aliases #items };) }
        });
        let (api, natives) = (&self.api, functions.iter().map(Function::native));
        quote! {
            #(#items)*
            #api::natives!([#(#natives),*]);
        }
    }
}

impl Row {
    fn result_type(&self) -> TokenStream {
        self.result.as_ref().map_or_else(|| quote!(jcuda_base::marshal::Status), ToTokens::to_token_stream)
    }

    fn names_and_types(&self) -> (Vec<&Ident>, Vec<&Type>) {
        self.parameters.iter().map(|parameter| (&parameter.name, &parameter.ty)).unzip()
    }

    /// The parameters whose element sizes the `marshal::Row` has.
    fn sized_parameters(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().take(if self.precisions.is_empty() { 0 } else { ELEMENT_SIZES })
    }

    /// Read, bound, call, write back. Dropping the arguments releases what they hold.
    fn phases(&self) -> TokenStream {
        let (names, types) = self.names_and_types();
        let places: Vec<_> = names.iter().map(|name| plain(name)).map(|name| quote!(call.at(&#name))).collect();
        let bounds = self.parameters.iter().zip(&places).filter_map(|(Parameter { name, bound, .. }, place)| {
            let bound = bound.as_ref()?;
            Some(quote!({ let bound = #bound; jcuda_base::marshal::Bounded::bound(&mut #name, #place, bound)?; }))
        });
        let (result, is_composite) = (self.result_type(), self.attributes.has("composite"));
        let resolve = match self.symbol {
            None if is_composite => quote!(call.require_library()?;),
            _ => quote!(let symbol_address = call.resolve()?;),
        };
        let forward = quote! {{
            type Prototype = unsafe extern "system" fn(
                #(<#types as jcuda_base::marshal::Arg>::C),*
            ) -> <#result as jcuda_base::marshal::Return>::C;
            // SAFETY: the header check compares this prototype with NVIDIA's, and each argument's type keeps what it
            // passes valid for as much as CUDA will touch.
            unsafe {
                std::mem::transmute::<std::ptr::NonNull<std::ffi::c_void>, Prototype>(symbol_address)(
                    #(jcuda_base::marshal::Arg::pass(&mut #names)),*
                )
            }
        }};
        let forward_macro = (self.body.is_some() && !is_composite).then(|| {
            quote!(
                macro_rules! forward { () => { #forward }; }
            )
        });
        let action = self.body.as_ref().map_or(forward, Block::to_token_stream);
        let element_sizes = (self.sized_parameters().enumerate())
            .map(|(index, Parameter { name, .. })| quote!(jcuda_base::marshal::Arg::set_element_size(&mut #name, call.row.element_sizes[#index]);));
        let debug = (self.attributes.has("launches"))
            .then(|| quote!(let returned_ = jcuda_base::launch::after_launch(call, returned_);));
        quote! {
            #(let mut #names = <#types as jcuda_base::marshal::Arg>::read(#places, #names)?;)*
            #(#element_sizes)*
            #resolve
            #(#bounds)*
            #(jcuda_base::marshal::Arg::prepare(&mut #names, #places)?;)*
            #forward_macro
            let returned_: <#result as jcuda_base::marshal::Return>::C = #action;
            let succeeded = <#result as jcuda_base::marshal::Return>::succeeded(&returned_);
            #(jcuda_base::marshal::Arg::write_back(&mut #names, #places, succeeded)?;)*
            #debug
            Ok(returned_)
        }
    }
}

impl Function<'_> {
    fn rust_name(&self) -> Ident {
        format_ident!("{}_native", self.name, span = self.row.name.span)
    }

    /// The JNI function.
    fn export(&self, Table { api, .. }: &Table) -> TokenStream {
        let ((names, types), result) = (self.row.names_and_types(), self.row.result_type());
        let (rust_name, mangled) = (self.rust_name(), self.name.replace('_', "_1"));
        let (java_name, symbol) = (self.overloads.as_ref().unwrap_or(&self.name), format!("{}\0", self.symbol));
        let element_sizes = (self.row.sized_parameters())
            .map(|Parameter { ty, .. }| quote!(<#ty as jcuda_base::marshal::Arg>::ELEMENT_SIZE))
            .chain(std::iter::repeat(quote!(0)))
            .take(ELEMENT_SIZES);
        let work = match &self.row.unsupported {
            Some(advice) => quote!(Err(call.unsupported(#advice))),
            None => self.row.phases(),
        };
        let glance = self.row.glance(api).unwrap_or_else(|| quote!(work_(env, ROW.opaque(), #(#names),*)));
        let function = quote! {
            #[allow(non_snake_case, unused_mut, unused_macros, unused_variables, improper_ctypes_definitions)]
            pub(crate) extern "system" fn #rust_name(
                env: jcuda_base::jvm::Env,
                _: jcuda_base::jvm::Object,
                #(#names: <#types as jcuda_base::marshal::Arg>::Java),*
            ) -> <#result as jcuda_base::marshal::Return>::Java {
                static ROW: jcuda_base::marshal::Row = jcuda_base::marshal::Row {
                    api: &#api::API,
                    name: #java_name,
                    symbol: jcuda_base::loader::Symbol::new(#symbol),
                    element_sizes: [#(#element_sizes),*],
                };
                // The export only jumps here, so the members of a family can share this code.
                #[inline(never)]
                extern "system" fn work_(
                    env: jcuda_base::jvm::Env,
                    row_: &'static jcuda_base::marshal::Row,
                    #(#names: <#types as jcuda_base::marshal::Arg>::Java),*
                ) -> <#result as jcuda_base::marshal::Return>::Java {
                    jcuda_base::marshal::Call::run::<#result>(env, row_, #[inline(always)] move |call| { #work })
                }
                #glance
            }
        };
        quote!(jcuda_base::exported! { #api::native_name!(#mangled, row), #function })
    }

    /// What binds it to JCuda's own class.
    fn native(&self) -> TokenStream {
        let ((_, types), result) = (self.row.names_and_types(), self.row.result_type());
        let (name, rust_name) = (format!("{}Native", self.name), self.rust_name());
        let shapes = types.iter().map(|ty| quote!(<#ty as jcuda_base::marshal::Arg>::SHAPE));
        let parameters = shapes.map(|shape| quote!((#shape.form, #shape.ty)));
        quote! {
            jcuda_base::marshal::Native {
                name: #name,
                parameters: &[#(#parameters),*],
                result: <#result as jcuda_base::marshal::Return>::TYPE,
                function: #rust_name as _,
            }
        }
    }

    /// What the generator reads.
    fn record(&self, Table { api, page, .. }: &Table) -> TokenStream {
        let Self { row, name, symbol, doc, .. } = self;
        let target = match (&row.unsupported, &row.body) {
            (Some(advice), _) => quote!(Unsupported(#advice)),
            _ if row.attributes.has("composite") => quote!(Composite),
            (_, Some(_)) => quote!(Wrapped(#symbol)),
            (_, None) => quote!(Plain(#symbol)),
        };
        let parameters = row.parameters.iter().map(|Parameter { doc, name, ty, bound }| {
            let (name, bound) = (plain(name), optional(bound.as_ref().map(|bound| quote!(stringify!(#bound)))));
            quote! {
                jcuda_base::declare::Parameter {
                    name: #name,
                    doc: #doc,
                    shape: <#ty as jcuda_base::marshal::Arg>::SHAPE,
                    bound: #bound,
                }
            }
        });
        let marks = (PLAIN_MARKS.iter().filter(|(name, _)| row.attributes.has(name)))
            .map(|(_, variant)| format_ident!("{variant}").into_token_stream())
            .chain(self.overloads.iter().map(|name| quote!(Overloads(#name))));
        let result = row.result_type();
        quote! {
            jcuda_base::declare::Function {
                api: #api::CLASS,
                page: #page,
                name: #name,
                doc: #doc,
                target: jcuda_base::declare::Target::#target,
                parameters: &[#(#parameters),*],
                result: <#result as jcuda_base::marshal::Return>::TYPE,
                marks: &[#(jcuda_base::declare::FunctionMark::#marks),*],
            }
        }
    }
}

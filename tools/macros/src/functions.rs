//! `functions!`

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Block, Error, Expr, Ident, LitStr, Result, Token, Type, parenthesized, token};

use crate::syntax::{Api, Attributes, bracketed, optional, plain};

/// Each mark that is only recorded, with its `declare::FunctionMark`.
const PLAIN_MARKS: [(&str, &str); 6] = [
    ("fast", "Fast"),
    ("launches", "Launches"),
    ("never_throws", "NeverThrows"),
    ("deprecated", "Deprecated"),
    ("public_native", "PublicNative"),
    ("final_method", "FinalMethod"),
];

pub struct Table {
    api: Api,
    page: LitStr,
    rows: Vec<Row>,
}

struct Row {
    attributes: Attributes,
    overloads: Option<String>,
    unsupported: Option<String>,
    name: Ident,
    /// The C symbol, where the row spells it out.
    symbol: Option<Ident>,
    parameters: Vec<Parameter>,
    result: Option<Type>,
    body: Option<Block>,
}

struct Parameter {
    doc: String,
    name: Ident,
    ty: Type,
    bound: Option<Expr>,
}

impl Parse for Table {
    fn parse(input: ParseStream) -> Result<Self> {
        let (api, _, page, _) =
            (input.parse()?, input.parse::<Token![,]>()?, input.parse()?, input.parse::<Token![;]>()?);
        let mut rows = Vec::new();
        while !input.is_empty() {
            rows.push(input.parse()?);
        }
        Ok(Self { api, page, rows })
    }
}

impl Parse for Row {
    fn parse(input: ParseStream) -> Result<Self> {
        let known = [&PLAIN_MARKS.map(|(name, _)| name)[..], &["overloads", "composite", "unsupported"]].concat();
        let attributes = Attributes::parse(input, &known)?;
        input.parse::<Token![fn]>()?;
        let name: Ident = input.parse()?;
        attributes.require_doc(&name)?;
        let symbol = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
        let list;
        parenthesized!(list in input);
        let parameters = Punctuated::<Parameter, Token![,]>::parse_terminated(&list)?.into_iter().collect();
        let result = input.parse::<Option<Token![->]>>()?.map(|_| input.parse()).transpose()?;
        let body = input.peek(token::Brace).then(|| input.parse()).transpose()?;
        if body.is_none() {
            input.parse::<Token![;]>()?;
            if attributes.has("composite") {
                return Err(Error::new(name.span(), "a composite function needs a body"));
            }
        }
        let (overloads, unsupported) = (attributes.text("overloads")?, attributes.text("unsupported")?);
        Ok(Self { attributes, overloads, unsupported, name, symbol, parameters, result, body })
    }
}

impl Parse for Parameter {
    fn parse(input: ParseStream) -> Result<Self> {
        let doc = Attributes::parse(input, &[])?.doc;
        let (name, _, ty) = (input.parse()?, input.parse::<Token![:]>()?, input.parse()?);
        Ok(Self { doc, name, ty, bound: bracketed(input)? })
    }
}

impl Table {
    pub fn expand(&self) -> TokenStream {
        let rows = self.rows.iter().map(|row| row.expand(&self.api));
        let (page, records) = (&self.page, self.rows.iter().map(Row::record_name));
        quote! {
            #(#rows)*
            inventory::submit! { crate::declare::Chapter { page: #page, functions: &[#(&#records),*] } }
        }
    }
}

impl Row {
    fn record_name(&self) -> Ident {
        format_ident!("{}_ROW", self.name)
    }

    fn symbol(&self) -> String {
        plain(self.symbol.as_ref().unwrap_or(&self.name))
    }

    fn result_type(&self) -> TokenStream {
        self.result.as_ref().map_or_else(|| quote!(crate::marshal::Status), |ty| quote!(#ty))
    }

    fn expand(&self, api: &Api) -> TokenStream {
        let (package, class) = api.java();
        let method = self.name.to_string().replace('_', "_1");
        let export = format_ident!("Java_{}_{class}_{method}Native", package.replace('/', "_"));
        let (record_name, record, result) = (self.record_name(), self.record(api, &export), self.result_type());
        let (names, types): (Vec<_>, Vec<_>) = self.parameters.iter().map(|p| (&p.name, &p.ty)).unzip();
        let work = match &self.unsupported {
            Some(advice) => quote!(Err(call.unsupported(#advice))),
            None => self.phases(),
        };
        quote! {
            #[allow(non_upper_case_globals)]
            static #record_name: crate::declare::Function = #record;

            #[unsafe(no_mangle)]
            #[allow(non_snake_case, unused_mut, unused_macros, unused_variables, improper_ctypes_definitions)]
            pub(super) extern "system" fn #export(
                env: crate::jvm::Env,
                _: crate::jvm::Object,
                #(#names: <#types as crate::marshal::Arg>::Java),*
            ) -> <#result as crate::marshal::Return>::Java {
                crate::marshal::Call::run::<#result>(env, &#record_name, |call| { #work })
            }
        }
    }

    /// Read, bound, call, write back. Dropping the arguments releases what they hold.
    fn phases(&self) -> TokenStream {
        let (names, types): (Vec<_>, Vec<_>) = self.parameters.iter().map(|p| (&p.name, &p.ty)).unzip();
        let places: Vec<_> = names.iter().map(|name| plain(name)).map(|name| quote!(call.at(#name))).collect();
        let bounds = self.parameters.iter().zip(&places).filter_map(|(Parameter { name, bound, .. }, place)| {
            bound.as_ref().map(
                |bound| quote!({ let bound = #bound; crate::marshal::Bounded::bound(&mut #name, #place, bound)?; }),
            )
        });
        let (result, symbol) = (self.result_type(), format!("{}\0", self.symbol()));
        let is_composite = self.attributes.has("composite");
        let resolve = match self.symbol {
            None if is_composite => quote!(call.require_library()?;),
            _ => quote! {
                static SYMBOL: crate::loader::Symbol = crate::loader::Symbol::new(#symbol);
                let symbol_address = call.resolve(&SYMBOL)?;
            },
        };
        let forward = (!is_composite).then(|| {
            quote! {
                macro_rules! forward {
                    () => {{
                        type Prototype = unsafe extern "system" fn(
                            #(<#types as crate::marshal::Arg>::C),*
                        ) -> <#result as crate::marshal::Return>::C;
                        // SAFETY: the header check compares this prototype with NVIDIA's, and each argument's type
                        // keeps what it passes valid for as much as CUDA will touch.
                        unsafe {
                            std::mem::transmute::<std::ptr::NonNull<std::ffi::c_void>, Prototype>(symbol_address)(
                                #(crate::marshal::Arg::pass(&mut #names)),*
                            )
                        }
                    }};
                }
            }
        });
        let action = self.body.as_ref().map_or_else(|| quote!(forward!()), Block::to_token_stream);
        let debug = self.attributes.has("launches").then(|| quote!(let returned_ = call.after_launch(returned_);));
        quote! {
            #(let mut #names = <#types as crate::marshal::Arg>::read(#places, #names)?;)*
            #resolve
            #(#bounds)*
            #(crate::marshal::Arg::prepare(&mut #names, #places)?;)*
            #forward
            let returned_: <#result as crate::marshal::Return>::C = #action;
            let succeeded = <#result as crate::marshal::Return>::succeeded(&returned_);
            #(crate::marshal::Arg::write_back(&mut #names, #places, succeeded)?;)*
            #debug
            Ok(returned_)
        }
    }

    fn record(&self, Api(api): &Api, export: &Ident) -> TokenStream {
        let (name, doc, symbol, result) = (plain(&self.name), &self.attributes.doc, self.symbol(), self.result_type());
        let target = match (&self.unsupported, &self.body) {
            (Some(advice), _) => quote!(Unsupported(#advice)),
            _ if self.attributes.has("composite") => quote!(Composite),
            (_, Some(_)) => quote!(Wrapped(#symbol)),
            (_, None) => quote!(Plain(#symbol)),
        };
        let parameters = self.parameters.iter().map(|Parameter { doc, name, ty, bound }| {
            let (name, bound) = (plain(name), optional(bound.as_ref().map(|bound| quote!(stringify!(#bound)))));
            quote! {
                crate::declare::Parameter {
                    name: #name,
                    doc: #doc,
                    shape: <#ty as crate::marshal::Arg>::SHAPE,
                    bound: #bound,
                }
            }
        });
        let marks = (PLAIN_MARKS.iter().filter(|(name, _)| self.attributes.has(name)))
            .map(|(_, variant)| format_ident!("{variant}").into_token_stream())
            .chain(self.overloads.iter().map(|name| quote!(Overloads(#name))));
        quote! {
            crate::declare::Function {
                api: crate::declare::Api::#api,
                name: #name,
                doc: #doc,
                target: crate::declare::Target::#target,
                parameters: &[#(#parameters),*],
                result: <#result as crate::marshal::Return>::TYPE,
                marks: &[#(crate::declare::FunctionMark::#marks),*],
                export: crate::declare::Export(#export as *const std::ffi::c_void),
            }
        }
    }
}

//! `structs!`

mod parse;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::punctuated::Punctuated;
use syn::{Error, Ident, LitInt, Meta, MetaNameValue, Result, Token, Type};

pub use parse::Table;
use parse::{Content, Entry, Item};

use crate::syntax::{Api, optional, plain};

/// Where an entry lies within the outermost struct.
#[derive(Clone, Default)]
struct Place<'a> {
    rust: Vec<Ident>,
    c: Vec<String>,
    java: Vec<String>,
    cases: &'a [Ident],
    selector: Option<&'a Ident>,
}

/// A field that Java has.
struct Leaf<'a> {
    place: Place<'a>,
    entry: &'a Entry,
    ty: &'a Type,
    key: Option<&'a Ident>,
}

/// What walking a struct's entries yields.
#[derive(Default)]
struct Layout<'a> {
    c_types: Vec<TokenStream>,
    leaves: Vec<Leaf<'a>>,
}

impl Table {
    pub fn expand(&self) -> Result<TokenStream> {
        self.items.iter().map(|item| item.expand(&self.api)).collect()
    }
}

impl<'a> Layout<'a> {
    /// Defines the C type `name`, after the types nested in it.
    fn define(&mut self, name: &Ident, is_union: bool, entries: &'a [Entry], outer: &Place<'a>) -> Result<()> {
        let mut fields = Vec::new();
        for entry in entries {
            let field = entry.name.clone().unwrap_or_else(|| format_ident!("anonymous"));
            let mut place = outer.clone();
            place.rust.push(field.clone());
            place.c.extend(entry.attributes.text("c")?.or(entry.name.as_ref().map(plain)));
            if !entry.cases.is_empty() {
                place.cases = &entry.cases;
            }
            let nested = format_ident!("{name}_{}", plain(&field));
            let c_type = match &entry.content {
                Content::Field { ty, key } => {
                    if !plain(&field).starts_with('_') {
                        entry.attributes.require_doc(&field)?;
                        place.java.push(plain(&field));
                        self.leaves.push(Leaf { place, entry, ty, key: key.as_ref() });
                    }
                    quote!(<#ty as jcuda_base::marshal::Datum>::C)
                }
                Content::Group(members) => {
                    place.java.push(plain(&field));
                    self.define(&nested, false, members, &place)?;
                    quote!(#nested)
                }
                Content::Union { selector, arms } => {
                    place.selector = Some(selector);
                    self.define(&nested, true, arms, &place)?;
                    quote!(#nested)
                }
            };
            if !entry.attributes.has("java_only") {
                fields.push(quote!(pub #field: #c_type));
            }
        }
        let keyword = if is_union { quote!(union) } else { quote!(struct) };
        self.c_types.push(quote! {
            #[repr(C)]
            #[derive(Clone, Copy)]
            #[allow(non_camel_case_types, non_snake_case)]
            pub #keyword #name { #(#fields),* }
        });
        Ok(())
    }

    fn position(&self, field: &Ident) -> Result<usize> {
        let index = self.leaves.iter().position(|leaf| leaf.place.java.join("_") == plain(field));
        index.ok_or_else(|| Error::new(field.span(), "no such field"))
    }

    fn index_of(&self, field: Option<&Ident>) -> Result<TokenStream> {
        field.map(|field| self.position(field)).transpose().map(optional)
    }

    /// The index and the value in `#[used_if(field = VALUE)]`.
    fn condition(&self, mark: &Meta) -> Result<TokenStream> {
        let MetaNameValue { path, value, .. } = mark.require_list()?.parse_args()?;
        let index = self.position(path.require_ident()?)?;
        Ok(quote!((#index, #value)))
    }

    fn member(&self, owner: &Ident, Leaf { place, entry, ty, key }: &Leaf) -> Result<TokenStream> {
        let attributes = &entry.attributes;
        let (java_name, doc, cases) = (place.java.join("_"), &attributes.doc, place.cases);
        let for_generator = quote!(jcuda_base::declare::for_generator);
        let (c_path, rust_path) = (place.c.join("."), &place.rust);
        let (in_c, added) = (!attributes.has("java_only"), attributes.has("added"));
        let c =
            optional(in_c.then(|| quote!((#for_generator(#c_path), std::mem::offset_of!(#owner, #(#rust_path).*)))));
        let (key, selector) = (self.index_of(*key)?, self.index_of(place.selector.filter(|_| !cases.is_empty()))?);
        let modifiers = attributes.text("modifiers")?.unwrap_or_else(|| "public".to_owned());
        let initial = optional(attributes.text("initial")?.or(attributes.has("filled").then(String::new)));
        let used_if = optional(attributes.find("used_if").map(|mark| self.condition(mark)).transpose()?);
        Ok(quote! {
            jcuda_base::declare::Member {
                java: jcuda_base::jvm::Field::new(&JAVA, #java_name),
                doc: #for_generator(#doc),
                ty: <#ty as jcuda_base::marshal::Datum>::TYPE,
                c: #c,
                key: #key,
                cases: &[#(#cases),*],
                selector: #selector,
                used_if: #used_if,
                modifiers: #for_generator(#modifiers),
                initial: #initial,
                added: #added,
            }
        })
    }
}

impl Item {
    fn expand(&self, api: &Api) -> Result<TokenStream> {
        let Self { attributes, name, selector, entries } = self;
        let mut layout = Layout::default();
        layout.define(name, selector.is_some(), entries, &Place::default())?;
        let members = layout.leaves.iter().map(|leaf| layout.member(name, leaf)).collect::<Result<Vec<_>>>()?;
        let count = members.len();
        let (outermost, nested) = layout.c_types.split_last().expect("define adds the type itself last");

        let align = attributes.find("align").map(|mark| mark.require_list()?.parse_args::<LitInt>()).transpose()?;
        let align = align.map(|bytes| quote!(#[repr(align(#bytes))]));
        let constructor_fields: Vec<String> = match attributes.find("constructor") {
            Some(mark) => {
                let fields = mark.require_list()?.parse_args_with(Punctuated::<Ident, Token![,]>::parse_terminated)?;
                fields.iter().map(plain).collect()
            }
            None => Vec::new(),
        };
        let c = optional((!attributes.has("no_c_type")).then_some(attributes.text("c")?.unwrap_or(plain(name))));
        let selector =
            optional(selector.as_ref().map(|class| quote!(<#class as jcuda_base::declare::Constants>::CLASS)));
        let (doc, title) = (&attributes.doc, optional(attributes.text("title")?));
        let (written, simple_name) = (attributes.text("written")?, plain(name));
        let is_written = written.is_some();
        let java_name = written.map_or_else(|| quote!(#api::class_name!(#simple_name)), |class| quote!(#class));
        let supertypes = optional(attributes.text("supertypes")?);
        let names_constants = attributes.has("names_constants");
        Ok(quote! {
            #(#nested)*
            #[doc = #doc]
            #align
            #outermost

            const _: () = {
                static JAVA: jcuda_base::jvm::Class = jcuda_base::jvm::Class::new(#java_name);
                static MEMBERS: [jcuda_base::declare::Member; #count] = [#(#members),*];
                static CLASS: jcuda_base::declare::StructClass = jcuda_base::declare::StructClass {
                    api: jcuda_base::declare::for_generator(#api::CLASS),
                    doc: jcuda_base::declare::for_generator(#doc),
                    java: &JAVA,
                    constructor: jcuda_base::jvm::Method::new(&JAVA, c"<init>", c"()V"),
                    c: #c,
                    size: size_of::<#name>(),
                    align: align_of::<#name>(),
                    members: &MEMBERS,
                    selector: #selector,
                    constructor_fields: &[#(#constructor_fields),*],
                    title: #title,
                    supertypes: #supertypes,
                    is_written: #is_written,
                    names_constants: #names_constants,
                };
                static TYPE: jcuda_base::declare::Type = jcuda_base::declare::Type::Struct(&CLASS);
                jcuda_base::declare::described! { &CLASS }

                // SAFETY: each field is the C form of a `Datum`, and so is plain.
                unsafe impl jcuda_base::marshal::Plain for #name {}

                // SAFETY: `CLASS` gives the size and the offsets of this very type.
                unsafe impl jcuda_base::marshal::Datum for #name {
                    type C = Self;
                    const TYPE: &'static jcuda_base::declare::Type = &TYPE;
                }
            };
        })
    }
}

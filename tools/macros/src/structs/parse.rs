use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Ident, Result, Token, Type, braced, token};

use crate::syntax::{Api, Attributes, bracketed};

pub struct Table {
    pub(super) api: Api,
    pub(super) items: Vec<Item>,
}

pub struct Item {
    pub attributes: Attributes,
    pub name: Ident,
    /// For a union, the class of its selector.
    pub selector: Option<Type>,
    pub entries: Vec<Entry>,
}

/// A member of a C struct or union.
pub struct Entry {
    pub attributes: Attributes,
    /// Within a union: the selector values under which it counts.
    pub cases: Vec<Ident>,
    /// Nothing for an anonymous union.
    pub name: Option<Ident>,
    pub content: Content,
}

pub enum Content {
    Field { ty: Box<Type>, key: Option<Ident> },
    Group(Vec<Entry>),
    Union { selector: Ident, arms: Vec<Entry> },
}

impl Parse for Table {
    fn parse(input: ParseStream) -> Result<Self> {
        let (api, _) = (input.parse()?, input.parse::<Token![;]>()?);
        let mut items = Vec::new();
        while !input.is_empty() {
            items.push(input.parse()?);
        }
        Ok(Self { api, items })
    }
}

impl Parse for Item {
    fn parse(input: ParseStream) -> Result<Self> {
        let attributes = Attributes::parse(
            input,
            &["constructor", "title", "c", "no_c_type", "align", "names_constants", "supertypes", "written"],
        )?;
        let is_union = input.parse::<Option<Token![union]>>()?.is_some();
        if !is_union {
            input.parse::<Token![struct]>()?;
        }
        let name = input.parse()?;
        attributes.require_doc(&name)?;
        let selector = bracketed(input)?;
        if selector.is_some() != is_union {
            return Err(input.error("a union, and only a union, names its selector's class in square brackets"));
        }
        Ok(Self { attributes, name, selector, entries: entries(input)? })
    }
}

fn entries(input: ParseStream) -> Result<Vec<Entry>> {
    let inner;
    braced!(inner in input);
    Ok(Punctuated::<Entry, Token![,]>::parse_terminated(&inner)?.into_iter().collect())
}

impl Parse for Entry {
    fn parse(input: ParseStream) -> Result<Self> {
        let attributes =
            Attributes::parse(input, &["filled", "initial", "modifiers", "java_only", "added", "c", "used_if"])?;
        let mut cases = Vec::new();
        if input.peek2(Token![|]) || input.peek2(Token![=>]) {
            cases.extend(Punctuated::<Ident, Token![|]>::parse_separated_nonempty(input)?);
            input.parse::<Token![=>]>()?;
        }
        if input.parse::<Option<Token![union]>>()?.is_some() {
            let name = input.parse()?;
            let selector =
                bracketed(input)?.ok_or_else(|| input.error("expected the selector field in square brackets"))?;
            return Ok(Self { attributes, cases, name, content: Content::Union { selector, arms: entries(input)? } });
        }
        let name = Some(Ident::parse_any(input)?);
        let content = if input.peek(token::Brace) {
            Content::Group(entries(input)?)
        } else {
            input.parse::<Token![:]>()?;
            Content::Field { ty: input.parse()?, key: bracketed(input)? }
        };
        Ok(Self { attributes, cases, name, content })
    }
}

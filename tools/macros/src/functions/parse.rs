//! The syntax of a `functions!` table.

use proc_macro2::Span;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Block, Error, Expr, Ident, LitStr, Result, Token, Type, parenthesized, token};

use crate::syntax::{Api, Attributes, bracketed, plain};

/// Each mark that is only recorded, with its `declare::FunctionMark`.
pub const PLAIN_MARKS: [(&str, &str); 9] = [
    ("fast", "Fast"),
    ("launches", "Launches"),
    ("never_throws", "NeverThrows"),
    ("sets_error", "SetsError"),
    ("indirect", "Indirect"),
    ("deprecated", "Deprecated"),
    ("dropped_in_13", "DroppedIn13"),
    ("public_native", "PublicNative"),
    ("final_method", "FinalMethod"),
];
const OTHER_MARKS: [&str; 5] = ["overloads", "composite", "unsupported", "precisions", "also_64"];

pub struct Table {
    pub(super) api: Api,
    pub(super) page: LitStr,
    pub(super) rows: Vec<Row>,
}

pub struct Row {
    pub attributes: Attributes,
    pub overloads: Option<String>,
    pub unsupported: Option<String>,
    pub precisions: Vec<Precision>,
    pub name: Pattern,
    /// The C symbol, where the row spells it out.
    pub symbol: Option<Pattern>,
    pub parameters: Vec<Parameter>,
    pub result: Option<Type>,
    pub body: Option<Block>,
}

/// A name, in which `?` may stand for a precision.
pub struct Pattern {
    pub text: String,
    pub span: Span,
}

/// `Z`, or `Z = Dz`.
pub struct Precision {
    pub letter: Ident,
    pub spelling: String,
}

pub struct Parameter {
    pub doc: String,
    pub name: Ident,
    pub ty: Type,
    pub bound: Option<Expr>,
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
        let attributes = Attributes::parse(input, &[&PLAIN_MARKS.map(|(name, _)| name)[..], &OTHER_MARKS].concat())?;
        input.parse::<Token![fn]>()?;
        attributes.require_doc(&input.fork().parse()?)?;
        let name: Pattern = input.parse()?;
        let symbol = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
        let list;
        parenthesized!(list in input);
        let parameters = Punctuated::<Parameter, Token![,]>::parse_terminated(&list)?.into_iter().collect();
        let result = input.parse::<Option<Token![->]>>()?.map(|_| input.parse()).transpose()?;
        let body = input.peek(token::Brace).then(|| input.parse()).transpose()?;
        if body.is_none() {
            input.parse::<Token![;]>()?;
            if attributes.has("composite") {
                return Err(Error::new(name.span, "a composite function needs a body"));
            }
        }
        let precisions = match attributes.find("precisions") {
            Some(mark) => mark.require_list()?.parse_args_with(Punctuated::<Precision, Token![,]>::parse_terminated)?,
            None => Punctuated::new(),
        };
        if precisions.is_empty() == name.text.contains('?') {
            return Err(Error::new(name.span, "a name has a `?` if, and only if, its row lists precisions"));
        }
        let (overloads, unsupported) = (attributes.text("overloads")?, attributes.text("unsupported")?);
        let precisions = precisions.into_iter().collect();
        Ok(Self { attributes, overloads, unsupported, precisions, name, symbol, parameters, result, body })
    }
}

impl Parse for Pattern {
    fn parse(input: ParseStream) -> Result<Self> {
        let start: Ident = input.parse()?;
        let mut text = plain(&start);
        if input.parse::<Option<Token![?]>>()?.is_some() {
            text = format!("{text}?{}", input.parse::<Option<Ident>>()?.as_ref().map(plain).unwrap_or_default());
        }
        Ok(Self { text, span: start.span() })
    }
}

impl Parse for Precision {
    fn parse(input: ParseStream) -> Result<Self> {
        let letter: Ident = input.parse()?;
        let spelling = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
        Ok(Self { spelling: plain(spelling.as_ref().unwrap_or(&letter)), letter })
    }
}

impl Parse for Parameter {
    fn parse(input: ParseStream) -> Result<Self> {
        let doc = Attributes::parse(input, &[])?.doc;
        let (name, _, ty) = (input.parse()?, input.parse::<Token![:]>()?, input.parse()?);
        Ok(Self { doc, name, ty, bound: bracketed(input)? })
    }
}

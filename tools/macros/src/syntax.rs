//! The pieces of syntax that both tables have.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Expr, ExprLit, Ident, Lit, LitStr, Meta, Result, Token, bracketed, token};

/// `in Api`: the API that a table belongs to.
pub struct Api(Ident);

impl Parse for Api {
    fn parse(input: ParseStream) -> Result<Self> {
        input.parse::<Token![in]>()?;
        input.parse().map(Self)
    }
}

/// The module that `api!` has made for it.
impl ToTokens for Api {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let name = &self.0;
        tokens.extend(quote!(crate::#name));
    }
}

/// The doc comment and the marks above an item.
pub struct Attributes {
    pub doc: String,
    marks: Vec<Meta>,
}

impl Attributes {
    /// Fails on any mark that is not among the `known`.
    pub fn parse(input: ParseStream, known: &[&str]) -> Result<Self> {
        let (mut lines, mut marks) = (Vec::new(), Vec::new());
        for Attribute { meta, .. } in input.call(Attribute::parse_outer)? {
            match &meta {
                Meta::NameValue(pair) if pair.path.is_ident("doc") => {
                    if let Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) = &pair.value {
                        lines.push(line.value().trim().to_owned());
                    }
                }
                _ if known.iter().any(|name| meta.path().is_ident(name)) => marks.push(meta),
                _ => return Err(Error::new_spanned(meta, format!("expected one of {known:?}"))),
            }
        }
        Ok(Self { doc: lines.join("\n"), marks })
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn find(&self, name: &str) -> Option<&Meta> {
        self.marks.iter().find(|mark| mark.path().is_ident(name))
    }

    /// The argument of `#[name("text")]`.
    pub fn text(&self, name: &str) -> Result<Option<String>> {
        self.find(name).map(|mark| Ok(mark.require_list()?.parse_args::<LitStr>()?.value())).transpose()
    }

    pub fn require_doc(&self, name: &Ident) -> Result<()> {
        if self.doc.is_empty() {
            Err(Error::new(name.span(), "this needs a doc comment: it is the Javadoc"))
        } else {
            Ok(())
        }
    }
}

/// What stands in square brackets, if any follow.
pub fn bracketed<T: Parse>(input: ParseStream) -> Result<Option<T>> {
    if !input.peek(token::Bracket) {
        return Ok(None);
    }
    let inner;
    bracketed!(inner in input);
    inner.parse().map(Some)
}

/// An identifier as Java and C spell it: `type` for `r#type`.
pub fn plain(name: &Ident) -> String {
    name.unraw().to_string()
}

/// Quotes an `Option`, which `quote!` would otherwise unwrap.
pub fn optional<T: ToTokens>(value: Option<T>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

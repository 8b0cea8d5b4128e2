//! The functions that one row stands for: one for each precision, and each with its 64-bit twin.

use proc_macro2::TokenStream;
use quote::quote;

use super::parse::{Precision, Row};

/// One Java method of a row.
pub struct Function<'a> {
    pub row: &'a Row,
    pub name: String,
    pub symbol: String,
    /// The method that it is another form of, in Java.
    pub overloads: Option<String>,
    pub doc: String,
    /// Defines `T` and `Index`, as far as the row has them. It is empty for a row of one function.
    pub aliases: TokenStream,
}

impl Row {
    pub fn functions(&self) -> Vec<Function<'_>> {
        let precisions: Vec<_> = self.precisions.iter().map(Some).collect();
        let precisions = if precisions.is_empty() { vec![None] } else { precisions };
        let widths: &[Option<bool>] = if self.attributes.has("also_64") { &[Some(false), Some(true)] } else { &[None] };
        precisions
            .into_iter()
            .flat_map(|precision| widths.iter().map(move |wide| self.member(precision, *wide)))
            .collect()
    }

    fn member(&self, precision: Option<&Precision>, is_wide: Option<bool>) -> Function<'_> {
        let spelled = |pattern: &str| pattern.replace('?', precision.map_or("", |precision| &precision.spelling));
        let mut function = Function {
            row: self,
            name: spelled(&self.name.text),
            symbol: spelled(&self.symbol.as_ref().unwrap_or(&self.name).text),
            overloads: self.overloads.as_deref().map(spelled),
            doc: self.attributes.doc.clone(),
            aliases: TokenStream::new(),
        };
        if let Some(Precision { letter, .. }) = precision {
            function.aliases.extend(quote!(#[allow(dead_code)] type T = #letter;));
            function.doc +=
                &elements(&letter.to_string()).map_or(String::new(), |it| format!(" The precision is {it}."));
        }
        if is_wide == Some(true) {
            // What the Java name adds to the symbol stays at its end.
            let addition = function.name.strip_prefix(&function.symbol);
            function.name = format!("{}_64{}", function.symbol, addition.unwrap_or_default());
            function.symbol += "_64";
            function.doc += " This form takes 64-bit sizes.";
        }
        let index = is_wide.map(|is_wide| if is_wide { quote!(i64) } else { quote!(i32) });
        function.aliases.extend(index.map(|index| quote!(type Index = #index;)));
        function
    }
}

fn elements(letter: &str) -> Option<&'static str> {
    match letter {
        "H" => Some("half"),
        "S" => Some("single"),
        "D" => Some("double"),
        "C" => Some("single, complex"),
        "Z" => Some("double, complex"),
        "Hsh" => Some("half, with single-precision factors"),
        "Hss" => Some("half, with single-precision factors and results"),
        "Tst" => Some("bfloat16, with single-precision factors"),
        "Tss" => Some("bfloat16, with single-precision factors and results"),
        _ => None,
    }
}

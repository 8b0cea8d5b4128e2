//! From the bytes of a PTX file to its syntax tree.

mod declaration;
mod expression;
mod file;
mod lexer;
mod old;
mod statement;
pub mod syntax;
mod text;
mod tokens;

pub use file::parse;
pub use text::decode_text;

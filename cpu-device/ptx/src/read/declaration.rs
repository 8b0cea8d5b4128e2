//! Declarations of registers, variables and parameters.

use super::expression::WARP_SIZE_NAME;
use super::lexer::Token;
use super::syntax::{Declaration, Initializer, Linkage, Literal, Storage};
use super::tokens::Tokens;
use crate::error::{Loaded, invalid};
use crate::types::Type;
use crate::{LoadError, limits};

impl<'a> Tokens<'a> {
    /// A declaration of one or more names, with its semicolon.
    pub fn declarations(&mut self, linkage: Linkage) -> Loaded<Vec<Declaration<'a>>> {
        let shared = self.qualifiers(linkage)?;
        let declarations = self.separated(|tokens| tokens.declarator(shared.clone()))?;
        self.expect(';')?;
        Ok(declarations)
    }

    /// A list of parameters, if there is one.
    pub fn parameters(&mut self) -> Loaded<Vec<Declaration<'a>>> {
        if !self.is_at('(') {
            return Ok(Vec::new());
        }
        self.list('(', ')', |tokens| tokens.qualifiers(Linkage::Private).and_then(|shared| tokens.declarator(shared)))
    }

    /// Everything before the name.
    fn qualifiers(&mut self, linkage: Linkage) -> Loaded<Declaration<'a>> {
        let line = self.line;
        let mut storage = match self.current {
            Token::Dotted("reg") => Storage::Register,
            Token::Dotted("param") => Storage::Parameter,
            Token::Dotted("local") => Storage::Local,
            Token::Dotted("shared") => Storage::Shared,
            Token::Dotted("global") => Storage::Global,
            Token::Dotted("const") => Storage::Constant,
            Token::Dotted("tex") => Storage::Texture,
            _ => return Err(self.expected("a declaration")),
        };
        self.advance()?;
        if storage == Storage::Constant {
            self.skip_bank()?;
        }
        let (mut element, mut vector, mut alignment, mut is_pointer) = (None, 1, 1, false);
        while let Some(word) = self.accept_dotted()? {
            match word {
                "ptr" => is_pointer = true,
                // What follows `.ptr` describes the memory pointed to.
                "global" | "shared" | "const" | "local" if is_pointer => {}
                "align" if is_pointer => drop(self.count()?),
                "align" => alignment = self.count()?,
                "v2" => vector = 2,
                "v4" => vector = 4,
                "attribute" if storage == Storage::Global => match self.enclosed('(', ')', Self::advance)? {
                    Token::Dotted("managed") => storage = Storage::Managed,
                    other => return Err(LoadError::unsupported(format_args!("the attribute {other}"))),
                },
                "texref" if storage == Storage::Global => (storage, element) = (Storage::Texture, Some(Type::U64)),
                "surfref" if storage == Storage::Global => (storage, element) = (Storage::Surface, Some(Type::U64)),
                _ => match Type::named(word) {
                    Some(named) => element = Some(named),
                    None => return Err(LoadError::unsupported(format_args!("declarations with `.{word}`")).at(line)),
                },
            }
        }
        let element = element.ok_or_else(|| self.expected("a type"))?;
        // Old PTX may give a texture 32 bits, and a handle needs 64.
        let element = if storage == Storage::Texture { Type::U64 } else { element };
        if !alignment.is_power_of_two() || alignment > limits::ALIGNMENT {
            return Err(invalid!("an alignment must be a power of two up to {}", limits::ALIGNMENT).at(line));
        }
        let alignment = alignment.max(u64::from(element.bytes()) * vector);
        let (name, dimensions, family, initializer) = ("", Vec::new(), None, None);
        Ok(Declaration { line, linkage, storage, name, element, vector, alignment, dimensions, family, initializer })
    }

    /// Old PTX could name a bank of constant memory. All of them are one here.
    pub fn skip_bank(&mut self) -> Loaded<()> {
        if self.is_at('[') { self.enclosed('[', ']', Self::count).map(drop) } else { Ok(()) }
    }

    fn declarator(&mut self, mut declaration: Declaration<'a>) -> Loaded<Declaration<'a>> {
        declaration.name = self.name()?;
        if self.is_at('<') {
            declaration.family = Some(self.enclosed('<', '>', Self::count)?);
        }
        while self.is_at('[') {
            let length = self.enclosed('[', ']', |tokens| if tokens.is_at(']') { Ok(0) } else { tokens.integer() })?;
            if length == 0 && !declaration.dimensions.is_empty() {
                return Err(invalid!("only the first dimension of an array can be left open"));
            }
            if declaration.dimensions.len() == limits::NESTING {
                return Err(invalid!("more dimensions than the limit of {}", limits::NESTING));
            }
            declaration.dimensions.push(length);
        }
        if self.accept_mark('=')? {
            if !matches!(declaration.storage, Storage::Global | Storage::Managed | Storage::Constant) {
                return Err(invalid!("only global and constant variables can be initialised"));
            }
            let initializer = self.initializer()?;
            if let (Some(length @ 0), Initializer::List(items)) = (declaration.dimensions.first_mut(), &initializer) {
                *length = items.len() as u64;
            }
            declaration.initializer = Some(initializer);
        }
        if declaration.bytes() > limits::VARIABLE_BYTES {
            return Err(invalid!(
                "`{}` is larger than the limit of {} bytes",
                declaration.name,
                limits::VARIABLE_BYTES
            ));
        }
        Ok(declaration)
    }

    fn initializer(&mut self) -> Loaded<Initializer<'a>> {
        match self.current {
            Token::Mark('{') => self.list('{', '}', Self::initializer).map(Initializer::List),
            Token::Name(name) if name != WARP_SIZE_NAME => self.address(0),
            _ => match self.expression()? {
                // `0xFF00(address)` is one byte of an address, in a packed struct.
                Literal::Integer(mask) if self.is_at('(') => {
                    let shift = (0..64).step_by(8).find(|shift| mask == 0xff << shift);
                    let shift = shift.ok_or_else(|| invalid!("the mask {mask:#x} does not select one byte"))?;
                    self.enclosed('(', ')', |tokens| tokens.address(shift))
                }
                literal => Ok(Initializer::Literal(literal)),
            },
        }
    }

    fn address(&mut self, shift: u32) -> Loaded<Initializer<'a>> {
        let mut name = self.name()?;
        if name == "generic" && self.is_at('(') {
            name = self.enclosed('(', ')', Self::name)?;
        }
        Ok(Initializer::Address { name, offset: self.offset()?.unwrap_or(0), shift })
    }
}

//! The bodies of functions.

use super::expression::WARP_SIZE_NAME;
use super::lexer::Token;
use super::syntax::{Instruction, Linkage, Operand, SourcePlace, Statement};
use super::tokens::Tokens;
use crate::error::Loaded;

impl<'a> Tokens<'a> {
    pub fn block(&mut self) -> Loaded<Vec<Statement<'a>>> {
        self.enclosed('{', '}', |tokens| {
            let mut statements = Vec::new();
            while !tokens.is_at('}') {
                tokens.statement(&mut statements)?;
            }
            Ok(statements)
        })
    }

    fn statement(&mut self, statements: &mut Vec<Statement<'a>>) -> Loaded<()> {
        let line = self.line;
        match self.current {
            Token::Mark('{') => statements.push(Statement::Block(self.block()?)),
            Token::Mark(';') | Token::Dotted("pragma") => self.skip_past(';')?,
            Token::Dotted("loc") => statements.push(self.location()?),
            Token::Dotted(_) => {
                statements.extend(self.declarations(Linkage::Private)?.into_iter().map(Statement::Declaration));
            }
            Token::Mark('@') => {
                self.advance()?;
                let negated = self.accept_mark('!')?;
                let (predicate, name) = (self.name()?, self.name()?);
                statements.push(self.instruction(line, Some((predicate, negated)), name)?);
            }
            Token::Name(name) => {
                self.advance()?;
                if self.accept_mark(':')? {
                    statements.extend(self.labelled(name, line)?);
                } else {
                    statements.push(self.instruction(line, None, name)?);
                }
            }
            _ => return Err(self.expected("a statement or `}`")),
        }
        Ok(())
    }

    fn labelled(&mut self, name: &'a str, line: u32) -> Loaded<Option<Statement<'a>>> {
        match self.current {
            // An indirect call is checked against the function that it reaches.
            Token::Dotted("callprototype" | "calltargets") => self.skip_past(';').map(|()| None),
            Token::Dotted("branchtargets") => {
                self.advance()?;
                let labels = self.separated(Self::name)?;
                self.expect(';')?;
                Ok(Some(Statement::BranchTargets { name, labels }))
            }
            _ => Ok(Some(Statement::Label { name, line })),
        }
    }

    fn location(&mut self) -> Loaded<Statement<'a>> {
        self.advance()?;
        let (place, mut inlined_at) = (self.source_place()?, None);
        while self.accept_mark(',')? {
            if self.name()? == "inlined_at" {
                inlined_at = Some(self.source_place()?);
            } else {
                self.advance()?;
                self.offset()?;
            }
        }
        Ok(Statement::Location { place, inlined_at })
    }

    fn source_place(&mut self) -> Loaded<SourcePlace> {
        Ok(SourcePlace { file: self.count()?, line: self.count()? as u32, column: self.count()? as u32 })
    }

    fn instruction(&mut self, line: u32, guard: Option<(&'a str, bool)>, name: &'a str) -> Loaded<Statement<'a>> {
        let mut modifiers = Vec::new();
        while let Some(modifier) = self.accept_dotted()? {
            modifiers.push(modifier);
            if (name, modifier) == ("ld", "const") {
                self.skip_bank()?;
            }
        }
        let operand = |tokens: &mut Self| match tokens.current {
            Token::Mark('(') if name == "call" => tokens.list('(', ')', Self::operand).map(Operand::List),
            _ => tokens.operand(),
        };
        let operands = if self.is_at(';') { Vec::new() } else { self.separated(operand)? };
        self.expect(';')?;
        Ok(Statement::Instruction(Instruction { line, guard, name, modifiers, operands }))
    }

    fn operand(&mut self) -> Loaded<Operand<'a>> {
        match self.current {
            Token::Mark('[') => self.list('[', ']', Self::operand).map(Operand::Brackets),
            Token::Mark('{') => self.list('{', '}', Self::operand).map(Operand::Vector),
            Token::Mark('!') => self.advance().and_then(|_| self.name()).map(Operand::Not),
            Token::Name(name) if name != WARP_SIZE_NAME => {
                self.advance()?;
                Ok(if let Some(component) = self.accept_dotted()? {
                    Operand::Component(name, component)
                } else if self.accept_mark('|')? {
                    Operand::Pair(name, self.name()?)
                } else {
                    self.offset()?.map_or(Operand::Name(name), |offset| Operand::Sum(name, offset))
                })
            }
            _ => self.expression().map(Operand::Literal),
        }
    }
}

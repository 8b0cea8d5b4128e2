//! The parser's cursor.

use super::lexer::{Lexer, Token};
use crate::error::{Loaded, invalid};
use crate::{LoadError, limits};

pub struct Tokens<'a> {
    lexer: Lexer<'a>,
    pub current: Token<'a>,
    pub line: u32,
    depth: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Loaded<Self> {
        let mut lexer = Lexer::new(text);
        let (current, line) = lexer.next()?;
        Ok(Self { lexer, current, line, depth: 0 })
    }

    /// Returns the current token and moves on.
    pub fn advance(&mut self) -> Loaded<Token<'a>> {
        let passed = self.current;
        (self.current, self.line) = self.lexer.next()?;
        Ok(passed)
    }

    pub fn is_at(&self, mark: char) -> bool {
        self.current == Token::Mark(mark)
    }

    /// Passes `token` if it is next.
    pub fn accept(&mut self, token: Token<'_>) -> Loaded<bool> {
        let found = self.current == token;
        if found {
            self.advance()?;
        }
        Ok(found)
    }

    pub fn accept_mark(&mut self, mark: char) -> Loaded<bool> {
        self.accept(Token::Mark(mark))
    }

    pub fn expect(&mut self, mark: char) -> Loaded<()> {
        if self.accept_mark(mark)? { Ok(()) } else { Err(self.expected(&format!("`{mark}`"))) }
    }

    pub fn name(&mut self) -> Loaded<&'a str> {
        let Token::Name(name) = self.current else { return Err(self.expected("a name")) };
        self.advance()?;
        Ok(name)
    }

    pub fn accept_dotted(&mut self) -> Loaded<Option<&'a str>> {
        let Token::Dotted(word) = self.current else { return Ok(None) };
        self.advance()?;
        Ok(Some(word))
    }

    pub fn expected(&self, what: &str) -> LoadError {
        invalid!("expected {what}, found {}", self.current).at(self.line)
    }

    /// One or more items with commas between them.
    pub fn separated<T>(&mut self, mut item: impl FnMut(&mut Self) -> Loaded<T>) -> Loaded<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.accept_mark(',')? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A list between brackets, which may be empty.
    pub fn list<T>(&mut self, open: char, close: char, item: impl FnMut(&mut Self) -> Loaded<T>) -> Loaded<Vec<T>> {
        self.enclosed(open, close, |tokens| if tokens.is_at(close) { Ok(Vec::new()) } else { tokens.separated(item) })
    }

    pub fn enclosed<T>(&mut self, open: char, close: char, inner: impl FnOnce(&mut Self) -> Loaded<T>) -> Loaded<T> {
        self.expect(open)?;
        let result = self.nested(inner)?;
        self.expect(close)?;
        Ok(result)
    }

    /// Every recursion of the parser passes through here, which bounds its stack.
    pub fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Loaded<T>) -> Loaded<T> {
        if self.depth == limits::NESTING {
            return Err(invalid!("nested deeper than the limit of {} levels", limits::NESTING));
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }

    /// Passes everything up to and including `mark`.
    pub fn skip_past(&mut self, mark: char) -> Loaded<()> {
        while !self.is_at(mark) && self.current != Token::End {
            self.advance()?;
        }
        self.expect(mark)
    }
}

//! From text to tokens.

use std::fmt;

use crate::error::{Loaded, invalid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Name(&'a str),
    /// A directive, type or modifier, without its dot.
    Dotted(&'a str),
    Number(&'a str),
    /// A string, without its quotes.
    Text(&'a str),
    Mark(char),
    End,
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(text) | Self::Number(text) => write!(f, "`{text:.80}`"),
            Self::Dotted(text) => write!(f, "`.{text:.80}`"),
            Self::Text(_) => f.write_str("a string"),
            Self::Mark(mark) => write!(f, "`{mark}`"),
            Self::End => f.write_str("the end of the text"),
        }
    }
}

pub struct Lexer<'a> {
    rest: &'a str,
    line: u32,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The next token, and its line.
    pub fn next(&mut self) -> Loaded<(Token<'a>, u32)> {
        let token = self.skip_blanks().and_then(|()| self.token()).map_err(|error| error.at(self.line))?;
        Ok((token, self.line))
    }

    fn token(&mut self) -> Loaded<Token<'a>> {
        Ok(match *self.rest.as_bytes() {
            [] => Token::End,
            [b'0'..=b'9', ..] => Token::Number(self.take(number_length(self.rest.as_bytes()))),
            [b'.', next, ..] if is_word(next) => Token::Dotted(&self.take(dotted_length(self.rest.as_bytes()))[1..]),
            [b'%', next, ..] if is_word(next) => Token::Name(self.take(word_end(self.rest.as_bytes(), 1))),
            [first, ..] if is_word(first) => Token::Name(self.take(word_end(self.rest.as_bytes(), 1))),
            [b'"', ..] => {
                let length = string_length(self.rest.as_bytes()).ok_or_else(|| invalid!("a string is not closed"))?;
                Token::Text(&self.take(length)[1..length - 1])
            }
            [mark, ..] if mark.is_ascii_punctuation() => {
                self.take(1);
                Token::Mark(mark.into())
            }
            _ => {
                let character = self.rest.chars().next().unwrap_or_default();
                return Err(invalid!("unexpected character U+{:04X}", u32::from(character)));
            }
        })
    }

    fn skip_blanks(&mut self) -> Loaded<()> {
        loop {
            // Byte-order marks also turn up in the middle, where files were joined; ^Z ends files from DOS.
            let blank = |character: char| character.is_whitespace() || matches!(character, '\u{feff}' | '\u{1a}');
            self.skip(self.rest.len() - self.rest.trim_start_matches(blank).len());
            if self.rest.starts_with("//") {
                self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                self.skip(comment.find("*/").ok_or_else(|| invalid!("a comment is not closed"))? + 4);
            } else {
                return Ok(());
            }
        }
    }

    /// Passes text that may hold line ends: LF, CR LF or CR.
    fn skip(&mut self, length: usize) {
        let bytes = self.take(length).as_bytes();
        let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        self.line += (0..length).filter(ends_line).count() as u32;
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }
}

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$')
}

fn word_end(text: &[u8], start: usize) -> usize {
    start + text[start..].iter().take_while(|&&byte| is_word(byte)).count()
}

/// Takes in sub-qualifiers, as in `.shared::cta`.
fn dotted_length(text: &[u8]) -> usize {
    let mut end = word_end(text, 1);
    while text[end..].starts_with(b"::") {
        end = word_end(text, end + 2);
    }
    end
}

fn number_length(text: &[u8]) -> usize {
    let mut end = word_end(text, 1);
    if text.get(end) == Some(&b'.') {
        end = word_end(text, end + 1);
    }
    let is_decimal = text[..end - 1].iter().all(|&byte| byte.is_ascii_digit() || byte == b'.');
    if is_decimal && matches!(text[end - 1..], [b'e' | b'E', b'+' | b'-', ..]) {
        end = word_end(text, end + 1);
    }
    end
}

fn string_length(text: &[u8]) -> Option<usize> {
    let mut escaped = false;
    for (index, &byte) in text.iter().enumerate().skip(1) {
        match byte {
            b'\n' | b'\r' => return None,
            b'"' if !escaped => return Some(index + 1),
            _ => escaped = byte == b'\\' && !escaped,
        }
    }
    None
}

//! Literals and constant expressions.

use super::lexer::Token;
use super::syntax::Literal;
use super::tokens::Tokens;
use crate::error::{Loaded, invalid};
use crate::lanes::WARP_SIZE;

/// The one name that is a constant.
pub const WARP_SIZE_NAME: &str = "WARP_SZ";

/// The binary operators, loosest first. `<` and `>` stand for the shifts.
const PRECEDENCE: [&str; 6] = ["|", "^", "&", "<>", "+-", "*/"];

impl Tokens<'_> {
    pub fn expression(&mut self) -> Loaded<Literal> {
        self.binary(0)
    }

    pub fn integer(&mut self) -> Loaded<u64> {
        self.expression().and_then(as_integer)
    }

    /// A number with no operators, for places where `>` or the next line may follow.
    pub fn count(&mut self) -> Loaded<u64> {
        let Token::Number(text) = self.current else { return Err(self.expected("a number")) };
        let count = literal(text).and_then(as_integer)?;
        self.advance()?;
        Ok(count)
    }

    /// The `+ 4` or `- 4` after a name, if there is one.
    pub fn offset(&mut self) -> Loaded<Option<u64>> {
        (self.is_at('+') || self.is_at('-')).then(|| self.integer()).transpose()
    }

    fn binary(&mut self, loosest: usize) -> Loaded<Literal> {
        let mut left = self.unary()?;
        while let Token::Mark(operator) = self.current
            && let Some(level) = PRECEDENCE.iter().position(|level| level.contains(operator))
            && level >= loosest
        {
            self.advance()?;
            if matches!(operator, '<' | '>') {
                self.expect(operator)?;
            }
            let right = self.nested(|tokens| tokens.binary(level + 1))?;
            left = Literal::Integer(apply(operator, as_integer(left)?, as_integer(right)?)?);
        }
        Ok(left)
    }

    fn unary(&mut self) -> Loaded<Literal> {
        let value = match self.current {
            Token::Number(text) => literal(text)?,
            Token::Name(WARP_SIZE_NAME) => Literal::Integer(WARP_SIZE as u64),
            Token::Mark('(') => return self.enclosed('(', ')', Self::expression),
            Token::Mark(operator @ ('+' | '-' | '~')) => {
                self.advance()?;
                return Ok(match (operator, self.nested(Self::unary)?) {
                    ('+', value) => value,
                    ('-', Literal::Integer(value)) => Literal::Integer(value.wrapping_neg()),
                    ('-', Literal::Single(value)) => Literal::Single(-value),
                    ('-', Literal::Double(value)) => Literal::Double(-value),
                    (_, value) => Literal::Integer(!as_integer(value)?),
                });
            }
            _ => return Err(self.expected("a value")),
        };
        self.advance()?;
        Ok(value)
    }
}

fn apply(operator: char, left: u64, right: u64) -> Loaded<u64> {
    Ok(match operator {
        '|' => left | right,
        '^' => left ^ right,
        '&' => left & right,
        '+' => left.wrapping_add(right),
        '-' => left.wrapping_sub(right),
        '*' => left.wrapping_mul(right),
        '<' if right < 64 => left << right,
        // With a negative operand the result would depend on signedness, which is not tracked.
        '>' if right < 64 && left as i64 >= 0 => left >> right,
        '/' if right as i64 > 0 && left as i64 >= 0 => left / right,
        _ => return Err(invalid!("a constant expression shifts or divides out of range")),
    })
}

fn as_integer(literal: Literal) -> Loaded<u64> {
    match literal {
        Literal::Integer(value) => Ok(value),
        _ => Err(invalid!("expected an integer, found a floating-point number")),
    }
}

fn literal(text: &str) -> Loaded<Literal> {
    let integer = |digits: &str, radix| {
        u64::from_str_radix(digits.strip_suffix('U').unwrap_or(digits), radix).ok().map(Literal::Integer)
    };
    let bits = |digits| u64::from_str_radix(digits, 16).ok();
    match text.split_at_checked(2) {
        Some(("0f" | "0F", digits)) if digits.len() == 8 => {
            bits(digits).map(|bits| Literal::Single(f32::from_bits(bits as u32)))
        }
        Some(("0d" | "0D", digits)) if digits.len() == 16 => {
            bits(digits).map(|bits| Literal::Double(f64::from_bits(bits)))
        }
        Some(("0x" | "0X", digits)) => integer(digits, 16),
        Some(("0b" | "0B", digits)) => integer(digits, 2),
        _ if text.contains(['.', 'e', 'E']) => text.parse().ok().map(Literal::Double),
        _ => integer(text, if text.starts_with('0') { 8 } else { 10 }),
    }
    .ok_or_else(|| invalid!("`{text:.80}` is not a number that fits 64 bits"))
}

//! A kernel's `printf`: walks the format to learn what each argument is.

use std::ffi::c_long;

use fish_printf::{Arg, printf_c_locale};

use super::Trapped;
use crate::types::Integer;

/// Widths and precisions are cut to this.
const LONGEST_FIELD: usize = 1 << 16;

pub trait Arguments {
    /// The next argument, which has this size and alignment.
    fn next(&mut self, bytes: u32) -> Trapped<u64>;

    /// The bytes up to a NUL, but no more than `most`.
    fn string(&mut self, address: u64, most: usize) -> Trapped<Vec<u8>>;
}

/// The text, and the number of arguments used, which is what CUDA's `printf` returns.
pub fn format(format: &[u8], arguments: &mut impl Arguments) -> Trapped<(Vec<u8>, u64)> {
    let mut formatter = Formatter { rest: format, arguments, used: 0, text: Vec::new() };
    while !formatter.rest.is_empty() {
        let plain = formatter.take_while(|byte| byte != b'%');
        formatter.text.extend(plain);
        if !formatter.rest.is_empty() {
            formatter.conversion()?;
        }
    }
    Ok((formatter.text, formatter.used))
}

struct Formatter<'a, A> {
    rest: &'a [u8],
    arguments: &'a mut A,
    used: u64,
    text: Vec<u8>,
}

impl<'a, A: Arguments> Formatter<'a, A> {
    fn conversion(&mut self) -> Trapped<()> {
        let start = self.rest;
        self.accept(b'%');
        let mut flags = String::from_utf8_lossy(self.take_while(|byte| b"-+ #0".contains(&byte))).into_owned();
        let width = self.number()?;
        if width < 0 {
            flags.push('-');
        }
        let width = (width.unsigned_abs() as usize).min(LONGEST_FIELD);
        let precision = if self.accept(b'.') { usize::try_from(self.number()?).ok() } else { None };
        let bits = match self.take_while(|byte| b"hlLzjt".contains(&byte)) {
            b"" => 32,
            b"hh" => 8,
            b"h" => 16,
            // Kernels are compiled with the host's `long`.
            b"l" => c_long::BITS,
            _ => 64,
        };
        let conversion = self.rest.split_off_first().copied().unwrap_or(0);
        let body = match conversion {
            b'%' => {
                self.text.push(b'%');
                return Ok(());
            }
            b'c' => vec![self.argument(4)? as u8],
            b's' => match self.argument(8)? {
                0 => b"(null)".to_vec(),
                address => self.arguments.string(address, precision.unwrap_or(usize::MAX))?,
            },
            b'p' => match self.argument(8)? {
                0 => b"(nil)".to_vec(),
                address => format!("{address:#x}").into_bytes(),
            },
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' => {
                let int = Integer { bits, signed: b"di".contains(&conversion) };
                let value = int.extend(self.argument(bits.max(32) / 8)?);
                let value = if int.signed { Arg::SInt(value as i64, 64) } else { Arg::UInt(value) };
                numeric(&flags, width, precision, conversion, value)
            }
            b'e' | b'E' | b'f' | b'F' | b'g' | b'G' | b'a' | b'A' => {
                numeric(&flags, width, precision, conversion, Arg::Float(f64::from_bits(self.argument(8)?)))
            }
            _ => start[..start.len() - self.rest.len()].to_vec(),
        };
        let padding = vec![b' '; width.saturating_sub(body.len())];
        self.text.extend(if flags.contains('-') { [body, padding] } else { [padding, body] }.concat());
        Ok(())
    }

    fn argument(&mut self, bytes: u32) -> Trapped<u64> {
        self.used += 1;
        self.arguments.next(bytes)
    }

    /// A width or precision.
    fn number(&mut self) -> Trapped<i32> {
        if self.accept(b'*') {
            return self.argument(4).map(|value| value as i32);
        }
        let digits = self.take_while(|byte| byte.is_ascii_digit()).iter();
        Ok(digits.fold(0, |number: i32, digit| number.saturating_mul(10).saturating_add((digit - b'0').into())))
    }

    fn accept(&mut self, byte: u8) -> bool {
        self.rest.strip_prefix(&[byte]).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'a [u8] {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.iter().take_while(|&&byte| test(byte)).count());
        taken
    }
}

fn numeric(flags: &str, width: usize, precision: Option<usize>, conversion: u8, value: Arg<'_>) -> Vec<u8> {
    let width = if width == 0 { String::new() } else { width.to_string() };
    let precision = precision.map_or(String::new(), |precision| format!(".{}", precision.min(LONGEST_FIELD)));
    let specification = format!("%{flags}{width}{precision}{}", char::from(conversion));
    let mut text = String::new();
    let formatted = printf_c_locale(&mut text, specification.as_str(), &mut [value]);
    if formatted.is_ok() { text } else { specification }.into_bytes()
}

//! The types that elements have in memory.

use half::{bf16, f16};

use crate::Number;

/// How a real number, or each half of a complex one, is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    F16,
    Bf16,
    F32,
    F64,
    I8,
    U16,
    I32,
    U32,
    /// Exact up to 2^53, which is more than any index.
    I64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DataType {
    pub format: Format,
    pub is_complex: bool,
}

impl Format {
    pub const fn real(self) -> DataType {
        DataType { format: self, is_complex: false }
    }

    pub const fn complex(self) -> DataType {
        DataType { format: self, is_complex: true }
    }
}

impl DataType {
    /// In bytes. It is the alignment too, as with CUDA's vector types.
    pub fn size(self) -> usize {
        let part = match self.format {
            Format::I8 => 1,
            Format::F16 | Format::Bf16 | Format::U16 => 2,
            Format::F32 | Format::I32 | Format::U32 => 4,
            Format::F64 | Format::I64 => 8,
        };
        part << usize::from(self.is_complex)
    }

    /// A type of the same size whose every bit pattern survives being widened and stored, as a NaN's may not.
    pub fn verbatim(self) -> Self {
        match self.size() {
            1 => Format::I8.real(),
            2 => Format::U16.real(),
            4 => Format::I32.real(),
            8 => Format::F64.real(),
            _ => Format::F64.complex(),
        }
    }

    pub fn decode(self, bytes: &[u8], numbers: &mut [Number]) {
        match self.format {
            Format::F16 => self.decode_with(bytes, numbers, |part| f16::from_ne_bytes(part).into()),
            Format::Bf16 => self.decode_with(bytes, numbers, |part| bf16::from_ne_bytes(part).into()),
            Format::F32 => self.decode_with(bytes, numbers, |part| f32::from_ne_bytes(part).into()),
            Format::F64 => self.decode_with(bytes, numbers, f64::from_ne_bytes),
            Format::I8 => self.decode_with(bytes, numbers, |part| i8::from_ne_bytes(part).into()),
            Format::U16 => self.decode_with(bytes, numbers, |part| u16::from_ne_bytes(part).into()),
            Format::I32 => self.decode_with(bytes, numbers, |part| i32::from_ne_bytes(part).into()),
            Format::U32 => self.decode_with(bytes, numbers, |part| u32::from_ne_bytes(part).into()),
            Format::I64 => self.decode_with(bytes, numbers, |part| i64::from_ne_bytes(part) as f64),
        }
    }

    /// Rounds to the nearest. A real type drops the imaginary part.
    pub fn encode(self, numbers: &[Number], bytes: &mut [u8]) {
        match self.format {
            Format::F16 => self.encode_with(numbers, bytes, |part| f16::from_f64(part).to_ne_bytes()),
            Format::Bf16 => self.encode_with(numbers, bytes, |part| bf16::from_f64(part).to_ne_bytes()),
            Format::F32 => self.encode_with(numbers, bytes, |part| (part as f32).to_ne_bytes()),
            Format::F64 => self.encode_with(numbers, bytes, f64::to_ne_bytes),
            Format::I8 => self.encode_with(numbers, bytes, |part| (part as i8).to_ne_bytes()),
            Format::U16 => self.encode_with(numbers, bytes, |part| (part as u16).to_ne_bytes()),
            Format::I32 => self.encode_with(numbers, bytes, |part| (part as i64 as i32).to_ne_bytes()),
            Format::U32 => self.encode_with(numbers, bytes, |part| (part as u32).to_ne_bytes()),
            Format::I64 => self.encode_with(numbers, bytes, |part| (part as i64).to_ne_bytes()),
        }
    }

    fn decode_with<const N: usize>(self, bytes: &[u8], numbers: &mut [Number], widen: impl Fn([u8; N]) -> f64) {
        let mut parts = bytes.as_chunks().0.iter().map(|part| widen(*part));
        let mut next = || parts.next().expect("there are bytes for every number");
        numbers.fill_with(|| Number { re: next(), im: if self.is_complex { next() } else { 0.0 } });
    }

    fn encode_with<const N: usize>(self, numbers: &[Number], bytes: &mut [u8], round: impl Fn(f64) -> [u8; N]) {
        let mut parts = bytes.as_chunks_mut().0.iter_mut();
        let mut put = |part| *parts.next().expect("there are bytes for every number") = round(part);
        for number in numbers {
            put(number.re);
            if self.is_complex {
                put(number.im);
            }
        }
    }
}

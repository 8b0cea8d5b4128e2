//! How much of its input and its output a plan touches.

use jcuda_math::prelude::{Count, Extent, elements};

use crate::constants::*;

/// Where the signals of one side lie, in the advanced layout.
pub struct Embedding {
    pub sizes: Vec<i64>,
    pub stride: i64,
    pub distance: i64,
}

/// The input or the output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Side {
    /// The elements from the first to the last.
    span: i64,
    element_size: u8,
    pub has_gaps: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    input: Side,
    output: Side,
}

pub fn widened<N: Count>(numbers: &[N]) -> Vec<i64> {
    numbers.iter().map(|number| number.signed()).collect()
}

impl Side {
    fn new(lengths: &[i64], batch: i64, embedding: Option<&Embedding>, element_size: u8) -> Self {
        let count = lengths.iter().fold(batch, |count, length| count.saturating_mul(*length));
        let span = embedding.map_or(count, |Embedding { sizes, stride, distance }| {
            let along =
                |index: i64, (size, length): (&i64, &i64)| index.saturating_mul(*size).saturating_add(length - 1);
            let last = sizes.iter().zip(lengths).fold(0, along).saturating_mul(*stride);
            last.saturating_add((batch - 1).saturating_mul(*distance)).saturating_add(1)
        });
        Self { span, element_size, has_gaps: span != count }
    }

    pub fn extent(self) -> Extent {
        elements(self.span).of_size(self.element_size)
    }

    pub fn bytes(self) -> usize {
        self.extent().bytes(0)
    }
}

impl Layout {
    /// `sizes` has the slowest axis first. There is no layout for what cuFFT should have refused.
    pub fn new(kind: i32, sizes: &[i64], batch: i64, embeddings: Option<[Embedding; 2]>) -> Option<Self> {
        let [input_size, output_size] = match kind {
            CUFFT_C2C => [8, 8],
            CUFFT_R2C => [4, 8],
            CUFFT_C2R => [8, 4],
            CUFFT_Z2Z => [16, 16],
            CUFFT_D2Z => [8, 16],
            CUFFT_Z2D => [16, 8],
            _ => return None,
        };
        if sizes.iter().chain([&batch]).any(|size| *size < 1) {
            return None;
        }
        // The spectrum of a real signal is symmetric, and only half of its fastest axis is stored.
        let mut half = sizes.to_vec();
        *half.last_mut()? = sizes.last()? / 2 + 1;
        let side = |index: usize, size: u8, other_size: u8| {
            let lengths = if size > other_size { &half } else { sizes };
            Side::new(lengths, batch, embeddings.as_ref().map(|both| &both[index]), size)
        };
        Some(Self { input: side(0, input_size, output_size), output: side(1, output_size, input_size) })
    }

    pub fn basic(kind: i32, sizes: &[i32], batch: i32) -> Option<Self> {
        Self::new(kind, &widened(sizes), batch.into(), None)
    }

    /// The input and the output. In place, one array has to hold the larger of them.
    pub fn sides(&self, is_in_place: bool) -> [Side; 2] {
        let larger = std::cmp::max_by_key(self.input, self.output, |side| side.bytes());
        if is_in_place { [larger; 2] } else { [self.input, self.output] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes(layout: Option<Layout>, is_in_place: bool) -> [usize; 2] {
        layout.unwrap().sides(is_in_place).map(Side::bytes)
    }

    #[test]
    fn a_real_signal_in_place_is_padded_to_its_half_spectrum() {
        let layout = Layout::new(CUFFT_D2Z, &[3, 8], 2, None);
        assert_eq!(bytes(layout, false), [2 * 3 * 8 * 8, 2 * 3 * 5 * 16]);
        assert_eq!(bytes(layout, true), [2 * 3 * 5 * 16; 2]);
    }

    #[test]
    fn an_embedding_ends_with_its_last_element() {
        let padded = Embedding { sizes: vec![99, 10], stride: 2, distance: 100 };
        let interleaved = Embedding { sizes: vec![3, 4], stride: 2, distance: 1 };
        let layout = Layout::new(CUFFT_C2C, &[3, 4], 2, Some([padded, interleaved]));
        assert_eq!(bytes(layout, false), [(100 + 23 * 2 + 1) * 8, 24 * 8]);
        assert_eq!(layout.unwrap().sides(false).map(|side| side.has_gaps), [true, false]);
    }
}

//! Which bytes have been written.

use std::ops::Range;

const BITS: usize = u64::BITS as usize;

/// One bit for each byte.
pub struct Written(Vec<u64>);

impl Written {
    pub fn new(bytes: usize) -> Self {
        Self(vec![0; bytes.div_ceil(BITS)])
    }

    #[inline]
    pub fn set(&mut self, bytes: Range<usize>, is_written: bool) {
        for (index, mask) in words(bytes) {
            self.0[index] = if is_written { self.0[index] | mask } else { self.0[index] & !mask };
        }
    }

    #[inline]
    pub fn any(&self, bytes: Range<usize>) -> bool {
        words(bytes).any(|(index, mask)| self.0[index] & mask != 0)
    }

    /// The runs of these bytes that have not been written.
    pub fn gaps(&self, bytes: Range<usize>) -> Vec<Range<usize>> {
        let mut gaps: Vec<Range<usize>> = Vec::new();
        for (index, mask) in words(bytes) {
            let mut missing = mask & !self.0[index];
            while missing != 0 {
                let first = missing.trailing_zeros();
                let end = first + (missing >> first).trailing_ones();
                missing &= u64::MAX.unbounded_shl(end);
                let run = index * BITS + first as usize..index * BITS + end as usize;
                match gaps.last_mut() {
                    Some(last) if last.end == run.start => last.end = run.end,
                    _ => gaps.push(run),
                }
            }
        }
        gaps
    }
}

/// The index of each word that has bits for these bytes, and those bits.
#[inline]
fn words(bytes: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    (bytes.start / BITS..bytes.end.div_ceil(BITS)).map(move |index| {
        let from = |byte: usize| u64::MAX.unbounded_shl(byte.saturating_sub(index * BITS).min(BITS) as u32);
        (index, from(bytes.start) & !from(bytes.end))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_run_across_words() {
        let mut written = Written::new(300);
        written.set(3..200, true);
        written.set(60..130, false);
        assert_eq!(written.gaps(1..299), [1..3, 60..130, 200..299]);
        assert_eq!([written.any(60..130), written.any(60..131), written.any(59..60)], [false, true, true]);
    }
}

//! Where a transfer is cut.
//!
//! Each piece costs a call, so large ones are best. But nothing overlaps the start of the first piece or the end of the
//! last, so the pieces double in size from the start, and halve towards the end.

use std::ops::Range;

use super::slabs::SLAB;

/// A transfer up to this size is one piece, so an asynchronous upload never waits for its stream.
const SMALLEST: usize = 1 << 20;
/// Cuts at multiples of this keep the alignment of both ends.
const GRAIN: usize = 64 << 10;

pub fn pieces(bytes: usize) -> impl Iterator<Item = Range<usize>> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let (start, left) = (done, bytes - done);
        done += start.min(left / 2).next_multiple_of(GRAIN).clamp(SMALLEST, SLAB).min(left);
        (left > 0).then_some(start..done)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_grow_to_a_slab_and_shrink_again() {
        let mebibytes: Vec<_> = pieces(40 << 20).map(|piece| piece.len() >> 20).collect();
        assert_eq!(mebibytes, [1, 1, 2, 4, 8, 8, 8, 4, 2, 1, 1]);
    }

    #[test]
    fn pieces_cover_any_size_once_and_fit_a_slab() {
        for bytes in [0, 1, SMALLEST, SMALLEST + 1, 3 * SLAB - 1, 123_456_789] {
            let end = pieces(bytes).fold(0, |end, piece| {
                assert!(piece.start == end && (1..=SLAB).contains(&piece.len()), "{piece:?} of {bytes}");
                piece.end
            });
            assert_eq!(end, bytes);
        }
    }
}

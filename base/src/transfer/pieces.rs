//! Cuts a transfer into the pieces that go through one slab each.
//!
//! Nothing overlaps the filling of an upload's first piece or the emptying of a download's last, so those are small.
//! But the bus idles for about 2 µs between two pieces, so the others are large.

use std::ops::Range;

use super::{Region, Way};

/// An upload up to this size is one piece, so an asynchronous one need not wait for its stream.
const ONE_PIECE: usize = 1 << 20;
/// An upload's first piece, and a download's last.
const SMALLEST: usize = 512 << 10;
/// Where a row is too long for a piece, it is cut at a multiple of this, which splits no element of a CUDA array.
const GRAIN: usize = 64 << 10;

/// The numbers of each piece's bytes, none of them more than `capacity`. The last bytes come first.
#[derive(Clone)]
pub struct Pieces {
    way: Way,
    region: Region,
    largest: usize,
    left: usize,
}

impl Pieces {
    pub fn new(way: Way, region: Region, capacity: usize) -> Self {
        let bytes = region.bytes();
        let largest = match way {
            Way::Up => (bytes / 8).max(2 << 20),
            Way::Down if bytes <= 4 << 20 => 1 << 20,
            Way::Down => (bytes / 32).max(2 << 20),
        };
        Self { way, region, largest: largest.min(capacity), left: bytes }
    }
}

impl Iterator for Pieces {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let (end, bytes, [width, height, _]) = (self.left, self.region.bytes(), self.region.extent);
        let size = match self.way {
            _ if end == 0 => return None,
            Way::Up if bytes <= ONE_PIECE => bytes,
            Way::Up => bytes - end + SMALLEST,
            Way::Down => (end / 2).max(SMALLEST),
        };
        let size = size.min(self.largest);
        // Whole slices and whole rows take the fewest calls, and 256 rows keep a piece aligned.
        let unit = [width * height, width.saturating_mul(256), width]
            .into_iter()
            .find(|unit| *unit <= size / 2)
            .unwrap_or(GRAIN);
        self.left = end.saturating_sub(size).next_multiple_of(unit);
        Some(self.left..end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_fit_their_slabs_and_cover_each_byte_once() {
        let extents =
            [[1, 1, 1], [1 << 20, 1, 1], [(1 << 30) + 5, 1, 1], [7680, 1080, 1], [9_000_001, 3, 2], [5, 7, 999_983]];
        for (extent, way) in extents.into_iter().flat_map(|extent| [(extent, Way::Up), (extent, Way::Down)]) {
            for capacity in [1 << 20, 8 << 20] {
                let region = Region::packed(extent);
                let start = Pieces::new(way, region, capacity).fold(region.bytes(), |end, piece| {
                    assert!(piece.end == end && (1..=capacity).contains(&piece.len()), "{piece:?} of {extent:?}");
                    piece.start
                });
                assert_eq!(start, 0);
            }
        }
    }

    #[test]
    fn an_image_is_cut_between_rows() {
        let mut pieces = Pieces::new(Way::Up, Region::packed([7680, 1080, 1]), 8 << 20);
        assert!(pieces.clone().count() > 2 && pieces.all(|piece| piece.start % 7680 == 0));
    }
}

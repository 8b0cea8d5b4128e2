/// The bytes that a copy touches, counted from its pointer: `depth` slices of `height` rows of `width` bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    /// Where the first byte lies: bytes into a row, rows into a slice, and slices.
    pub origin: [usize; 3],
    /// `width`, `height` and `depth`.
    pub extent: [usize; 3],
    /// The bytes from one row to the next.
    pub pitch: usize,
    /// The rows from one slice to the next.
    pub slice_height: usize,
}

/// `height` rows of `width` bytes, `pitch` bytes apart.
pub fn rows(pitch: usize, width: usize, height: usize) -> Region {
    Region { origin: [0; 3], extent: [width, height, 1], pitch, slice_height: height }
}

impl From<usize> for Region {
    fn from(bytes: usize) -> Self {
        rows(bytes, bytes, 1)
    }
}

impl Region {
    /// Strides that are too short to hold the extent count as packed: CUDA either does the same or refuses them.
    fn offset(&self, row: usize, slice: usize) -> Option<usize> {
        let [x, y, z] = self.origin;
        let rows_before = z.checked_add(slice)?.checked_mul(self.slice_height.max(self.extent[1]))?;
        let row = rows_before.checked_add(y)?.checked_add(row)?;
        row.checked_mul(self.pitch.max(self.extent[0]))?.checked_add(x)
    }

    /// One past the last byte; `usize::MAX` if that overflows.
    pub fn end(&self) -> usize {
        match self.extent {
            [0, _, _] | [_, 0, _] | [_, _, 0] => 0,
            [width, height, depth] => self.offset(height - 1, depth - 1).unwrap_or(usize::MAX).saturating_add(width),
        }
    }

    /// The offset and the length of each run of bytes, given that `end` does not overflow.
    pub fn runs(&self) -> impl Iterator<Item = (usize, usize)> {
        let [mut width, mut height, depth] = if self.end() == 0 { [0; 3] } else { self.extent };
        if self.pitch <= width {
            (width, height) = (width * height, 1);
        }
        (0..depth).flat_map(move |slice| (0..height).filter_map(move |row| Some((self.offset(row, slice)?, width))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_row_needs_no_padding() {
        assert_eq!(rows(10, 4, 3).end(), 24);
        assert_eq!(rows(10, 4, 3).runs().collect::<Vec<_>>(), [(0, 4), (10, 4), (20, 4)]);
    }

    #[test]
    fn packed_rows_are_one_run_per_slice() {
        let region = Region { origin: [0, 1, 1], extent: [4, 2, 2], pitch: 4, slice_height: 3 };
        assert_eq!(region.runs().collect::<Vec<_>>(), [(16, 8), (28, 8)]);
        assert_eq!(region.end(), 36);
    }

    #[test]
    fn an_empty_region_touches_nothing_wherever_it_lies() {
        let region = Region { origin: [usize::MAX; 3], extent: [0, usize::MAX, usize::MAX], ..Region::default() };
        assert_eq!((region.end(), region.runs().count()), (0, 0));
    }

    #[test]
    fn overflow_never_wraps_to_a_small_size() {
        assert_eq!(rows(1 << 63, 1, 3).end(), usize::MAX);
        assert_eq!(Region { origin: [usize::MAX, 0, 0], ..Region::from(2) }.end(), usize::MAX);
    }
}

//! The shape of one end of a copy: a run of bytes, rows, or slices of rows.

use std::ops::Range;

/// The bytes that a copy touches, counted from its pointer: `depth` slices of `height` rows of `width` bytes.
///
/// They are *numbered* as if they were packed: row after row and slice after slice, without the gaps.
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
#[inline]
pub fn rows(pitch: usize, width: usize, height: usize) -> Region {
    Region { origin: [0; 3], extent: [width, height, 1], pitch, slice_height: height }
}

impl From<usize> for Region {
    #[inline]
    fn from(bytes: usize) -> Self {
        rows(bytes, bytes, 1)
    }
}

/// A box within a region's extent, whose bytes have consecutive numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Part {
    /// The number of its first byte.
    pub first: usize,
    pub position: [usize; 3],
    pub extent: [usize; 3],
}

impl Region {
    /// A box without gaps.
    pub fn packed(extent: [usize; 3]) -> Self {
        Self { origin: [0; 3], extent, pitch: extent[0], slice_height: extent[1] }
    }

    /// For the functions that take a stride of 0 to mean "packed".
    pub fn with_default_strides(self) -> Self {
        let or = |stride: usize, default: usize| if stride == 0 { default } else { stride };
        Self { pitch: or(self.pitch, self.extent[0]), slice_height: or(self.slice_height, self.extent[1]), ..self }
    }

    /// Where a byte of the box lies; `usize::MAX` if that overflows.
    ///
    /// Strides that are too short to hold the extent count as packed: CUDA either does the same or refuses them.
    #[inline]
    pub(super) fn offset(&self, position: [usize; 3]) -> usize {
        let [x, y, z] = [0, 1, 2].map(|axis| self.origin[axis].saturating_add(position[axis]));
        let row = z.saturating_mul(self.slice_height.max(self.extent[1])).saturating_add(y);
        row.saturating_mul(self.row_step()).saturating_add(x)
    }

    #[inline]
    fn row_step(&self) -> usize {
        self.pitch.max(self.extent[0])
    }

    /// One past the last byte; `usize::MAX` if that overflows.
    #[inline]
    pub fn end(&self) -> usize {
        match self.extent {
            [0, _, _] | [_, 0, _] | [_, _, 0] => 0,
            [width, height, depth] => self.offset([width, height - 1, depth - 1]),
        }
    }

    /// How many bytes it has, which is never more than `end`.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.extent.into_iter().fold(1, usize::saturating_mul)
    }

    pub(super) fn has_gaps(&self) -> bool {
        self.end().saturating_sub(self.offset([0; 3])) > self.bytes()
    }

    /// Whether every one of CUDA's functions would accept the strides.
    pub(super) fn is_well_formed(&self) -> bool {
        let [x, y, z] = [0, 1, 2].map(|axis| self.origin[axis].saturating_add(self.extent[axis]));
        let rows_fit = x <= self.pitch && (self.pitch <= i32::MAX as usize || (y, z) == (1, 1));
        rows_fit && (y <= self.slice_height || z == 1) && (1..=isize::MAX as usize).contains(&self.end())
    }

    /// The offset and the length of each run of bytes, given that `end` does not overflow.
    pub fn runs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let [merged] = Self::merge_rows([*self]);
        merged.rows()
    }

    pub(super) fn rows(self) -> impl Iterator<Item = (usize, usize)> {
        let [width, height, depth] = if self.end() == 0 { [0; 3] } else { self.extent };
        (0..depth).flat_map(move |z| (0..height).map(move |y| (self.offset([0, y, z]), width)))
    }

    /// The same bytes of regions that have one extent, in rows as long as the gaps of all of them allow.
    #[inline]
    pub(super) fn merge_rows<const N: usize>(regions: [Self; N]) -> [Self; N] {
        let [width, height, depth] = regions[0].extent;
        let starting_as = |region: Self, merged: Self| Self { origin: [region.offset([0; 3]), 0, 0], ..merged };
        if !regions.iter().any(Self::has_gaps) {
            regions.map(|it| starting_as(it, it.bytes().into()))
        } else if regions.iter().all(|it| it.row_step() == width) {
            regions.map(|it| starting_as(it, rows(width.saturating_mul(it.slice_height), width * height, depth)))
        } else {
            regions
        }
    }

    pub(super) fn narrowed_to(&self, Part { position, extent, .. }: Part) -> Self {
        let origin = [0, 1, 2].map(|axis| self.origin[axis].saturating_add(position[axis]));
        Self { origin, extent, pitch: self.row_step(), slice_height: self.slice_height.max(self.extent[1]) }
    }

    /// The bytes with these numbers, as at most five boxes. The last comes first.
    pub(super) fn parts(&self, mut numbers: Range<usize>) -> impl Iterator<Item = Part> {
        let [width, height, _] = self.extent;
        std::iter::from_fn(move || {
            let (left, end) = (Some(numbers.len()).filter(|left| *left > 0)?, numbers.end);
            let extent = match (end % width, end / width % height) {
                (0, 0) if left / width >= height => [width, height, left / width / height],
                (0, 0) if left >= width => [width, left / width, 1],
                (0, rows) if left >= width => [width, rows.min(left / width), 1],
                (0, _) => [left, 1, 1],
                (bytes, _) => [bytes.min(left), 1, 1],
            };
            let first = end - extent.iter().product::<usize>();
            numbers.end = first;
            Some(Part { first, position: [first % width, first / width % height, first / width / height], extent })
        })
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
    fn rows_without_gaps_between_them_are_one_run() {
        let slices = Region { origin: [0, 1, 1], extent: [4, 2, 2], pitch: 4, slice_height: 3 };
        assert_eq!(slices.runs().collect::<Vec<_>>(), [(16, 8), (28, 8)]);
        assert_eq!(rows(4, 4, 1000).runs().collect::<Vec<_>>(), [(0, 4000)]);
    }

    #[test]
    fn gaps_lie_between_rows_or_slices_but_not_before_the_first() {
        let slices = Region { origin: [0, 1, 1], extent: [4, 2, 2], pitch: 4, slice_height: 3 };
        assert_eq!((slices.end(), slices.has_gaps()), (36, true));
        assert!(rows(5, 4, 2).has_gaps());
        assert!(!Region { extent: [4, 2, 1], ..slices }.has_gaps());
    }

    #[test]
    fn an_empty_region_touches_nothing_wherever_it_lies() {
        let region = Region { origin: [usize::MAX; 3], extent: [0, usize::MAX, usize::MAX], ..Region::default() };
        assert_eq!((region.end(), region.bytes(), region.runs().count()), (0, 0, 0));
    }

    #[test]
    fn overflow_never_wraps_to_a_small_size() {
        assert_eq!(rows(1 << 63, 1, 3).end(), usize::MAX);
        assert_eq!(Region { origin: [usize::MAX, 0, 0], ..Region::from(2) }.end(), usize::MAX);
    }

    #[test]
    fn strides_that_cuda_may_refuse_are_not_well_formed() {
        let good = Region { origin: [1, 1, 0], extent: [4, 2, 2], pitch: 5, slice_height: 3 };
        assert!(good.is_well_formed() && Region::from(1 << 40).is_well_formed());
        for bad in [Region { pitch: 4, ..good }, Region { slice_height: 2, ..good }, rows(1 << 31, 4, 2), 0.into()] {
            assert!(!bad.is_well_formed(), "{bad:?}");
        }
    }

    #[test]
    fn the_parts_of_every_range_hold_exactly_its_bytes() {
        for extent in [[1, 1, 7], [3, 4, 4], [5, 1, 3], [1, 6, 2], [9, 1, 1]] {
            let region = Region::packed(extent);
            for (start, end) in (0..=region.bytes()).flat_map(|end| (0..=end).map(move |start| (start, end))) {
                let parts: Vec<_> = region.parts(start..end).collect();
                let runs = parts.iter().rev().flat_map(|part| {
                    assert!((0..3).all(|axis| part.position[axis] + part.extent[axis] <= extent[axis]));
                    assert_eq!(region.offset(part.position), part.first);
                    region.narrowed_to(*part).runs()
                });
                assert!(runs.flat_map(|(offset, bytes)| offset..offset + bytes).eq(start..end));
                assert!(parts.len() <= 5);
            }
        }
    }
}

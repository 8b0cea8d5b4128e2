//! The 32 lanes of a warp.

pub const WARP_SIZE: usize = 32;

/// One register, in every lane.
pub type Row = [u64; WARP_SIZE];

/// A set of lanes, one bit each.
pub type Mask = u32;

/// The lanes of a mask, lowest first.
#[inline]
pub fn each(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let lane = first(mask);
            mask &= mask - 1;
            lane
        })
    })
}

/// The lowest lane of a mask that is not empty.
#[inline]
pub fn first(mask: Mask) -> usize {
    mask.trailing_zeros() as usize % WARP_SIZE
}

/// The lanes in which a predicate holds.
#[inline]
pub fn where_true(predicate: &Row) -> Mask {
    predicate.iter().enumerate().fold(0, |mask, (lane, value)| mask | (*value as Mask & 1) << lane)
}

/// Those of `lanes` that pass a test.
#[inline]
pub fn select(lanes: Mask, test: impl Fn(usize) -> bool) -> Mask {
    each(lanes).fold(0, |mask, lane| mask | Mask::from(test(lane)) << lane)
}

/// Sets `lanes` of a row. A whole warp takes a loop that the compiler can vectorise.
#[inline(always)]
pub fn fill(row: &mut Row, lanes: Mask, value: impl Fn(usize) -> u64) {
    if lanes == Mask::MAX {
        row.iter_mut().enumerate().for_each(|(lane, slot)| *slot = value(lane));
    } else {
        each(lanes).for_each(|lane| row[lane] = value(lane));
    }
}

/// The first `count` lanes.
pub fn lowest(count: usize) -> Mask {
    !Mask::MAX.unbounded_shl(count as u32)
}

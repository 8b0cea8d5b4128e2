//! Moving bytes on one thread.

use std::ops::Range;

use super::Region;

/// How the destination is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stores {
    Cached,
    /// Past the caches, which saves reading each line before it is overwritten.
    Streaming,
}

/// A region at an address. Only the bytes that are copied need exist, so `base` may lie outside any allocation.
#[derive(Clone, Copy)]
pub struct Rows {
    pub base: *mut u8,
    pub region: Region,
}

/// Copies the bytes with these numbers between regions of one extent. Call [`finish`] before others read them.
///
/// # Safety
/// Those bytes exist at both ends, and do not overlap.
pub unsafe fn copy(from: &Rows, to: &Rows, numbers: Range<usize>, stores: Stores) {
    for part in from.region.parts(numbers) {
        let [source, target] = Region::merge_rows([from.region.narrowed_to(part), to.region.narrowed_to(part)]);
        let [width, height, depth] = source.extent;
        for slice in (0..depth).map(|z| [0, 0, z]) {
            let (from, to) = (from.base.wrapping_add(source.offset(slice)), to.base.wrapping_add(target.offset(slice)));
            let rows = (0..height).map(|y| (from.wrapping_add(y * source.pitch), to.wrapping_add(y * target.pitch)));
            // SAFETY: the caller's promise.
            unsafe { copy_rows(rows, width, stores) };
        }
    }
}

/// # Safety
/// Each pair is fit for `ptr::copy_nonoverlapping`.
#[inline]
unsafe fn copy_rows(rows: impl Iterator<Item = (*mut u8, *mut u8)>, width: usize, stores: Stores) {
    // SAFETY: the caller's promise.
    unsafe {
        // Where the compiler knows the width, a row of one number takes two instructions and no call.
        match width {
            4 => rows.for_each(|(from, to)| to.copy_from_nonoverlapping(from, 4)),
            8 => rows.for_each(|(from, to)| to.copy_from_nonoverlapping(from, 8)),
            16 => rows.for_each(|(from, to)| to.copy_from_nonoverlapping(from, 16)),
            #[cfg(target_arch = "x86_64")]
            SHORTEST_STREAM.. if stores == Stores::Streaming && is_x86_feature_detected!("avx") => {
                rows.for_each(|(from, to)| stream(from, to, width))
            }
            _ => rows.for_each(|(from, to)| to.copy_from_nonoverlapping(from, width)),
        }
    }
    let _ = stores;
}

/// Puts this thread's streaming stores in order with its later ones.
pub fn finish() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction.
    unsafe {
        std::arch::x86_64::_mm_sfence()
    };
}

/// A shorter row is mostly the partial lines at its ends.
#[cfg(target_arch = "x86_64")]
const SHORTEST_STREAM: usize = 1 << 10;

/// # Safety
/// As for `ptr::copy_nonoverlapping`, and the processor has AVX.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx")]
unsafe fn stream(from: *const u8, to: *mut u8, bytes: usize) {
    use std::arch::x86_64::{__m256i, _mm256_loadu_si256, _mm256_stream_si256};
    const LINE: usize = 64;
    const PAGE: usize = 4096;
    /// The prefetcher stops at the end of a page, so several are read side by side.
    const PAGES: usize = 4;

    let head = to.align_offset(LINE).min(bytes);
    let end_of_whole = |unit: usize| head + (bytes - head) / unit * unit;
    let (blocks_end, lines_end) = (end_of_whole(PAGES * PAGE), end_of_whole(LINE));
    // SAFETY: all offsets are below `bytes`, and the streaming stores start at a whole line.
    unsafe {
        let copy_line = |at: usize| {
            let (source, target) = (from.add(at).cast::<__m256i>(), to.add(at).cast::<__m256i>());
            let halves = [_mm256_loadu_si256(source), _mm256_loadu_si256(source.add(1))];
            _mm256_stream_si256(target, halves[0]);
            _mm256_stream_si256(target.add(1), halves[1]);
        };
        to.copy_from_nonoverlapping(from, head);
        for block in (head..blocks_end).step_by(PAGES * PAGE) {
            for line in (block..block + PAGE).step_by(LINE) {
                (0..PAGES).for_each(|page| copy_line(line + page * PAGE));
            }
        }
        (blocks_end..lines_end).step_by(LINE).for_each(copy_line);
        to.add(lines_end).copy_from_nonoverlapping(from.add(lines_end), bytes - lines_end);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_of_store_write_exactly_the_numbered_bytes_at_any_width_and_alignment() {
        for width in [1, 4, 8, 16, 100, 1024, 1100, 16_384, 16_447, 49_153] {
            for (gap, stores) in [(0, Stores::Streaming), (3, Stores::Streaming), (64, Stores::Cached)] {
                let extent = [width, 3, 2];
                let near = Region { origin: [0, 1, 0], extent, pitch: width, slice_height: 4 };
                let far = Region { origin: [gap, 0, 1], extent, pitch: width + gap, slice_height: 3 };
                let mut source: Vec<u8> = (0..near.end()).map(|index| (index % 251) as u8 + 1).collect();
                let (mut target, mut expected) = (vec![0; far.end() + 1], vec![0; far.end() + 1]);
                let numbers = width / 2..5 * width + 1;

                let offsets = |region: &Region| region.runs().flat_map(|(at, n)| at..at + n).collect::<Vec<_>>();
                let (from, to) = (offsets(&near), offsets(&far));
                numbers.clone().for_each(|number| expected[to[number]] = source[from[number]]);
                let from = Rows { base: source.as_mut_ptr(), region: near };
                // SAFETY: each region lies within its vector.
                unsafe { copy(&from, &Rows { base: target.as_mut_ptr(), region: far }, numbers, stores) };
                finish();
                assert!(target == expected, "width {width}, gap {gap}");
            }
        }
    }
}

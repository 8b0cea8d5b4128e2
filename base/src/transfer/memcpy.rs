//! Moving bytes on one thread.

/// How the destination is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stores {
    Cached,
    /// Past the caches, which saves reading each line before it is overwritten.
    Streaming,
}

/// # Safety
/// As for `ptr::copy_nonoverlapping`.
pub unsafe fn copy(from: *const u8, to: *mut u8, bytes: usize, stores: Stores) {
    #[cfg(target_arch = "x86_64")]
    if stores == Stores::Streaming && is_x86_feature_detected!("avx") {
        // SAFETY: the caller's promise, and the processor has the feature.
        return unsafe { stream(from, to, bytes) };
    }
    let _ = stores;
    // SAFETY: the caller's promise.
    unsafe { to.copy_from_nonoverlapping(from, bytes) };
}

/// # Safety
/// As for `copy`.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx")]
unsafe fn stream(from: *const u8, to: *mut u8, bytes: usize) {
    use std::arch::x86_64::{__m256i, _mm_sfence, _mm256_loadu_si256, _mm256_stream_si256};
    const LINE: usize = 64;
    const PAGE: usize = 4096;
    /// The prefetcher stops at the end of a page, so several are read side by side.
    const PAGES: usize = 4;

    let head = to.align_offset(LINE).min(bytes);
    let end = head + (bytes - head) / (PAGES * PAGE) * (PAGES * PAGE);
    // SAFETY: all offsets are below `bytes`, and the streaming stores start at a whole line.
    unsafe {
        to.copy_from_nonoverlapping(from, head);
        for block in (head..end).step_by(PAGES * PAGE) {
            for line in (block..block + PAGE).step_by(LINE) {
                for at in (0..PAGES).map(|page| line + page * PAGE) {
                    let (source, target) = (from.add(at).cast::<__m256i>(), to.add(at).cast::<__m256i>());
                    let halves = [_mm256_loadu_si256(source), _mm256_loadu_si256(source.add(1))];
                    _mm256_stream_si256(target, halves[0]);
                    _mm256_stream_si256(target.add(1), halves[1]);
                }
            }
        }
        to.add(end).copy_from_nonoverlapping(from.add(end), bytes - end);
        _mm_sfence();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streaming_writes_exactly_the_range_at_any_alignment() {
        let source: Vec<u8> = (0..50_000_u32).map(|index| (index % 251) as u8 + 1).collect();
        for (offset, bytes) in [(0, 0), (1, 5), (3, 16_384), (64, 16_447), (17, 49_153)] {
            let mut target = vec![0; source.len()];
            // SAFETY: both ranges are within the vectors.
            unsafe { copy(source[7..].as_ptr(), target[offset..].as_mut_ptr(), bytes, Stores::Streaming) };
            assert_eq!(target[offset..offset + bytes], source[7..7 + bytes]);
            assert_eq!(target.iter().filter(|byte| **byte != 0).count(), bytes);
        }
    }
}

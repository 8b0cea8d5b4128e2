//! When a looping strand must let others run.

/// Backward branches and calls in one turn.
const TURN: i32 = 1 << 16;
/// What it costs to read the same values from shared state again.
const REPEAT: i32 = TURN / 4;

/// Yielding splits lanes that would have met again, so it is kept for loops that are very long or that are waiting:
/// those that poll memory and see nothing new.
pub struct Patience {
    left: i32,
    /// Hashes of the latest polls.
    seen: [u64; 4],
}

impl Patience {
    pub fn new() -> Self {
        Self { left: TURN, seen: [0; 4] }
    }

    /// Counts a backward branch or a call, and says whether to yield there.
    pub fn runs_out(&mut self) -> bool {
        self.left -= 1;
        let has_run_out = self.left <= 0;
        if has_run_out {
            self.left = TURN;
        }
        has_run_out
    }

    pub fn give_up(&mut self) {
        self.left = 0;
    }

    pub fn note_poll(&mut self, observed: impl Iterator<Item = u64>) {
        let hash =
            observed.fold(1, |hash: u64, value| (hash.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        if self.seen.contains(&hash) {
            self.left = (self.left - REPEAT).max(0);
        } else {
            self.seen.rotate_right(1);
            self.seen[0] = hash;
        }
    }
}

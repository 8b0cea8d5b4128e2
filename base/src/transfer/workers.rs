//! Threads that share one large memory copy. They know neither Java nor CUDA.
//!
//! The caller cuts the copy into shares and takes them itself like any worker, so it never waits for one to wake up.

use std::cell::UnsafeCell;
use std::hint::spin_loop;
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::{Condvar, Mutex, Once};
use std::time::{Duration, Instant};

use super::memcpy::{self, Stores};
use super::settings;

/// How long a worker stays awake without work. It spans the time that one slab is on the bus.
const PATIENCE: Duration = Duration::from_micros(400);

/// Small shares even out the threads that start late or run slowly.
const SHARE: usize = 16 << 10;
/// But each costs a contended counter, and a fence if it streams, so a large copy has larger ones.
const SHARES_EACH: usize = 20;

#[derive(Clone, Copy)]
struct Job {
    from: *const u8,
    to: *mut u8,
    bytes: usize,
    share: usize,
    stores: Stores,
}

/// Keeps a counter out of the cache lines of the others.
#[repr(align(128))]
struct Counter(AtomicIsize);

struct Workers {
    /// Held by the thread whose job it is.
    turn: Mutex<()>,
    /// Written only under `turn` while no share is unfinished; read only by the holder of a share.
    job: UnsafeCell<Option<Job>>,
    /// Those who come too late take it below zero.
    untaken: Counter,
    unfinished: Counter,
    sleepers: Counter,
    sleep_lock: Mutex<()>,
    wake_up: Condvar,
}

// SAFETY: the rule on `job`.
unsafe impl Sync for Workers {}

static WORKERS: Workers = Workers {
    turn: Mutex::new(()),
    job: UnsafeCell::new(None),
    untaken: Counter(AtomicIsize::new(0)),
    unfinished: Counter(AtomicIsize::new(0)),
    sleepers: Counter(AtomicIsize::new(0)),
    sleep_lock: Mutex::new(()),
    wake_up: Condvar::new(),
};

/// Starts the workers, once. If the system refuses a thread, the others do its part.
pub fn start() {
    static HIRED: Once = Once::new();
    HIRED.call_once(|| {
        for index in 1..settings::get().threads {
            let _ = std::thread::Builder::new()
                .name(format!("jcuda-copy-{index}"))
                .stack_size(256 << 10)
                .spawn(|| WORKERS.serve());
        }
    });
}

/// Copies with the workers' help, or alone while another thread has the workers.
///
/// # Safety
/// As for `ptr::copy_nonoverlapping`.
pub unsafe fn copy(from: *const u8, to: *mut u8, bytes: usize, stores: Stores) {
    let Ok(_turn) = WORKERS.turn.try_lock() else {
        // SAFETY: the caller's promise.
        return unsafe { memcpy::copy(from, to, bytes, stores) };
    };
    let threads = settings::get().threads;
    let share = bytes.div_ceil(SHARES_EACH * threads).max(1).next_multiple_of(SHARE);
    let shares = bytes.div_ceil(share);
    // SAFETY: it is our turn, and the last job was finished.
    unsafe { *WORKERS.job.get() = Some(Job { from, to, bytes, share, stores }) };
    WORKERS.unfinished.0.store(shares as isize, Relaxed);
    WORKERS.untaken.0.store(shares as isize, SeqCst);
    WORKERS.wake(shares.min(threads), threads);
    WORKERS.take_shares();
    let mut spins = 0_u32;
    while WORKERS.unfinished.0.load(Acquire) > 0 {
        spins = spins.saturating_add(1);
        // A worker that takes this long has lost its core, and may need ours.
        if spins < 4096 { spin_loop() } else { std::thread::yield_now() }
    }
}

impl Workers {
    /// Sees to it that `wanted` of all `threads` are awake.
    fn wake(&self, wanted: usize, threads: usize) {
        let missing = (wanted + self.sleepers.0.load(SeqCst) as usize).saturating_sub(threads);
        if missing > 0 {
            drop(self.sleep_lock.lock());
            if wanted == threads {
                self.wake_up.notify_all()
            } else {
                (0..missing).for_each(|_| self.wake_up.notify_one())
            }
        }
    }

    /// Copies shares until none is left, and returns whether there was one.
    ///
    /// The counters pass from core to core, which can take longer than a share. So each is written as seldom as can be.
    fn take_shares(&self) -> bool {
        if self.untaken.0.load(Relaxed) <= 0 {
            return false;
        }
        let mut taken = 0;
        while let left @ 1.. = self.untaken.0.fetch_sub(1, Acquire) {
            // SAFETY: the job stays, and its memory with it, until these shares are finished.
            unsafe {
                let Job { from, to, bytes, share, stores } = (*self.job.get()).expect("a share has a job");
                let start = (bytes.div_ceil(share) - left as usize) * share;
                memcpy::copy(from.add(start), to.add(start), share.min(bytes - start), stores);
            }
            taken += 1;
        }
        if taken > 0 {
            self.unfinished.0.fetch_sub(taken, Release);
        }
        taken > 0
    }

    fn serve(&self) {
        loop {
            let mut last_work = Instant::now();
            while last_work.elapsed() < PATIENCE {
                if self.take_shares() { last_work = Instant::now() } else { spin_loop() }
            }
            let sleep_lock = self.sleep_lock.lock().expect("nobody panics in sleep_lock");
            self.sleepers.0.fetch_add(1, SeqCst);
            // Any wake_up will do: if this job is done by the time we are up, the next one is near.
            if self.untaken.0.load(SeqCst) <= 0 {
                drop(self.wake_up.wait(sleep_lock));
            }
            self.sleepers.0.fetch_sub(1, SeqCst);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_compete_for_the_crew_each_get_their_own_bytes() {
        std::thread::spawn(|| WORKERS.serve());
        std::thread::scope(|scope| {
            for mark in 1..=4_u8 {
                scope.spawn(move || {
                    for bytes in (0..20).map(|round| round * 20_011) {
                        let (source, mut target) = (vec![mark; bytes], vec![0; bytes + 1]);
                        // SAFETY: both vectors have that many bytes.
                        unsafe { copy(source.as_ptr(), target.as_mut_ptr(), bytes, Stores::Cached) };
                        assert!(target[..bytes] == source && target[bytes] == 0);
                    }
                });
            }
        });
    }
}

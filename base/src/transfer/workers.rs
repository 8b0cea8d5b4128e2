//! Threads that share one large memory copy. They know neither Java nor CUDA.
//!
//! The caller cuts the copy into shares and takes them itself like any worker, so it never waits for one to wake up.

use std::cell::UnsafeCell;
use std::hint::spin_loop;
use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicIsize};
use std::sync::{Condvar, Mutex, Once};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::effort::Effort;
use super::memcpy::{self, Rows, Stores};
use super::settings;

/// How long a worker stays awake without work. It spans the time that one slab is on the bus.
const PATIENCE: Duration = Duration::from_micros(400);

/// Small shares even out the threads that start late or run slowly. But each costs a contended counter, so a large copy
/// has larger ones.
const SHARES_EACH: usize = 20;

const NO_PANIC: &str = "nobody panics while holding the lock";

struct Job {
    from: Rows,
    to: Rows,
    /// The numbers of the bytes.
    start: usize,
    end: usize,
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
    must_stop: AtomicBool,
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
    must_stop: AtomicBool::new(false),
};

static THREADS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// Starts the workers, once. If the system refuses a thread, the others do its part.
pub fn start() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        let builder = |index| std::thread::Builder::new().name(format!("jcuda-copy-{index}")).stack_size(256 << 10);
        let threads = (1..settings::get().threads).filter_map(|index| builder(index).spawn(|| WORKERS.serve()).ok());
        THREADS.lock().expect(NO_PANIC).extend(threads);
    });
}

/// Ends the workers for good, and waits for that.
pub fn stop() {
    WORKERS.must_stop.store(true, SeqCst);
    drop(WORKERS.sleep_lock.lock());
    WORKERS.wake_up.notify_all();
    THREADS.lock().expect(NO_PANIC).drain(..).for_each(|thread| _ = thread.join());
}

/// Copies with the workers' help if the effort calls for it, but alone while another thread has the workers.
///
/// # Safety
/// As for [`memcpy::copy`].
pub unsafe fn copy(from: Rows, to: Rows, numbers: Range<usize>, Effort { least_share, stores, .. }: Effort) {
    let Some((least_share, _turn)) = least_share.and_then(|share| Some((share, WORKERS.turn.try_lock().ok()?))) else {
        // SAFETY: the caller's promise.
        unsafe { memcpy::copy(&from, &to, numbers, stores) };
        return memcpy::finish();
    };
    let threads = settings::get().threads;
    let share = numbers.len().div_ceil(SHARES_EACH * threads).max(1).next_multiple_of(least_share);
    let shares = numbers.len().div_ceil(share);
    // SAFETY: it is our turn, and the last job was finished.
    unsafe { *WORKERS.job.get() = Some(Job { from, to, start: numbers.start, end: numbers.end, share, stores }) };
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
                let Job { from, to, start, end, share, stores } =
                    (*self.job.get()).as_ref().expect("a share has a job");
                let first = start + ((end - start).div_ceil(*share) - left as usize) * share;
                memcpy::copy(from, to, first..(first + share).min(*end), *stores);
            }
            taken += 1;
        }
        if taken > 0 {
            memcpy::finish();
            self.unfinished.0.fetch_sub(taken, Release);
        }
        taken > 0
    }

    fn serve(&self) {
        while !self.must_stop.load(SeqCst) {
            let mut last_work = Instant::now();
            while last_work.elapsed() < PATIENCE {
                if self.take_shares() { last_work = Instant::now() } else { spin_loop() }
            }
            let sleep_lock = self.sleep_lock.lock().expect(NO_PANIC);
            self.sleepers.0.fetch_add(1, SeqCst);
            // Any wake-up will do: if this job is done by the time we are up, the next one is near.
            if self.untaken.0.load(SeqCst) <= 0 && !self.must_stop.load(SeqCst) {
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
    fn threads_that_compete_for_the_workers_each_get_their_own_bytes() {
        std::thread::spawn(|| WORKERS.serve());
        std::thread::scope(|scope| {
            for mark in 1..=4_u8 {
                scope.spawn(move || {
                    for bytes in (0..20).map(|round| round * 20_011) {
                        let (mut source, mut target) = (vec![mark; bytes], vec![0; bytes + 1]);
                        let [from, to] = [&mut source, &mut target]
                            .map(|memory| Rows { base: memory.as_mut_ptr(), region: bytes.into() });
                        let mut effort = Effort::LIGHT;
                        effort.least_share = Some(4096);
                        // SAFETY: both vectors have that many bytes.
                        unsafe { copy(from, to, 0..bytes, effort) };
                        assert!(target[..bytes] == source && target[bytes] == 0);
                    }
                });
            }
        });
    }
}

//! What the checks know about one allocation, or about one block's shared memory.

use std::collections::HashMap;
use std::ops::Range;

use parking_lot::{Mutex, MutexGuard};
use smallvec::SmallVec;

use super::history::History;
use super::written::Written;
use super::{Checks, Clock, Conflict, Manner, Stamp, Task};
use crate::{Fault, FaultKind};

/// Flags are told apart by their words of this size.
const FLAG_BYTES: usize = 4;

/// A part is `None` where its check does not apply.
pub struct Marks {
    history: Option<History>,
    written: Option<Written>,
    /// For each word, what the tasks that wrote it have passed on to those that read it.
    published: HashMap<usize, SmallVec<[(u32, Clock); 1]>>,
}

impl Marks {
    pub fn new(bytes: usize, checks: Checks) -> Self {
        Self {
            history: checks.races.then(|| History::new(bytes)),
            written: checks.unwritten.then(|| Written::new(bytes)),
            published: HashMap::new(),
        }
    }

    /// Records an access, unless it races. `follows` says whether it is ordered after an earlier one.
    ///
    /// A store that `changes_nothing` may meet other stores of its kernel, as when many threads raise one flag.
    #[inline]
    pub fn access(
        &mut self,
        bytes: Range<usize>,
        new: Stamp,
        changes_nothing: bool,
        follows: impl Fn(Stamp) -> bool,
    ) -> Result<(), Conflict> {
        if let Some(history) = &mut self.history {
            let is_alike = |earlier: Stamp| earlier.task == new.task && earlier.manner() == Manner::Write;
            let is_excused = |earlier| follows(earlier) || changes_nothing && is_alike(earlier);
            history.conflict(bytes.clone(), new, is_excused).map_or(Ok(()), Err)?;
            history.record(bytes.clone(), new, &follows);
        }
        if new.manner().writes() {
            self.set_written(bytes, true);
        }
        Ok(())
    }

    /// A read of padding together with a member is correct, so one written byte is enough.
    #[inline]
    pub fn is_unwritten(&self, bytes: Range<usize>) -> bool {
        self.written.as_ref().is_some_and(|written| !written.any(bytes))
    }

    pub fn set_written(&mut self, bytes: Range<usize>, is_written: bool) {
        if let Some(written) = &mut self.written {
            written.set(bytes, is_written);
        }
    }

    /// Passes a clock on to whoever reads these bytes with [`Marks::acquire`].
    pub fn publish(&mut self, bytes: Range<usize>, writer: u32, clock: &Clock, task: &Task) {
        for word in flag_words(bytes) {
            let published = self.published.entry(word).or_default();
            published.retain(|(earlier, _)| !task.follows(*earlier));
            match published.iter_mut().find(|(earlier, _)| *earlier == writer) {
                Some((_, earlier)) => earlier.join(clock),
                None => published.push((writer, clock.clone())),
            }
        }
    }

    /// Adds to `known` what the writers of these bytes have passed on.
    pub fn acquire(&mut self, bytes: Range<usize>, task: &Task, known: &mut Clock) {
        let Some(history) = &mut self.history else { return };
        // A write from another stream shows, without any fence, that the earlier work of that stream has ended.
        let mut foreign = SmallVec::<[u32; 2]>::new();
        history.observe(bytes.clone(), |write| {
            foreign.extend(Some(write.task).filter(|&writer| writer != task.number() && !task.follows(writer)));
        });
        foreign.into_iter().for_each(|writer| self.publish(bytes.clone(), writer, &Task::clock_of(writer), task));
        for (writer, clock) in flag_words(bytes).filter_map(|word| self.published.get(&word)).flatten() {
            if *writer == task.number() {
                known.join(clock);
            } else if !task.follows(*writer) {
                known.join(clock);
                task.learn(clock);
            }
        }
    }
}

fn flag_words(bytes: Range<usize>) -> Range<usize> {
    bytes.start / FLAG_BYTES..bytes.end.div_ceil(FLAG_BYTES)
}

/// The marks of an allocation. Ranges are offsets into it. The public methods serve work that is no kernel.
pub struct Shadow {
    bytes: usize,
    checks: Checks,
    marks: Mutex<Marks>,
}

impl Shadow {
    pub fn new(bytes: usize, checks: Checks) -> Self {
        Self { bytes, checks, marks: Mutex::new(Marks::new(bytes, checks)) }
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Marks> {
        self.marks.lock()
    }

    /// Names a place without its address, which differs from run to run.
    pub fn place(&self, offset: usize) -> String {
        format!("at byte {offset} of an allocation of {} bytes", self.bytes)
    }

    pub fn read(&self, task: &Task, bytes: Range<usize>) -> Result<(), Fault> {
        self.access(task, bytes, Manner::BulkRead)
    }

    pub fn write(&self, task: &Task, bytes: Range<usize>) -> Result<(), Fault> {
        self.access(task, bytes, Manner::BulkWrite)
    }

    /// Writes a word that another stream or a running kernel may be waiting for.
    pub fn raise_flag(&self, task: &Task, bytes: Range<usize>) -> Result<(), Fault> {
        self.access(task, bytes, Manner::VolatileWrite)
    }

    /// Orders the rest of the task's stream after whoever wrote the word that it has waited for.
    pub fn see_flag(&self, task: &Task, bytes: Range<usize>) {
        self.lock().acquire(bytes, task, &mut Clock::default());
    }

    /// Checks that a free in a stream follows every access.
    pub fn free(&self, task: &Task) -> Result<(), Fault> {
        // It conflicts with volatile accesses too, as a kernel's store does.
        let new = Stamp::new(task.number(), 0, 0).access(Manner::Write, false, 0);
        let follows = |earlier| task.is_after(earlier, task.clock());
        let conflict = self.lock().history.as_ref().and_then(|history| history.conflict(0..self.bytes, new, follows));
        conflict.map_or(Ok(()), |conflict| Err(self.race(task, new, "free", &conflict)))
    }

    /// Makes the memory new again.
    pub fn reset(&self) {
        *self.lock() = Marks::new(self.bytes, self.checks);
    }

    /// The runs of these bytes that nothing has written.
    pub fn gaps(&self, bytes: Range<usize>) -> Vec<Range<usize>> {
        self.lock().written.as_ref().map_or(Vec::new(), |written| written.gaps(bytes))
    }

    /// Whether nothing has written any of these bytes.
    pub fn is_unwritten(&self, bytes: Range<usize>) -> bool {
        self.lock().is_unwritten(bytes)
    }

    pub fn set_written(&self, bytes: Range<usize>, is_written: bool) {
        self.lock().set_written(bytes, is_written);
    }

    fn access(&self, task: &Task, bytes: Range<usize>, manner: Manner) -> Result<(), Fault> {
        let new = Stamp::new(task.number(), 0, 0).access(manner, false, 0);
        let follows = |earlier: Stamp| earlier.task == new.task || task.is_after(earlier, task.clock());
        let outcome = self.lock().access(bytes, new, false, follows);
        outcome.map_err(|conflict| self.race(task, new, &manner.to_string(), &conflict))
    }

    fn race(&self, task: &Task, new: Stamp, action: &str, conflict: &Conflict) -> Fault {
        let finding = task.describe_race(&format!("this {action} {}", self.place(conflict.offset)), conflict.earlier);
        Fault { kind: FaultKind::IllegalAddress, message: format!("{}: {finding}", task.name(new)) }
    }
}

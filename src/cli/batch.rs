//! Many instances on many threads, with the results in the input's order.
//!
//! The threads take equal shares of the memory limit, and write into buffers. An instance that
//! outgrows either is *crowded*: it is run again alone, and the rest go on with half the threads.

use super::console::{Console, note};
use super::error::CliError;
use super::interrupt;
use super::progress::Progress;
use super::status::{Status, stopped_by};
use crate::model::Cost;
use crate::search::{Limit, Limits};
use crate::text::printable;
use crate::threads::{lock, on_threads};
use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

const MAX_BUFFERED_BYTES: usize = 16 << 20;

/// The work on one instance: its limits, and where its answer is written.
#[derive(Debug)]
pub struct Job<'a> {
    /// The instance's place, from 0, among `count`.
    pub(super) index: usize,
    count: usize,
    pub(super) limits: &'a Limits<u64>,
    /// A job that runs alone writes straight to it.
    console: Option<&'a mut Console>,
    buffer: Buffer,
}

#[derive(Debug, Default)]
struct Buffer {
    text: Vec<u8>,
    notes: Vec<String>,
    is_crowded: bool,
}

impl Job<'_> {
    /// Whether it is the first instance.
    pub fn is_first(&self) -> bool {
        self.index == 0
    }

    pub(super) fn is_only_instance(&self) -> bool {
        self.count == 1
    }

    /// Its limits on time, memory and expansions.
    pub fn limits<C: Cost>(&self) -> Limits<C> {
        self.limits.with_max_cost(None)
    }

    /// The status of work that this limit stopped, if any did. Work that lacked memory only because
    /// other jobs held some is then done again, so every limit must be reported here.
    pub fn status(&mut self, stopped: Option<Limit>) -> Status {
        self.buffer.is_crowded |= stopped == Some(Limit::Memory);
        if stopped.is_some() { Status::Stopped } else { Status::Done }
    }

    /// Tells the user something on standard error, in its turn.
    pub fn note(&mut self, message: &str) {
        if self.console.is_some() {
            note(message)
        } else {
            self.buffer.notes.push(message.to_owned())
        }
    }

    /// Writes a heading, and what `body` writes. A blank line sets it off from the next instance.
    pub fn titled<T>(
        &mut self,
        title: &str,
        body: impl FnOnce(&mut Self) -> Result<T, CliError>,
    ) -> Result<T, CliError> {
        writeln!(self, "\x1b[1m{}\x1b[0m", printable(title))?;
        let result = body(self)?;
        self.write_all(if self.count > 1 { b"\n" } else { b"" })?;
        Ok(result)
    }

    /// Writes a line of JSON.
    pub fn json(&mut self, value: &impl serde::Serialize) -> Result<(), CliError> {
        Ok(crate::report::records::write_json(self, value)?)
    }
}

impl Write for Job<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(console) = &mut self.console {
            return console.write(bytes);
        }
        self.buffer.is_crowded |= self.buffer.text.len() > MAX_BUFFERED_BYTES;
        if self.buffer.is_crowded {
            Err(io::ErrorKind::OutOfMemory.into())
        } else {
            self.buffer.text.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.console.as_mut().map_or(Ok(()), |console| console.flush())
    }
}

/// Each thread has its own, which may keep buffers from one instance to the next.
pub(super) type Worker<'a, T> = Box<dyn FnMut(&mut Job<'_>) -> Result<T, CliError> + 'a>;

pub(super) struct Batch<'a, T> {
    pub count: usize,
    pub jobs: usize,
    pub limits: &'a Limits<u64>,
    pub new_worker: &'a (dyn Fn() -> Worker<'a, T> + Sync),
}

/// It is given each result in the input's order.
pub(super) type Take<'a, T> = dyn FnMut(T, &mut Console) -> Result<(), CliError> + Send + 'a;

impl Batch<'_, Status> {
    pub fn gravest_status(&self, console: &mut Console) -> Result<Status, CliError> {
        let mut gravest = Status::Done;
        self.run(console, &mut |status, _| {
            gravest = gravest.max(status);
            Ok(())
        })?;
        Ok(gravest)
    }
}

impl<T: Send> Batch<'_, T> {
    /// The first error ends it, and so does Ctrl-C, after the first instance at least.
    pub fn run(&self, console: &mut Console, take: &mut Take<'_, T>) -> Result<(), CliError> {
        let progress = (self.count > 1).then(|| Progress::new("searching", self.count as u64));
        let take = &mut |result, console: &mut Console| {
            progress.iter().for_each(|bar| bar.advance(1));
            take(result, console)
        };
        let (mut done, mut jobs) = (0, self.jobs.min(self.count));
        while jobs > 1 && done < self.count && is_wanted(done) {
            done = self.side_by_side(done, jobs, console, take)?;
            done = self.alone(done..self.count.min(done + 1), console, take)?;
            jobs /= 2;
        }
        done = self.alone(done..self.count, console, take)?;
        if done < self.count {
            note(&format!(
                "{} after {done} of {} instances",
                stopped_by(Limit::Cancelled),
                self.count
            ));
        }
        Ok(())
    }

    /// Returns the first instance that is not done.
    fn alone(
        &self,
        instances: Range<usize>,
        console: &mut Console,
        take: &mut Take<'_, T>,
    ) -> Result<usize, CliError> {
        let (mut work, count, limits) = ((self.new_worker)(), self.count, self.limits);
        for index in instances.clone() {
            if !is_wanted(index) {
                return Ok(index);
            }
            let result = work(&mut Job {
                index,
                count,
                limits,
                console: Some(console),
                buffer: Buffer::default(),
            })?;
            take(result, console)?;
        }
        Ok(instances.end)
    }

    /// Goes on from `first` until an instance is crowded, and returns the first that is not done.
    fn side_by_side(
        &self,
        first: usize,
        jobs: usize,
        console: &mut Console,
        take: &mut Take<'_, T>,
    ) -> Result<usize, CliError> {
        // Tiny instances go out in chunks, or the threads would spend their time on the lock.
        let (count, chunk) = (self.count, (self.count / 2048).clamp(1, 256));
        let (limits, claimed, end) =
            (&self.limits.job_share(jobs), AtomicUsize::new(first), AtomicUsize::new(count));
        let is_due = |index: &usize| *index < end.load(Ordering::Relaxed) && is_wanted(*index);
        let queue = Mutex::new(Queue {
            waiting: HashMap::new(),
            next: first,
            console,
            take,
            outcome: Ok(()),
        });
        on_threads(jobs, || {
            let mut work = (self.new_worker)();
            for start in std::iter::repeat_with(|| claimed.fetch_add(chunk, Ordering::Relaxed))
                .take_while(is_due)
            {
                let answers = (start..start + chunk).take_while(is_due).map_while(|index| {
                    let mut job =
                        Job { index, count, limits, console: None, buffer: Buffer::default() };
                    let result = work(&mut job);
                    if job.buffer.is_crowded {
                        end.fetch_min(index, Ordering::Relaxed);
                    }
                    (!job.buffer.is_crowded).then_some((job.buffer, result))
                });
                let answers = answers.collect();
                if !lock(&queue).deliver(start, answers) {
                    end.store(0, Ordering::Relaxed);
                }
            }
        });
        let Queue { next, outcome, .. } =
            queue.into_inner().unwrap_or_else(PoisonError::into_inner);
        outcome.map(|()| next)
    }
}

fn is_wanted(index: usize) -> bool {
    index == 0 || !interrupt::has_happened()
}

type Answer<T> = (Buffer, Result<T, CliError>);

struct Queue<'a, 't, T> {
    /// Each chunk by its first instance. None is taken after one that was cut short.
    waiting: HashMap<usize, Vec<Answer<T>>>,
    next: usize,
    console: &'a mut Console,
    take: &'a mut Take<'t, T>,
    outcome: Result<(), CliError>,
}

impl<T> Queue<'_, '_, T> {
    /// Returns whether to go on.
    fn deliver(&mut self, start: usize, answers: Vec<Answer<T>>) -> bool {
        self.waiting.insert(start, answers);
        while self.outcome.is_ok()
            && let Some(answers) = self.waiting.remove(&self.next)
        {
            self.next += answers.len();
            self.outcome = answers.into_iter().try_for_each(|(buffer, result)| {
                buffer.notes.iter().for_each(|message| note(message));
                self.console.write_all(&buffer.text)?;
                (self.take)(result?, self.console)
            });
        }
        self.outcome.is_ok()
    }
}

//! Many instances on many threads, with the results in the input's order.

use super::{CliError, Console, Instance, Progress, Status, interrupt, note, stopped_by};
use crate::search::Limit;
use crate::threads::{lock, on_threads};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

/// What a command has to say about one instance.
pub(super) struct Answer {
    pub text: String,
    /// For standard error.
    pub note: Option<String>,
    pub status: Status,
}

impl Answer {
    pub fn new(text: String, status: Status) -> Self {
        Self { text, note: None, status }
    }
}

/// Prints each instance's answer, and returns the gravest status.
pub(super) fn print_each<P: Sync, Buffers>(
    (instances, jobs): (&[Instance<P>], usize),
    console: &mut Console,
    buffers: impl Fn() -> Buffers + Sync,
    answer: impl Fn(&Instance<P>, &mut Buffers) -> Result<Answer, CliError> + Sync,
) -> Result<Status, CliError> {
    let mut gravest = Status::Done;
    in_order((instances, jobs), buffers, answer, |Answer { text, note, status }| {
        gravest = gravest.max(status);
        note.inspect(|note| super::note(note));
        console.print(&text)
    })?;
    Ok(gravest)
}

/// Calls `take` on each result as soon as those before it are taken. The first error ends it,
/// and so does Ctrl-C, after the first instance at least.
/// Each thread has its own `buffers`, which is why this is not a parallel iterator.
pub(super) fn in_order<P: Sync, Buffers, T: Send>(
    (instances, jobs): (&[Instance<P>], usize),
    buffers: impl Fn() -> Buffers + Sync,
    work: impl Fn(&Instance<P>, &mut Buffers) -> Result<T, CliError> + Sync,
    take: impl FnMut(T) -> Result<(), CliError> + Send,
) -> Result<(), CliError> {
    let count = instances.len();
    // Tiny instances go out in shares, or the threads would spend their time on the lock.
    let size = (count / 2048).clamp(1, 256);
    let shares = Vec::from_iter(instances.chunks(size));
    let progress = (count > 1).then(|| Progress::new("searching", count as u64));
    let claimed = AtomicUsize::new(0);
    let queue = Mutex::new(Queue { waiting: BTreeMap::new(), taken: 0, take, outcome: Ok(()) });

    let worker = || {
        let mut buffers = buffers();
        let claims = std::iter::repeat_with(|| claimed.fetch_add(1, Ordering::Relaxed));
        for (at, share) in claims.map_while(|at| Some((at, *shares.get(at)?))) {
            let named = |instance: &Instance<P>| {
                work(instance, &mut buffers).map_err(|error| CliError::about(&instance.name, error))
            };
            let wanted = (at * size..).zip(share).take_while(|&(place, _)| is_wanted(place));
            let results = wanted.map(|(_, instance)| instance).map(named).collect();
            progress.iter().for_each(|bar| bar.advance(share.len() as u64));
            if !lock(&queue).deliver(at * size, results) || interrupt::has_happened() {
                break;
            }
        }
    };
    on_threads(jobs.min(shares.len()), worker);
    let Queue { taken, outcome, .. } = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
    outcome.inspect(|()| note_rest(taken, count))
}

/// Calls `work` on each instance and its place, on this thread, and returns the gravest status.
pub(super) fn one_by_one<P>(
    instances: &[Instance<P>],
    mut work: impl FnMut(usize, &Instance<P>) -> Result<Status, CliError>,
) -> Result<Status, CliError> {
    let (mut gravest, mut done) = (Status::Done, 0);
    while done < instances.len() && is_wanted(done) {
        gravest = gravest.max(work(done, &instances[done])?);
        done += 1;
    }
    note_rest(done, instances.len());
    Ok(gravest)
}

fn is_wanted(place: usize) -> bool {
    place == 0 || !interrupt::has_happened()
}

fn note_rest(done: usize, count: usize) {
    if done < count {
        note(&format!("{} after {done} of {count} instances", stopped_by(Limit::Cancelled)));
    }
}

struct Queue<T, Take> {
    /// Each share by the place of its first instance. None is taken after one that was cut short.
    waiting: BTreeMap<usize, Vec<Result<T, CliError>>>,
    taken: usize,
    take: Take,
    outcome: Result<(), CliError>,
}

impl<T, Take: FnMut(T) -> Result<(), CliError>> Queue<T, Take> {
    /// Returns whether to go on.
    fn deliver(&mut self, at: usize, results: Vec<Result<T, CliError>>) -> bool {
        self.waiting.insert(at, results);
        while self.outcome.is_ok()
            && let Some(results) = self.waiting.remove(&self.taken)
        {
            self.taken += results.len();
            self.outcome = results.into_iter().try_for_each(|result| (self.take)(result?));
        }
        self.outcome.is_ok()
    }
}

//! IDA* on several threads, which take branches of each round from a pool.

use super::Ida;
use super::pool::{Branch, Place, Pool};
use crate::model::costs::least;
use crate::model::{Cost, Moves, State};
use crate::search::{
    Budget, Context, Halt, Hooks, Limits, LowerBound, Run, Score, Solver, Stats, Step, Waiting,
};
use crate::store::{Held, StoreOf};
use crate::threads::{lock, on_threads};
use std::sync::Mutex;

/// How many expansions a thread spends on a branch before it puts back the rest. That keeps all
/// threads near the place where one alone would be, so they waste little in the last round. A
/// search shorter than this starts no thread.
const SLICE: u64 = 1 << 14;

/// How many slices each thread has in a step.
const SLICES_IN_A_STEP: u64 = 64;

/// [IDA*](crate::Search::ida) on up to `threads` threads. It finds the solution that one would.
///
/// Its counters vary a little from run to run, and a [`Run`] of it pauses only every million
/// expansions or so. While it is observed or traced it uses one thread.
pub fn threaded_ida<P: Moves<State: Send + Sync> + Sync>(
    heuristic: impl Fn(&P, &P::State) -> P::Cost + Sync,
    threads: usize,
) -> impl Solver<P> {
    Threaded { lead: Worker::new(heuristic), pool: Pool::new(), threads }
}

struct Threaded<S, C, H> {
    /// It begins each round, keeps what the rounds have learned, and searches when no threads do.
    lead: Worker<S, C, H>,
    pool: Pool<S, C>,
    threads: usize,
}

/// What the threads of one step share.
struct Shared<'a, S, C> {
    pool: &'a mut Pool<S, C>,
    /// How many expansions are not yet given out.
    allowance: u64,
    halt: Option<Halt>,
}

impl<S: State + Send + Sync, C: Cost, H: Sync> Threaded<S, C, H> {
    /// Lets the threads work on the pool, until it runs dry or the step's expansions are spent.
    fn share<P>(&mut self, cx: &mut Context<'_, P>) -> Result<Step<S>, Halt>
    where
        P: Moves<State = S, Cost = C> + Sync,
        H: Fn(&P, &S) -> C,
    {
        let (puzzle, watch, lead) = (cx.puzzle(), cx.watch(), &mut self.lead.ida);
        let most = (SLICES_IN_A_STEP * SLICE).saturating_mul(self.threads as u64);
        let allowance = cx.expansions_left().min(most);
        let shared = Mutex::new(Shared { pool: &mut self.pool, allowance, halt: None });
        let mut limits: Limits<C> = watch.left(0).memory_share(self.threads);
        limits.max_cost = cx.limits().max_cost;
        let (finished, heuristic, bound) = (Mutex::new(Vec::new()), &lead.heuristic, lead.bound);
        on_threads(self.threads, || {
            let mut run = Run::with_limits(Worker::new(heuristic), limits.clone());
            run.solver.ida.bound = bound;
            work(puzzle, &mut run, &shared);
            let (stats, Worker { ida, lost, .. }) = (run.stats(), run.solver);
            lock(&finished).push((ida.next_bound, ida.stack.closest, stats, lost));
        });

        let mut held = Held::default();
        for (next_bound, closest, stats, lost) in lock(&finished).drain(..) {
            lead.next_bound = lead.next_bound.into_iter().chain(next_bound).reduce(least);
            lead.stack.closest.merge(closest);
            lost.inspect(|&cost| cx.lose_solution(cost));
            held = held + Held::new(stats.stored, stats.bytes);
            cx.stats_mut().merge(Stats { stored: held.states, bytes: held.bytes, ..stats });
        }
        lock(&shared).halt.take().map_or(Ok(Step::Continue), Err)
    }

    /// Searches on this thread, a branch at a time, and begins the next round when none is left.
    fn search_alone<P>(&mut self, cx: &mut Context<'_, P>) -> Result<Step<S>, Halt>
    where
        P: Moves<State = S, Cost = C>,
        H: Fn(&P, &S) -> C,
    {
        loop {
            let step = self.lead.ida.search(cx)?;
            if step != Step::Exhausted {
                return Ok(step);
            } else if let Some(branch) = self.pool.take() {
                self.lead.take_up(branch);
            } else if let Some(states) = self.pool.take_solution() {
                return Ok(Step::Solved(states));
            } else if self.lead.ida.deepen(cx)? {
                self.lead.place.clear();
            } else {
                return Ok(Step::Exhausted);
            }
        }
    }
}

impl<P, H> Solver<P> for Threaded<P::State, P::Cost, H>
where
    P: Moves<State: Send + Sync> + Sync,
    H: Fn(&P, &P::State) -> P::Cost + Sync,
{
    fn start(&mut self, cx: &mut Context<'_, P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        self.lead.ida.start(cx, store)
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        _: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let may_share = self.threads > 1
            && cx.stats().expanded >= SLICE
            && cx.expansions_left() > 0
            && !cx.is_watched();
        if may_share {
            self.lead.put_back(&mut self.pool);
        }
        let step = match may_share && !self.pool.is_empty() {
            true => self.share(cx),
            false => self.search_alone(cx),
        };
        // Every solution of a round is a cheapest one, so a limit need not wait for the earliest.
        match step {
            Err(Halt::Limit(_)) => self.pool.take_solution().map(Step::Solved).map_or(step, Ok),
            _ => step,
        }
    }

    fn held(&self, puzzle: &P) -> Held {
        self.lead.ida.held(puzzle)
    }

    fn score(&self, puzzle: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        self.lead.ida.score(puzzle, state, g)
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        self.lead.ida.closest(puzzle, store)
    }

    fn lower_bound(&self, puzzle: &P, store: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        self.lead.ida.lower_bound(puzzle, store)
    }

    fn frontier(&self, _: &P, _: &StoreOf<P>, most: usize) -> Vec<Waiting<P::State, P::Cost>> {
        let waiting = self.lead.ida.stack.pending.iter().rev().chain(self.pool.waiting());
        waiting.take(most).map(Waiting::from).collect()
    }
}

/// One thread's part of a step. The first to find the pool empty ends the step, so none waits.
fn work<P: Moves, H: Fn(&P, &P::State) -> P::Cost>(
    puzzle: &P,
    run: &mut Run<P, Worker<P::State, P::Cost, H>>,
    shared: &Mutex<Shared<'_, P::State, P::Cost>>,
) {
    let mut step = lock(shared);
    while step.allowance > 0
        && let Some(branch) = step.pool.take()
    {
        let (slice, before) = (step.allowance.min(SLICE), run.stats().expanded);
        step.allowance -= slice;
        drop(step);
        run.solver.take_up(branch);
        let ending = run.resume(puzzle, Budget::Expansions(slice), Hooks::NONE).clone();
        run.carry_on();

        step = lock(shared);
        if step.allowance > 0 {
            step.allowance += slice - (run.stats().expanded - before);
        }
        match ending {
            Ok(Step::Solved(states)) => step.pool.note_solution(run.solver.place.clone(), states),
            Ok(_) => run.solver.put_back(step.pool),
            Err(halt) => (step.halt, step.allowance) = (step.halt.take().or(Some(halt)), 0),
        }
    }
    step.allowance = 0;
}

/// A depth-first search of one branch at a time.
struct Worker<S, C, H> {
    ida: Ida<S, C, H>,
    place: Place,
    /// The least cost of the paths that it has dropped, which is for the whole search to judge.
    lost: Option<C>,
}

impl<S: State, C: Cost, H> Worker<S, C, H> {
    fn new(heuristic: H) -> Self {
        Self { ida: Ida::new(heuristic, ()), place: Place::new(), lost: None }
    }

    fn take_up(&mut self, (place, branch): (Place, Branch<S, C>)) {
        self.ida.stack.resume(&branch.path, branch.stack);
        self.place = place;
    }

    fn put_back(&mut self, pool: &mut Pool<S, C>) {
        let stack = &mut self.ida.stack;
        pool.put_back(&self.place, &stack.path, &mut stack.pending);
    }
}

impl<P: Moves, H: Fn(&P, &P::State) -> P::Cost> Solver<P> for Worker<P::State, P::Cost, H> {
    fn start(&mut self, _: &mut Context<'_, P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let step = self.ida.search(cx);
        let puzzle = cx.puzzle();
        let lost = cx.take_lost(|state, g| self.ida.score(puzzle, state, g).h, store);
        self.lost = self.lost.into_iter().chain(lost).reduce(least);
        step
    }

    fn held(&self, puzzle: &P) -> Held {
        self.ida.held(puzzle)
    }
}

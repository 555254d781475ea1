//! The chance of each length of game.
//!
//! Chances are pushed through the chain throw by throw, until next to nothing is left or what is
//! left has settled into a shape that only shrinks. From then on they fall geometrically.

use super::chain::{Chain, Check};
use super::moments::NEGLIGIBLE;
use crate::Limit;

/// The most throws, and the most multiplications, spent on waiting for that.
const MAX_THROWS: usize = 1_000_000;
const MAX_WORK: u64 = 8_000_000_000;

/// Two chances this close, relative to their size, are the same but for rounding.
const SAME: f64 = 1e-12;

#[derive(Debug, Clone)]
pub(super) struct Lengths {
    /// For each number of throws from 0, the chance of finishing with exactly that many.
    head: Vec<f64>,
    /// The chances of being trapped, and of still playing with hope, at the end of `head`.
    trapped: f64,
    playing: f64,
    /// `None` if the shape had not settled when the work ran out.
    tail: Option<Tail>,
    /// The limit that ended the work, if any did.
    pub stopped: Option<Limit>,
}

/// What share of the games still playing finishes on each throw, and what share is over either way.
#[derive(Debug, Clone, Copy)]
struct Tail {
    finishing: f64,
    ending: f64,
}

impl Tail {
    const NOTHING_LEFT: Self = Self { finishing: 0.0, ending: 1.0 };

    /// The share that is over within this many throws.
    fn ended_within(self, throws: f64) -> f64 {
        if throws > 0.0 { -(throws * (-self.ending).ln_1p()).exp_m1() } else { 0.0 }
    }
}

impl Lengths {
    /// For a game that is decided before the first throw.
    pub fn settled(finished: f64) -> Self {
        Self {
            head: vec![finished],
            trapped: 1.0 - finished,
            playing: 0.0,
            tail: Some(Tail::NOTHING_LEFT),
            stopped: None,
        }
    }

    /// `means` has the expected throws from each state until play is over.
    #[inline]
    pub fn new(chain: &Chain, start: usize, means: &[f64], check: Check<'_>) -> Self {
        let mut lengths =
            Self { head: vec![0.0], trapped: 0.0, playing: 1.0, tail: None, stopped: None };
        let (mut now, mut next) = (vec![0.0; chain.states() + 2], vec![0.0; chain.states() + 2]);
        now[start] = 1.0;
        let mut work = 0;
        while lengths.tail.is_none() && lengths.head.len() < MAX_THROWS && work < MAX_WORK {
            if lengths.head.len().is_multiple_of(16) {
                lengths.stopped = check(size_of_val(&lengths.head[..])).err();
                if lengths.stopped.is_some() {
                    break;
                }
            }
            next.fill(0.0);
            for (state, &here) in
                now[..chain.states()].iter().enumerate().filter(|(_, here)| **here > NEGLIGIBLE)
            {
                chain.throws(state).for_each(|(to, chance)| next[to] += here * chance);
                work += chain.chances.len() as u64;
            }
            work += chain.states() as u64;
            let (finished, trapped) = (next[chain.finished()], next[chain.trapped()]);
            let tail = Tail {
                finishing: finished / lengths.playing,
                ending: (finished + trapped) / lengths.playing,
            };
            lengths.head.push(finished);
            lengths.trapped += trapped;
            lengths.playing = next[..chain.states()].iter().sum();
            if lengths.playing < 1e-18 {
                lengths.tail = Some(Tail::NOTHING_LEFT);
            } else if lengths.head.len().is_multiple_of(64)
                && has_settled((&now, &next), means, tail.ending)
            {
                lengths.tail = Some(tail);
            }
            std::mem::swap(&mut now, &mut next);
        }
        lengths
    }

    fn last_throw(&self) -> f64 {
        (self.head.len() - 1) as f64
    }

    pub fn chance_within(&self, throws: f64) -> Option<f64> {
        let head: f64 = self.head.iter().take((throws + 1.0) as usize).sum();
        if throws <= self.last_throw() {
            return Some(head);
        }
        let tail = self.tail?;
        let later = tail.ended_within(throws.floor() - self.last_throw());
        Some(head + self.playing * tail.finishing / tail.ending * later)
    }

    pub fn percentile(&self, share: f64) -> Option<f64> {
        let mut within = 0.0;
        let in_head = self.head.iter().position(|chance| {
            within += chance;
            within >= share * (1.0 - SAME)
        });
        in_head.map(|throws| throws as f64).or_else(|| {
            let tail = self.tail?;
            let needed = (share - within) / (self.playing * tail.finishing / tail.ending);
            let throws = ((-needed).ln_1p() / (-tail.ending).ln_1p()).ceil();
            (needed < 1.0 - SAME && throws < 1e300).then(|| self.last_throw() + throws)
        })
    }

    pub fn mode(&self) -> Option<u64> {
        let most = self.head.iter().copied().fold(0.0, f64::max);
        let throws = self.head.iter().position(|&chance| chance >= most * (1.0 - SAME))?;
        // In a very long game the chances rise to a plateau, where rounding would pick the peak.
        let last = self.head.last()?;
        let stands_out =
            self.tail.is_some_and(|tail| tail.ending > 1e-9) || *last < most * (1.0 - 1e-9);
        let is_final = self.tail.is_some() || self.playing < most;
        (most > 0.0 && stands_out && is_final).then_some(throws as u64)
    }

    /// A seat wins on a throw if those before it have not finished by then, nor those after it by
    /// the throw before.
    pub fn win_chances(&self, players: usize) -> Option<impl Iterator<Item = f64>> {
        let tail = self.tail?;
        let seat_wins = move |seat: usize| {
            let (earlier, later) = (seat as i32, (players - 1 - seat) as i32);
            let mut unfinished = self.trapped + self.playing;
            let mut wins = 0.0;
            for chance in self.head.iter().rev() {
                wins += chance * unfinished.powi(earlier) * (unfinished + chance).powi(later);
                unfinished += chance;
            }
            // In the tail, each rival's chance of not having finished is `lost + hoping * x`, where
            // x shrinks by the same factor at each throw. The product is a polynomial in x.
            let hoping = self.playing * tail.finishing / tail.ending;
            let lost = self.trapped + (self.playing - hoping).max(0.0);
            let product = (0..players - 1).fold(vec![1.0], |product: Vec<f64>, rival| {
                let slope = if rival < seat { hoping * (1.0 - tail.ending) } else { hoping };
                let lower = product.iter().chain(&[0.0]).map(|term| term * lost);
                lower
                    .zip([0.0].iter().chain(&product))
                    .map(|(kept, raised)| kept + raised * slope)
                    .collect()
            });
            let series = (1..)
                .zip(product)
                .map(|(power, term): (u32, _)| term / tail.ended_within(power.into()));
            wins + self.playing * tail.finishing * series.sum::<f64>()
        };
        Some((0..players).map(seat_wins))
    }
}

/// Whether every state's chance shrank by the same factor, and that factor accounts for the mean
/// time left. The second test catches a drift too slow for the first to see.
#[inline]
fn has_settled((before, after): (&[f64], &[f64]), means: &[f64], ending: f64) -> bool {
    let pairs = || before.iter().zip(after).take(means.len());
    let is_steady = |(before, after): (&f64, &f64)| {
        (before * (1.0 - ending) - after).abs() <= SAME * after + NEGLIGIBLE
    };
    let playing: f64 = pairs().map(|(_, after)| after).sum();
    let time_left: f64 = pairs().zip(means).map(|((_, after), mean)| after * mean).sum();
    pairs().all(is_steady) && (ending * time_left / playing - 1.0).abs() < 1e-9
}

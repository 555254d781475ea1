//! The chance of each length of game.
//!
//! Chances are pushed through the chain turn by turn, until next to nothing is left or what is
//! left has settled into a shape that only shrinks. From then on they fall geometrically.

use super::chain::Chain;
use super::limits::Check;
use super::spread::Spread;
use crate::Limit;

/// The most turns that are spent on waiting for that, or listed.
const MAX_TURNS: usize = 1_000_000;

/// Two chances this close, relative to their size, are the same but for rounding.
const SAME: f64 = 1e-12;

#[derive(Debug, Clone)]
pub(super) struct Lengths {
    /// For each number of turns from 0, the chance of finishing with exactly that many.
    head: Vec<f64>,
    /// The chances of being trapped, and of still playing with hope, at the end of `head`.
    trapped: f64,
    playing: f64,
    /// `None` if the shape had not settled when the work ran out.
    tail: Option<Tail>,
    /// The limit that ended the work, if any did.
    pub stopped: Option<Limit>,
}

/// What share of the games still playing finishes on each turn, and what share is over either way.
#[derive(Debug, Clone, Copy)]
struct Tail {
    finishing: f64,
    ending: f64,
}

impl Tail {
    const NOTHING_LEFT: Self = Self { finishing: 0.0, ending: 1.0 };

    /// The share that is over within this many turns.
    fn ended_within(self, turns: f64) -> f64 {
        if turns > 0.0 { -(turns * (-self.ending).ln_1p()).exp_m1() } else { 0.0 }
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

    /// `means` has the expected turns from each state until play is over.
    #[inline]
    pub fn new(chain: &Chain, start: usize, means: &[f64], check: Check<'_>) -> Self {
        let mut lengths =
            Self { head: vec![0.0], trapped: 0.0, playing: 1.0, tail: None, stopped: None };
        let mut spread = Spread::new(chain, start, means.iter().copied().fold(1.0, f64::max));
        while lengths.tail.is_none() && lengths.head.len() < MAX_TURNS {
            let before = lengths.head.len().is_multiple_of(64).then(|| spread.chances().to_vec());
            let bytes = size_of_val(&lengths.head[..]);
            let (finished, trapped) = match spread.take_turn(&|| check(bytes)) {
                Ok(Some(chances)) => chances,
                ended => return Self { stopped: ended.err(), ..lengths },
            };
            let tail = Tail {
                finishing: finished / lengths.playing,
                ending: (finished + trapped) / lengths.playing,
            };
            lengths.head.push(finished);
            lengths.trapped += trapped;
            lengths.playing = spread.playing();
            if lengths.playing < 1e-18 {
                lengths.tail = Some(Tail::NOTHING_LEFT);
            } else if before.is_some_and(|before| has_settled(&before, &spread, means, tail.ending))
            {
                lengths.tail = Some(tail);
            }
        }
        lengths
    }

    fn last_turn(&self) -> f64 {
        (self.head.len() - 1) as f64
    }

    pub fn chance_within(&self, turns: f64) -> Option<f64> {
        let head: f64 = self.head.iter().take((turns + 1.0) as usize).sum();
        if turns <= self.last_turn() {
            return Some(head.min(1.0));
        }
        let tail = self.tail?;
        let later = tail.ended_within(turns.floor() - self.last_turn());
        Some((head + self.playing * tail.finishing / tail.ending * later).min(1.0))
    }

    /// `total` is the chance of ever finishing.
    pub fn distribution(&self, total: f64) -> Option<Vec<f64>> {
        let tail = self.tail.into_iter().flat_map(|tail| {
            let first = self.playing * tail.finishing;
            std::iter::successors(Some(first), move |chance| Some(chance * (1.0 - tail.ending)))
        });
        let (mut chances, mut left) = (Vec::new(), total);
        for chance in self.head.iter().copied().chain(tail).take(MAX_TURNS + 1) {
            chances.push(chance);
            left -= chance;
            if left < 1e-9 {
                return Some(chances);
            }
        }
        None
    }

    pub fn percentile(&self, share: f64) -> Option<f64> {
        let mut within = 0.0;
        let in_head = self.head.iter().position(|chance| {
            within += chance;
            within >= share * (1.0 - SAME)
        });
        in_head.map(|turns| turns as f64).or_else(|| {
            let tail = self.tail?;
            let needed = (share - within) / (self.playing * tail.finishing / tail.ending);
            let turns = ((-needed).ln_1p() / (-tail.ending).ln_1p()).ceil();
            (needed < 1.0 - SAME && turns < 1e300).then(|| self.last_turn() + turns)
        })
    }

    pub fn mode(&self) -> Option<u64> {
        let most = self.head.iter().copied().fold(0.0, f64::max);
        let turns = self.head.iter().position(|&chance| chance >= most * (1.0 - SAME))?;
        // In a very long game the chances rise to a plateau, where rounding would pick the peak.
        let last = self.head.last()?;
        let stands_out =
            self.tail.is_some_and(|tail| tail.ending > 1e-9) || *last < most * (1.0 - 1e-9);
        let is_final = self.tail.is_some() || self.playing < most;
        (most > 0.0 && stands_out && is_final).then_some(turns as u64)
    }

    /// A seat wins on a turn if those before it have not finished by then, nor those after it by
    /// the turn before.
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
            // In the tail, each rival's chance of not having finished is `lost + finishing * x`, where
            // x shrinks by the same factor at each turn. The product is a polynomial in x.
            let finishing = self.playing * tail.finishing / tail.ending;
            let lost = self.trapped + (self.playing - finishing).max(0.0);
            let product = (0..players - 1).fold(vec![1.0], |product: Vec<f64>, rival| {
                let slope = if rival < seat { finishing * (1.0 - tail.ending) } else { finishing };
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
fn has_settled(before: &[f64], spread: &Spread<'_>, means: &[f64], ending: f64) -> bool {
    let pairs = || before.iter().zip(spread.chances());
    let is_steady = |(before, after): (&f64, &f64)| {
        (before * (1.0 - ending) - after).abs() <= SAME * after + 100.0 * spread.cutoff()
    };
    let playing: f64 = pairs().map(|(_, after)| after).sum();
    let time_left: f64 = pairs().zip(means).map(|((_, after), mean)| after * mean).sum();
    pairs().all(is_steady) && (ending * time_left / playing - 1.0).abs() < 1e-9
}

//! What `odds` is asked, and what it works out for one board.

use crate::snakes::options::Chances;
use fewest::puzzles::snakes::{Board, Dice, Jump, Odds, OddsError};
use fewest::{Limit, Watch};

pub(super) const PERCENTILES: [u8; 6] = [10, 25, 50, 75, 90, 99];

pub(super) struct Request {
    pub chances: Option<Chances>,
    pub again: Option<u32>,
    pub players: u8,
    pub within: Option<u64>,
    pub ranks_jumps: bool,
}

impl Request {
    /// What a game's length is counted in.
    pub fn unit(&self) -> &'static str {
        if self.again.is_some() { "turn" } else { "throw" }
    }

    fn dice(&self) -> Dice {
        let dice = Chances::dice(self.chances.as_ref());
        self.again.into_iter().fold(dice, Dice::again)
    }
}

/// The figures in the order in which they are worked out. A limit leaves out the later ones.
#[derive(Default)]
pub(super) struct Figures {
    pub odds: Option<Odds>,
    /// Each seat's chance, if the chain has settled.
    pub wins: Option<Vec<f64>>,
    /// The jump that changes the mean most comes first, or else the one that is used most.
    pub jumps: Vec<JumpEffect>,
    /// Why the means without each jump are not worked out.
    pub no_effects: Option<OddsError>,
    pub stopped: Option<Limit>,
}

pub(super) struct JumpEffect {
    pub jump: Jump,
    pub mean_uses: Option<f64>,
    pub mean_without: Option<f64>,
}

impl Figures {
    pub fn new(board: &Board, request: &Request, watch: &Watch) -> Result<Self, OddsError> {
        let mut figures = Self::default();
        match figures.work_out(board, request, watch) {
            Err(OddsError::Stopped(limit)) => figures.stopped = Some(limit),
            result => result?,
        }
        figures.rank_jumps();
        Ok(figures)
    }

    fn work_out(
        &mut self,
        board: &Board,
        request: &Request,
        watch: &Watch,
    ) -> Result<(), OddsError> {
        let dice = request.dice();
        let odds = self.odds.insert(Odds::with(board, &dice, watch)?);
        let effect = |(&jump, mean_uses)| JumpEffect { jump, mean_uses, mean_without: None };
        self.jumps = board.jumps().iter().zip(odds.uses()).map(effect).collect();
        odds.stopped().map_or(Ok(()), Err)?;
        if let Some(seats) = odds.win_chances(request.players) {
            let seats = seats.map(|chance| watch.check(0).map(|()| chance));
            self.wins = Some(seats.collect::<Result<_, _>>()?);
        }
        if request.ranks_jumps {
            match Odds::means_without(board, &dice, watch) {
                Ok(means) => {
                    self.jumps.iter_mut().zip(means).for_each(|(it, mean)| it.mean_without = mean)
                }
                Err(error @ OddsError::Jumps { .. }) => self.no_effects = Some(error),
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn rank_jumps(&mut self) {
        let mean = self.odds.as_ref().and_then(Odds::mean);
        let key = |effect: &JumpEffect| {
            let change = match (effect.mean_without, mean) {
                (Some(without), Some(with)) => (without - with).abs(),
                (None, None) => 0.0,
                _ => f64::INFINITY,
            };
            (change, effect.mean_uses.unwrap_or(f64::INFINITY))
        };
        self.jumps.sort_by(|a, b| key(b).partial_cmp(&key(a)).unwrap_or(std::cmp::Ordering::Equal));
    }
}

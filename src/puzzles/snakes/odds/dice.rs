//! How likely each throw is.

use super::super::{Rules, Throw};
use super::error::OddsError;

/// The house rules that change a game's odds, but not its moves.
///
/// ```
/// use fewest::puzzles::snakes::{Board, Dice, Odds};
///
/// let watch = fewest::Limits::<u32>::new().watch();
/// let odds = Odds::with(&Board::classic(), &Dice::fair().again(6), &watch)?;
/// assert_eq!(format!("{:.4}", odds.mean().unwrap()), "32.7994");
/// # Ok::<(), fewest::puzzles::snakes::OddsError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct Dice {
    weights: Option<Vec<f64>>,
    again: Option<u32>,
}

/// A throw that can happen.
#[derive(Debug, Clone, Copy)]
pub(super) struct Roll {
    pub throw: Throw,
    pub chance: f64,
    pub ends_turn: bool,
}

impl Dice {
    /// Every face is as likely as any other.
    pub fn fair() -> Self {
        Self::default()
    }

    /// Each face's chance, from face 1, or weights that are scaled to add up to 1.
    pub fn loaded(weights: impl Into<Vec<f64>>) -> Self {
        Self { weights: Some(weights.into()), again: None }
    }

    /// This face gives another throw in the same turn, even if it cannot be played.
    pub fn again(self, face: u32) -> Self {
        Self { again: Some(face), ..self }
    }

    /// Each sum that the dice can show, from the lowest.
    pub(super) fn rolls(&self, rules: &Rules) -> Result<Vec<Roll>, OddsError> {
        let Rules { faces, dice, .. } = *rules;
        match self.again {
            Some(_) if dice > 1 => return Err(OddsError::AgainDice { dice }),
            Some(face) if !(1..=faces).contains(&face) => {
                return Err(OddsError::AgainFace { face, faces });
            }
            _ => {}
        }
        let die = self.face_chances(faces)?;
        let sums = (1..dice).fold(die.clone(), |sums, _| convolve(&sums, &die));
        let rolls = rules.throws().zip(sums).filter(|&(_, chance)| chance > 0.0);
        let roll = |(pips, chance)| Roll {
            throw: Throw(pips),
            chance,
            ends_turn: self.again != Some(pips),
        };
        Ok(rolls.map(roll).collect())
    }

    fn face_chances(&self, faces: u32) -> Result<Vec<f64>, OddsError> {
        let weights = self.weights.clone().unwrap_or_else(|| vec![1.0; faces as usize]);
        if weights.len() != faces as usize {
            return Err(OddsError::ChanceCount { chances: weights.len(), faces });
        }
        let greatest = weights.iter().copied().fold(0.0, f64::max);
        for (face, &weight) in (1..).zip(&weights) {
            if !(0.0..f64::INFINITY).contains(&weight) {
                return Err(OddsError::NegativeChance { face });
            }
            // With many dice, its chance would be rounded to 0, and a possible throw be lost.
            if weight > 0.0 && weight / greatest < 1e-12 && greatest.is_finite() {
                return Err(OddsError::TinyChance { face });
            }
        }
        if greatest == 0.0 {
            return Err(OddsError::NoChance);
        }
        let scaled = weights.iter().map(|weight| weight / greatest);
        let total: f64 = scaled.clone().sum();
        Ok(scaled.map(|weight| weight / total).collect())
    }
}

fn convolve(sums: &[f64], die: &[f64]) -> Vec<f64> {
    let mut next = vec![0.0; sums.len() + die.len() - 1];
    for (face, chance) in die.iter().enumerate() {
        next[face..].iter_mut().zip(sums).for_each(|(next, sum)| *next += sum * chance);
    }
    next
}

//! The one rule for which column or attribute is the weight, whatever the format.
//!
//! Any that has a weight's name or a number could be. One alone is taken, if it has such a name or
//! is on every arc. Of several, one is taken only if no other both has such a name and is on every arc.

use super::super::{Network, Weight};
use super::names::{is_id, is_weight};
use super::options::{NoArc, ReadOptions};
use super::way::WayField;
use super::weights::Weights;
use crate::Cost;
use crate::read::{Decimals, Fault, Notes, ReadError, Result, numbers_in};
use crate::text::{counted, excerpt, listed};
use indexmap::{IndexMap, IndexSet};

const MAX_ATTRIBUTES: usize = 1000;

/// Each takes 24 bytes, and a default gives one to every arc.
const MAX_VALUES: usize = 40_000_000;

/// It is above any weight, and takes no more room than one.
const NO_VALUE: Weight = Weight::MAX;

const CHOOSE: &str = "choose with --columns FROM,TO,WEIGHT, or FROM,TO for no weights";

pub(super) struct Attributes<'a> {
    options: &'a ReadOptions,
    /// What each column's weights begin as.
    pub unread: Weights<'a>,
    by_name: IndexMap<Box<str>, Attribute<'a>, foldhash::fast::RandomState>,
    values: usize,
    /// The weights that a format has its own place for, and how many arcs have one.
    pub placed: Weights<'a>,
    pub placed_count: usize,
    move_names: IndexSet<Box<str>, foldhash::fast::RandomState>,
    moves: Vec<(u32, u32)>,
}

struct Attribute<'a> {
    role: Role,
    way_field: Option<WayField>,
    /// Each with its arc, the later overriding the earlier.
    values: Vec<(u32, Weight)>,
    weights: Weights<'a>,
    /// The line of its first value that could be meant as a weight.
    weight_line: Option<usize>,
    /// What is wrong with its first value that is no weight.
    fault: Option<ReadError>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It has a weight's name, or the user has chosen it.
    Weight,
    Unknown,
    /// The names that our exports give to moves.
    Move,
    Unused,
}

impl<'a> Attributes<'a> {
    pub fn new(options: &'a ReadOptions, decimals: Decimals) -> Self {
        let unread = Weights::new(NoArc::of(options), decimals);
        let (by_name, move_names, moves) = Default::default();
        Self {
            options,
            placed: unread.clone(),
            unread,
            by_name,
            values: 0,
            placed_count: 0,
            move_names,
            moves,
        }
    }

    /// The number by which to [`set`](Self::set) the attribute with this name.
    pub fn number(&mut self, line: usize, name: &str) -> Result<usize> {
        if let Some(number) = self.by_name.get_index_of(name) {
            return Ok(number);
        }
        ReadError::check_limit(line, self.by_name.len() + 1, "attributes", MAX_ATTRIBUTES)?;
        let role = match (&self.options.weight, &self.options.ends) {
            (Some(chosen), _) if chosen.to_lowercase() == name.to_lowercase() => Role::Weight,
            _ if name == "move" => Role::Move,
            (None, None) if is_weight(name) => Role::Weight,
            (None, None) if !is_id(name) => Role::Unknown,
            _ => Role::Unused,
        };
        let attribute = Attribute {
            role,
            way_field: WayField::named(name),
            values: Vec::new(),
            weights: self.unread.clone(),
            weight_line: None,
            fault: None,
        };
        Ok(self.by_name.insert_full(name.into(), attribute).0)
    }

    pub fn way_field(&self, number: usize) -> Option<WayField> {
        self.by_name[number].way_field
    }

    /// [Sets](Self::set) a value in a format where an empty value is none, as in DOT's `weight=""`.
    #[inline]
    pub fn assign(&mut self, number: usize, arc: usize, line: usize, text: &str) -> Result<()> {
        self.set(number, arc, line, Some(text).filter(|it| !it.trim().is_empty()))
    }

    /// `None` takes away a value. An empty text is a cell that was left empty, which a weight may not be.
    #[inline]
    pub fn set(
        &mut self,
        number: usize,
        arc: usize,
        line: usize,
        text: Option<&str>,
    ) -> Result<()> {
        let attribute = &mut self.by_name[number];
        let is_numeric = |text| numbers_in(text).next().is_some();
        match (attribute.role, text.map(str::trim)) {
            (Role::Move, Some(text)) if !text.is_empty() => {
                let known = self.move_names.get_index_of(text);
                let name = known.unwrap_or_else(|| self.move_names.insert_full(text.into()).0);
                self.moves.push((arc as u32, name as u32));
            }
            (Role::Move | Role::Unused, _) => return Ok(()),
            (role, Some(text)) if role == Role::Weight || is_numeric(text) => {
                attribute.weight_line =
                    attribute.weight_line.or((!text.is_empty()).then_some(line));
                let value = attribute.weights.read(line, text).unwrap_or_else(|fault| {
                    attribute.fault.get_or_insert(fault);
                    if text.is_empty() { NO_VALUE } else { Weight::ZERO }
                });
                attribute.values.push((arc as u32, value));
            }
            _ if attribute.values.is_empty() => {}
            _ => attribute.values.push((arc as u32, NO_VALUE)),
        }
        self.values += 1;
        ReadError::check_limit(line, self.values, "values of attributes", MAX_VALUES)
    }

    /// Gives the arcs their weights and their moves, and says what the weights were called.
    pub fn finish(self, network: &mut Network, notes: &mut Notes) -> Result<Option<String>> {
        self.placed.finish(network)?;
        let arcs = network.arcs.len();
        let chosen = self.choose(arcs)?;
        let (name, weighed) = match chosen {
            Some((name, attribute)) => {
                attribute.fault.clone().map_or_else(|| attribute.weights.finish(network), Err)?;
                let weights = attribute.on_each_arc(arcs);
                let given =
                    network.arcs.iter_mut().zip(weights).filter(|(_, weight)| *weight != NO_VALUE);
                let weighed = given.map(|(arc, weight)| arc.2 = weight).count();
                if attribute.role == Role::Unknown {
                    notes.assume(format!("{:?} is the weight (--columns)", excerpt(name)));
                }
                (Some(name.to_owned()), weighed + self.placed_count)
            }
            None => ((self.placed_count > 0).then(|| "weight".to_owned()), self.placed_count),
        };
        match arcs.saturating_sub(weighed) {
            0 => {}
            all if all == arcs => notes.assume("each arc costs 1"),
            some => notes.warn(format!("taking 1 for {} with no weight", counted(some, "arc"))),
        }
        network.moves = vec![u32::MAX; if self.moves.is_empty() { 0 } else { arcs }];
        self.moves.iter().for_each(|&(arc, name)| network.moves[arc as usize] = name);
        network.move_names = self.move_names.into_iter().collect();
        Ok(name)
    }

    fn choose(&self, arcs: usize) -> Result<Option<(&str, &Attribute<'a>)>> {
        let all = self.by_name.iter().map(|(name, attribute)| (&**name, attribute));
        let candidates = Vec::from_iter(all.filter(|(_, it)| it.weight_line.is_some()));
        let label = self.by_name.get("label").filter(|_| self.moves.is_empty());
        let has_labels = label.is_some_and(|it| it.fault.is_none() && it.is_on_all(arcs));
        // Beside numbers as labels, one value for every edge is likely meant for the layout.
        let is_sure = |it: &Attribute<'_>| {
            it.role == Role::Weight && it.is_on_all(arcs) && !(has_labels && it.is_constant(arcs))
        };
        let sure = Vec::from_iter(candidates.iter().copied().filter(|(_, it)| is_sure(it)));
        let names = listed(candidates.iter().map(|it| excerpt(it.0)));
        let doubt = match (&candidates[..], &sure[..]) {
            (_, &[only]) => return Ok(Some(only)),
            ([], _) => {
                let chosen = self.options.weight.as_deref().filter(|_| self.placed_count == 0);
                return chosen.map_or(Ok(None), |name| Err(no_such_column(name).at(1)));
            }
            (&[only], _) if only.1.role == Role::Weight || only.1.is_on_all(arcs) => {
                return Ok(Some(only));
            }
            ([_], _) => format!("{names:?} could be the weight, but some arcs lack it"),
            _ => format!("the weight could be any of {names}"),
        };
        Err(ReadError::doubt(candidates[0].1.weight_line.unwrap_or(1), doubt, CHOOSE))
    }
}

impl Attribute<'_> {
    fn on_each_arc(&self, arcs: usize) -> Vec<Weight> {
        let mut weights = vec![NO_VALUE; arcs];
        self.values.iter().for_each(|&(arc, value)| weights[arc as usize] = value);
        weights
    }

    fn is_on_all(&self, arcs: usize) -> bool {
        !self.on_each_arc(arcs).contains(&NO_VALUE)
    }

    fn is_constant(&self, arcs: usize) -> bool {
        arcs > 1 && self.on_each_arc(arcs).windows(2).all(|pair| pair[0] == pair[1])
    }
}

pub(super) fn no_such_column(name: &str) -> Fault {
    let doubt = format!("there is no column {:?} with values", excerpt(name));
    Fault::Doubt { doubt, way_out: "--columns takes names from the header, or numbers from 1" }
}

//! The form of an open list that keeps every entry in order. It is slower than the usual one, but takes
//! any rule for ties, and its first entries can be read without the rest.

use super::record::Node;
use crate::model::Cost;
use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::Arc;

/// Which of the states with the least f is expanded next.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// The one with the least h, and of those the first to come.
    #[default]
    LeastEstimate,
    /// The first to come. A state comes again when a cheaper way to it is found.
    First,
    /// The last to come.
    Last,
    /// The first by name, with numbers in numeric order.
    Name,
}

impl fmt::Display for Ties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::LeastEstimate => "least-h",
            Self::First => "first",
            Self::Last => "last",
            Self::Name => "name",
        })
    }
}

/// A name as bytes that sort as it should.
type Name = Option<Arc<[u8]>>;

/// The fields are compared in their order. Those that the rule has no use for are the same in all.
#[derive(Clone, PartialEq)]
struct Rank<C>(C, C, Name, u64);

/// It is kept behind a pointer, so that a program with no rule for ties is compiled without it.
pub(super) trait Ordered<C, T>: Send + Sync {
    fn push(&mut self, item: T, f_and_h: [C; 2], node: Node);
    /// Puts the items whose nodes had no name in their places.
    fn name_nodes(&mut self, name: &dyn Fn(Node) -> Vec<u8>);
    fn pop(&mut self) -> Option<T>;
    fn first(&self) -> Option<T>;
    fn iter(&self) -> Box<dyn Iterator<Item = T> + '_>;
    fn clear(&mut self);
    fn bytes(&self) -> usize;
}

pub(super) struct Tree<C, T> {
    ties: Ties,
    items: BTreeMap<Rank<C>, T>,
    arrivals: u64,
    /// By node.
    names: HashMap<u32, Name>,
    /// The ranks that lack a name, since the list itself knows only nodes.
    unnamed: Vec<(Rank<C>, Node)>,
}

impl<C, T> Tree<C, T> {
    pub fn new(ties: Ties) -> Self {
        let (items, names, unnamed) = Default::default();
        Self { ties, items, arrivals: 0, names, unnamed }
    }
}

impl<C: Cost, T: Copy + Send + Sync> Ordered<C, T> for Tree<C, T> {
    fn push(&mut self, item: T, [f, h]: [C; 2], node: Node) {
        self.arrivals += 1;
        let rank = match self.ties {
            Ties::LeastEstimate => Rank(f, h, None, self.arrivals),
            Ties::First => Rank(f, C::ZERO, None, self.arrivals),
            Ties::Last => Rank(f, C::ZERO, None, u64::MAX - self.arrivals),
            Ties::Name => {
                Rank(f, C::ZERO, self.names.get(&node.0).cloned().flatten(), self.arrivals)
            }
        };
        if self.ties == Ties::Name && rank.2.is_none() {
            self.unnamed.push((rank.clone(), node));
        }
        self.items.insert(rank, item);
    }

    fn name_nodes(&mut self, name: &dyn Fn(Node) -> Vec<u8>) {
        for (mut rank, node) in self.unnamed.drain(..) {
            if let Some(item) = self.items.remove(&rank) {
                rank.2 =
                    self.names.entry(node.0).or_insert_with(|| Some(name(node).into())).clone();
                self.items.insert(rank, item);
            }
        }
    }

    fn pop(&mut self) -> Option<T> {
        self.items.pop_first().map(|(_, item)| item)
    }

    fn first(&self) -> Option<T> {
        self.items.values().next().copied()
    }

    fn iter(&self) -> Box<dyn Iterator<Item = T> + '_> {
        Box::new(self.items.values().copied())
    }

    fn clear(&mut self) {
        self.items.clear();
    }

    /// A tree's nodes are about two thirds full, and a name is taken to be a short one.
    fn bytes(&self) -> usize {
        self.items.len() * size_of::<(Rank<C>, T)>() * 3 / 2 + self.names.len() * 96
    }
}

impl<C: Cost> Eq for Rank<C> {}

impl<C: Cost> Ord for Rank<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        let costs = (self.0, self.1).partial_cmp(&(other.0, other.1)).unwrap_or(Ordering::Equal);
        costs.then_with(|| (&self.2, self.3).cmp(&(&other.2, other.3)))
    }
}

impl<C: Cost> PartialOrd for Rank<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

//! Breadth-first search's store: states in the order of arrival, which is also its queue.

use super::{Arena, Node, NumberTable, bytes_of, owned_bytes, push, trace};
use crate::model::{Numbering, State};
use crate::search::watch::Held;

pub(crate) trait Tree<S: State> {
    /// Appends `state` unless it is there already. That may wait until `settle` is called.
    /// Returns the state unless it is known to be there.
    fn offer(&mut self, state: S, parent: Node) -> Option<&S>;

    #[inline]
    fn settle(&mut self) {}

    /// Each state with its parent.
    fn nodes(&self) -> &[(S, Node)];

    fn contains(&self, state: &S) -> bool;

    fn held(&self) -> Held;

    fn path_to(&self, node: Node) -> Vec<S> {
        let nodes = self.nodes();
        trace(node, |at| nodes[at as usize].1, |at| nodes[at as usize].0.clone())
    }
}

impl<S: State> Tree<S> for Arena<S, Node> {
    #[inline(always)]
    fn offer(&mut self, state: S, parent: Node) -> Option<&S> {
        Arena::offer(self, state, parent)
    }

    #[inline(always)]
    fn settle(&mut self) {
        Arena::settle(self, |_, _, _| {});
    }

    #[inline]
    fn nodes(&self) -> &[(S, Node)] {
        &self.nodes
    }

    fn contains(&self, state: &S) -> bool {
        self.find(state).is_some()
    }

    #[inline]
    fn held(&self) -> Held {
        Held { states: self.nodes.len(), bytes: self.bytes() }
    }
}

pub(crate) struct NumberedTree<S, N> {
    pub nodes: Vec<(S, Node)>,
    pub reached: NumberTable<bool>,
    pub numbering: N,
}

impl<S: State, N: Numbering<S>> NumberedTree<S, N> {
    /// Empties the buffers while the numbering is still at hand to say which slots are set.
    #[inline]
    pub fn into_buffers(mut self) -> (Vec<(S, Node)>, NumberTable<bool>) {
        self.reached.wipe(Some(self.nodes.iter().map(|(state, _)| self.numbering.index(state))));
        self.nodes.clear();
        (self.nodes, self.reached)
    }
}

impl<S: State, N: Numbering<S>> Tree<S> for NumberedTree<S, N> {
    #[inline(always)]
    fn offer(&mut self, state: S, parent: Node) -> Option<&S> {
        let index = self.numbering.index(&state);
        if self.reached.get(index) {
            return None;
        }
        self.reached.replace(index, true);
        push(&mut self.nodes, (state, parent));
        self.nodes.last().map(|(state, _)| state)
    }

    #[inline]
    fn nodes(&self) -> &[(S, Node)] {
        &self.nodes
    }

    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.reached.get(self.numbering.index(state))
    }

    #[inline]
    fn held(&self) -> Held {
        let owned = owned_bytes(self.nodes.len(), |node| &self.nodes[node].0);
        Held {
            states: self.nodes.len(),
            bytes: bytes_of(&self.nodes) + self.reached.bytes() + owned,
        }
    }
}

//! The nodes that a header counts, numbered from 1 or else from 0.

use super::draft::{Draft, MAX_NODES};
use crate::read::{ReadError, Result, whole_number};

pub(super) struct Numbered {
    pub count: i64,
    first: Option<i64>,
    line: usize,
}

impl Numbered {
    pub fn new(line: usize, count: &str, first: Option<i64>) -> Result<Self> {
        let count = whole_number(line, count)?;
        ReadError::check_limit(line, count.try_into().unwrap_or(usize::MAX), "nodes", MAX_NODES)?;
        Ok(Self { count, first, line })
    }

    /// Node 0 or the last one shows where the numbers begin, and rules the other out.
    pub fn name(&mut self, line: usize, text: &str) -> Result<String> {
        let node = whole_number(line, text)?;
        if node == 0 || node == self.count {
            self.first.get_or_insert(node.min(1));
        }
        let first = self.first.unwrap_or(1);
        if (first..first + self.count).contains(&node) {
            return Ok(node.to_string());
        }
        let last = first + self.count - 1;
        Err(ReadError::invalid(
            line,
            format!("there is no node {node}; the header promises {first} to {last}"),
        ))
    }

    /// Nodes with no arcs exist too.
    pub fn add_to(&self, draft: &mut Draft<'_>) -> Result<()> {
        let first = self.first.unwrap_or(1);
        (first..first + self.count)
            .try_for_each(|node| draft.node(self.line, &node.to_string()).map(drop))
    }
}

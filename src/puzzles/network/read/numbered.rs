//! The nodes and arcs that a header counts. Nodes are numbered from 1 or else from 0.

use super::draft::{Draft, MAX_NODES};
use super::ways::Way;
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

    pub fn add_arc(
        &mut self,
        draft: &mut Draft<'_>,
        line: usize,
        [from, to]: [i64; 2],
        weight: Option<&str>,
        way: Way,
    ) -> Result<usize> {
        let (from, to) = (self.name(line, from)?, self.name(line, to)?);
        draft.add(line, [&from, &to], weight, way)
    }

    /// Node 0 or the last one shows where the numbers begin, and rules the other out.
    fn name(&mut self, line: usize, node: i64) -> Result<String> {
        if node == 0 || node == self.count {
            self.first.get_or_insert(node.min(1));
        }
        let first = self.first.unwrap_or(1);
        if (first..first + self.count).contains(&node) {
            return Ok(node.to_string());
        }
        let last = first + self.count - 1;
        let fault = format!("there is no node {node}; the header promises {first} to {last}");
        Err(ReadError::invalid(line, fault))
    }

    /// Checks any count of arcs, and adds the nodes that have none.
    pub fn finish(&self, draft: &mut Draft<'_>, arcs: Option<i64>) -> Result<()> {
        arcs.map_or(Ok(()), |arcs| {
            ReadError::check_count(self.line, arcs, "arcs", draft.ways.len())
        })?;
        let first = self.first.unwrap_or(1);
        (first..first + self.count)
            .try_for_each(|node| draft.node(self.line, &node.to_string()).map(drop))
    }
}

//! What else lists of neighbours could be, whether they are typed or pasted.

use super::super::Node;
use super::WAY_OUT;
use super::draft::Draft;
use crate::read::{FROM, Result, TO, is_named, is_number};

/// The unclear ways in which any neighbours are written.
#[derive(Default)]
pub(super) struct Items {
    /// Only by name.
    pub has_bare: bool,
    /// By name and weight, with nothing to tell them apart but their order.
    pub has_pairs: bool,
}

/// Refuses a draft whose lists have another reading. `heads` are the nodes that have one.
pub(super) fn check(draft: &Draft<'_>, heads: &[Node], items: Items) -> Result<()> {
    let (network, arcs) = (&draft.network, &draft.network.arcs);
    let heads = foldhash::HashSet::from_iter(heads.iter().copied());
    let lists = || arcs.chunk_by(|one, next| one.0 == next.0);
    let headless = |first, step| {
        arcs.iter().skip(first).step_by(step).map(|arc| arc.1).filter(|to| !heads.contains(to))
    };
    let are_weights_heads = || {
        let mut weights =
            draft.attributes.columns.get("weight").into_iter().flat_map(|it| it.values());
        weights.all(|(_, weight)| network.find(weight).is_some_and(|node| heads.contains(&node)))
    };
    let has_node = |names: &[&str]| network.names().any(|name| is_named(name, names));
    let has_ends = || match &draft.options.ends {
        Some(ends) => ends.iter().all(|end| has_node(&[end])),
        None => has_node(FROM) && has_node(TO),
    };
    let name = |node| network.name(node).unwrap_or_default();
    let is_stray_number = |&(from, to, _): &(Node, Node, _)| {
        !heads.contains(&to) && is_number(name(to)) && !is_number(name(from))
    };
    // As in `0: 1 4 2 12`. One node with no list is more likely the goal.
    let alternate = || {
        lists().all(|list| list.len() % 2 == 0 && is_number(name(list[1].1)))
            && headless(0, 2).next().is_none()
            && headless(1, 2).min() != headless(1, 2).max()
    };

    let (doubt, way_out) = match items {
        _ if !arcs.iter().any(|arc| heads.contains(&arc.1)) && has_ends() => {
            ("these keys could be nodes, or the rows or columns of a table of arcs", WAY_OUT)
        }
        Items { has_bare: true, .. }
            if heads.len() > 2 && lists().map(<[_]>::len).eq(vec![heads.len(); heads.len()]) =>
        {
            let way_out = "write a matrix with only its entries, or give the arcs as a table";
            ("these could be each node's neighbours, or the rows of a matrix", way_out)
        }
        Items { has_bare: true, .. } if arcs.iter().any(is_stray_number) || alternate() => (
            "some of these numbers could be neighbours, or weights",
            "write a neighbour and its weight as `B(3)` or `('B', 3)`, or give every node a list",
        ),
        // Code that uses a heap has the weight first.
        Items { has_pairs: true, .. } if headless(0, 1).next().is_some() && are_weights_heads() => {
            let doubt = "each pair could be a node and a weight, or a weight and a node";
            (doubt, "write the node first, and give every node a list")
        }
        _ => return Ok(()),
    };
    Err(draft.refusal(0, doubt, way_out))
}

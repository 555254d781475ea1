//! Finding an adjacency matrix in JSON or source code.

use super::super::Node;
use super::draft::Draft;
use super::matrix::Matrix;
use super::options::Format;
use super::way::Way;
use crate::read::{Result, Row, Value};
use indexmap::IndexSet;

/// Reads a list of lists as a matrix if that is chosen or it can be nothing else, and says whether it
/// did. Its nodes are those that the draft has, if it has any.
pub(super) fn read_lists(list: &Value<'_>, way: Way, draft: &mut Draft<'_>) -> Result<bool> {
    let (lists, options) = (list.list().unwrap_or_default(), draft.options);
    let names = (0..draft.network.len() as u32).filter_map(|at| draft.network.name(Node(at)));
    let names = Some(Vec::from_iter(names.map(str::to_owned))).filter(|all| !all.is_empty());
    let matrix =
        Matrix { line: list.line, size: lists.len(), names: None, may_have_free_arcs: false };
    let mut rows =
        lists.iter().map(|it| Ok(Row::new(it.line, it.texts().ok_or_else(|| it.is_not("a row"))?)));
    let is_full = |row: Result<Row<'_>>| row.is_ok_and(|row| row.fields.len() == lists.len());
    let top = || Vec::from_iter(rows.clone().take(Row::TOP).flatten());
    let is_matrix = options.format == Some(Format::Matrix)
        || lists.len() > 1 && rows.clone().all(is_full) && matrix.fits(&top(), draft.no_arc)?;
    if is_matrix {
        Matrix { names, ..matrix }.read(&mut rows, way, draft)?;
    }
    Ok(is_matrix)
}

/// The same for dictionaries with an entry from every node to every other. Only with a diagonal too,
/// as pandas writes them, is a 0 plainly no arc.
pub(super) fn read_dictionaries(map: &Value<'_>, way: Way, draft: &mut Draft<'_>) -> Result<bool> {
    let size = map.named().count();
    let length = |row: &Value<'_>| row.map().map_or(0, <[_]>::len);
    let has_diagonal = map.named().all(|(_, row)| length(row) == size);
    let has_others = |(name, row): (&str, &Value<'_>)| {
        length(row) + 1 == size && row.named().all(|it| it.0 != name)
    };
    if !(size > 1 && has_diagonal || size > 2 && map.named().all(has_others)) {
        return Ok(false);
    }
    let names = IndexSet::<&str>::from_iter(map.named().map(|(name, _)| name));
    let mut rows = map.named().map(|(_, row)| {
        let mut weights = vec![""; size];
        for (name, weight) in row.named() {
            weights[names.get_index_of(name)?] = weight.text()?;
        }
        Some(Row::new(row.line, weights))
    });
    let is_matrix = names.len() == size && rows.clone().all(|row| row.is_some());
    if is_matrix {
        draft.notes.assume("an arc goes from an outer key to an inner one");
        let names = Some(names.iter().map(|&it| it.to_owned()).collect());
        let matrix = Matrix { line: map.line, size, names, may_have_free_arcs: !has_diagonal };
        matrix.read(&mut rows.by_ref().flatten().map(Ok), way, draft)?;
    }
    Ok(is_matrix)
}

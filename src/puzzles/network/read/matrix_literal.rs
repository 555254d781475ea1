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
    let matrix = Matrix { line: list.line, size: lists.len(), names: None };
    let mut rows =
        lists.iter().map(|it| Ok(Row::new(it.line, it.texts().ok_or_else(|| it.is_not("a row"))?)));
    let is_full = |row: Result<Row<'_>>| row.is_ok_and(|row| row.fields.len() == lists.len());
    let top = || Vec::from_iter(rows.clone().take(Row::TOP).flatten());
    let is_matrix = options.format == Some(Format::Matrix)
        || lists.len() > 1
            && rows.clone().all(is_full)
            && matrix.fits(&top(), options.no_arc.as_deref())?;
    if is_matrix {
        Matrix { names, ..matrix }.read(&mut rows, way, draft)?;
    }
    Ok(is_matrix)
}

/// The same for dictionaries with an entry from every node to every node, as pandas writes them.
pub(super) fn read_dictionaries(map: &Value<'_>, way: Way, draft: &mut Draft<'_>) -> Result<bool> {
    let size = map.named().count();
    if size < 2 || !map.named().all(|(_, row)| row.map().is_some_and(|it| it.len() == size)) {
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
        Matrix { line: map.line, size, names }.read(
            &mut rows.by_ref().flatten().map(Ok),
            way,
            draft,
        )?;
    }
    Ok(is_matrix)
}

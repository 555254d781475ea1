//! Finding an adjacency matrix in JSON or source code.

use super::matrix::Matrix;
use super::options::{Format, ReadOptions};
use crate::read::{Json, Result, Value};
use indexmap::IndexSet;

impl<'o> Matrix<'o> {
    /// JSON that is a square too wide to be a list of arcs. Read row by row, it takes a third of the
    /// memory that it would as a tree of values.
    pub fn of_json(text: &str, options: &'o ReadOptions) -> Result<Option<Self>> {
        let may_be = !matches!(options.format, Some(Format::Edges | Format::Adjacency));
        let json =
            (may_be && text.trim_start().starts_with('[')).then(|| Json::new(text)).flatten();
        let Some(mut json) = json.filter(|json| json.documents.len() == 1) else { return Ok(None) };
        let rows = Json::items(json.documents[0]).unwrap_or_default();
        let is_full = |&row| Json::items(row).is_some_and(|items| items.len() == rows.len());
        if rows.len() <= 3 || !rows.iter().all(is_full) {
            return Ok(None);
        }
        let mut matrix = Self::new(rows.len(), None, options);
        let filled = rows.iter().try_for_each(|row| matrix.push_list(&json.value(row, 1)?));
        matrix.settle(filled, options.format == Some(Format::Matrix))
    }

    /// A list of lists as a matrix, if that is chosen or it can be nothing else.
    pub fn of_lists(list: &Value<'_>, options: &'o ReadOptions) -> Result<Option<Self>> {
        let is_chosen = options.format == Some(Format::Matrix);
        let rows = list.list().unwrap_or_default();
        if !is_chosen
            && (rows.len() < 2
                || rows.iter().any(|row| row.list().is_none_or(|it| it.len() != rows.len())))
        {
            return Ok(None);
        }
        let mut matrix = Self::new(rows.len(), None, options);
        let filled = rows.iter().try_for_each(|row| matrix.push_list(row));
        matrix.settle(filled, is_chosen)
    }

    /// Dictionaries that have an entry from every node to every node, as pandas writes a matrix.
    pub fn of_dictionaries<'v>(
        rows: &'v [(Value<'_>, Value<'_>)],
        options: &'o ReadOptions,
    ) -> Result<Option<Self>> {
        let is_full = |row: &Value<'_>| row.map().is_some_and(|it| it.len() == rows.len());
        if rows.len() < 2 || !rows.iter().all(|(_, row)| is_full(row)) {
            return Ok(None);
        }
        let names = IndexSet::<&str>::from_iter(rows.iter().filter_map(|(name, _)| name.text()));
        let in_order = |row: &'v Value<'_>| {
            let mut weights = vec![""; rows.len()];
            for (name, weight) in row.map()? {
                weights[names.get_index_of(name.text()?)?] = weight.text()?;
            }
            Some((row.line, weights))
        };
        let ordered = rows.iter().map(|(_, row)| in_order(row)).collect::<Option<Vec<_>>>();
        let Some(ordered) = ordered else { return Ok(None) };
        let owned = names.iter().map(|&name| name.to_owned()).collect();
        let mut matrix = Self::new(rows.len(), Some(owned), options);
        for (line, weights) in ordered {
            matrix.push(line, weights.into_iter())?;
        }
        Ok(Some(matrix))
    }

    fn push_list(&mut self, row: &Value<'_>) -> Result<()> {
        let entries = row.list().ok_or_else(|| row.is_not("a row"))?;
        self.push(row.line, entries.iter().map(|entry| entry.text().unwrap_or("[")))
    }
}

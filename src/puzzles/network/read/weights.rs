//! The one rule for which column or attribute is the weight, whatever the format.
//!
//! Any that has a weight's name or a number could be. One alone is taken, if it has such a name or
//! is on every arc. Of several, one is taken only if no other both has such a name and is on every arc.

use super::super::Weight;
use super::super::graph::check_weight;
use super::attributes::Column;
use super::draft::Draft;
use super::names::{is_id, is_weight};
use super::ways::Way;
use crate::read::{ReadError, Result, is_number, number, numbers_in};
use crate::text::{counted, excerpt, listed};

struct Candidate<'d> {
    name: &'d str,
    /// Whether it has a weight's name, or the user has chosen it.
    is_named: bool,
    is_on_all: bool,
    first_arc: usize,
}

/// Gives the arcs their weights, and says what those were called.
pub(super) fn read(draft: &mut Draft<'_>) -> Result<Option<String>> {
    const WAY_OUT: &str = "mend it, give it to --no-arc if it stands for no arc, or choose the weight \
                           with --columns, as FROM,TO for none";
    let Some(name) = choose(draft)?.map(str::to_owned) else {
        draft.notes.assume("each arc costs 1");
        return Ok(None);
    };
    if draft.options.weight.is_none() && !is_weight(&name) {
        draft.notes.assume(format!("{:?} is the weight (--columns)", excerpt(&name)));
    }
    let (column, mut unweighed) = (&draft.attributes.columns[&*name], draft.ways.len());
    column.values().for_each(|(_, text)| draft.decimals.survey(text));
    for (arc, text) in column.values() {
        unweighed -= 1;
        let line = draft.lines[arc] as usize;
        let value = draft.decimals.read(line, "a weight, as a number with no unit", text);
        if draft.options.is_no_arc(text, value.as_ref().ok().copied()) {
            draft.ways[arc] = Way::Neither;
            continue;
        }
        let value = check_weight(value.map_err(|error| error.advising(WAY_OUT))?);
        let value = value.map_err(|error| ReadError::doubt(line, error, WAY_OUT))?;
        let exact = Weight::as_written(value, text);
        draft.network.has_lost_digits |= exact.is_none();
        draft.network.arcs[arc].2 = exact.unwrap_or(Weight::new(value, 0));
    }
    if unweighed > 0 {
        draft.notes.warn(format!("taking 1 for {} with no weight", counted(unweighed, "arc")));
    }
    Ok(Some(name))
}

fn choose<'d>(draft: &'d Draft<'_>) -> Result<Option<&'d str>> {
    let columns = draft.attributes.columns.iter();
    let all = Vec::from_iter(columns.filter_map(|(name, column)| candidate(draft, name, column)));
    let label = draft.attributes.columns.get("label");
    let numbers = |column: &Column| column.values().filter(|it| is_number(it.1)).count();
    let has_labels = draft.network.moves.is_empty() && label.map(numbers) == Some(draft.ways.len());
    // Beside numbers as labels, one value for every edge is likely meant for the layout.
    let is_for_layout = |name: &str| {
        let mut values = draft.attributes.columns[name].values().map(|(_, text)| number(text));
        has_labels
            && draft.ways.len() > 1
            && values.next().is_some_and(|first| values.all(|it| it == first))
    };
    let is_sure = |it: &&Candidate<'_>| it.is_named && it.is_on_all && !is_for_layout(it.name);
    let names = listed(all.iter().map(|it| excerpt(it.name)));
    let doubt = match (&all[..], &Vec::from_iter(all.iter().filter(is_sure))[..]) {
        (_, [only]) => return Ok(Some(only.name)),
        ([], _) => match &draft.options.weight {
            Some(chosen) => return Err(no_such_column(1, chosen)),
            None => return Ok(None),
        },
        ([only], _) if only.is_named || only.is_on_all => return Ok(Some(only.name)),
        ([_], _) => format!("{names:?} could be the weight, but some arcs lack it"),
        _ => format!("the weight could be any of {names}"),
    };
    let way_out = "choose with --columns FROM,TO,WEIGHT, or FROM,TO for no weights";
    Err(draft.refusal(all[0].first_arc, doubt, way_out))
}

fn candidate<'d>(draft: &Draft<'_>, name: &'d str, column: &Column) -> Option<Candidate<'d>> {
    let is_called =
        |chosen: &str| [chosen, &format!("column {chosen}")].contains(&&*name.to_lowercase());
    let is_named = match (&draft.options.weight, &draft.options.ends) {
        (Some(chosen), _) if is_called(&chosen.to_lowercase()) => true,
        (None, None) if name != "move" && !is_id(name) => is_weight(name),
        _ => return None,
    };
    let could_be_weight =
        |text: &str| if is_named { !text.is_empty() } else { numbers_in(text).next().is_some() };
    let mut weights = column.values().filter(|&(_, text)| could_be_weight(text));
    let (first_arc, _) = weights.next()?;
    Some(Candidate {
        name,
        is_named,
        is_on_all: 1 + weights.count() == draft.ways.len(),
        first_arc,
    })
}

pub(super) fn no_such_column(line: usize, name: &str) -> ReadError {
    let doubt = format!("there is no column {:?} with values", excerpt(name));
    ReadError::doubt(line, doubt, "--columns takes names from the header, or numbers from 1")
}

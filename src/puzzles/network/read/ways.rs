//! Which ways the arcs go: the words that say so, and the arcs back that follow from them.

use super::doubt::Other;
use super::draft::{Direction, Draft, MAX_ARCS};
use super::names::WEIGHT;
use super::options::ReadOptions;
use crate::Cost;
use crate::read::{ReadError, Result, has_word, is_number, without_unit, words};
use crate::text::excerpt;

const BACKWARD: [&str; 9] =
    ["backward", "backwards", "reverse", "reversed", "-1", "<", "<-", "<--", "←"];

/// The options override what the text says of every arc, so they are no way to fill a gap.
pub(super) const FOR_ALL: &str = "or add --directed or --undirected to treat all arcs alike";

/// What a text says of one arc.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    One,
    Two,
    /// Both ways, but the way back may be written too, as with DOT's `dir=none`.
    TwoUnlessWritten,
    Unstated,
    /// Its weight is the one that the user has said stands for no arc.
    Neither,
}

impl Way {
    pub fn two_if(is_two_way: bool) -> Self {
        if is_two_way { Self::Two } else { Self::One }
    }

    fn named(word: &str) -> Option<Self> {
        match word.to_lowercase().replace(['-', ' ', '_'], "").as_str() {
            "directed" | "oneway" | "forward" | ">" | "→" => Some(Self::One),
            "undirected" | "twoway" | "both" | "bothways" | "bidirectional" | "mutual"
            | "symmetric" | "<>" | "↔" => Some(Self::Two),
            _ => None,
        }
    }
}

/// A column or a key that says which ways arcs go.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WayField {
    /// Gephi's `Type`. Only its values tell it from a type of anything else.
    Type,
    Direction,
    /// Such as `oneway`, with the way that yes stands for.
    Flag(Way),
}

impl WayField {
    /// What a field with this name may be.
    pub fn named(name: &str) -> Option<Self> {
        match words(without_unit(name)).concat().trim_start_matches("is") {
            "type" | "edgetype" => Some(Self::Type),
            "direction" | "dir" => Some(Self::Direction),
            "forward" | "both" | "mutual" => None,
            name => Way::named(name).map(Self::Flag),
        }
    }

    pub fn of<'t>(name: &str, mut values: impl Iterator<Item = &'t str>) -> Option<Self> {
        let is_way = |word: &str| {
            Way::named(word).is_some()
                || !is_number(word) && BACKWARD.contains(&&*word.to_lowercase())
        };
        Self::named(name).filter(|&field| field != Self::Type || values.any(is_way))
    }

    pub fn read(self, line: usize, text: &str, options: &ReadOptions) -> Result<Way> {
        let is_any = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        match self {
            Self::Flag(way) if is_any(&["true", "yes", "y", "1"]) => Ok(way),
            Self::Flag(way) if is_any(&["false", "no", "n", "0"]) => {
                Ok(Way::two_if(way == Way::One))
            }
            _ if is_any(&BACKWARD) && options.is_directed != Some(false) => {
                let error =
                    ReadError::expected(line, "an arc that is written the way it goes", text);
                Err(error.advising("swap its ends, and call it one-way"))
            }
            _ if text.is_empty() || options.is_directed.is_some() => Ok(Way::Unstated),
            _ => Way::named(text).ok_or_else(|| {
                let doubt = format!("it is not clear which ways {:?} goes", excerpt(text));
                ReadError::doubt(line, doubt, format!("write one-way or two-way, {FOR_ALL}"))
            }),
        }
    }
}

/// Takes the ways from any columns for them, in a format that has no place of its own for that.
pub(super) fn read_columns(draft: &mut Draft<'_>) -> Result<bool> {
    let mut has_any = false;
    for (name, column) in &mut draft.attributes.columns {
        let Some(field) = WayField::of(name, column.values().map(|it| it.1)) else { continue };
        for (arc, text) in std::mem::take(column).values() {
            if !text.is_empty() || matches!(field, WayField::Flag(_)) {
                draft.ways[arc] = field.read(draft.lines[arc] as usize, text, draft.options)?;
                has_any = true;
            }
        }
    }
    check_none_is_left(draft).map(|()| has_any)
}

/// Refuses a column that speaks of ways, but was not understood.
fn check_none_is_left(draft: &Draft<'_>) -> Result<()> {
    let columns = draft.attributes.columns.iter();
    let mut left =
        columns.filter(|(name, _)| draft.options.is_directed.is_none() && speaks_of_ways(name));
    let first =
        left.find_map(|(name, column)| Some((name, column.values().find(|it| !it.1.is_empty())?)));
    let Some((name, (arc, _))) = first else { return Ok(()) };
    let way_out = format!("say that in a column called oneway or in a row of its own, {FOR_ALL}");
    Err(draft.refusal(arc, format!("{:?} may give an arc a way back", excerpt(name)), &way_out))
}

/// Such as `oneway_flag`, or pgRouting's `reverse_cost`.
fn speaks_of_ways(name: &str) -> bool {
    const PARTS: [&str; 6] = ["oneway", "twoway", "direction", "directed", "bidir", "reversible"];
    let letters = words(name).concat();
    PARTS.iter().any(|part| letters.contains(part))
        || has_word(name, &["reverse", "rev", "back", "backward", "return"])
            && has_word(name, WEIGHT)
}

/// Whether the top of a text speaks of two-way arcs, be it in a title, a remark or a constructor.
pub(super) fn mentions_two_ways(text: &str) -> bool {
    const LETTERS_SEARCHED: usize = 10_000;
    const WORDS: [&str; 6] =
        ["undirected", "twoway", "bothways", "bothdirections", "bidirectional", "directedfalse"];
    let top = text.chars().take(LETTERS_SEARCHED).filter(|c| !" -_:=".contains(*c));
    let top = String::from_iter(top).to_lowercase();
    WORDS.iter().any(|word| top.contains(word))
}

/// Adds the arcs back, and a doubt if any that nothing is said of lacks one.
pub(super) fn add_ways_back(draft: &mut Draft<'_>) -> Result<Direction> {
    for way in &mut draft.ways {
        *way = match (*way, draft.options.is_directed) {
            (way @ Way::TwoUnlessWritten, Some(false)) | (way, None) => way,
            (_, Some(is_directed)) => Way::two_if(!is_directed),
        };
    }
    let has = |ways: &[Way]| draft.ways.iter().any(|way| ways.contains(way));
    let direction = match (has(&[Way::One]), has(&[Way::Two, Way::TwoUnlessWritten])) {
        _ if has(&[Way::Unstated]) => Direction::Unstated,
        (true, true) => Direction::Mixed,
        (false, true) => Direction::TwoWay,
        (_, false) => Direction::OneWay,
    };
    let needs_index = has(&[Way::TwoUnlessWritten, Way::Unstated]);
    let is_written_back = if needs_index { written_back(draft) } else { Vec::new() };
    let mut in_doubt = Vec::new();
    for (arc, way) in draft.ways.iter().enumerate() {
        match way {
            Way::Two => draft.network.add_way_back(arc),
            Way::TwoUnlessWritten if !is_written_back[arc] => draft.network.add_way_back(arc),
            Way::Unstated if !is_written_back[arc] => in_doubt.push(arc as u32),
            _ => {}
        }
        let count = draft.network.arcs.len() + in_doubt.len();
        ReadError::check_limit(
            draft.lines[arc] as usize,
            count,
            "arcs, counting both ways,",
            MAX_ARCS,
        )?;
    }
    if let Some(&first) = in_doubt.first() {
        let (arcs, way_out) = match draft.ways.iter().all(|&way| way == Way::Unstated) {
            true => ("the arcs are", "add --directed or --undirected".to_owned()),
            false => ("this arc is", format!("fill that in, {FOR_ALL}")),
        };
        let doubt = format!("nothing says whether {arcs} one-way, and that changes the answer");
        draft.doubt(first as usize, Other::TwoWay(in_doubt), &doubt, &way_out);
    }
    Ok(direction)
}

/// For each arc, whether there is one back with the same weight. Our own exports have each way
/// back, and draw the two as one line whatever they weigh.
pub(super) fn written_back(draft: &Draft<'_>) -> Vec<bool> {
    let is_export = !draft.network.moves.is_empty();
    let arcs = draft.network.arcs.iter().map(|&(from, to, weight)| {
        (from, to, if is_export { 0 } else { weight.to_f64().to_bits() })
    });
    let mut sorted = Vec::from_iter(arcs.clone());
    sorted.sort_unstable();
    arcs.map(|(from, to, weight)| sorted.binary_search(&(to, from, weight)).is_ok()).collect()
}

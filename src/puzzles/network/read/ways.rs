//! Which ways the arcs go: the words that say so, and the arcs back that follow from them.

use super::doubt::Other;
use super::draft::{Direction, Draft, MAX_ARCS};
use super::options::ReadOptions;
use crate::Cost;
use crate::read::{ReadError, Result, words};
use crate::text::excerpt;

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
#[derive(Clone, Copy)]
pub(super) struct WayField {
    /// The way that yes stands for, if its name is one such as `oneway`.
    yes: Option<Way>,
}

impl WayField {
    /// Gephi's `Type` is one, but only its values tell it from a type of anything else.
    pub fn of<'t>(name: &str, mut values: impl Iterator<Item = &'t str>) -> Option<Self> {
        match words(name).concat().trim_start_matches("is") {
            "type" | "edgetype" => {
                values.any(|it| Way::named(it).is_some()).then_some(Self { yes: None })
            }
            "direction" | "dir" => Some(Self { yes: None }),
            "forward" | "both" | "mutual" => None,
            name => Way::named(name).map(|way| Self { yes: Some(way) }),
        }
    }

    pub fn read(self, line: usize, text: &str, options: &ReadOptions) -> Result<Way> {
        const BACKWARD: [&str; 9] =
            ["backward", "backwards", "reverse", "reversed", "-1", "<", "<-", "<--", "←"];
        let is_any = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        match self.yes {
            Some(way) if is_any(&["true", "yes", "y", "1"]) => Ok(way),
            Some(way) if is_any(&["false", "no", "n", "0"]) => Ok(Way::two_if(way == Way::One)),
            _ if is_any(&BACKWARD) => {
                Err(ReadError::expected(line, "an arc that is written the way it goes", text))
            }
            _ if text.is_empty() || options.is_directed.is_some() => Ok(Way::Unstated),
            _ => Way::named(text).ok_or_else(|| {
                let doubt = format!("it is not clear which ways {:?} goes", excerpt(text));
                let way_out = "write one-way or two-way, or add --directed or --undirected";
                ReadError::doubt(line, doubt, way_out)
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
            if !text.is_empty() || field.yes.is_some() {
                draft.ways[arc] = field.read(draft.lines[arc] as usize, text, draft.options)?;
                has_any = true;
            }
        }
    }
    Ok(has_any)
}

/// Whether the top of a text speaks of two-way arcs, be it in a title, a remark or a constructor.
pub(super) fn mentions_two_ways(text: &str) -> bool {
    const LETTERS_SEARCHED: usize = 10_000;
    const WORDS: [&str; 5] =
        ["undirected", "twoway", "bothways", "bothdirections", "bidirectional"];
    let top = text.chars().take(LETTERS_SEARCHED).filter(|c| !" -_".contains(*c));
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
    if !in_doubt.is_empty() {
        let doubt = "nothing says whether the arcs are one-way, and that changes the answer";
        draft.doubt(0, Other::TwoWay(in_doubt), doubt, "add --directed or --undirected");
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

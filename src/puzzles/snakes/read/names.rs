//! The words that files use for jumps and their ends.

use crate::read::{FROM, TO, find_name, is_named, words};

/// What a file calls a jump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Ladder,
    Snake,
}

impl Kind {
    pub fn named(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "ladder" | "ladders" | "lad" => Some(Self::Ladder),
            "snake" | "snakes" | "sn" | "chute" | "chutes" => Some(Self::Snake),
            _ => None,
        }
    }

    /// The one kind that a name such as `DEFAULT_SNAKES` speaks of.
    pub fn within(name: &str) -> Option<Self> {
        let mut kinds = words(name).into_iter().filter_map(|word| Self::named(&word));
        kinds.next().filter(|&first| kinds.all(|kind| kind == first))
    }

    /// What is odd about a jump of this kind, if it goes the wrong way.
    pub fn oddity(self, from: i64, to: i64) -> Option<String> {
        match self {
            Self::Ladder if to < from => Some(format!("a ladder goes down, from {from} to {to}")),
            Self::Snake if to > from => Some(format!("a snake goes up, from {from} to {to}")),
            _ => None,
        }
    }
}

/// The names of a jump's two ends. Which of them is the top depends on its kind.
fn end_names(kind: Option<Kind>) -> [Vec<&'static str>; 2] {
    let (from, to): (&[&str], &[&str]) = match kind {
        Some(Kind::Ladder) => (&["bottom", "foot", "base"], &["top"]),
        Some(Kind::Snake) => (&["top"], &["bottom"]),
        None => (&[], &[]),
    };
    [[FROM, &["head", "mouth"], from].concat(), [TO, &["tail"], to].concat()]
}

/// The places of a jump's two ends among the names of columns or keys.
pub(super) fn find_ends<'a>(
    names: impl Iterator<Item = &'a str>,
    kind: Option<Kind>,
) -> Option<[usize; 2]> {
    const MOST_FIELDS: usize = 100;
    let names = Vec::from_iter(names.take(MOST_FIELDS).map(|name| other_words(name).join(" ")));
    let [from, to] = end_names(kind).map(|ends| find_name(names.iter().map(String::as_str), &ends));
    Some([from?, to?])
}

/// Whether a field is an end of a jump of either kind.
pub(super) fn names_an_end(name: &str) -> bool {
    is_named(&other_words(name).join(" "), &end_names(Some(Kind::Ladder)).concat())
}

/// Whether a name says that its numbers are how far jumps move, and not where they end.
pub(super) fn names_lengths(name: &str) -> bool {
    const LENGTHS: [&str; 7] = ["length", "offset", "delta", "distance", "shift", "step", "change"];
    let words = words(name);
    let singular = || words.iter().map(|word| word.trim_end_matches('s'));
    // `moves to` names an end.
    singular().any(|word| LENGTHS.contains(&word)) || singular().next_back() == Some("move")
}

/// Whether a field tells several boards apart, so that it cannot be skipped.
pub(super) fn names_a_board(name: &str) -> bool {
    words(name).iter().any(|word| ["board", "game", "level"].iter().any(|it| word.starts_with(it)))
}

fn is_jump_word(word: &str) -> bool {
    Kind::named(word).is_some() || ["jump", "jumps", "snakesandladders"].contains(&word)
}

/// Such as `snake_positions`, `CHUTES_LADDERS` or `addJump`.
pub(super) fn speaks_of_jumps(name: &str) -> bool {
    words(name).iter().any(|word| is_jump_word(word))
}

/// The words of a name that say more than that it has jumps, as `removed` does in `ladders_removed`.
pub(super) fn other_words(name: &str) -> Vec<String> {
    #[rustfmt::skip]
    const FILLERS: [&str; 29] = [
        "self", "this", "module", "exports", "default", "all", "my", "the", "and", "n", "k",
        "game", "board", "positions", "locations", "map", "dict", "list", "pairs", "array",
        "new", "add", "put", "push", "append", "insert", "set", "emplace", "back",
    ];
    let mut words = words(name);
    words.retain(|word| !is_jump_word(word) && !FILLERS.contains(&word.as_str()));
    words
}

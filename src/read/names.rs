//! The one way to find a column, a key or an attribute: by its whole name.

use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

/// The names for where an arc, a jump or a trip begins.
pub const FROM: &[&str] = &["from", "source", "src", "start", "origin", "begin"];

/// The names for where it ends.
pub const TO: &[&str] = &["to", "target", "destination", "dest", "dst", "end", "goal", "finish"];

/// Words that only say what kind of value a column has, as in `FromNodeId` or `Start cell`.
const FILLERS: [&str; 14] = [
    "id", "name", "code", "node", "vertex", "city", "town", "station", "stop", "cell", "square",
    "tile", "position", "pos",
];

/// The words of a name such as `MAX_CELL`, `ladderFrom` or `Start cell`, in lower case.
pub fn words(name: &str) -> Vec<String> {
    const LONGEST_NAME: usize = 200;
    let (mut spaced, mut follows_lowercase) = (String::new(), false);
    for letter in name.chars().take(LONGEST_NAME) {
        if !letter.is_alphabetic() || letter.is_uppercase() && follows_lowercase {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|letter| letter.is_alphabetic()));
        follows_lowercase = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Whether any of a name's [`words`] is wanted.
pub fn has_word(name: &str, wanted: &[&str]) -> bool {
    words(name).iter().any(|word| wanted.contains(&word.as_str()))
}

/// Whether the whole of `name` is one of `names`, apart from its letter case, a unit in brackets,
/// and words such as `id` and `node`. So `Time (min)` is `time`, and `arrival time` is not.
pub fn is_named(name: &str, names: &[&str]) -> bool {
    if names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name)) {
        return true;
    }
    // A large dictionary has millions of keys, which this spares from being split into words.
    let lowered = name.to_lowercase();
    if !names.iter().any(|wanted| lowered.contains(wanted)) {
        return false;
    }
    let mut words = words(without_unit(name));
    if words.len() > 1 {
        words.retain(|word| !FILLERS.contains(&word.as_str()));
    }
    matches!(&words[..], [word] if names.contains(&word.as_str()))
}

/// `Time` for `Time (min)`.
pub fn without_unit(name: &str) -> &str {
    name.split(['(', '[']).next().unwrap_or(name)
}

/// The place of the only one of `found` that [has](is_named) one of `names`. Of `source` and
/// `source_name`, the exact one counts.
pub fn find_name<'a>(
    found: impl Iterator<Item = &'a str> + Clone,
    names: &[&str],
) -> Option<usize> {
    let only = |is_it: &dyn Fn(&str) -> bool| {
        let mut places = found.clone().enumerate().filter(|(_, name)| is_it(name));
        places.next().filter(|_| places.next().is_none()).map(|(place, _)| place)
    };
    only(&|name| names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name)))
        .or_else(|| only(&|name| is_named(name, names)))
}

/// Whether two columns with names that are not known seem to have the end before the start.
pub fn are_reversed(first: &str, second: &str) -> bool {
    has_word(first, &[TO, &["after", "new", "arrival", "nach", "ziel", "destino"]].concat())
        || has_word(second, &[FROM, &["before", "old", "departure"]].concat())
}

/// One spelling for names that look exactly alike: composed accents, and plain spaces. The readers
/// spell every name this way, so do the same to a name that a user types.
pub fn normalize_name(name: &str) -> Cow<'_, str> {
    match name.is_ascii() {
        true => name.into(),
        false => name.nfc().map(|c| if c.is_whitespace() { ' ' } else { c }).collect(),
    }
}

//! Distinct names for the nodes of a file.

use super::escapes::printable_lines;
use std::collections::{HashMap, HashSet};

/// Each name as a format can `spell` it, and numbered if that is taken.
pub fn identifiers<'a>(
    names: impl Iterator<Item = &'a str>,
    spell: impl Fn(String) -> String,
) -> Vec<String> {
    // Readers trim names, and take an empty one for a missing one.
    let names = Vec::from_iter(names.map(|name| match printable_lines(name).trim() {
        "" => "unnamed".to_owned(),
        name => spell(name.to_owned()),
    }));
    let (reserved, mut counts) = (HashSet::<&String>::from_iter(&names), HashMap::new());
    let unique = names.iter().map(|name| {
        let count = counts.entry(name).or_insert(0);
        loop {
            *count += 1;
            if *count == 1 {
                return name.clone();
            }
            let numbered = format!("{name} #{count}");
            if !reserved.contains(&numbered) {
                return numbered;
            }
        }
    });
    unique.collect()
}

//! Names that differ only in ways that are easy to miss.

use super::{Network, Node};
use crate::text::excerpt;
use std::borrow::Cow;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// One spelling for names that look exactly alike: composed accents, and plain spaces.
pub(super) fn tidy(name: &str) -> Cow<'_, str> {
    match name.is_ascii() {
        true => name.into(),
        false => name.nfc().map(|c| if c.is_whitespace() { ' ' } else { c }).collect(),
    }
}

/// A warning about the first two nodes that were probably meant to be one.
pub(super) fn look_alikes(network: &Network) -> Option<String> {
    let mut seen = HashMap::new();
    let mut names = (0..network.len() as u32).filter_map(|at| network.name(Node(at)));
    names.find_map(|name| {
        let folded = name.trim_end_matches('.').nfkc().filter(|c| *c != ' ');
        let other = seen.insert(String::from_iter(folded.flat_map(char::to_lowercase)), name)?;
        Some(format!(
            "warning: {:?} and {:?} are taken as two nodes",
            excerpt(other),
            excerpt(name)
        ))
    })
}

use fewest::cli::clap::builder::{PossibleValuesParser, TypedValueParser};

/// The parser of an option that takes one of `choices`, by name.
pub(super) fn one_of<T: ToString + Copy + Send + Sync>(
    choices: &'static [T],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(T::to_string)).try_map(|name| {
        choices
            .iter()
            .copied()
            .find(|choice| choice.to_string().eq_ignore_ascii_case(&name))
            .ok_or("unknown")
    })
}

/// One puzzle out of an input.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Instance<P> {
    /// What outputs call it. If it is empty, the input's name and its place there are used.
    pub name: String,
    /// The puzzle.
    pub puzzle: P,
    /// Its place in the input, from 1, once that has been read.
    pub(super) number: usize,
}

impl<P> Instance<P> {
    /// An instance with a name of its own.
    pub fn named(name: impl Into<String>, puzzle: P) -> Self {
        Self { name: name.into(), puzzle, number: 0 }
    }
}

impl<P> From<P> for Instance<P> {
    fn from(puzzle: P) -> Self {
        Self::named("", puzzle)
    }
}

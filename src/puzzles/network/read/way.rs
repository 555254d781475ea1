//! Which ways an arc goes.

/// What a text says of one arc.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    One,
    Two,
    /// Both ways, but the way back may be written too, as with DOT's `dir=none`.
    TwoUnlessWritten,
    Unstated,
}

impl Way {
    pub fn two_if(is_two_way: bool) -> Self {
        if is_two_way { Self::Two } else { Self::One }
    }
}

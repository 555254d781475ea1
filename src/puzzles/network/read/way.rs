//! Which ways an arc goes.

/// What a text says of one arc.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    One,
    Two,
    /// Both ways, but the way back may be written too, as with DOT's `dir=none`.
    TwoUnlessWritten,
    /// Two arcs that are stored as one, as in a symmetric matrix. No option takes either away.
    Mirrored,
    Unstated,
}

impl Way {
    pub fn two_if(is_two_way: bool) -> Self {
        if is_two_way { Self::Two } else { Self::One }
    }
}

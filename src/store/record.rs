//! What a table knows of one state.

use crate::model::Cost;

/// A state's place in a [`Table`](super::Table).
///
/// Nodes cannot be compared, since a state gets a second one if the table changes from hashing to
/// an array. Both stay valid.
#[derive(Debug, Clone, Copy)]
pub struct Node(pub(crate) u32);

/// Leaves room in 31 bits for the states that are stored between two checks of the limits.
pub(crate) const MAX_STATES: usize = 2_000_000_000;

/// The way to a state, and whether the state has been expanded since that way was found.
#[derive(Clone, Copy)]
pub(super) struct Record<C> {
    pub g: C,
    /// `UNREACHED`, `START`, or `FIRST_PARENT` plus the parent's node; and the `CLOSED` bit.
    link: u32,
}

/// A record as an array keeps it.
pub(super) type Packed<C> = (C, u32);

const UNREACHED: u32 = 0;
const START: u32 = 1;
const FIRST_PARENT: u32 = 2;
const CLOSED: u32 = 1 << 31;

const _: () = assert!(size_of::<Record<u32>>() == 8);

impl<C: Cost> Record<C> {
    pub const UNREACHED: Self = Self { g: C::ZERO, link: UNREACHED };

    #[inline(always)]
    pub fn new(g: C, parent: Option<Node>) -> Self {
        Self { g, link: parent.map_or(START, |parent| FIRST_PARENT + parent.0) }
    }

    #[inline(always)]
    pub fn pack(self) -> Packed<C> {
        (self.g, self.link)
    }

    #[inline(always)]
    pub fn unpack((g, link): Packed<C>) -> Self {
        Self { g, link }
    }

    #[inline(always)]
    pub fn is_reached(self) -> bool {
        self.link != UNREACHED
    }

    #[inline(always)]
    pub fn is_closed(self) -> bool {
        self.link & CLOSED != 0
    }

    #[inline(always)]
    pub fn closed(self) -> Self {
        Self { link: self.link | CLOSED, ..self }
    }

    #[inline(always)]
    pub fn parent(self) -> Option<Node> {
        (self.link & !CLOSED).checked_sub(FIRST_PARENT).map(Node)
    }

    /// Whether both are open, and have one parent.
    #[inline(always)]
    pub fn is_sibling_of(self, other: Self) -> bool {
        self.link == other.link
    }
}

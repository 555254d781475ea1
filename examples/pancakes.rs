//! Sorting a stack of 50 pancakes by flipping its top, with moves that are made in place.
//!
//! A gap is a pair of neighbours whose sizes are not in a row. A flip parts only one pair, so the
//! gaps are an admissible heuristic, and those after a flip follow from three pancakes.

use fewest::{InPlace, Moves, Search, SearchError};

pub(crate) const PANCAKES: usize = 50;

/// The sizes from the top down, and then the plate as the largest.
pub(crate) type Stack = [u8; PANCAKES + 1];

pub(crate) struct Pancakes(pub Stack);

impl Pancakes {
    /// A stack in the order that a seed gives.
    pub(crate) fn shuffled(mut seed: u64) -> Self {
        let mut stack: Stack = std::array::from_fn(|size| size as u8);
        for last in 1..PANCAKES {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            stack.swap(last, (seed >> 33) as usize % (last + 1));
        }
        Self(stack)
    }
}

pub(crate) fn gap(above: u8, below: u8) -> u32 {
    (above.abs_diff(below) > 1).into()
}

impl Moves for Pancakes {
    type State = Stack;
    /// How many pancakes are flipped.
    type Move = usize;
    type Cost = u32;

    fn start(&self) -> Stack {
        self.0
    }

    fn is_goal(&self, stack: &Stack) -> bool {
        stack.is_sorted()
    }

    fn moves(&self, from: &Stack, mut emit: impl FnMut(usize, Stack, u32)) {
        self.list_moves(from, |count, cost| {
            let mut stack = *from;
            self.make(&mut stack, &count);
            emit(count, stack, cost);
        });
    }
}

impl InPlace for Pancakes {
    fn list_moves(&self, _: &Stack, mut emit: impl FnMut(usize, u32)) {
        (2..PANCAKES + 1).for_each(|count| emit(count, 1));
    }

    fn make(&self, stack: &mut Stack, &count: &usize) {
        stack[..count].reverse();
    }

    fn undo(&self, stack: &mut Stack, count: &usize) {
        self.make(stack, count);
    }

    fn estimate(&self, stack: &Stack) -> u32 {
        stack.windows(2).map(|pair| gap(pair[0], pair[1])).sum()
    }

    fn estimate_after(&self, stack: &Stack, gaps: u32, &count: &usize) -> u32 {
        gaps + gap(stack[0], stack[count]) - gap(stack[count - 1], stack[count])
    }

    fn steps_back(&self, previous: &usize, count: &usize) -> bool {
        previous == count
    }
}

fn main() -> Result<(), SearchError> {
    let report = Search::new().ida_in_place(&Pancakes::shuffled(1))?;
    if let Some(path) = report.solution() {
        println!("{} flips: {:?}", path.cost, path.moves);
    }
    Ok(())
}

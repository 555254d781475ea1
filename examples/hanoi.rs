//! The Towers of Hanoi with four pegs: `cargo run --release --example hanoi -- 16`.
//!
//! The largest disc can move once the others have left its peg and one more. Their way back onto it
//! mirrors their way there, so only that first half is searched for. The search uses the pegs'
//! symmetry, and adds up the costs of the large discs and of the small ones from two tables.

use fewest::patterns::{self, ByteTable, numbered};
use fewest::{Halt, Limits, Moves, Reversible};

/// A table for this many discs takes 17 MB.
const TABLE_DISCS: u32 = 12;

/// Each disc's peg in two bits, the smallest disc's lowest.
pub(crate) type Pegs = u64;

/// So many discs are to go from peg 0 onto two of the other three.
pub(crate) struct Hanoi(pub u32);

impl Hanoi {
    /// For each peg, the lower bit of each disc on it.
    fn stacks(&self, pegs: Pegs) -> [u64; 4] {
        let discs = (1 << (2 * self.0)) / 3;
        let (low, high) = (pegs & discs, pegs >> 1 & discs);
        [discs & !low & !high, low & !high, high & !low, low & high]
    }

    /// It makes no difference which of pegs 1 to 3 is which, so the key has them in order of size.
    pub(crate) fn key(&self, &pegs: &Pegs) -> Pegs {
        let [_, mut others @ ..] = self.stacks(pegs);
        others.sort_unstable();
        others[0] + 2 * others[1] + 3 * others[2]
    }

    /// The true cost from every state.
    pub(crate) fn table(&self) -> Result<ByteTable<u16>, Halt> {
        let key = numbered(1 << (2 * self.0), |&pegs| pegs as usize);
        patterns::build(self, key, &Limits::new())
    }
}

impl Moves for Hanoi {
    type State = Pegs;
    type Move = (u64, u64);
    type Cost = u16;

    fn start(&self) -> Pegs {
        0
    }

    fn is_goal(&self, &pegs: &Pegs) -> bool {
        let [first, others @ ..] = self.stacks(pegs);
        first == 0 && others.contains(&0)
    }

    fn moves(&self, &pegs: &Pegs, mut emit: impl FnMut((u64, u64), Pegs, u16)) {
        let tops = self.stacks(pegs).map(u64::trailing_zeros);
        for (from, top) in (0..).zip(tops) {
            for (to, _) in (0..).zip(tops).filter(|&(_, other)| top < other) {
                emit((from, to), pegs ^ ((from ^ to) << top), 1);
            }
        }
    }
}

impl Reversible for Hanoi {
    fn goals(&self, emit: impl FnMut(Pegs)) {
        (0..1 << (2 * self.0)).filter(|pegs| self.is_goal(pegs)).for_each(emit);
    }

    fn moves_into(&self, to: &Pegs, mut emit: impl FnMut(Pegs, u16)) {
        self.moves(to, |_, from, cost| emit(from, cost));
    }
}

/// No move shifts discs of both groups, so their costs add up.
pub(crate) fn heuristic(discs: u32, large: u32) -> Result<impl Fn(&Pegs) -> u16, Halt> {
    let small = discs - large;
    let (of_large, of_small) = (Hanoi(large).table()?, Hanoi(small).table()?);
    Ok(move |&pegs: &Pegs| {
        let (large, small) = (pegs >> (2 * small), pegs % (1 << (2 * small)));
        patterns::sum([of_large.get(large as usize), of_small.get(small as usize)])
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let discs = std::env::args().nth(1).and_then(|discs| discs.parse::<u32>().ok());
    let discs = discs.filter(|discs| (1..=20).contains(discs)).ok_or("give 1 to 20 discs")?;
    let estimate = heuristic(discs - 1, TABLE_DISCS.min(discs - 1))?;
    let half = fewest::symmetric(Hanoi(discs - 1), Hanoi::key);
    let report = fewest::astar(&half, |pegs| estimate(pegs))?;
    let moves = 2 * report.cost().ok_or("no solution")? + 1;
    println!("{moves} moves, found by expanding {} states", report.stats.expanded);
    Ok(())
}

use fewest::Numbering;
use fewest::numberings::{MixedRadix, NumberingError, Permutations, Product, Subsets};

/// It has `count` valid states in ascending order, so it has each of them once.
fn assert_numbers<S: Ord>(
    numbering: &impl Numbering<S>,
    count: usize,
    is_valid: impl Fn(&S) -> bool,
) {
    let states = Vec::from_iter((0..numbering.count()).map(|index| numbering.state_at(index)));
    assert_eq!(states.len(), count);
    assert!(states.is_sorted_by(|a, b| a < b) && states.iter().all(is_valid));
    assert!(states.iter().enumerate().all(|(index, state)| numbering.index(state) == index));
}

fn are_distinct_below(items: &[u8], bound: u8) -> bool {
    items.iter().enumerate().all(|(at, item)| *item < bound && !items[..at].contains(item))
}

#[test]
fn each_numbers_exactly_its_states_in_order() -> Result<(), NumberingError> {
    assert_numbers(&MixedRadix::new([2, 1, 256])?, 512, |it: &[u8; 3]| it[0] < 2 && it[1] == 0);
    assert_numbers(&Permutations::all(6)?, 720, |it: &[u8; 6]| are_distinct_below(it, 6));
    assert_numbers(&Permutations::partial(9, 3)?, 504, |it: &Vec<u8>| are_distinct_below(it, 9));
    assert_numbers(&Permutations::partial(256, 1)?, 256, |_: &[u8; 1]| true);
    for (n, k, count) in [(10, 4, 210), (64, 2, 2016), (64, 64, 1), (5, 0, 1), (0, 0, 1)] {
        let fits = |it: &u64| it.count_ones() == k && 64 - it.leading_zeros() <= n;
        assert_numbers(&Subsets::new(n as usize, k as usize)?, count, fits);
    }
    let product = Product::new(Permutations::all(3)?, Subsets::new(4, 2)?);
    assert_numbers(&product, 36, |(order, bits): &([u8; 3], u64)| {
        are_distinct_below(order, 3) && *bits < 16
    });
    Ok(())
}

#[test]
fn what_cannot_be_numbered_is_refused_or_does_not_come_back() {
    assert_eq!(Permutations::all(21).unwrap_err(), NumberingError::TooMany);
    assert_eq!(MixedRadix::new([256; 8]).unwrap_err(), NumberingError::TooMany);
    assert!(
        Permutations::partial(3, 4).is_err()
            && MixedRadix::new([0]).is_err()
            && Subsets::new(65, 1).is_err()
    );
    let (orders, pairs) = (Permutations::all(3).unwrap(), Subsets::new(4, 2).unwrap());
    for stranger in [vec![1, 1, 0], vec![255, 0, 1], vec![0; 9], Vec::new()] {
        assert_ne!(stranger, Numbering::<Vec<u8>>::state_at(&orders, orders.index(&stranger)));
    }
    assert!(
        [0, u64::MAX, 1 << 63 | 1].iter().all(|bits| pairs.state_at(pairs.index(bits)) != *bits)
    );
}

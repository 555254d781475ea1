use std::fmt;

/// A count of any size, or infinity. It displays as decimal digits, or as `infinite`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SolutionCount(pub(super) Option<Tally>);

impl SolutionCount {
    /// Whether a cheapest solution can go round a cycle that costs nothing.
    pub fn is_infinite(&self) -> bool {
        self.0.is_none()
    }

    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        let mut digits = self.0.as_ref()?.0.iter().rev();
        digits
            .try_fold(0_u128, |sum, &digit| sum.checked_mul(BASE.into())?.checked_add(digit.into()))
    }
}

impl fmt::Display for SolutionCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Tally(digits)) = &self.0 else { return f.pad("infinite") };
        let mut digits = digits.iter().rev();
        let first = digits.next().unwrap_or(&0);
        let rest = String::from_iter(digits.map(|digit| format!("{digit:018}")));
        f.pad_integral(true, "", &format!("{first}{rest}"))
    }
}

const BASE: u64 = 10_u64.pow(18);

/// A whole number in base 10^18, the lowest digit first. Counting needs only addition, which is
/// not worth a big-number crate in every user's build.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Tally(Vec<u64>);

impl Tally {
    pub fn one() -> Self {
        Self(vec![1])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    pub fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let mut carry = 0;
        for (place, digit) in self.0.iter_mut().enumerate() {
            let sum = *digit + other.0.get(place).unwrap_or(&0) + carry;
            carry = u64::from(sum >= BASE);
            *digit = sum - carry * BASE;
        }
        if carry > 0 {
            self.0.push(carry);
        }
    }
}

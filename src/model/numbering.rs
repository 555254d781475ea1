/// A one-to-one numbering of states from 0, which makes searches several times faster where an
/// index is cheap to work out.
///
/// It is a hint: a search that touches little of a huge space, or whose array would not fit in
/// the memory limit, hashes all the same. Searches test it on a sample of the states, and give an
/// error if it is wrong there. [`check_plugin`](crate::study::check_plugin) tests every state.
///
/// ```
/// struct Square { side: usize }
///
/// impl fewest::Numbering<(usize, usize)> for Square {
///     fn count(&self) -> usize { self.side * self.side }
///     fn index(&self, &(x, y): &(usize, usize)) -> usize { y * self.side + x }
///     fn state_at(&self, index: usize) -> (usize, usize) { (index % self.side, index / self.side) }
/// }
/// ```
pub trait Numbering<S> {
    /// A number above every index. Some indices may go unused.
    fn count(&self) -> usize;

    /// The number of `state`, below [`count`](Self::count).
    fn index(&self, state: &S) -> usize;

    /// The state that [`index`](Self::index) gave this number.
    fn state_at(&self, index: usize) -> S;
}

impl<S, N: Numbering<S> + ?Sized> Numbering<S> for &N {
    #[inline]
    fn count(&self) -> usize {
        (**self).count()
    }

    #[inline]
    fn index(&self, state: &S) -> usize {
        (**self).index(state)
    }

    #[inline]
    fn state_at(&self, index: usize) -> S {
        (**self).state_at(index)
    }
}

/// The index of `state`, if it is in range and leads back to the state.
#[inline(always)]
pub(crate) fn checked_index<S: Eq>(numbering: &impl Numbering<S>, state: &S) -> Option<usize> {
    let index = numbering.index(state);
    (index < numbering.count() && numbering.state_at(index) == *state).then_some(index)
}

/// Has no values, so the numbered code of a puzzle without a numbering is compiled away.
pub(crate) enum Unnumbered {}

impl<S> Numbering<S> for Unnumbered {
    fn count(&self) -> usize {
        match *self {}
    }

    fn index(&self, _: &S) -> usize {
        match *self {}
    }

    fn state_at(&self, _: usize) -> S {
        match *self {}
    }
}

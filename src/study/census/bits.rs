//! The states of a numbered space, at a few bits each.

use std::mem::take;

/// The states reached, the layer being expanded, and the one after it.
pub(super) struct Bits {
    count: usize,
    reached: Vec<u64>,
    current: Layer,
    next: Layer,
}

impl Bits {
    pub fn new(count: usize) -> Self {
        let reached = vec![0; count.div_ceil(64)];
        Self { count, reached, current: Layer::default(), next: Layer::default() }
    }

    /// Puts a new state in the next layer, and says whether it was new.
    #[inline(always)]
    pub fn insert(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.reached[index / 64], 1 << (index % 64));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
            self.next.insert(index, self.count);
        }
        is_new
    }

    /// Goes on to the next layer, once this one is used up.
    pub fn descend(&mut self) {
        self.current.bits = Vec::new();
        std::mem::swap(&mut self.current, &mut self.next);
    }

    /// Takes a state from this layer.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        self.current.pop()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.reached[..]) + self.current.bytes() + self.next.bytes()
    }
}

/// A list while it is small, so that a deep, thin space is not scanned at every depth; then bits.
#[derive(Default)]
struct Layer {
    list: Vec<usize>,
    bits: Vec<u64>,
}

impl Layer {
    #[inline]
    fn insert(&mut self, index: usize, count: usize) {
        if let Some(word) = self.bits.get_mut(index / 64) {
            *word |= 1 << (index % 64);
            return;
        }
        self.list.push(index);
        if self.list.len() > count / 1024 + 1024 {
            self.bits = vec![0; count.div_ceil(64)];
            take(&mut self.list).into_iter().for_each(|at| self.bits[at / 64] |= 1 << (at % 64));
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        while self.bits.pop_if(|word| *word == 0).is_some() {}
        let Some(word) = self.bits.last_mut() else { return self.list.pop() };
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some((self.bits.len() - 1) * 64 + bit)
    }

    #[inline]
    fn bytes(&self) -> usize {
        self.list.capacity() * size_of::<usize>() + self.bits.capacity() * size_of::<u64>()
    }
}

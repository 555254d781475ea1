//! Growing buffers, and saying how large they are.

use std::hash::{Hash, Hasher};

/// Like `Vec::push`, but a large vector grows by an eighth, so that one step cannot leap far
/// past the memory limit.
#[inline(always)]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) {
    if items.len() == items.capacity() {
        grow(items);
    }
    items.push(item);
}

/// Does not take the item, which would then go through memory on every push.
#[cold]
#[inline(never)]
pub(crate) fn grow<T>(items: &mut Vec<T>) {
    let large = bytes_of(items) >= 1 << 16;
    items.reserve_exact(if large { items.len() / 8 + 1 } else { items.len().max(64) });
}

/// Asks the processor to fetch an item into its cache, without waiting for it.
#[inline(always)]
#[allow(
    unsafe_code,
    reason = "no safe load overlaps cache misses as well; see docs/performance.md"
)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: the instruction exists wherever SSE does, and is only a hint: it reads nothing and
    // never faults, whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}

#[inline]
pub(crate) fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

/// Estimates what `count` states own on the heap, from a few of them.
///
/// A state must hash whatever tells it from another, so the bytes that it feeds a hasher are a
/// fair measure of its contents, and a puzzle's author need not supply one.
#[inline]
pub(crate) fn owned_bytes<'a, S: Hash + 'a>(count: usize, state: impl Fn(usize) -> &'a S) -> usize {
    const SAMPLES: usize = 8;
    if !std::mem::needs_drop::<S>() || count == 0 {
        return 0;
    }
    let mut counter = ByteCounter(0);
    for sample in 0..SAMPLES {
        state(count * (2 * sample + 1) / (2 * SAMPLES)).hash(&mut counter);
    }
    count.saturating_mul(counter.0) / SAMPLES
}

struct ByteCounter(usize);

impl Hasher for ByteCounter {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len();
    }

    fn finish(&self) -> u64 {
        0
    }
}

//! Growing buffers, and asking the machine about memory.

/// Like `Vec::push`, but a large vector grows by at most an eighth, so that one step cannot leap
/// far past the memory limit.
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
pub(super) fn grow<T>(items: &mut Vec<T>) {
    if items.capacity() == 0 {
        // A short search makes several vectors, and this takes half the work of reserving.
        *items = Vec::with_capacity(capacity_for::<T>(1));
    } else {
        items.reserve_exact(capacity_for::<T>(items.len() + 1) - items.len());
    }
}

/// The capacity that `push` has given a vector by the time that it has `len` items.
#[inline]
pub(super) fn capacity_for<T>(len: usize) -> usize {
    if len == 0 {
        0
    } else if len * size_of::<T>() <= 1 << 16 {
        len.next_power_of_two().max(64)
    } else {
        let step = 1 << len.ilog2().saturating_sub(3);
        (len + step - 1) & !(step - 1)
    }
}

/// It is worked out from the length, so that room which is left over from an earlier search counts
/// against no limit, and shows in no report.
#[inline]
pub(crate) fn bytes_of<T>(items: &[T]) -> usize {
    capacity_for::<T>(items.len()) * size_of::<T>()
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

/// A process smaller than this is in no danger, and is not worth asking about.
pub(super) const LARGE_BYTES: usize = 256 << 20;

/// The memory that the whole process is using, where the system says.
pub(super) fn resident_bytes() -> Option<usize> {
    memory_stats::memory_stats().map(|usage| usage.physical_mem)
}

/// Whether the process could not grow by another quarter, as under a cap on its address space. A
/// search must then stop whatever it has counted, since a failed allocation aborts the program.
pub(crate) fn is_memory_short() -> bool {
    resident_bytes().is_some_and(|bytes| bytes > LARGE_BYTES && !can_allocate(bytes / 4))
}

pub(crate) fn can_allocate(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_granted = trial.try_reserve_exact(bytes).is_ok();
    // An allocation that nothing uses may be optimised away.
    std::hint::black_box(trial);
    is_granted
}

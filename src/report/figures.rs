//! Sizes and times for people to read.

use std::time::Duration;

pub(crate) fn bytes(bytes: usize) -> String {
    bytesize::ByteSize(bytes as u64).to_string()
}

pub(crate) fn duration(time: Duration) -> String {
    if time < Duration::from_micros(1) { format!("{time:?}") } else { format!("{time:.1?}") }
}

//! Putting names in order.

/// Bytes that sort as names should. A name that is a number comes first, by its value. In any other,
/// each run of digits goes by its value, and every other character by its code.
pub(crate) fn sort_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    if let Some(number) = name.parse::<f64>().ok().filter(|number| number.is_finite()) {
        let bits = (number + 0.0).to_bits();
        key.push(0);
        key.extend((if number < 0.0 { !bits } else { bits | 1 << 63 }).to_be_bytes());
    }
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.push(b'0');
            key.extend((digits.len() as u32).to_be_bytes().iter().chain(digits));
        } else {
            key.extend(run);
        }
    }
    key
}

#[test]
fn numbers_go_by_their_value() {
    let names =
        ["-10", "-2", "0.25", "0.5", "9", "10", "1,9", "1,10", "2,0", "Ely", "a9", "a10", "inf"];
    assert!(names.map(sort_key).is_sorted_by(|a, b| a < b));
}

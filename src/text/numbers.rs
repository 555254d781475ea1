//! Numbers for people to read.

/// The nearest number with so many significant digits, and at least one. All rounding is by this.
pub fn significant(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits.clamp(1, 17) - 1).parse().unwrap_or(value)
}

/// A number as tables and pictures show it: to four decimals, or below 0.1 to four digits, and with
/// an exponent if it is huge or tiny.
///
/// ```
/// assert_eq!([39.22512, 0.0123456, 7.0].map(fewest::text::rounded), ["39.2251", "0.01235", "7"]);
/// ```
// `report/page/text.js` does the same, for figures that the page works out.
pub fn rounded(value: f64) -> String {
    const EXACT_UP_TO: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    const TRUSTED_DIGITS: usize = 14;
    match value.abs() {
        size if size > EXACT_UP_TO => format!("{value:.4e}"),
        size if size.fract() == 0.0 => value.to_string(),
        ..1e-15 => format!("{value:.3e}"),
        size => {
            let digits = 4 + (size.log10().floor() + 1.0) as usize;
            significant(value, digits.min(TRUSTED_DIGITS)).to_string()
        }
    }
}

/// A count with commas between its thousands.
pub fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

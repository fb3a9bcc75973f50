//! An edge's weight, which is the number that its label starts with. Sums are exact.

use std::fmt;
use std::ops::AddAssign;

use bigdecimal::BigDecimal;

/// A number with more digits, or a larger exponent, is no weight: `1e999999999` would take
/// gigabytes to add to 1.
const MOST_DIGITS: usize = 400;

#[derive(Debug, Default)]
pub struct Weight(BigDecimal);

impl Weight {
    pub fn of_label(label: &str) -> Option<Self> {
        let label = label.trim_start();
        let (number, rest) = label.split_at(number_length(label));
        // The first digits of `1,5`, `1 200`, `3:45` or `2024-05-01` are not the number meant.
        let mut after = rest.chars();
        let goes_on = after.next().is_some_and(|c| c.is_whitespace() || ",.:/-'’_x".contains(c))
            && after.next().is_some_and(|c| c.is_ascii_digit());
        if goes_on || number.len() > MOST_DIGITS {
            return None;
        }
        let value: BigDecimal = number.parse().ok()?;
        let exponent = value.fractional_digit_count().unsigned_abs();
        if exponent <= MOST_DIGITS as u64 { Some(Self(value)) } else { None }
    }
}

/// The length of the sign, digits, fraction and exponent that a text starts with.
fn number_length(text: &str) -> usize {
    let digits_end =
        |start: usize| start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
    let sign_end = |start: usize| start + usize::from(text[start..].starts_with(['+', '-']));
    let mut end = digits_end(sign_end(0));
    if text[end..].starts_with('.') {
        end = digits_end(end + 1);
    }
    if text[end..].starts_with(['e', 'E']) {
        let exponent = sign_end(end + 1);
        if digits_end(exponent) > exponent {
            end = digits_end(exponent);
        }
    }
    end
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// Writes a number that is valid in JSON too.
impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.normalized().write_plain_string(f)
    }
}

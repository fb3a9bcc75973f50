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

/// Whether a label starts as `1.200` does. Where `1,5` is written, that may be twelve hundred.
pub fn may_group_thousands(label: &str) -> bool {
    const GROUP: usize = 3;
    let number = label[..number_length(label)].trim_start_matches(['+', '-']);
    let Some((first, second)) = number.split_once('.') else { return false };
    (1..=GROUP).contains(&first.len()) && !first.starts_with('0') && second.len() == GROUP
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_is_the_number_that_starts_a_label() {
        let sum = |labels: &[&str]| {
            let mut sum = Weight::default();
            for label in labels {
                sum += Weight::of_label(label)?;
            }
            Some(sum.to_string())
        };
        let huge = "9".repeat(40);
        assert_eq!(sum(&[&huge, "1"]).unwrap(), format!("1{}", "0".repeat(40)));
        assert_eq!(
            sum(&["0.1", ".2", "+1e2", "-5 m", "3km", "2.", "4e", "1E-3"]).unwrap(),
            "104.301"
        );
        assert_eq!(sum(&["-0.50", "0.5"]).unwrap(), "0");
        for label in [
            "",
            "x1",
            "-",
            ".",
            "e5",
            "0x10",
            "1,5",
            "1 200",
            "1\u{202f}200",
            "3:45",
            "2024-05-01",
            "1.2.3",
            "1e999999999999",
        ] {
            assert_eq!(sum(&[label]), None, "{label}");
        }
    }
}

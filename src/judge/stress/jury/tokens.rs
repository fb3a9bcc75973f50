//! Says whether a token of an output stands for the expected one.

/// Outputs are compared by tokens, so spacing does not count.
pub fn tokens(output: &str) -> impl Iterator<Item = &str> {
    output.split_ascii_whitespace()
}

/// Also notes which of its rules have been needed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Matcher {
    tolerance: f64,
    pub has_allowed_error: bool,
    pub has_ignored_case: bool,
}

impl Matcher {
    pub fn new(tolerance: f64) -> Self {
        Self { tolerance, ..Self::default() }
    }

    pub fn matches(&mut self, found: &str, expected: &str) -> bool {
        if found == expected {
            return true;
        }
        let is_both =
            |word| found.eq_ignore_ascii_case(word) && expected.eq_ignore_ascii_case(word);
        if is_both("yes") || is_both("no") {
            self.has_ignored_case = true;
            return true;
        }
        let is_close = self.is_close(found, expected);
        self.has_allowed_error |= is_close;
        is_close
    }

    fn is_close(&self, found: &str, expected: &str) -> bool {
        if self.tolerance == 0.0 || !expected.contains('.') {
            return false;
        }
        let (Ok(found), Ok(expected)) = (found.parse::<f64>(), expected.parse::<f64>()) else {
            return false;
        };
        // Parsing rounds both numbers, which must not push an error of just the tolerance past it.
        let allowed = (self.tolerance + 2.0 * f64::EPSILON) * expected.abs().max(1.0);
        expected.is_finite() && (found - expected).abs() <= allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_decimals_may_be_near_and_only_yes_and_no_may_change_case() {
        let matches =
            |tolerance, (found, expected)| Matcher::new(tolerance).matches(found, expected);
        let near = [
            ("0.142857", "0.142857143"),
            ("0.500001", "0.500000"),
            ("3", "3.000"),
            ("-0.0", "0.0"),
            ("1e-7", "0.0"),
            ("1000001", "1000000.5"),
        ];
        for pair in near {
            assert!(matches(1e-6, pair) && !matches(0.0, pair), "{pair:?}");
        }
        for pair in [("YES", "Yes"), ("no", "NO"), ("nan", "nan")] {
            assert!(matches(0.0, pair), "{pair:?}");
        }
        let different = [
            ("0.500002", "0.5"),
            ("1000000001", "1000000000"),
            ("3.0", "3"),
            ("nan", "0.5"),
            ("inf", "0.5"),
            ("5", "1.0e999"),
            ("1.2.4", "1.2.3"),
            ("ALICE", "Alice"),
            ("YES", "No"),
        ];
        for pair in different {
            assert!(!matches(1e-6, pair), "{pair:?}");
        }
        assert!(matches(0.01, ("0.14", "0.142857")) && !matches(0.5, ("4", "3")));
    }
}

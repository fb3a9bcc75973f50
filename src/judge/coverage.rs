//! Counts the kinds of test that a wrong solution is likely to fail.

use std::fmt;

use crate::batch::Solution;
use crate::wording::{counted, grouped};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    odd: usize,
    even: usize,
    /// The tests with a vertex whose largest component is `n/2`.
    ties: usize,
    /// The tests with an even `n`, and a vertex whose largest component is `n/2 + 1`.
    near_ties: usize,
    largest_n: usize,
}

impl Coverage {
    pub fn of_test(solution: &Solution) -> Self {
        let n = solution.names.len();
        if !n.is_multiple_of(2) {
            return Self { odd: 1, largest_n: n, ..Self::default() };
        }
        let has_largest = |size| solution.verdicts().any(|verdict| verdict.largest() == size);
        let ties = usize::from(has_largest(n / 2));
        let near_ties = usize::from(has_largest(n / 2 + 1));
        Self { odd: 0, even: 1, ties, near_ties, largest_n: n }
    }

    pub fn add(&mut self, other: Self) {
        self.odd += other.odd;
        self.even += other.even;
        self.ties += other.ties;
        self.near_ties += other.near_ties;
        self.largest_n = self.largest_n.max(other.largest_n);
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} ({} odd, {} even), {}, {}, largest n = {}",
            counted(self.odd + self.even, "test"),
            grouped(self.odd),
            grouped(self.even),
            counted(self.ties, "tie"),
            counted(self.near_ties, "near tie"),
            grouped(self.largest_n)
        )
    }
}

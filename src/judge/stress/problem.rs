//! What is tested: the inputs' schema, the solution, and who says whether its output is right.

use std::ffi::OsString;
use std::time::Duration;

use crate::judge::contest::Constraints;
use crate::judge::input::Schema;

/// A solution may spend much time on each test, such as to clear its arrays, if the problem has few.
const TESTS_IF_UNSAID: usize = 10;
pub const MOST_TESTS: usize = 50;
/// A limit on the sum of `n` is seldom lower than this.
const LEAST_TOTAL: usize = 500;

pub struct Problem {
    pub schema: Schema,
    pub jury: Jury,
    /// The program under test, and then its arguments.
    pub solution: Vec<OsString>,
    pub time_limit: Duration,
    pub max_n: u32,
    pub seed: u64,
}

pub enum Jury {
    /// The answers are this crate's own.
    LeafGame,
    /// Without a checker, the output must have the reference's tokens.
    Programs { reference: Vec<OsString>, checker: Option<Vec<OsString>> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Solution,
    Reference,
    Checker,
}

impl Problem {
    pub fn leaf_game(solution: Vec<OsString>, time_limit: Duration, seed: u64) -> Self {
        let (schema, max_n) = (Schema::leaf_game(), Constraints::CONTEST.max_n);
        Self { schema, jury: Jury::LeafGame, solution, time_limit, max_n, seed }
    }

    pub fn is_leaf_game(&self) -> bool {
        matches!(self.jury, Jury::LeafGame)
    }

    /// The command of a role, if the problem has one.
    pub fn command(&self, role: Role) -> Option<&[OsString]> {
        match (role, &self.jury) {
            (Role::Solution, _) => Some(&self.solution),
            (_, Jury::LeafGame) => None,
            (Role::Reference, Jury::Programs { reference, .. }) => Some(reference),
            (Role::Checker, Jury::Programs { checker, .. }) => checker.as_deref(),
        }
    }

    /// How many tests, with at most this many vertices each, may be put in one input.
    pub fn tests_that_fit(&self, size: usize) -> usize {
        let layout = &self.schema.layout;
        let allowed = usize::try_from(*layout.test_counts().end()).unwrap_or(usize::MAX);
        let wise = match layout.test_count {
            _ if self.is_leaf_game() => allowed,
            Some(_) => MOST_TESTS,
            None => TESTS_IF_UNSAID,
        };
        let total = LEAST_TOTAL.max(self.max_n as usize);
        (total / size).min(allowed).min(wise).max(1)
    }
}

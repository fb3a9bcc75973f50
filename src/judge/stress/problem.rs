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
const OUTPUT_LIMIT: usize = 64 << 20;
/// Within the contest's limits, the longest right answer has 150,000 bytes.
const LEAF_GAME_OUTPUT_LIMIT: usize = 1 << 20;

pub struct Problem {
    pub schema: Schema,
    pub jury: Jury,
    /// The program under test, and then its arguments.
    pub solution: Vec<OsString>,
    pub time_limit: Duration,
    /// An output may have this many bytes, or as many as its input.
    pub output_limit: usize,
    pub max_n: u32,
    /// Small tests share an input, up to this many of them and this many vertices in all.
    pub most_tests: usize,
    pub most_vertices: usize,
    pub seed: u64,
}

pub enum Jury {
    /// This crate solves the leaf game, and the answer has a digit for each vertex.
    Solver,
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
    pub fn new(schema: Schema, jury: Jury, solution: Vec<OsString>, time_limit: Duration) -> Self {
        let layout = &schema.layout;
        let wise = if layout.test_count.is_some() { MOST_TESTS } else { TESTS_IF_UNSAID };
        let most_tests = (*layout.test_counts().end()).clamp(1, wise as i64) as usize;
        Self {
            schema,
            jury,
            solution,
            time_limit,
            output_limit: OUTPUT_LIMIT,
            max_n: 50,
            most_tests,
            most_vertices: LEAST_TOTAL,
            seed: 0,
        }
    }

    pub fn leaf_game(solution: Vec<OsString>, time_limit: Duration) -> Self {
        let Constraints { max_tests, max_n, max_total, .. } = Constraints::CONTEST;
        Self {
            output_limit: LEAF_GAME_OUTPUT_LIMIT,
            max_n,
            most_tests: max_tests as usize,
            most_vertices: max_total as usize,
            ..Self::new(Schema::leaf_game(), Jury::Solver, solution, time_limit)
        }
    }

    /// The command of a role, if the problem has one.
    pub fn command(&self, role: Role) -> Option<&[OsString]> {
        match (role, &self.jury) {
            (Role::Solution, _) => Some(&self.solution),
            (_, Jury::Solver) => None,
            (Role::Reference, Jury::Programs { reference, .. }) => Some(reference),
            (Role::Checker, Jury::Programs { checker, .. }) => checker.as_deref(),
        }
    }

    /// How many tests, with at most this many vertices each, may be put in one input.
    pub fn tests_that_fit(&self, size: usize) -> usize {
        (self.most_vertices / size).clamp(1, self.most_tests)
    }
}

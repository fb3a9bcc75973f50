//! What is tested: the inputs' schema and limits, the solution, and who says whether it is right.

use std::ffi::OsString;
use std::time::Duration;

use super::extent::{FEW_TESTS, Measure};
use crate::judge::contest::Constraints;
use crate::judge::generate::QUERIES_ON_ANY_TREE;
use crate::judge::input::Schema;

/// A number with no range may have any limit in the statement, so it stays this small.
pub const SMALL: usize = 50;
/// A solution may spend much time on each test, such as to clear its arrays, if the problem has few.
const TESTS_IF_UNSAID: usize = 10;
/// Larger inputs than this would take minutes, so the user has to ask for them.
const LARGEST_UNASKED: usize = 1_000_000;
/// A limit on the sum of `n` is seldom lower than this.
pub const LEAST_TOTAL: usize = 500;
pub const USUAL_TOLERANCE: f64 = 1e-6;
const OUTPUT_LIMIT: usize = 64 << 20;
/// Within the contest's limits, the longest right answer has 150,000 bytes.
const LEAF_GAME_OUTPUT_LIMIT: usize = 1 << 20;

pub struct Problem {
    pub schema: Schema,
    pub jury: Jury,
    /// No program is run on an input that this command refuses.
    pub validator: Option<Vec<OsString>>,
    /// This command prints an input for a seed, and replaces our own inputs.
    pub generator: Option<Vec<OsString>>,
    /// The program under test, and then its arguments.
    pub solution: Vec<OsString>,
    pub time_limit: Duration,
    /// This is in bytes.
    pub memory_limit: Option<u64>,
    /// An output may have this many bytes, or as many as its input.
    pub output_limit: usize,
    /// The absolute or relative error that a number with a decimal point may have.
    pub tolerance: f64,
    pub max_n: Option<usize>,
    /// Small tests share an input, up to this many of them and this many vertices in all.
    pub most_tests: usize,
    pub most_vertices: usize,
    pub seed: u64,
}

pub enum Jury {
    /// This crate solves the leaf game, and the answer has a digit for each vertex.
    Solver,
    /// Without a checker, the output must have the reference's tokens. With neither, any will do.
    Programs { reference: Option<Vec<OsString>>, checker: Option<Vec<OsString>> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Solution,
    Reference,
    Checker,
    Validator,
    Generator,
}

impl Role {
    pub const ALL: [Self; 5] =
        [Self::Solution, Self::Reference, Self::Checker, Self::Validator, Self::Generator];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Reference => "reference",
            Self::Checker => "checker",
            Self::Validator => "validator",
            Self::Generator => "generator",
        }
    }
}

impl Problem {
    pub fn new(schema: Schema, jury: Jury, solution: Vec<OsString>, time_limit: Duration) -> Self {
        let tests = Measure::Tests.stated_top(&schema).unwrap_or(TESTS_IF_UNSAID);
        Self {
            most_tests: tests.clamp(1, FEW_TESTS),
            most_vertices: shared_total(&schema).unwrap_or(LEAST_TOTAL).min(LEAST_TOTAL),
            schema,
            jury,
            validator: None,
            generator: None,
            solution,
            time_limit,
            memory_limit: None,
            output_limit: OUTPUT_LIMIT,
            tolerance: USUAL_TOLERANCE,
            max_n: None,
            seed: 0,
        }
    }

    pub fn leaf_game(solution: Vec<OsString>, time_limit: Duration) -> Self {
        Self {
            output_limit: LEAF_GAME_OUTPUT_LIMIT,
            most_tests: Constraints::CONTEST.max_tests as usize,
            most_vertices: Constraints::CONTEST.max_total as usize,
            ..Self::new(Schema::leaf_game(), Jury::Solver, solution, time_limit)
        }
    }

    /// The command of a role, if the problem has one.
    pub fn command(&self, role: Role) -> Option<&[OsString]> {
        match (role, &self.jury) {
            (Role::Solution, _) => Some(&self.solution),
            (Role::Validator, _) => self.validator.as_deref(),
            (Role::Generator, _) => self.generator.as_deref(),
            (_, Jury::Solver) => None,
            (Role::Reference, Jury::Programs { reference, .. }) => reference.as_deref(),
            (Role::Checker, Jury::Programs { checker, .. }) => checker.as_deref(),
        }
    }

    /// How far the inputs grow in a measure.
    pub fn top(&self, measure: Measure) -> usize {
        // Even the smallest trees come with some queries, and some other tests.
        let cap = self.max_n.map(|cap| match measure {
            Measure::Vertices => cap,
            Measure::Count(_) => cap.max(QUERIES_ON_ANY_TREE as usize),
            Measure::Tests => cap.max(FEW_TESTS),
        });
        match measure.stated_top(&self.schema) {
            Some(top) => top.min(cap.unwrap_or(LARGEST_UNASKED)),
            None if measure == Measure::Tests => TESTS_IF_UNSAID,
            None => cap.unwrap_or(SMALL),
        }
    }

    /// How many tests, with at most this many vertices each, may be put in one input.
    pub fn tests_that_fit(&self, size: usize) -> usize {
        (self.most_vertices / size).clamp(1, self.most_tests)
    }
}

/// The top of `n`'s range, which statements also give as the limit on its sum over the tests. One
/// that allows many tests of small trees has no such limit.
pub fn shared_total(schema: &Schema) -> Option<usize> {
    let top = Measure::Vertices.stated_top(schema)?;
    let most_tests = Measure::Tests.stated_top(schema).unwrap_or(TESTS_IF_UNSAID);
    let least_total = Measure::Tests.least(schema).saturating_mul(Measure::Vertices.least(schema));
    let is_per_test = least_total > top || (top < LEAST_TOTAL && most_tests > top);
    if is_per_test { None } else { Some(top) }
}

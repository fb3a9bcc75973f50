//! Runs a contestant on one input, judges the run, and keeps track of the time.

use std::io;
use std::time::{Duration, Instant};

use crate::export::contest_input;
use crate::judge::contest::solve;
use crate::model::EdgeList;

/// More output than this stops a program. The longest right answer has 150,000 bytes.
pub const MAX_OUTPUT: usize = 1 << 20;

/// The program under test. It is a process, except in this project's own tests.
pub trait Contestant {
    /// An error means that the run could not take place.
    fn run(&mut self, input: &str) -> io::Result<Run>;

    fn time_limit(&self) -> Duration;
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
    pub has_read_input: bool,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Success,
    /// This says how, in words such as "exited with status 3".
    Crash(String),
    TimeLimit,
    /// It wrote more than [`MAX_OUTPUT`].
    OutputLimit,
}

/// An input on which the contestant has been seen to fail.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub tests: Vec<EdgeList>,
    pub input: String,
    pub expected: String,
    pub run: Run,
    pub symptom: Symptom,
}

pub enum TestResult {
    /// The output was right. `is_slow` says that the run took more than half of the time that is
    /// left after the program's start-up.
    Passed {
        is_slow: bool,
    },
    Failed(Box<Counterexample>),
}

pub struct Tester<'a> {
    contestant: &'a mut dyn Contestant,
    deadline: Instant,
    /// The time of the quickest run so far, which is about what the contestant takes to start.
    quickest: Duration,
}

impl<'a> Tester<'a> {
    /// `budget` is the time for all runs together.
    pub fn new(contestant: &'a mut dyn Contestant, budget: Duration) -> Self {
        Self { quickest: contestant.time_limit(), contestant, deadline: Instant::now() + budget }
    }

    /// Whether one more run would surely end within the budget.
    pub fn has_time(&self) -> bool {
        Instant::now() + self.contestant.time_limit() <= self.deadline
    }

    pub fn test(&mut self, tests: Vec<EdgeList>) -> io::Result<TestResult> {
        let input = contest_input(&tests, true);
        let expected: String = tests.iter().map(|tree| solve(tree).judge_line() + "\n").collect();
        let run = self.contestant.run(&input)?;
        self.quickest = self.quickest.min(run.time);
        let Some(symptom) = Symptom::of(&run, &expected) else {
            let halfway = (self.quickest + self.contestant.time_limit()) / 2;
            return Ok(TestResult::Passed { is_slow: run.time > halfway });
        };
        Ok(TestResult::Failed(Box::new(Counterexample { tests, input, expected, run, symptom })))
    }
}

/// What an online judge would call a failed run. Two runs fail in the same way if they get the same
/// verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JudgeVerdict {
    WrongAnswer,
    Crash,
    TimeLimit,
}

/// What is wrong with a run. Tests and vertices count from 0 here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// The test's answer has the right length, and first differs at this vertex.
    WrongVertex {
        test: usize,
        vertex: usize,
    },
    /// The test's answer does not have one character for each vertex.
    WrongLength {
        test: usize,
    },
    /// The output ends before the test's answer.
    NoAnswer {
        test: usize,
    },
    /// The output goes on after the last answer.
    ExtraOutput,
    OutputLimit,
    Crash(String),
    TimeLimit,
}

impl Symptom {
    /// The first thing that is wrong, if anything is. `expected` has a line for each test.
    pub fn of(run: &Run, expected: &str) -> Option<Self> {
        match &run.ending {
            Ending::Success => first_difference(&run.output, expected),
            Ending::Crash(how) => Some(Self::Crash(how.clone())),
            Ending::TimeLimit => Some(Self::TimeLimit),
            Ending::OutputLimit => Some(Self::OutputLimit),
        }
    }

    pub fn verdict(&self) -> JudgeVerdict {
        match self {
            Self::Crash(_) => JudgeVerdict::Crash,
            Self::TimeLimit => JudgeVerdict::TimeLimit,
            _ => JudgeVerdict::WrongAnswer,
        }
    }

    pub fn test(&self) -> Option<usize> {
        match *self {
            Self::WrongVertex { test, .. }
            | Self::WrongLength { test }
            | Self::NoAnswer { test } => Some(test),
            _ => None,
        }
    }

    pub fn vertex(&self) -> Option<usize> {
        if let Self::WrongVertex { vertex, .. } = *self { Some(vertex) } else { None }
    }
}

/// Outputs are compared by tokens, so spacing does not count.
fn first_difference(output: &str, expected: &str) -> Option<Symptom> {
    let mut tokens = output.split_ascii_whitespace();
    for (test, answer) in expected.lines().enumerate() {
        let Some(token) = tokens.next() else { return Some(Symptom::NoAnswer { test }) };
        if token.chars().count() != answer.len() {
            return Some(Symptom::WrongLength { test });
        }
        if let Some(vertex) = token.chars().zip(answer.chars()).position(|(a, b)| a != b) {
            return Some(Symptom::WrongVertex { test, vertex });
        }
    }
    if tokens.next().is_some() { Some(Symptom::ExtraOutput) } else { None }
}

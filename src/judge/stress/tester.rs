//! Runs a contestant on one input, judges the run, and keeps track of the time.

use std::io;
use std::time::{Duration, Instant};

use super::contestant::{Contestant, Run};
use super::symptom::Symptom;
use crate::export::contest_input;
use crate::judge::contest::solve;
use crate::model::EdgeList;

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
    /// It is slow if it has used more than half of the time that its start leaves it.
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

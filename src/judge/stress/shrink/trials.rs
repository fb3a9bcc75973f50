//! Tries simpler inputs, and keeps the last one that fails as the first did.

use std::collections::HashMap;
use std::time::Duration;

use super::rows::without_idle_steps;
use super::trees::Trimming;
use crate::judge::input::{Schema, Test, hash_of, total_rows, total_size};
use crate::judge::stress::finding::{Counterexample, Shrinking};
use crate::judge::stress::obstacle::Obstacle;
use crate::judge::stress::problem::Problem;
use crate::judge::stress::symptom::JudgeVerdict;
use crate::judge::stress::tester::{TestResult, Tester};
use crate::judge::stress::validator;

/// This ends a long shrinking of a quick program at the same point every time, as no clock could.
const MOST_RUNS: usize = 3000;
/// On fewer vertices and queries, a run near a limit says little about how the program scales.
const LEAST_SIZE_TO_BE_COSTLY: usize = 1000;
/// The depth at which a stack overflows varies from run to run, and the result must crash every
/// time. So a crash on more vertices than this is only shrunk in steps of a sixteenth or more.
const LARGEST_EXACT_CRASH: usize = 5000;
const CRASH_STEPS: usize = 16;
/// A validator may allow only every second size, or every fifth, so this many are tried in a row.
const MOST_SIZES_REFUSED: usize = 8;

pub enum Stop {
    Early(Shrinking),
    Obstacle(Obstacle),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Simpler,
    NoBetter,
    Refused,
}

/// The tests of an input. A change that would leave the input invalid gives `None`.
pub type Candidate = Option<Vec<Test>>;

pub struct Trials<'a, 'b> {
    tester: &'a mut Tester<'b>,
    /// The tester may spend this much time in all.
    budget: Duration,
    on_progress: &'a mut dyn FnMut(&Counterexample),
    pub best: Counterexample,
    pub trimming: Trimming,
    /// How often the best input has changed.
    pub steps: usize,
    /// The hashes of the inputs that need not be run again, with what would come of that.
    tried: HashMap<u64, Outcome>,
    runs: usize,
}

impl<'a, 'b> Trials<'a, 'b> {
    pub fn new(
        best: Counterexample,
        trimming: Trimming,
        tester: &'a mut Tester<'b>,
        budget: Duration,
        on_progress: &'a mut dyn FnMut(&Counterexample),
    ) -> Self {
        let tried =
            HashMap::from([(hash_of(&tester.problem.schema, &best.tests), Outcome::NoBetter)]);
        Self { tester, budget, on_progress, best, trimming, steps: 0, tried, runs: 0 }
    }

    pub fn problem(&self) -> &'b Problem {
        self.tester.problem
    }

    pub fn schema(&self) -> &'b Schema {
        &self.problem().schema
    }

    pub fn spent(&self) -> Duration {
        self.tester.programs.spent()
    }

    pub fn has_met_refusal(&self) -> bool {
        self.tried.values().any(|&outcome| outcome == Outcome::Refused)
    }

    /// Makes an input the best one if it fails in the same way. It must be simpler than that.
    pub fn attempt(&mut self, candidate: Candidate) -> Result<bool, Stop> {
        Ok(self.attempt_or_repair(candidate)? == Outcome::Simpler)
    }

    /// An input that the validator refuses gets a second chance without its idle steps.
    fn attempt_or_repair(&mut self, candidate: Candidate) -> Result<Outcome, Stop> {
        let Some(tests) = candidate else { return Ok(Outcome::NoBetter) };
        let outcome = self.attempt_as_it_is(&tests)?;
        if outcome != Outcome::Refused {
            return Ok(outcome);
        }
        let repaired: Candidate =
            tests.iter().map(|test| without_idle_steps(self.schema(), test)).collect();
        match repaired {
            Some(repaired) => self.attempt_as_it_is(&repaired),
            None => Ok(Outcome::Refused),
        }
    }

    fn attempt_as_it_is(&mut self, tests: &[Test]) -> Result<Outcome, Stop> {
        if !self.is_allowed(tests) {
            return Ok(Outcome::NoBetter);
        }
        let hash = hash_of(self.schema(), tests);
        if let Some(&outcome) = self.tried.get(&hash) {
            return Ok(outcome);
        }
        if !self.is_legal(tests)? {
            self.tried.insert(hash, Outcome::Refused);
            return Ok(Outcome::Refused);
        }
        self.tried.insert(hash, Outcome::NoBetter);
        let size = total_size(tests) + total_rows(self.schema(), tests);
        let verdict = self.best.symptom.verdict();
        match self.run(tests)? {
            Some(TestResult::Failed(simpler)) if simpler.symptom.verdict() == verdict => {
                (self.on_progress)(&simpler);
                self.best = *simpler;
                self.steps += 1;
                Ok(Outcome::Simpler)
            }
            Some(TestResult::Passed(pass))
                if size >= LEAST_SIZE_TO_BE_COSTLY
                    && self.tester.is_near_limit(pass.cost, verdict) =>
            {
                Err(Stop::Early(Shrinking::Undone))
            }
            _ => Ok(Outcome::NoBetter),
        }
    }

    /// Searches for the least size at which `input_of` still fails, given that it does at
    /// `failing`. The size doubles from 1 before it is bisected, because small inputs are quick to
    /// run.
    pub fn find_least(
        &mut self,
        mut failing: usize,
        input_of: impl Fn(usize) -> Candidate,
    ) -> Result<(), Stop> {
        let mut passing = 0;
        while passing + 1 < failing {
            let mut size = (2 * passing).clamp(1, passing.midpoint(failing));
            let end = failing.min(size + MOST_SIZES_REFUSED);
            let mut outcome = self.attempt_or_repair(input_of(size))?;
            while outcome == Outcome::Refused && size + 1 < end {
                size += 1;
                outcome = self.attempt_or_repair(input_of(size))?;
            }
            if outcome == Outcome::Simpler {
                failing = size;
            } else {
                passing = size;
            }
        }
        Ok(())
    }

    /// Attempts each of the changes that an input has. After one has worked, the new input's
    /// changes are taken up at the same index, since the earlier ones are like those that did not.
    pub fn sweep<C>(
        &mut self,
        changes_of: impl Fn(&[Test]) -> Vec<C>,
        apply: impl Fn(&[Test], &C) -> Candidate,
    ) -> Result<(), Stop> {
        let (mut changes, mut next) = (changes_of(&self.best.tests), 0);
        while next < changes.len() {
            // Tests that disturb each other cannot share a run with other candidates.
            let batch_length = match &self.best.tests[..] {
                [only] => self.problem().tests_that_fit(only.size()),
                _ => 1,
            };
            let indices = next..changes.len().min(next + batch_length);
            let mut batch = Vec::new();
            for index in indices.clone() {
                if let Some(tests) = apply(&self.best.tests, &changes[index])
                    && self.is_allowed(&tests)
                    && !self.tried.contains_key(&hash_of(self.schema(), &tests))
                {
                    batch.push((index, tests));
                }
            }
            next = indices.end;
            if let Some(index) = self.attempt_any(&batch)? {
                (changes, next) = (changes_of(&self.best.tests), index);
            }
        }
        Ok(())
    }

    /// Attempts the candidates until one fails, and gives its number. One run on all of them
    /// together rules most batches out, which matters for a program that is slow to start.
    fn attempt_any(&mut self, batch: &[(usize, Vec<Test>)]) -> Result<Option<usize>, Stop> {
        match batch {
            [] => return Ok(None),
            [(number, only)] => return Ok(self.attempt(Some(only.clone()))?.then_some(*number)),
            _ => {}
        }
        let together: Vec<Test> = batch.iter().flat_map(|(_, tests)| tests).cloned().collect();
        if self.is_legal(&together)?
            && let Some(TestResult::Passed(_)) = self.run(&together)?
        {
            for (_, tests) in batch {
                self.tried.insert(hash_of(self.schema(), tests), Outcome::NoBetter);
            }
            return Ok(None);
        }
        // Halving fails many runs on its way, and each of those would take the whole time limit.
        let is_time_limit = self.best.symptom.verdict() == JudgeVerdict::TimeLimit;
        let part_length = if is_time_limit { 1 } else { batch.len().div_ceil(2) };
        for part in batch.chunks(part_length) {
            if let Some(number) = self.attempt_any(part)? {
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    fn is_allowed(&self, tests: &[Test]) -> bool {
        let (size, best) = (total_size(tests), total_size(&self.best.tests));
        let is_small_step =
            size > LARGEST_EXACT_CRASH && (best - best / CRASH_STEPS + 1..best).contains(&size);
        if is_small_step && self.best.symptom.verdict() == JudgeVerdict::Crash {
            return false;
        }
        self.schema().layout.allows_tests(tests.len())
    }

    /// Every input is asked about before it is run, so this is also where the budget is kept.
    fn is_legal(&mut self, tests: &[Test]) -> Result<bool, Stop> {
        if self.runs == MOST_RUNS || self.spent() + self.problem().time_limit > self.budget {
            return Err(Stop::Early(Shrinking::CutShort));
        }
        let ruling = validator::ask(&mut self.tester.programs, tests);
        Ok(matches!(unless_jury_fails(ruling)?, Some(None)))
    }

    fn run(&mut self, tests: &[Test]) -> Result<Option<TestResult>, Stop> {
        self.runs += 1;
        unless_jury_fails(self.tester.test(tests))
    }
}

/// Gives `None` if a program other than the solution has failed. The input then likely breaks a rule
/// of the problem that the layout cannot state, and is no reason to give up the one that we have.
fn unless_jury_fails<T>(result: Result<T, Obstacle>) -> Result<Option<T>, Stop> {
    match result {
        Ok(result) => Ok(Some(result)),
        Err(Obstacle::Jury(_)) => Ok(None),
        Err(Obstacle::Interrupted) => Err(Stop::Early(Shrinking::CutShort)),
        Err(obstacle) => Err(Stop::Obstacle(obstacle)),
    }
}

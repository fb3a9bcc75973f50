//! Runs inputs until one fails, shrinks that input, and makes sure of the result.

use std::time::Duration;

use super::method::Method;
use super::problem::{Problem, Role};
use super::run::Runner;
use super::shrink::{Shrinking, shrink};
use super::suite::{Pace, Stage, tests_of};
use super::symptom::{Symptom, tokens};
use super::tester::{Counterexample, Mishap, Obstacle, TestResult, Tester, Usage, jury_fault};
use crate::judge::input::{Test, largest_size};

/// Testing and shrinking together get this long, which leaves some of a minute for the rest.
const BUDGET: Duration = Duration::from_secs(54);
/// However long the time limit is, the budget holds this many runs, which is more than the leaf
/// game's suite has.
pub(super) const LEAST_RUNS_IN_BUDGET: u32 = 27;
/// The stages that are paced end by then.
const SUITE_TIME: Duration = Duration::from_secs(20);
const MOST_REPEATS: usize = 20;
const REPEAT_TIME: Duration = Duration::from_secs(2);

pub enum Inputs {
    Suite,
    /// The tests of one input that the user has.
    Given(Vec<Test>),
}

pub enum Finding {
    Accepted(Passed),
    Failed(Box<Failed>),
}

#[derive(Default)]
pub struct Passed {
    pub inputs: usize,
    pub tests: usize,
    /// The size of the largest tree.
    pub largest: usize,
}

pub struct Failed {
    pub found: Counterexample,
    pub shrinking: Shrinking,
    pub repeats: Repeats,
}

/// How the solution did when it was given the failing input again.
#[derive(Clone, Copy, Default)]
pub struct Repeats {
    pub runs: usize,
    /// How many of the runs got the same verdict.
    pub alike: usize,
}

pub enum StressProgress<'a> {
    /// An input is about to be run, whose largest tree has this size. `done` goes from 0 to 1.
    Testing { stage: &'static str, largest: usize, done: f64 },
    /// This is the smallest failing input so far.
    Shrinking(&'a Counterexample),
}

pub fn stress(
    problem: &Problem,
    method: &Method,
    inputs: Inputs,
    runner: &mut dyn Runner,
    on_progress: &mut dyn FnMut(StressProgress<'_>),
) -> Result<(Finding, Usage), Obstacle> {
    let mut tester = Tester::new(problem, runner);
    let mut passed = Passed::default();
    let found = match inputs {
        Inputs::Suite => run_suite((method.suite)(problem), &mut tester, &mut passed, on_progress)?,
        Inputs::Given(tests) => {
            on_progress(testing("the given input", &tests, 0.0));
            run_input(&mut tester, &mut passed, tests)?
        }
    };
    let finding = match (found, passed) {
        (None, Passed { inputs: 0, .. }) => return Err(Obstacle::NoInput),
        (None, passed) => Finding::Accepted(passed),
        (Some(found), _) => {
            let mut on_smaller =
                |best: &Counterexample| on_progress(StressProgress::Shrinking(best));
            on_smaller(&found);
            let budget = BUDGET.max(problem.time_limit * LEAST_RUNS_IN_BUDGET);
            let (found, shrinking) =
                shrink(*found, &method.shrinking, &mut tester, budget, &mut on_smaller)?;
            let repeats = repeat(&found, &mut tester)?;
            Finding::Failed(Box::new(Failed { found, shrinking, repeats }))
        }
    };
    Ok((finding, tester.usage))
}

fn run_suite(
    stages: Vec<Stage>,
    tester: &mut Tester<'_>,
    passed: &mut Passed,
    on_progress: &mut dyn FnMut(StressProgress<'_>),
) -> Result<Option<Box<Counterexample>>, Obstacle> {
    let inputs: usize = stages.iter().map(|stage| stage.inputs.len()).sum();
    let mut input = 0;
    for stage in stages {
        let (start, count) = (tester.spent(), stage.inputs.len());
        let time_left = SUITE_TIME.saturating_sub(start);
        let mut pace = stage.share.map(|share| Pace::new(start, time_left.mul_f64(share), count));
        for (index, trees) in stage.inputs.into_iter().enumerate() {
            input += 1;
            if pace.as_mut().is_some_and(|pace| !pace.admits(index, tester.spent())) {
                continue;
            }
            let Some(tests) = tests_of(tester.problem, trees, input) else { continue };
            on_progress(testing(stage.name, &tests, input as f64 / inputs as f64));
            if let Some(found) = run_input(tester, passed, tests)? {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}

fn testing(stage: &'static str, tests: &[Test], done: f64) -> StressProgress<'static> {
    StressProgress::Testing { stage, largest: largest_size(tests), done }
}

fn run_input(
    tester: &mut Tester<'_>,
    passed: &mut Passed,
    tests: Vec<Test>,
) -> Result<Option<Box<Counterexample>>, Obstacle> {
    let (count, largest) = (tests.len(), largest_size(&tests));
    if let TestResult::Failed(found) = tester.test_patiently(tests)? {
        return Ok(Some(found));
    }
    passed.inputs += 1;
    passed.tests += count;
    passed.largest = passed.largest.max(largest);
    Ok(None)
}

/// Either program may vary from run to run, and then one run proves little.
fn repeat(found: &Counterexample, tester: &mut Tester<'_>) -> Result<Repeats, Obstacle> {
    let (mut repeats, deadline) = (Repeats::default(), tester.spent() + REPEAT_TIME);
    while repeats.runs < MOST_REPEATS && tester.spent() < deadline {
        repeats.runs += 1;
        let expected = match tester.test(found.tests.clone())? {
            TestResult::Passed { expected, .. } => expected,
            TestResult::Failed(again) => {
                repeats.alike += usize::from(again.symptom.verdict() == found.symptom.verdict());
                again.expected
            }
        };
        // Only a difference between the two outputs depends on the reference's being the same.
        let was_compared = !matches!(found.symptom, Symptom::Ended(_) | Symptom::Rejected(_));
        if was_compared && !tokens(&expected).eq(tokens(&found.expected)) {
            let Counterexample { tests, input, .. } = found;
            return Err(jury_fault(Role::Reference, Mishap::Varies, tests, input, String::new()));
        }
    }
    Ok(repeats)
}

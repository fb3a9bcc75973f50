//! Runs inputs until one fails, shrinks that input, and makes sure of the result.

use std::time::Duration;

use super::problem::{Problem, Role};
use super::run::Runner;
use super::shrink::{Shrinking, shrink};
use super::suite::{stages, tests_of};
use super::symptom::tokens;
use super::tester::{Counterexample, Mishap, Obstacle, TestResult, Tester, Usage, jury_fault};
use crate::judge::input::{Test, largest_size};

/// Testing and shrinking together get this long, which leaves some of a minute for the rest.
const BUDGET: Duration = Duration::from_secs(54);
/// However long the time limit is, the budget holds this many runs, which is more than the leaf
/// game's suite has.
pub(super) const LEAST_RUNS_IN_BUDGET: u32 = 27;
/// The optional inputs are thinned out so that they end by then.
const SUITE_TIME: Duration = Duration::from_secs(20);
const MOST_REPEATS: usize = 20;
const REPEAT_TIME: Duration = Duration::from_secs(2);

pub enum Inputs {
    Suite,
    /// The tests of one input that the user has.
    Given(Vec<Test>),
}

pub enum Finding {
    Accepted { inputs: usize, tests: usize },
    Failed(Box<Failed>),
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
    inputs: Inputs,
    runner: &mut dyn Runner,
    on_progress: &mut dyn FnMut(StressProgress<'_>),
) -> Result<(Finding, Usage), Obstacle> {
    let mut tester = Tester::new(problem, runner);
    let mut passed = Passed::default();
    let found = match inputs {
        Inputs::Suite => run_suite(&mut tester, &mut passed, on_progress)?,
        Inputs::Given(tests) => {
            on_progress(testing("the given input", &tests, 0.0));
            run_input(&mut tester, &mut passed, tests)?
        }
    };
    let finding = match (found, passed) {
        (None, Passed { inputs: 0, .. }) => return Err(Obstacle::NoInput),
        (None, Passed { inputs, tests }) => Finding::Accepted { inputs, tests },
        (Some(found), _) => {
            let mut on_smaller =
                |best: &Counterexample| on_progress(StressProgress::Shrinking(best));
            on_smaller(&found);
            let budget = BUDGET.max(problem.time_limit * LEAST_RUNS_IN_BUDGET);
            let (found, shrinking) = shrink(*found, &mut tester, budget, &mut on_smaller)?;
            let repeats = repeat(&found, &mut tester)?;
            Finding::Failed(Box::new(Failed { found, shrinking, repeats }))
        }
    };
    Ok((finding, tester.usage))
}

#[derive(Default)]
struct Passed {
    inputs: usize,
    tests: usize,
}

fn run_suite(
    tester: &mut Tester<'_>,
    passed: &mut Passed,
    on_progress: &mut dyn FnMut(StressProgress<'_>),
) -> Result<Option<Box<Counterexample>>, Obstacle> {
    let stages = stages(tester.problem);
    let inputs: usize = stages.iter().map(|stage| stage.inputs.len()).sum();
    let optional = stages.iter().filter(|stage| stage.is_optional);
    let mut optional_left: usize = optional.map(|stage| stage.inputs.len()).sum();
    // Each optional input gets an equal share of the time, and those that start late are left out.
    let (mut input, mut due) = (0, None);
    for stage in stages {
        for trees in stage.inputs {
            input += 1;
            if stage.is_optional {
                let due: &mut Duration = due.get_or_insert(tester.spent());
                *due += SUITE_TIME.saturating_sub(*due) / optional_left as u32;
                optional_left -= 1;
                if tester.spent() > *due {
                    continue;
                }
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
    let count = tests.len();
    if let TestResult::Failed(found) = tester.test_patiently(tests)? {
        return Ok(Some(found));
    }
    passed.inputs += 1;
    passed.tests += count;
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
        let has_one_answer = tester.problem.command(Role::Checker).is_none();
        if has_one_answer && !tokens(&expected).eq(tokens(&found.expected)) {
            let Counterexample { tests, input, .. } = found;
            return Err(jury_fault(Role::Reference, Mishap::Varies, tests, input, String::new()));
        }
    }
    Ok(repeats)
}

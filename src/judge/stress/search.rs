//! Runs inputs until one fails, shrinks that input, and makes sure of the result.

use std::time::Duration;

use super::extent::{Extent, Measure};
use super::jury::{Matcher, tokens};
use super::method::Method;
use super::obstacle::{JuryFault, Mishap, Obstacle};
use super::problem::{Problem, Role};
use super::run::{Ending, Runner};
use super::shrink::{Shrinking, shrink};
use super::suite::{Pace, Stage, tests_of};
use super::symptom::Symptom;
use super::tester::{Counterexample, TestResult, Tester, Usage};
use crate::judge::input::{Test, largest_size};

/// Testing and shrinking together get this long, which leaves some of a minute for the rest.
const BUDGET: Duration = Duration::from_secs(54);
/// A failure that is found late still gets this long.
const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(20);
/// However long a run takes, the budget holds this many, which is more than the leaf game's suite
/// has.
pub(super) const LEAST_RUNS_IN_BUDGET: u32 = 27;
/// The stages that are paced end by then.
const SUITE_TIME: Duration = Duration::from_secs(40);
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
    pub tests: usize,
    /// The inputs on which the jury has looked at the output.
    pub judged: Covered,
    /// The inputs on which the solution has only run.
    pub unjudged: Covered,
    /// Where the jury has given out, for each measure in which it has.
    pub retreats: Vec<Retreat>,
    /// Whether some tree has been too deep for the reference's recursion.
    pub was_too_deep: bool,
    /// It says which rules the outputs have needed.
    pub matcher: Matcher,
    pub has_seen_output: bool,
}

#[derive(Default)]
pub struct Covered {
    pub inputs: usize,
    pub extent: Extent,
}

pub struct Retreat {
    pub role: Role,
    pub ending: Ending,
    pub measure: Measure,
    pub amount: usize,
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
    let stages = match inputs {
        Inputs::Suite => (method.suite)(problem),
        Inputs::Given(tests) => {
            vec![Stage::required("the given input", vec![Box::new(|_, _| tests)])]
        }
    };
    let (mut tester, mut passed) = (Tester::new(problem, runner), Passed::default());
    let Some(found) = run_stages(stages, &mut tester, &mut passed, on_progress)? else {
        let Tester { matcher, has_seen_output, usage, .. } = tester;
        return Ok((Finding::Accepted(Passed { matcher, has_seen_output, ..passed }), usage));
    };
    let mut on_smaller = |best: &Counterexample| on_progress(StressProgress::Shrinking(best));
    on_smaller(&found);
    let runs = problem.time_limit.max(found.run.clock) * LEAST_RUNS_IN_BUDGET;
    let budget = BUDGET.max(runs).max(tester.spent() + LEAST_SHRINKING_TIME);
    let (found, shrinking) =
        shrink(*found, &method.shrinking, &mut tester, budget, &mut on_smaller)?;
    let repeats = repeat(&found, &mut tester)?;
    Ok((Finding::Failed(Box::new(Failed { found, shrinking, repeats })), tester.usage))
}

fn run_stages(
    stages: Vec<Stage>,
    tester: &mut Tester<'_>,
    passed: &mut Passed,
    on_progress: &mut dyn FnMut(StressProgress<'_>),
) -> Result<Option<Box<Counterexample>>, Obstacle> {
    let has_reference = tester.problem.command(Role::Reference).is_some();
    let is_silent = |tester: &Tester<'_>| has_reference && !tester.has_seen_answer;
    let inputs: usize = stages.iter().map(|stage| stage.inputs.len()).sum();
    let (mut input, mut runs, mut first_found) = (0, 0, None);
    for stage in stages {
        let (start, count) = (tester.spent(), stage.inputs.len());
        let time_left = SUITE_TIME.saturating_sub(start);
        let mut pace = stage.length.map(|length| Pace::new(start, length.min(time_left), count));
        for (index, draft) in stage.inputs.into_iter().enumerate() {
            input += 1;
            if pace.as_mut().is_some_and(|pace| !pace.admits(index, tester.spent())) {
                continue;
            }
            let Some(tests) = tests_of(tester.problem, draft, input) else { continue };
            let (largest, done) = (largest_size(&tests), input as f64 / inputs as f64);
            on_progress(StressProgress::Testing { stage: stage.name, largest, done });
            runs += 1;
            match run_input(tester, passed, &tests)? {
                Some(found) if !found.symptom.is_in_output() => return Ok(Some(found)),
                found => first_found = first_found.or(found),
            }
            // An empty answer counts only once the reference has shown that it can print one.
            if first_found.is_some() && !is_silent(tester) {
                return Ok(first_found);
            }
        }
    }
    match runs {
        0 => Err(Obstacle::NoInput),
        _ if is_silent(tester) => Err(Obstacle::SilentReference(runs)),
        _ => Ok(None),
    }
}

fn run_input(
    tester: &mut Tester<'_>,
    passed: &mut Passed,
    tests: &[Test],
) -> Result<Option<Box<Counterexample>>, Obstacle> {
    let extent = Extent::of(&tester.problem.schema, tests);
    let result = match tester.test_patiently(tests) {
        Err(Obstacle::Jury(fault)) => test_without_jury(tester, passed, tests, &extent, fault)?,
        result => result?,
    };
    let pass = match result {
        TestResult::Failed(found) => return Ok(Some(found)),
        TestResult::Passed(pass) => pass,
    };
    if let Some((role, time)) = pass.laggard {
        retreat(tester, passed, &extent, role, Ending::TimeLimit(time));
    }
    let covered = if pass.was_judged { &mut passed.judged } else { &mut passed.unjudged };
    covered.inputs += 1;
    covered.extent.include(&extent);
    passed.tests += tests.len();
    passed.was_too_deep |= pass.is_too_deep;
    Ok(None)
}

/// Goes on after a fault of the jury, if the size of the input may be its cause.
fn test_without_jury(
    tester: &mut Tester<'_>,
    passed: &mut Passed,
    tests: &[Test],
    extent: &Extent,
    fault: Box<JuryFault>,
) -> Result<TestResult, Obstacle> {
    if let Mishap::Ended(ending) = &fault.mishap
        && retreat(tester, passed, extent, fault.role, ending.clone())
    {
        let result = tester.test_patiently(tests)?;
        // A jury that has not got through a single input is no use, but a crash needs none.
        if passed.judged.inputs > 0 || matches!(result, TestResult::Failed(_)) {
            return Ok(result);
        }
    }
    Err(Obstacle::Jury(fault))
}

/// Spares the jury the inputs of this extent from now on. That fails for the smallest ones.
fn retreat(
    tester: &mut Tester<'_>,
    passed: &mut Passed,
    extent: &Extent,
    role: Role,
    ending: Ending,
) -> bool {
    let blamed = tester.reach.draw_back(&tester.problem.schema, extent, &passed.judged.extent);
    let Some(measure) = blamed else { return false };
    if passed.retreats.iter().all(|earlier| earlier.measure != measure) {
        passed.retreats.push(Retreat { role, ending, measure, amount: extent.get(measure) });
    }
    true
}

/// Either program may vary from run to run, and then one run proves little.
fn repeat(found: &Counterexample, tester: &mut Tester<'_>) -> Result<Repeats, Obstacle> {
    let (mut repeats, deadline) = (Repeats::default(), tester.spent() + REPEAT_TIME);
    // Only a difference between the two outputs depends on the reference's being the same.
    let was_compared = !matches!(found.symptom, Symptom::Ended(_) | Symptom::Rejected(_));
    while repeats.runs < MOST_REPEATS && tester.spent() < deadline {
        let expected = match tester.test(&found.tests) {
            Ok(TestResult::Passed(pass)) => pass.expected,
            Ok(TestResult::Failed(again)) => {
                repeats.alike += usize::from(again.symptom.verdict() == found.symptom.verdict());
                again.expected
            }
            Err(Obstacle::Interrupted) => break,
            // A jury that was only just in time before takes nothing from what it has found.
            Err(Obstacle::Jury(fault)) if fault.is_at_limit() => break,
            Err(obstacle) => return Err(obstacle),
        };
        repeats.runs += 1;
        if was_compared
            && let (Some(first), Some(again)) = (&found.expected, &expected)
            && !is_same_answer(first, again, tester.matcher)
        {
            let Counterexample { tests, input, .. } = found;
            return Err(Obstacle::jury(
                Role::Reference,
                Mishap::Varies,
                tests,
                input,
                String::new(),
            ));
        }
    }
    Ok(repeats)
}

fn is_same_answer(first: &str, again: &str, mut matcher: Matcher) -> bool {
    tokens(first).count() == tokens(again).count()
        && tokens(again).zip(tokens(first)).all(|(again, first)| matcher.matches(again, first))
}

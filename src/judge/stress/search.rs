//! Runs inputs until one fails, shrinks that input, and makes sure of the result.

use std::collections::HashSet;
use std::time::Duration;

use super::extent::Extent;
use super::finding::{Failed, Finding, Origin, Passed, Repeats};
use super::jury::{Matcher, Retreat, tokens};
use super::method::Method;
use super::obstacle::{JuryFault, Mishap, Obstacle};
use super::problem::{Problem, Role};
use super::run::{Ending, Runner};
use super::shrink::shrink;
use super::suite::{Pace, Stage, generated, is_repeatable, seeds, tests_of};
use super::symptom::Symptom;
use super::tester::{Counterexample, TestResult, Tester, Usage};
use super::validator::{Filter, substitutes};
use crate::judge::input::{Test, hash_of, largest_size};

/// Testing and shrinking together get this long, which leaves some of a minute for the rest.
const BUDGET: Duration = Duration::from_secs(54);
/// A failure that is found late still gets this long.
const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(20);
/// However long a run takes, the budget holds this many, which is more than the leaf game's suite
/// has.
pub(super) const LEAST_RUNS_IN_BUDGET: u32 = 27;
/// The stages that are paced end by then.
const SUITE_TIME: Duration = Duration::from_secs(40);
const GENERATOR_TIME: Duration = Duration::from_secs(30);
const MOST_REPEATS: usize = 20;
const REPEAT_TIME: Duration = Duration::from_secs(2);

pub enum Inputs {
    /// The method's own inputs, or the generator's if the problem has one.
    Suite,
    /// The tests of one input that the user has.
    Given(Vec<Test>),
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
    let mut search = Search::new(Tester::new(problem, runner), on_progress);
    match inputs {
        Inputs::Given(tests) => _ = search.offer("the given input", 1.0, &tests, None)?,
        Inputs::Suite if problem.generator.is_some() => search.run_generator()?,
        Inputs::Suite => search.run_stages((method.suite)(problem))?,
    }
    search.require_evidence()?;
    let Search { mut tester, filter, passed, found, seed, .. } = search;
    let Some(found) = found else {
        let Tester { matcher, has_seen_output, usage, runner, .. } = tester;
        let passed = Passed {
            matcher,
            has_seen_output,
            has_seen_overflow: runner.has_seen_overflow,
            refusals: filter.refusals,
            ..passed
        };
        return Ok((Finding::Accepted(passed), usage));
    };

    let mut on_smaller = |best: &Counterexample| on_progress(StressProgress::Shrinking(best));
    on_smaller(&found);
    let original = found.input.clone();
    let runs = problem.time_limit.max(found.run.clock) * LEAST_RUNS_IN_BUDGET;
    let budget = BUDGET.max(runs).max(tester.runner.spent() + LEAST_SHRINKING_TIME);
    let (found, shrinking) =
        shrink(*found, &method.shrinking, &mut tester, budget, &mut on_smaller)?;
    let repeats = repeat(&found, &mut tester)?;
    let origin = seed.map(|seed| Origin {
        seed,
        is_shrunk: found.input != original,
        is_repeatable: is_repeatable(problem, &mut tester.runner, seed, &original),
    });
    Ok((Finding::Failed(Box::new(Failed { found, shrinking, repeats, origin })), tester.usage))
}

/// The search for a first failure.
struct Search<'a, 'b> {
    tester: Tester<'a>,
    on_progress: &'b mut dyn FnMut(StressProgress<'_>),
    filter: Filter,
    /// How many inputs have been run.
    runs: usize,
    passed: Passed,
    found: Option<Box<Counterexample>>,
    /// The seed from which the generator has made the input that was found.
    seed: Option<u32>,
}

impl<'a, 'b> Search<'a, 'b> {
    fn new(tester: Tester<'a>, on_progress: &'b mut dyn FnMut(StressProgress<'_>)) -> Self {
        let (filter, passed) = (Filter::default(), Passed::default());
        Self { tester, on_progress, filter, runs: 0, passed, found: None, seed: None }
    }

    fn run_stages(&mut self, stages: Vec<Stage>) -> Result<(), Obstacle> {
        let problem = self.tester.problem;
        let inputs: usize = stages.iter().map(|stage| stage.inputs.len()).sum();
        let mut input = 0;
        for stage in stages {
            let (start, count) = (self.tester.runner.spent(), stage.inputs.len());
            let time_left = SUITE_TIME.saturating_sub(start);
            let mut pace = stage.length.map(|it| Pace::new(start, it.min(time_left), count));
            for (index, draft) in stage.inputs.into_iter().enumerate() {
                input += 1;
                let now = self.tester.runner.spent();
                if pace.as_mut().is_some_and(|pace| !pace.admits(index, now)) {
                    continue;
                }
                let Some(tests) = tests_of(problem, draft, input) else { continue };
                let done = input as f64 / inputs as f64;
                self.offer_or_substitute(stage.name, done, &tests)?;
                if self.is_over() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn run_generator(&mut self) -> Result<(), Obstacle> {
        let problem = self.tester.problem;
        let (seeds, mut seen) = (seeds(problem), HashSet::new());
        for seed in seeds.clone() {
            let tests = generated(problem, &mut self.tester.runner, seed)?;
            self.passed.seeds = Some(seeds.start..=seed);
            let by_seeds = f64::from(seed - seeds.start) / seeds.len() as f64;
            let by_time = self.tester.runner.spent().div_duration_f64(GENERATOR_TIME).min(1.0);
            if seen.insert(hash_of(&problem.schema, &tests)) {
                self.offer("the generator's inputs", by_seeds.max(by_time), &tests, Some(seed))?;
            }
            if self.is_over() || self.tester.runner.spent() > GENERATOR_TIME {
                break;
            }
        }
        Ok(())
    }

    fn offer_or_substitute(
        &mut self,
        stage: &'static str,
        done: f64,
        tests: &[Test],
    ) -> Result<(), Obstacle> {
        if self.offer(stage, done, tests, None)? {
            return Ok(());
        }
        for substitute in substitutes(self.tester.problem, tests, &self.filter.legal_tests) {
            if self.offer(stage, done, &substitute, None)? {
                break;
            }
        }
        Ok(())
    }

    /// Runs an input if the validator lets it through, and says whether it has.
    fn offer(
        &mut self,
        stage: &'static str,
        done: f64,
        tests: &[Test],
        seed: Option<u32>,
    ) -> Result<bool, Obstacle> {
        (self.on_progress)(StressProgress::Testing { stage, largest: largest_size(tests), done });
        if !self.filter.admits(self.tester.problem, &mut self.tester.runner, tests)? {
            return Ok(false);
        }
        self.runs += 1;
        if let Some(found) = run_input(&mut self.tester, &mut self.passed, tests)?
            && (self.found.is_none() || !found.symptom.is_in_output())
        {
            (self.found, self.seed) = (Some(found), seed);
        }
        Ok(true)
    }

    /// An empty answer counts only once the reference has shown that it can print one.
    fn is_over(&self) -> bool {
        let is_proof =
            |found: &Counterexample| !found.symptom.is_in_output() || !self.is_reference_silent();
        self.found.as_deref().is_some_and(is_proof)
    }

    fn is_reference_silent(&self) -> bool {
        self.tester.problem.command(Role::Reference).is_some() && !self.tester.has_seen_answer
    }

    /// Fails unless the inputs that were run can show anything about the solution.
    fn require_evidence(&mut self) -> Result<(), Obstacle> {
        if self.runs == 0 {
            return Err(match self.filter.example.take() {
                Some(refusal) => Obstacle::AllRefused(self.filter.refusals.all, Box::new(refusal)),
                None => Obstacle::NoInput,
            });
        }
        if self.is_reference_silent() && !self.is_over() {
            return Err(Obstacle::SilentReference(self.runs));
        }
        Ok(())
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
    let (mut repeats, deadline) = (Repeats::default(), tester.runner.spent() + REPEAT_TIME);
    // Only a difference between the two outputs depends on the reference's being the same.
    let was_compared = !matches!(found.symptom, Symptom::Ended(_) | Symptom::Rejected(_));
    while repeats.runs < MOST_REPEATS && tester.runner.spent() < deadline {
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

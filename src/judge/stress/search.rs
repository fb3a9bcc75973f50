//! Runs inputs until one fails, shrinks that input, and makes sure of the result.

use std::collections::HashSet;
use std::time::Duration;

use super::extent::Extent;
use super::finding::{Counterexample, Failed, Finding, Origin, Passed, Repeats};
use super::obstacle::{Mishap, Obstacle};
use super::problem::{Jury, Problem, Role};
use super::run::{Ending, Runner};
use super::shrink::{Strategy, shrink};
use super::suite::{self, Pace, Stage, generated, is_repeatable, seeds, tests_of};
use super::symptom::{Symptom, first_difference};
use super::tester::{TestResult, Tester};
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
    /// Our own inputs, or the generator's if the problem has one.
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
    inputs: Inputs,
    runner: &mut dyn Runner,
    on_progress: &mut dyn FnMut(StressProgress<'_>),
) -> Result<Finding, Obstacle> {
    let (stages, strategy): (fn(&Problem) -> Vec<Stage>, _) = match problem.jury {
        Jury::Solver => (suite::leaf_game, Strategy::FROM_CENTROID),
        Jury::Programs { .. } => (suite::any_problem, Strategy::FROM_ROOT),
    };
    let (tester, filter) = (Tester::new(problem, runner), Filter::default());
    let mut search = Search { tester, on_progress, filter, runs: 0, found: None, seed: None };
    match inputs {
        Inputs::Given(tests) => search.run_given(&tests)?,
        Inputs::Suite if problem.generator.is_some() => search.run_generator()?,
        Inputs::Suite => search.run_stages(stages(problem))?,
    }
    search.require_evidence()?;
    let Search { mut tester, filter: Filter { refusals, .. }, found, seed, .. } = search;
    let Some(found) = found else {
        let has_seen_overflow = tester.programs.has_seen_overflow;
        return Ok(Finding::Accepted(Passed { has_seen_overflow, refusals, ..tester.passed }));
    };

    let mut on_smaller = |best: &Counterexample| on_progress(StressProgress::Shrinking(best));
    on_smaller(&found);
    let original = found.input.clone();
    let runs = problem.time_limit.max(found.run.clock) * LEAST_RUNS_IN_BUDGET;
    let budget = BUDGET.max(runs).max(tester.programs.spent() + LEAST_SHRINKING_TIME);
    let (found, shrinking) = shrink(*found, &strategy, &mut tester, budget, &mut on_smaller)?;
    let repeats = repeat(&found, &mut tester)?;
    let origin = seed.map(|seed| Origin {
        seed,
        is_shrunk: found.input != original,
        is_repeatable: is_repeatable(&mut tester.programs, seed, &original),
    });
    let usage = tester.passed.usage;
    Ok(Finding::Failed(Failed { found, shrinking, repeats, origin, usage }))
}

/// The search for a first failure.
struct Search<'a, 'b> {
    tester: Tester<'a>,
    on_progress: &'b mut dyn FnMut(StressProgress<'_>),
    filter: Filter,
    /// How many inputs have been run.
    runs: usize,
    found: Option<Box<Counterexample>>,
    /// The seed from which the generator has made the input that was found.
    seed: Option<u32>,
}

impl Search<'_, '_> {
    fn run_given(&mut self, tests: &[Test]) -> Result<(), Obstacle> {
        self.announce("the given input", tests, 1.0);
        self.offer(tests, None).map(drop)
    }

    fn run_stages(&mut self, stages: Vec<Stage>) -> Result<(), Obstacle> {
        let problem = self.tester.problem;
        let inputs: usize = stages.iter().map(|stage| stage.inputs.len()).sum();
        let mut input = 0;
        for stage in stages {
            let (start, count) = (self.tester.programs.spent(), stage.inputs.len());
            let time_left = SUITE_TIME.saturating_sub(start);
            let mut pace = stage.length.map(|it| Pace::new(start, it.min(time_left), count));
            for (index, draft) in stage.inputs.into_iter().enumerate() {
                input += 1;
                let now = self.tester.programs.spent();
                if pace.as_mut().is_some_and(|pace| !pace.admits(index, now)) {
                    continue;
                }
                let Some(tests) = tests_of(problem, draft, input) else { continue };
                self.announce(stage.name, &tests, input as f64 / inputs as f64);
                self.offer_or_substitute(&tests)?;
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
            let tests = generated(&mut self.tester.programs, seed)?;
            self.tester.passed.seeds = Some(seeds.start..=seed);
            let by_seeds = f64::from(seed - seeds.start) / seeds.len() as f64;
            let by_time = self.tester.programs.spent().div_duration_f64(GENERATOR_TIME).min(1.0);
            if seen.insert(hash_of(&problem.schema, &tests)) {
                self.announce("the generator's inputs", &tests, by_seeds.max(by_time));
                self.offer(&tests, Some(seed))?;
            }
            if self.is_over() || self.tester.programs.spent() > GENERATOR_TIME {
                break;
            }
        }
        Ok(())
    }

    fn announce(&mut self, stage: &'static str, tests: &[Test], done: f64) {
        (self.on_progress)(StressProgress::Testing { stage, largest: largest_size(tests), done });
    }

    fn offer_or_substitute(&mut self, tests: &[Test]) -> Result<(), Obstacle> {
        if self.offer(tests, None)? {
            return Ok(());
        }
        for substitute in substitutes(self.tester.problem, tests, &self.filter.legal_tests) {
            if self.offer(&substitute, None)? {
                break;
            }
        }
        Ok(())
    }

    /// Runs an input if the validator lets it through, and says whether it has.
    fn offer(&mut self, tests: &[Test], seed: Option<u32>) -> Result<bool, Obstacle> {
        if !self.filter.admits(&mut self.tester.programs, tests)? {
            return Ok(false);
        }
        self.runs += 1;
        if let Some(found) = self.run(tests)?
            && (self.found.is_none() || !found.symptom.is_in_output())
        {
            (self.found, self.seed) = (Some(found), seed);
        }
        Ok(true)
    }

    /// Gives the failure on an input, or else counts the input among those that have passed.
    fn run(&mut self, tests: &[Test]) -> Result<Option<Box<Counterexample>>, Obstacle> {
        let extent = Extent::of(&self.tester.problem.schema, tests);
        let pass = match self.test_within_reach(tests, &extent)? {
            TestResult::Failed(found) => return Ok(Some(found)),
            TestResult::Passed(pass) => pass,
        };
        if let Some((role, time)) = pass.laggard {
            self.retreat(&extent, role, Ending::TimeLimit(time));
        }
        let passed = &mut self.tester.passed;
        let covered = if pass.was_judged { &mut passed.judged } else { &mut passed.unjudged };
        covered.inputs += 1;
        covered.extent.include(&extent);
        passed.tests += tests.len();
        Ok(None)
    }

    /// Goes on after a fault of the jury, if the size of the input may be its cause.
    fn test_within_reach(
        &mut self,
        tests: &[Test],
        extent: &Extent,
    ) -> Result<TestResult, Obstacle> {
        let first = self.tester.test_patiently(tests);
        if let Err(Obstacle::Jury(fault)) = &first
            && let Mishap::Ended(ending) = &fault.mishap
            && self.retreat(extent, fault.role, ending.clone())
        {
            let second = self.tester.test_patiently(tests)?;
            // A jury that has not got through a single input is no use, but a crash needs none.
            if self.tester.passed.judged.inputs > 0 || matches!(second, TestResult::Failed(_)) {
                return Ok(second);
            }
        }
        first
    }

    /// Spares the jury the inputs of this extent from now on. That fails for the smallest ones.
    fn retreat(&mut self, extent: &Extent, role: Role, ending: Ending) -> bool {
        let Passed { reach, judged, .. } = &mut self.tester.passed;
        reach.draw_back(&self.tester.problem.schema, extent, &judged.extent, role, ending)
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

/// Either program may vary from run to run, and then one run proves little.
fn repeat(found: &Counterexample, tester: &mut Tester<'_>) -> Result<Repeats, Obstacle> {
    let (mut repeats, deadline) = (Repeats::default(), tester.programs.spent() + REPEAT_TIME);
    // Only a difference between the two outputs depends on the reference's being the same.
    let was_compared = !matches!(found.symptom, Symptom::Ended(_) | Symptom::Rejected(_));
    while repeats.runs < MOST_REPEATS && tester.programs.spent() < deadline {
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
            && first_difference(again, first, |a, b| tester.passed.matcher.matches(a, b)).is_some()
        {
            let (role, mishap) = (Role::Reference, Mishap::Varies);
            return Err(Obstacle::jury(role, mishap, &found.tests, &found.input, String::new()));
        }
    }
    Ok(repeats)
}

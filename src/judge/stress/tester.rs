//! Runs the solution and the jury on one input, and judges the solution's run.

use std::collections::BTreeMap;
use std::time::Duration;

use super::extent::Extent;
use super::finding::{Counterexample, Passed};
use super::jobs::{hasty_time, jury_job, patient_time, solution_job};
use super::jury::checker::{self, Outcome};
use super::jury::{Matcher, tokens};
use super::obstacle::{Mishap, Obstacle};
use super::problem::{Jury, Problem, Role};
use super::programs::Programs;
use super::run::{Cost, Ending, Job, Run, Runner};
use super::symptom::{JudgeVerdict, Symptom};
use crate::judge::contest::solve;
use crate::judge::input::{Test, largest_size, total_size, write};
use crate::notation::layout::Count;

/// On a smaller tree, a recursion that goes too deep is an endless one.
const LEAST_DEEP_TREE: usize = 100;

pub enum TestResult {
    Passed(Pass),
    Failed(Box<Counterexample>),
}

pub struct Pass {
    pub cost: Cost,
    pub expected: Option<String>,
    /// Whether anybody has looked at the output.
    pub was_judged: bool,
    /// A program of the jury that needed more than half of its time, and that half.
    pub laggard: Option<(Role, Duration)>,
}

pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub programs: Programs<'a>,
    /// What the runs so far have shown, which is the finding if none of them fails.
    pub passed: Passed,
    /// Whether the reference has ever printed anything.
    pub has_seen_answer: bool,
    /// The least that a run has taken, which is about what the solution takes to start.
    start_up: Option<Cost>,
    /// The same for the programs of the jury, in time.
    jury_start_up: BTreeMap<Role, Duration>,
    /// Whether some answer has had another number of tokens than its input has vertices.
    has_seen_other_count: bool,
}

/// One input, while it is being tested.
struct Case<'a> {
    tests: &'a [Test],
    input: String,
    /// How long each of the jury's programs may take, unless the input is out of their reach.
    jury_time: Option<Duration>,
    laggard: Option<(Role, Duration)>,
}

impl<'a> Tester<'a> {
    pub fn new(problem: &'a Problem, runner: &'a mut dyn Runner) -> Self {
        Self {
            problem,
            programs: Programs::new(problem, runner),
            passed: Passed { matcher: Matcher::new(problem.tolerance), ..Passed::default() },
            has_seen_answer: false,
            start_up: None,
            jury_start_up: BTreeMap::new(),
            has_seen_other_count: false,
        }
    }

    /// Tests an input, and takes the solution's first run for what it is.
    pub fn test(&mut self, tests: &[Test]) -> Result<TestResult, Obstacle> {
        let mut case = self.case(tests);
        let (run, expected) = self.run_with_reference(&mut case)?;
        self.judge(case, run, expected)
    }

    /// Does the same, but repeats a run that passes the time limit, with no other beside it. A
    /// first launch may be slow, and programs that run side by side share the machine's caches.
    pub fn test_patiently(&mut self, tests: &[Test]) -> Result<TestResult, Obstacle> {
        let mut case = self.case(tests);
        let (mut run, expected) = self.run_with_reference(&mut case)?;
        if run.ending.is_too_slow() {
            [run] = self.programs.run([solution_job(self.problem, &case.input)])?;
            self.passed.usage.retimed += usize::from(!run.ending.is_too_slow());
        }
        self.judge(case, run, expected)
    }

    /// Whether a run took more than half of what the limit of this verdict leaves after start-up.
    pub fn is_near_limit(&self, cost: Cost, verdict: JudgeVerdict) -> bool {
        let start_up = self.start_up.unwrap_or_default();
        match (verdict, self.problem.memory_limit) {
            (JudgeVerdict::TimeLimit, _) => {
                cost.time > (start_up.time + self.problem.time_limit) / 2
            }
            (JudgeVerdict::MemoryLimit, Some(limit)) => {
                cost.memory > start_up.memory.midpoint(limit)
            }
            _ => false,
        }
    }

    fn case<'b>(&self, tests: &'b [Test]) -> Case<'b> {
        let schema = &self.problem.schema;
        let extent = Extent::of(schema, tests);
        let jury_time = if !self.passed.reach.covers(&extent) {
            None
        } else if self.start_up.is_none() || extent.large_measures(schema).is_empty() {
            Some(patient_time(self.problem))
        } else {
            Some(hasty_time(self.problem))
        };
        Case { tests, input: write(schema, tests), jury_time, laggard: None }
    }

    /// Gives the solution's run, and the right answer if anybody has one.
    fn run_with_reference(
        &mut self,
        case: &mut Case<'_>,
    ) -> Result<(Run, Option<String>), Obstacle> {
        let mut job = solution_job(self.problem, &case.input);
        let limits = job.limits;
        // A program that compiles itself or fills a cache has to get through that once.
        if self.start_up.is_none() {
            job.limits.time = limits.clock;
        }
        let (mut run, expected) = if let Some(reference) = self.jury_job(Role::Reference, case) {
            let [run, mut answer] = self.programs.run([job, reference])?;
            // Its answer would stop short, and the solution would be blamed for going on.
            answer.count_lost_thread();
            // It may well answer a shallow tree of the same size, so only this input is spared.
            let is_too_deep = answer.has_recursed_too_deep()
                && self.has_seen_answer
                && largest_size(case.tests) >= LEAST_DEEP_TREE;
            if answer.ending != Ending::Success && !is_too_deep {
                let (role, mishap) = (Role::Reference, Mishap::Ended(answer.ending));
                return Err(Obstacle::jury(role, mishap, case.tests, &case.input, answer.errors));
            }
            self.note_jury_time(case, Role::Reference, answer.cost.time);
            if is_too_deep {
                self.passed.was_too_deep = true;
                // The checker would have no answer to go by, so it is not asked either.
                case.jury_time = None;
                (run, None)
            } else {
                (run, Some(answer.output))
            }
        } else {
            let [run] = self.programs.run([job])?;
            if let Jury::Solver = self.problem.jury {
                let answers = case.tests.iter().map(|test| solve(&test.tree).judge_line() + "\n");
                (run, Some(answers.collect()))
            } else {
                (run, None)
            }
        };
        if run.cost.time > limits.time && !matches!(run.ending, Ending::MemoryLimit(_)) {
            run.ending = Ending::TimeLimit(limits.time);
        }
        Ok((run, expected))
    }

    fn judge(
        &mut self,
        mut case: Case<'_>,
        mut run: Run,
        expected: Option<String>,
    ) -> Result<TestResult, Obstacle> {
        self.note_usage(&run);
        let answer = expected.as_deref();
        self.passed.has_seen_output |= tokens(&run.output).next().is_some();
        self.has_seen_answer |= answer.is_some_and(|answer| tokens(answer).next().is_some());
        let is_per_vertex = answer.is_some_and(|answer| self.is_per_vertex(answer, case.tests));
        let has_checker = self.jury_job(Role::Checker, &case).is_some();
        let was_judged = has_checker || answer.is_some();
        // A judge would see the output stop short, but nobody looks at this one.
        if !was_judged {
            run.count_lost_thread();
        }
        let symptom = match (answer, &self.problem.jury) {
            _ if run.ending != Ending::Success => Symptom::of_ending(&run.ending),
            _ if has_checker => self.ask_checker(&mut case, &run.output, answer)?,
            (Some(answer), Jury::Solver) => Symptom::in_digits(&run.output, answer),
            (Some(answer), Jury::Programs { .. }) => Symptom::in_tokens(
                &run.output,
                answer,
                case.tests,
                is_per_vertex,
                &mut self.passed.matcher,
            ),
            (None, _) => None,
        };
        let Case { tests, input, laggard, .. } = case;
        let Some(symptom) = symptom else {
            return Ok(TestResult::Passed(Pass { cost: run.cost, expected, was_judged, laggard }));
        };
        let tests = tests.to_vec();
        let found = Counterexample { tests, input, expected, run, symptom, is_per_vertex };
        Ok(TestResult::Failed(Box::new(found)))
    }

    fn note_usage(&mut self, Run { ending, cost, .. }: &Run) {
        self.start_up = Some(self.start_up.map_or(*cost, |least| least.min(*cost)));
        if !ending.is_too_slow() && !matches!(ending, Ending::OutputLimit(_)) {
            self.passed.usage.peak = Some(cost.max(self.passed.usage.peak.unwrap_or_default()));
        }
    }

    /// A program that is just slow to start would be no quicker on smaller inputs.
    fn note_jury_time(&mut self, case: &mut Case<'_>, role: Role, time: Duration) {
        let start_up = self.jury_start_up.entry(role).or_insert(time);
        *start_up = time.min(*start_up);
        if let Some(limit) = case.jury_time
            && time - *start_up > limit / 2
        {
            case.laggard = Some((role, limit / 2));
        }
    }

    /// The answers to some queries are often as many as the vertices, but not on every input.
    fn is_per_vertex(&mut self, expected: &str, tests: &[Test]) -> bool {
        let is_as_many = tokens(expected).count() == total_size(tests);
        self.has_seen_other_count |= !is_as_many;
        let mut tables = self.problem.schema.tables.iter();
        let has_queries = tables.any(|table| matches!(table.count, Count::Letter(_)));
        is_as_many && !(has_queries && self.has_seen_other_count)
    }

    fn ask_checker(
        &mut self,
        case: &mut Case<'_>,
        output: &str,
        expected: Option<&str>,
    ) -> Result<Option<Symptom>, Obstacle> {
        let outcome = checker::check(output, expected, |output, answer| {
            let job = self.jury_job(Role::Checker, case).expect("there is a checker to ask");
            let job = Job { input: "", files: &[&case.input, output, answer], ..job };
            let [run] = self.programs.run([job])?;
            self.note_jury_time(case, Role::Checker, run.cost.time);
            Ok(run)
        })?;
        match outcome {
            Outcome::Accepted => Ok(None),
            Outcome::Rejected(rejection) => Ok(Some(Symptom::Rejected(rejection))),
            Outcome::Fault(mishap, message) => {
                Err(Obstacle::jury(Role::Checker, mishap, case.tests, &case.input, message))
            }
        }
    }

    /// There is none if nobody has the role, or if the input is out of reach.
    fn jury_job<'b>(&self, role: Role, case: &'b Case<'_>) -> Option<Job<'b>>
    where
        'a: 'b,
    {
        jury_job(self.problem, role, &case.input, case.jury_time?)
    }
}

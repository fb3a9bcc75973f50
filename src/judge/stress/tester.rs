//! Runs the programs on one input, judges the solution's run, and keeps track of the time.

use std::io;
use std::time::{Duration, Instant};

use super::problem::{Jury, Problem, Role};
use super::run::{Ending, Job, Run, Runner};
use super::symptom::{Symptom, has_token_for_each_vertex};
use crate::judge::contest::solve;
use crate::judge::input::{Test, largest_size, write};
use crate::notation::layout::Count;

/// The reference, the checker and the solution's first launch get this many time limits.
const PATIENCE: u32 = 5;
const LEAST_JURY_TIME: Duration = Duration::from_secs(10);
/// A longer gap between two runs is not this process's work: the user has pressed Ctrl-Z.
const LONGEST_OWN_WORK: Duration = Duration::from_secs(1);
/// With these statuses, testlib's checkers say that the output is wrong or cannot be read.
const REJECTIONS: [i32; 5] = [1, 2, 4, 7, 8];
/// Python and Java exit with the status of a wrong answer when they crash.
const CRASH_SIGNS: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread"];

/// An input on which the solution has been seen to fail.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub tests: Vec<Test>,
    pub input: String,
    pub expected: String,
    pub run: Run,
    pub symptom: Symptom,
    /// Whether `expected` has a token for each vertex, and not just by chance.
    pub is_per_vertex: bool,
}

pub enum TestResult {
    /// The output was right. `is_slow` says that the run took more than half of the time that is
    /// left after the program's start-up.
    Passed {
        is_slow: bool,
        expected: String,
    },
    Failed(Box<Counterexample>),
}

/// Why the solution cannot be judged.
#[derive(Debug)]
pub enum Obstacle {
    CannotRun(Role, io::Error),
    Jury(Box<JuryFault>),
    /// The schema's ranges allow no test of any size that may be tried.
    NoInput,
}

#[derive(Debug)]
pub struct JuryFault {
    pub role: Role,
    pub mishap: Mishap,
    pub input: String,
    /// The size of the input's largest tree.
    pub largest: usize,
    /// What the program wrote to standard error.
    pub errors: String,
}

#[derive(Debug)]
pub enum Mishap {
    Ended(Ending),
    /// The checker does not accept the reference's own answer.
    RejectsAnswer,
    /// The reference has given two different answers to one input.
    Varies,
}

/// What the solution's runs have taken, apart from those that were stopped.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub slowest: Duration,
    pub memory: u64,
    /// How many runs passed the time limit, and did not when they were repeated.
    pub retimed: usize,
}

pub struct Tester<'a> {
    pub problem: &'a Problem,
    runner: &'a mut dyn Runner,
    pub usage: Usage,
    /// The time of the quickest run so far, which is about what the solution takes to start.
    quickest: Duration,
    has_launched: bool,
    /// Whether some answer has had another number of tokens than its input has vertices.
    has_seen_other_count: bool,
    spent: Duration,
    last_run: Instant,
}

impl<'a> Tester<'a> {
    pub fn new(problem: &'a Problem, runner: &'a mut dyn Runner) -> Self {
        Self {
            problem,
            runner,
            usage: Usage::default(),
            quickest: problem.time_limit,
            has_launched: false,
            has_seen_other_count: false,
            spent: Duration::ZERO,
            last_run: Instant::now(),
        }
    }

    /// The time since the start, without any pause.
    pub fn spent(&self) -> Duration {
        self.spent
    }

    /// Tests an input, and takes the solution's first run for what it is.
    pub fn test(&mut self, tests: Vec<Test>) -> Result<TestResult, Obstacle> {
        let input = write(&self.problem.schema, &tests);
        let (run, expected) = self.run_with_reference(&tests, &input)?;
        self.judge(tests, input, run, expected)
    }

    /// Does the same, but repeats a run that passes the time limit, with no other beside it. A
    /// first launch may be slow, and so may any run on a busy machine.
    pub fn test_patiently(&mut self, tests: Vec<Test>) -> Result<TestResult, Obstacle> {
        let input = write(&self.problem.schema, &tests);
        let (mut run, expected) = self.run_with_reference(&tests, &input)?;
        if matches!(run.ending, Ending::TimeLimit(_)) {
            [run] = self.run([(Role::Solution, self.job(Role::Solution, &input))])?;
            self.usage.retimed += usize::from(!matches!(run.ending, Ending::TimeLimit(_)));
        }
        self.judge(tests, input, run, expected)
    }

    /// Gives the solution's run, and the right answer.
    fn run_with_reference(
        &mut self,
        tests: &[Test],
        input: &str,
    ) -> Result<(Run, String), Obstacle> {
        let (mut job, time_limit) = (self.job(Role::Solution, input), self.problem.time_limit);
        // A program that compiles itself or fills a cache has to get through that once.
        if !std::mem::replace(&mut self.has_launched, true) {
            job.time_limit *= PATIENCE;
        }
        let (mut run, expected) = if let Jury::Solver = self.problem.jury {
            let [run] = self.run([(Role::Solution, job)])?;
            (run, tests.iter().map(|test| solve(&test.tree).judge_line() + "\n").collect())
        } else {
            let reference = (Role::Reference, self.job(Role::Reference, input));
            let [run, answer] = self.run([(Role::Solution, job), reference])?;
            if answer.ending != Ending::Success {
                let mishap = Mishap::Ended(answer.ending);
                return Err(jury_fault(Role::Reference, mishap, tests, input, answer.errors));
            }
            (run, answer.output)
        };
        if job.time_limit > time_limit && run.time > time_limit {
            run.ending = Ending::TimeLimit(time_limit);
        }
        Ok((run, expected))
    }

    fn judge(
        &mut self,
        tests: Vec<Test>,
        input: String,
        run: Run,
        expected: String,
    ) -> Result<TestResult, Obstacle> {
        self.quickest = self.quickest.min(run.time);
        if !matches!(run.ending, Ending::TimeLimit(_) | Ending::OutputLimit(_)) {
            self.usage.slowest = self.usage.slowest.max(run.time);
            self.usage.memory = self.usage.memory.max(run.memory);
        }
        let is_per_vertex = self.is_per_vertex(&expected, &tests);
        let symptom = if run.ending != Ending::Success {
            Symptom::of_ending(&run.ending)
        } else if let Jury::Solver = self.problem.jury {
            Symptom::in_digits(&run.output, &expected)
        } else if self.problem.command(Role::Checker).is_some() {
            self.ask_checker(&tests, &input, &run.output, &expected)?
        } else {
            Symptom::in_tokens(&run.output, &expected, &tests, is_per_vertex)
        };
        let Some(symptom) = symptom else {
            let halfway = (self.quickest + self.problem.time_limit) / 2;
            return Ok(TestResult::Passed { is_slow: run.time > halfway, expected });
        };
        let found = Counterexample { tests, input, expected, run, symptom, is_per_vertex };
        Ok(TestResult::Failed(Box::new(found)))
    }

    /// The answers to some queries are often as many as the vertices, but not on every input.
    fn is_per_vertex(&mut self, expected: &str, tests: &[Test]) -> bool {
        let is_as_many = has_token_for_each_vertex(expected, tests);
        self.has_seen_other_count |= !is_as_many;
        let mut tables = self.problem.schema.tables.iter();
        let has_queries = tables.any(|table| matches!(table.count, Count::Letter(_)));
        is_as_many && !(has_queries && self.has_seen_other_count)
    }

    /// A rejection counts only if the checker accepts the reference's own answer.
    fn ask_checker(
        &mut self,
        tests: &[Test],
        input: &str,
        output: &str,
        expected: &str,
    ) -> Result<Option<Symptom>, Obstacle> {
        let Some(comment) = self.objection(tests, [input, output, expected])? else {
            return Ok(None);
        };
        match self.objection(tests, [input, expected, expected])? {
            None => Ok(Some(Symptom::Rejected(comment))),
            Some(errors) => {
                Err(jury_fault(Role::Checker, Mishap::RejectsAnswer, tests, input, errors))
            }
        }
    }

    /// What the checker says of an output, unless it accepts it.
    fn objection(&mut self, tests: &[Test], files: [&str; 3]) -> Result<Option<String>, Obstacle> {
        let job = Job { files: &files, ..self.job(Role::Checker, "") };
        let [Run { ending, output, errors, .. }] = self.run([(Role::Checker, job)])?;
        let has_crashed = CRASH_SIGNS.iter().any(|sign| errors.contains(sign));
        match ending {
            Ending::Success => Ok(None),
            Ending::Status(status) if REJECTIONS.contains(&status) && !has_crashed => {
                Ok(Some(errors + &output))
            }
            _ => Err(jury_fault(
                Role::Checker,
                Mishap::Ended(ending),
                tests,
                files[0],
                errors + &output,
            )),
        }
    }

    fn job<'b>(&self, role: Role, input: &'b str) -> Job<'b>
    where
        'a: 'b,
    {
        let Problem { time_limit, .. } = *self.problem;
        Job {
            command: self.problem.command(role).expect("the problem has a program for the role"),
            input,
            files: &[],
            time_limit: match role {
                Role::Solution => time_limit,
                Role::Reference | Role::Checker => LEAST_JURY_TIME.max(time_limit * PATIENCE),
            },
            output_limit: self.problem.output_limit.max(input.len()),
        }
    }

    fn run<const N: usize>(&mut self, jobs: [(Role, Job<'_>); N]) -> Result<[Run; N], Obstacle> {
        let mut runs = Vec::new();
        for (outcome, (role, _)) in self.runner.run(&jobs.map(|(_, job)| job)).into_iter().zip(jobs)
        {
            runs.push(outcome.map_err(|error| Obstacle::CannotRun(role, error))?);
        }
        let longest = runs.iter().map(|run| run.time).max().unwrap_or_default();
        self.spent += self.last_run.elapsed().min(longest + LONGEST_OWN_WORK);
        self.last_run = Instant::now();
        Ok(runs.try_into().expect("each job has its run"))
    }
}

pub fn jury_fault(
    role: Role,
    mishap: Mishap,
    tests: &[Test],
    input: &str,
    errors: String,
) -> Obstacle {
    let largest = largest_size(tests);
    Obstacle::Jury(Box::new(JuryFault { role, mishap, input: input.to_owned(), largest, errors }))
}

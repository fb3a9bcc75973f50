//! The search and the shrinking, with closures in place of programs.

mod blame;
mod checkers;
mod generators;
mod layouts;
mod leaf_game;
mod limits;
mod mistakes;
mod validators;
mod words;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::time::Duration;

use super::run::{Job, Run, Runner};
use super::*;
use crate::judge::input::{Schema, Test};

const TIME_LIMIT: Duration = Duration::from_secs(2);

struct Fake<F>(F);

impl<F: FnMut(&Job<'_>) -> Run> Runner for Fake<F> {
    fn run(&mut self, jobs: &[Job<'_>]) -> Vec<io::Result<Run>> {
        jobs.iter().map(|job| Ok(self.0(job))).collect()
    }
}

fn ended(ending: Ending, output: &str) -> Run {
    let (output, errors) = (output.to_owned(), String::new());
    Run { ending, output, errors, cost: Cost::default(), clock: Duration::ZERO }
}

fn printed(output: &str) -> Run {
    ended(Ending::Success, output)
}

/// Its programs are called `solution` and `reference`.
fn problem(layout: &str) -> Problem {
    let jury = Jury::Programs { reference: Some(vec!["reference".into()]), checker: None };
    Problem::new(
        Schema::new(layout.parse().unwrap()).unwrap(),
        jury,
        vec!["solution".into()],
        TIME_LIMIT,
    )
}

fn is_solution(job: &Job<'_>) -> bool {
    job.command[0] == "solution"
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn validated(layout: &str) -> Problem {
    Problem { validator: Some(vec!["validator".into()]), ..problem(layout) }
}

/// A validator with a rule, and a solution with a mistake. No other program may see an input that
/// breaks the rule.
fn ruled(job: &Job<'_>, is_legal: impl Fn(&str) -> bool, shows: impl Fn(&str) -> bool) -> Run {
    if job.command[0] == "validator" {
        return if is_legal(job.input) { printed("") } else { ended(Ending::Status(1), "illegal") };
    }
    assert!(is_legal(job.input), "{:?} got {:?}", job.command, job.input);
    printed(if is_solution(job) && shows(job.input) { "wrong" } else { "ok" })
}

fn search(
    problem: &Problem,
    inputs: Inputs,
    programs: impl FnMut(&Job<'_>) -> Run,
) -> Result<Finding, Obstacle> {
    stress(problem, inputs, &mut Fake(programs), &mut |_| {})
}

fn failure(problem: &Problem, inputs: Inputs, programs: impl FnMut(&Job<'_>) -> Run) -> Failed {
    match search(problem, inputs, programs).unwrap() {
        Finding::Failed(failed) => failed,
        Finding::Accepted(_) => panic!("the solution was accepted"),
    }
}

fn acceptance(problem: &Problem, programs: impl FnMut(&Job<'_>) -> Run) -> Passed {
    match search(problem, Inputs::Suite, programs).unwrap() {
        Finding::Accepted(passed) => passed,
        Finding::Failed(failed) => panic!("the solution failed: {:?}", failed.found.symptom),
    }
}

fn jury_fault(problem: &Problem, programs: impl FnMut(&Job<'_>) -> Run) -> JuryFault {
    match search(problem, Inputs::Suite, programs) {
        Err(Obstacle::Jury(fault)) => *fault,
        _ => panic!("the jury was not blamed"),
    }
}

fn large_inputs(problem: &Problem) -> Vec<Vec<Test>> {
    let stages = suite::any_problem(problem).into_iter().filter(|it| it.name.contains("large"));
    let drafts = stages.flat_map(|stage| stage.inputs).enumerate();
    drafts.filter_map(|(number, draft)| suite::tests_of(problem, draft, number)).collect()
}

/// A program that needs this much CPU time, and is stopped at its limit.
fn taking(time: Duration, job: &Job<'_>, run: Run) -> Run {
    let limit = job.limits.time;
    let run = if time > limit { ended(Ending::TimeLimit(limit), "") } else { run };
    Run { cost: Cost { time: time.min(limit), memory: 0 }, ..run }
}

/// The first number of an input.
fn first_number(job: &Job<'_>) -> usize {
    job.input.split_whitespace().next().unwrap().parse().unwrap()
}

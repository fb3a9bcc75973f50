//! The search and the shrinking, with closures in place of programs.

mod blame;
mod layouts;
mod leaf_game;
mod mistakes;

use std::io;
use std::time::Duration;

use super::run::{Job, Run, Runner};
use super::*;
use crate::judge::input::Schema;

const TIME_LIMIT: Duration = Duration::from_secs(2);

struct Fake<F>(F);

impl<F: FnMut(&Job<'_>) -> Run> Runner for Fake<F> {
    fn run(&mut self, jobs: &[Job<'_>]) -> Vec<io::Result<Run>> {
        jobs.iter().map(|job| Ok(self.0(job))).collect()
    }
}

fn ended(ending: Ending, output: &str) -> Run {
    let (output, errors) = (output.to_owned(), String::new());
    Run { ending, output, errors, time: Duration::ZERO, memory: 0 }
}

fn printed(output: &str) -> Run {
    ended(Ending::Success, output)
}

/// Its programs are called `solution` and `reference`.
fn problem(layout: &str) -> Problem {
    let jury = Jury::Programs { reference: vec!["reference".into()], checker: None };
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

fn search(
    problem: &Problem,
    inputs: Inputs,
    programs: impl FnMut(&Job<'_>) -> Run,
) -> Result<(Finding, Usage), Obstacle> {
    stress(problem, &Method::GENERAL, inputs, &mut Fake(programs), &mut |_| {})
}

fn failure(problem: &Problem, inputs: Inputs, programs: impl FnMut(&Job<'_>) -> Run) -> Failed {
    match search(problem, inputs, programs).unwrap().0 {
        Finding::Failed(failed) => *failed,
        Finding::Accepted(_) => panic!("the solution was accepted"),
    }
}

/// The first number of an input.
fn first_number(job: &Job<'_>) -> usize {
    job.input.split_whitespace().next().unwrap().parse().unwrap()
}

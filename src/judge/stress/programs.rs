//! Runs a problem's programs, and keeps track of the time that testing has taken.

use std::io;
use std::time::{Duration, Instant};

use super::obstacle::Obstacle;
use super::problem::Problem;
use super::run::{Job, Run, Runner};

/// A longer gap between two runs is not this process's work: the user has pressed Ctrl-Z.
const LONGEST_OWN_WORK: Duration = Duration::from_secs(2);

pub struct Programs<'a> {
    pub problem: &'a Problem,
    runner: &'a mut dyn Runner,
    spent: Duration,
    last_run: Instant,
    /// Whether any program has overflowed a stack that its linker has fixed.
    pub has_seen_overflow: bool,
}

impl<'a> Programs<'a> {
    pub fn new(problem: &'a Problem, runner: &'a mut dyn Runner) -> Self {
        let (spent, last_run) = (Duration::ZERO, Instant::now());
        Self { problem, runner, spent, last_run, has_seen_overflow: false }
    }

    /// The time since the start, without any pause.
    pub fn spent(&self) -> Duration {
        self.spent
    }

    /// The jobs run side by side.
    pub fn run<const N: usize>(&mut self, jobs: [Job<'_>; N]) -> Result<[Run; N], Obstacle> {
        let mut runs = Vec::new();
        for (outcome, job) in self.runner.run(&jobs).into_iter().zip(jobs) {
            runs.push(outcome.map_err(|error| match error.kind() {
                io::ErrorKind::Interrupted => Obstacle::Interrupted,
                _ => Obstacle::CannotRun(job.role, error),
            })?);
        }
        self.has_seen_overflow |= runs.iter().any(|run| run.ending.is_stack_overflow());
        let longest = runs.iter().map(|run| run.clock).max().unwrap_or_default();
        self.spent += self.last_run.elapsed().min(longest + LONGEST_OWN_WORK);
        self.last_run = Instant::now();
        Ok(runs.try_into().expect("each job has its run"))
    }
}

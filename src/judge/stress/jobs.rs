//! The limits under which each of a problem's programs runs.

use std::time::Duration;

use super::problem::{Problem, Role};
use super::run::{Job, Limits};

/// On the clock, and at its first launch, the solution gets this many time limits. So do the other
/// programs, where we cannot go on without them.
const PATIENCE: u32 = 5;
const LEAST_CLOCK_LIMIT: Duration = Duration::from_secs(3);
const LEAST_PATIENT_TIME: Duration = Duration::from_secs(10);
const LEAST_HASTY_TIME: Duration = Duration::from_secs(4);
const LEAST_JURY_MEMORY: u64 = 1 << 30;

pub fn solution_job<'a>(problem: &'a Problem, input: &'a str) -> Job<'a> {
    let Problem { solution, time_limit, memory_limit, output_limit, .. } = problem;
    let limits = Limits {
        time: *time_limit,
        clock: LEAST_CLOCK_LIMIT.max(*time_limit * PATIENCE),
        memory: memory_limit.unwrap_or(u64::MAX),
        output: input.len().max(*output_limit),
    };
    Job { role: Role::Solution, command: solution, input, files: &[], limits }
}

/// The job of a program other than the solution. There is none if nobody has the role.
pub fn jury_job<'a>(
    problem: &'a Problem,
    role: Role,
    input: &'a str,
    time: Duration,
) -> Option<Job<'a>> {
    let job = solution_job(problem, input);
    let memory = problem.memory_limit.unwrap_or(0).max(LEAST_JURY_MEMORY);
    let limits = Limits { time, clock: time, memory, ..job.limits };
    Some(Job { role, command: problem.command(role)?, limits, ..job })
}

/// How long to wait for a program that we cannot go on without.
pub fn patient_time(problem: &Problem) -> Duration {
    LEAST_PATIENT_TIME.max(problem.time_limit * PATIENCE)
}

/// On a larger input, we would rather go on without the jury than wait for it.
pub fn hasty_time(problem: &Problem) -> Duration {
    LEAST_HASTY_TIME.max(problem.time_limit)
}

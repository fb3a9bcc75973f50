//! Runs jobs as processes, with what they share: the stack limit, the signals and the orphans.

use std::{io, thread};

use super::interrupts::Interrupts;
use super::meter::total_memory;
#[cfg(target_os = "linux")]
use super::orphans::Orphans;
use super::program::{Stopped, run_to_end};
use crate::judge::stress::run::{Job, Run, Runner};

pub struct Processes {
    /// From the start, a signal only makes every run fail as interrupted.
    pub interrupts: Interrupts,
    /// No program gets more memory than this, so that the machine stays usable.
    most_memory: u64,
    #[cfg(target_os = "linux")]
    orphans: Orphans,
}

impl Processes {
    pub fn new() -> io::Result<Self> {
        #[cfg(unix)]
        super::stack::raise_stack_limit();
        Ok(Self {
            interrupts: Interrupts::hold()?,
            most_memory: match total_memory() {
                0 => u64::MAX,
                total => total / 2,
            },
            #[cfg(target_os = "linux")]
            orphans: Orphans::adopt(),
        })
    }
}

impl Runner for Processes {
    fn run(&mut self, jobs: &[Job<'_>]) -> Vec<io::Result<Run>> {
        let stopped: Vec<io::Result<Stopped>> = thread::scope(|scope| {
            let (interrupts, mut threads) = (&self.interrupts, Vec::new());
            for mut job in jobs.iter().copied() {
                job.limits.memory = job.limits.memory.min(self.most_memory);
                threads.push(scope.spawn(move || run_to_end(&job, interrupts)));
            }
            threads.into_iter().map(|it| it.join().expect("watching does not panic")).collect()
        });
        #[cfg(target_os = "linux")]
        self.orphans.stop();
        stopped.into_iter().map(|stopped| stopped.map(Stopped::into_run)).collect()
    }
}

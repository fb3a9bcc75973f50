//! Runs jobs as processes, with what they share: the stack limit, the signals and the orphans.

use std::{io, thread};

use super::interrupts::Interrupts;
#[cfg(target_os = "linux")]
use super::orphans::Orphans;
use super::program::{Stopped, run_to_end};
use crate::judge::stress::run::{Job, Run, Runner};

pub struct Processes {
    interrupts: Interrupts,
    #[cfg(target_os = "linux")]
    orphans: Orphans,
}

impl Processes {
    pub fn new() -> io::Result<Self> {
        #[cfg(unix)]
        raise_stack_limit();
        Ok(Self {
            interrupts: Interrupts::new()?,
            #[cfg(target_os = "linux")]
            orphans: Orphans::adopt(),
        })
    }
}

impl Runner for Processes {
    fn run(&mut self, jobs: &[Job<'_>]) -> Vec<io::Result<Run>> {
        self.interrupts.hold();
        let stopped: Vec<io::Result<Stopped>> = thread::scope(|scope| {
            let interrupts = &self.interrupts;
            let start = |job| scope.spawn(move || run_to_end(job, interrupts));
            let threads = Vec::from_iter(jobs.iter().map(start));
            threads.into_iter().map(|it| it.join().expect("watching does not panic")).collect()
        });
        #[cfg(target_os = "linux")]
        self.orphans.stop();
        self.interrupts.release();
        stopped.into_iter().map(|stopped| stopped.map(Stopped::into_run)).collect()
    }
}

/// Judges let the stack take hundreds of megabytes, where a shell allows 8 MiB. Every program
/// inherits this process's limit. With no limit at all, an endless recursion would fill the memory.
#[cfg(unix)]
fn raise_stack_limit() {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};

    const STACK_BYTES: nix::libc::rlim_t = 512 << 20;
    if let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_STACK) {
        // If the system refuses, the programs get what they would get from the shell.
        _ = setrlimit(Resource::RLIMIT_STACK, STACK_BYTES.max(soft).min(hard), hard);
    }
}

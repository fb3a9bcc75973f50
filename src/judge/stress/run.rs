//! One run of a program: what it is given, and what comes of it.

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::problem::Role;
use super::windows_status::{STACK_OVERFLOW, fault_in_words};

const NO_SCRIPT_SIGNS: [&str; 8] = [
    "SyntaxError: ",
    "IndentationError: ",
    "ModuleNotFoundError: ",
    "No such file",
    "Python was not found",
    "Cannot find module",
    "Could not find or load main class",
    "Unable to access jarfile",
];

/// Runs programs. They are processes, except in this project's own tests.
pub trait Runner {
    /// The jobs run side by side. An error means that a job could not take place, or that the
    /// user has interrupted it.
    fn run(&mut self, jobs: &[Job<'_>]) -> Vec<io::Result<Run>>;
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub role: Role,
    /// The program, and then its arguments.
    pub command: &'a [OsString],
    pub input: &'a str,
    /// Each of these texts is put in a file, whose name is one more argument.
    pub files: &'a [&'a str],
    pub limits: Limits,
}

/// A program is stopped when it passes any of these.
#[derive(Clone, Copy)]
pub struct Limits {
    /// This is CPU time, as on a judge, so that a busy machine changes nothing.
    pub time: Duration,
    /// A program that waits takes no CPU time.
    pub clock: Duration,
    /// This and the output are in bytes.
    pub memory: u64,
    pub output: usize,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
    pub cost: Cost,
    /// How long it took on the clock.
    pub clock: Duration,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cost {
    /// The CPU time of all the program's processes.
    pub time: Duration,
    /// The most bytes that any of them has had in memory.
    pub memory: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Success,
    /// It exited with another status than 0.
    Status(i32),
    /// A signal ended it. This is the system's name for that.
    Signal(String),
    /// It exited with 0, but a thread of it had died of an exception.
    ThreadCrash,
    TimeLimit(Duration),
    ClockLimit(Duration),
    MemoryLimit(u64),
    OutputLimit(usize),
}

impl Run {
    /// All that it wrote, with standard error first.
    pub fn message(&self) -> String {
        [self.errors.trim_end(), self.output.trim_end()].join("\n").trim().to_owned()
    }

    /// Whether an interpreter has found no script that it can run. Its exit status would not tell.
    pub fn has_no_script(&self) -> bool {
        NO_SCRIPT_SIGNS.iter().any(|sign| self.errors.contains(sign))
    }

    /// Java and Python both say this of a thread that dies, and still exit with 0.
    pub fn has_lost_thread(&self) -> bool {
        self.errors.contains("Exception in thread")
    }

    /// Makes the run a crash if a thread of it has died, although it has exited with 0.
    pub fn count_lost_thread(&mut self) {
        if self.ending == Ending::Success && self.has_lost_thread() {
            self.ending = Ending::ThreadCrash;
        }
    }

    /// Python, Java and Windows allow only shallow recursion, unless they are told otherwise.
    pub fn has_recursed_too_deep(&self) -> bool {
        self.ending.is_stack_overflow()
            || self.errors.contains("RecursionError")
            || self.errors.contains("StackOverflowError")
    }
}

impl Limits {
    /// Memory comes first, since filling it takes time.
    pub fn passed_by(self, cost: Cost) -> Option<Ending> {
        if cost.memory > self.memory {
            Some(Ending::MemoryLimit(self.memory))
        } else if cost.time > self.time {
            Some(Ending::TimeLimit(self.time))
        } else {
            None
        }
    }
}

impl Cost {
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }

    pub fn min(self, other: Self) -> Self {
        Self { time: self.time.min(other.time), memory: self.memory.min(other.memory) }
    }
}

impl Ending {
    pub fn is_too_slow(&self) -> bool {
        matches!(self, Self::TimeLimit(_) | Self::ClockLimit(_))
    }

    /// Only Windows tells this from other faults.
    pub fn is_stack_overflow(&self) -> bool {
        *self == Self::Status(STACK_OVERFLOW)
    }

    /// Whether one of our limits has ended the run, and not the program itself.
    pub fn is_limit(&self) -> bool {
        self.is_too_slow() || matches!(self, Self::MemoryLimit(_) | Self::OutputLimit(_))
    }

    /// Completes "the program …".
    pub fn in_words(&self) -> String {
        match self {
            Self::Success => "exited with status 0".into(),
            Self::Status(code @ -255..) => format!("exited with status {code}"),
            // A fault is known by its hexadecimal digits.
            Self::Status(code) => match fault_in_words(*code) {
                Some(fault) => format!("{fault} (status {code:#X})"),
                None => format!("exited with status {code:#X}"),
            },
            Self::Signal(signal) => format!("was ended by {signal}"),
            Self::ThreadCrash => "had an uncaught exception in a thread".into(),
            Self::TimeLimit(limit) => {
                format!("took more than {} s of CPU time", limit.as_secs_f64())
            }
            Self::ClockLimit(limit) => {
                format!("took more than {} s on the clock", limit.as_secs_f64())
            }
            Self::MemoryLimit(limit) => format!("took more than {} MiB of memory", limit >> 20),
            Self::OutputLimit(limit) => {
                format!("printed more than {} MiB", limit >> 20)
            }
        }
    }
}

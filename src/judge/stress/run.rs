//! One run of a program: what it is given, and what comes of it.

use std::ffi::OsString;
use std::io;
use std::time::Duration;

/// Runs programs. They are processes, except in this project's own tests.
pub trait Runner {
    /// The jobs run side by side. An error means that a job could not take place.
    fn run(&mut self, jobs: &[Job<'_>]) -> Vec<io::Result<Run>>;
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// The program, and then its arguments.
    pub command: &'a [OsString],
    pub input: &'a str,
    /// Each of these texts is put in a file, whose name is one more argument.
    pub files: &'a [&'a str],
    pub time_limit: Duration,
    /// More bytes of output than this stop the program.
    pub output_limit: usize,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
    pub time: Duration,
    /// The most bytes that its own process was seen to have in memory.
    pub memory: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Success,
    /// It exited with another status than 0.
    Status(i32),
    /// A signal ended it. This is the system's name for that.
    Signal(String),
    TimeLimit(Duration),
    OutputLimit(usize),
}

impl Ending {
    /// Completes "the program …".
    pub fn in_words(&self) -> String {
        match self {
            Self::Success => "exited with status 0".into(),
            Self::Status(code @ 0..) => format!("exited with status {code}"),
            // On Windows a fault has such a code, and it is known by its hexadecimal digits.
            Self::Status(code) => format!("exited with status {code:#X}"),
            Self::Signal(signal) => format!("was ended by {signal}"),
            Self::TimeLimit(limit) => {
                format!("was still running after {} s, and was stopped", limit.as_secs_f64())
            }
            Self::OutputLimit(limit) => {
                format!("printed more than {} MiB, and was stopped", limit >> 20)
            }
        }
    }
}

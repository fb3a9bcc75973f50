//! What is asked of the thing under test. It is a process, except in this project's own tests.

use std::io;
use std::time::Duration;

/// More output than this stops a program. The longest right answer has 150,000 bytes.
pub const MAX_OUTPUT: usize = 1 << 20;

pub trait Contestant {
    /// An error means that the run could not take place.
    fn run(&mut self, input: &str) -> io::Result<Run>;

    fn time_limit(&self) -> Duration;
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
    pub has_read_input: bool,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Success,
    /// This says how, in words such as "exited with status 3".
    Crash(String),
    TimeLimit,
    /// It wrote more than [`MAX_OUTPUT`].
    OutputLimit,
}

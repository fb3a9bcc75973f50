//! Why a solution cannot be judged.

use std::io;

use super::problem::Role;
use super::run::{Ending, Run};
use crate::judge::input::{Test, largest_size};

#[derive(Debug)]
pub enum Obstacle {
    CannotRun(Role, io::Error),
    Jury(Box<JuryFault>),
    /// The validator has refused all of this many inputs, and this is one of them.
    AllRefused(usize, Box<Refusal>),
    Generator(Box<GeneratorFault>),
    /// The reference has printed nothing on any of this many inputs.
    SilentReference(usize),
    /// The schema's ranges allow no test of any size that may be tried.
    NoInput,
    Interrupted,
}

#[derive(Debug)]
pub struct JuryFault {
    pub role: Role,
    pub mishap: Mishap,
    pub input: String,
    /// The size of the input's largest tree.
    pub largest: usize,
    /// What the reference wrote to standard error, or all that another program wrote.
    pub message: String,
}

#[derive(Debug)]
pub struct Refusal {
    pub input: String,
    /// The size of the input's largest tree.
    pub largest: usize,
    pub run: Run,
}

#[derive(Debug)]
pub struct GeneratorFault {
    pub seed: u32,
    pub run: Run,
    /// Where and how the output departs from the layout, if the run itself has gone well.
    pub misfit: Option<String>,
}

#[derive(Debug)]
pub enum Mishap {
    /// The program has not got through the input.
    Ended(Ending),
    /// The reference has given two different answers to one input.
    Varies,
    /// The checker has failed on this output of the solution's.
    FailsOnOutput(Ending, String),
    /// The checker does not accept this answer of the reference's. If that may be a crash, the
    /// ending is given too.
    RejectsAnswer(String, Option<Ending>),
    /// The checker gives the solution more points than the reference.
    Outscored,
    /// The checker reads the answer or gives points, but there is no reference.
    NeedsReference,
}

impl Obstacle {
    pub fn jury(role: Role, mishap: Mishap, tests: &[Test], input: &str, message: String) -> Self {
        let (input, largest) = (input.to_owned(), largest_size(tests));
        Self::Jury(Box::new(JuryFault { role, mishap, input, largest, message }))
    }
}

impl JuryFault {
    pub fn is_at_limit(&self) -> bool {
        matches!(&self.mishap, Mishap::Ended(ending) if ending.is_limit())
    }
}

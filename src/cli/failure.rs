//! How a command can fail, and the exit status that tells of it.

use std::io;

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The input has errors, and they have been reported.
    #[error("the input has errors")]
    Reported,
    /// The input will not do, for this reason.
    #[error("{0}")]
    Invalid(String),
    /// Bad usage, or a file that cannot be read or rewritten.
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

pub type Outcome<T = ()> = Result<T, Failure>;

/// The exit statuses, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    BadInput = 1,
    BadUsage = 2,
}

impl Failure {
    pub fn status(&self) -> Status {
        match self {
            // Whoever closed the pipe has seen all that they wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
            Self::Reported | Self::Invalid(_) => Status::BadInput,
            Self::Usage(_) | Self::Output(_) => Status::BadUsage,
        }
    }
}

//! Why an input is not valid.

/// One of the limits in [`Constraints`](crate::judge::Constraints).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constraint {
    MaxTests,
    MinN,
    MaxN,
    MaxTotal,
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Refusal {
    /// This counts from 1.
    pub line: usize,
    pub cause: String,
    /// The limit that the input passes, if that is the cause.
    pub constraint: Option<Constraint>,
}

impl Refusal {
    pub(super) fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into(), constraint: None }
    }
}

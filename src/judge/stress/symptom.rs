//! What is wrong with a run. Outputs are compared by tokens, so spacing does not count.

use super::contestant::{Ending, Run};

/// Two runs fail in the same way if they get the same verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JudgeVerdict {
    WrongAnswer,
    Crash,
    TimeLimit,
}

/// Tests and vertices count from 0 here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// The test's answer has the right length, and first differs at this vertex.
    WrongVertex {
        test: usize,
        vertex: usize,
    },
    /// The test's answer does not have one character for each vertex.
    WrongLength {
        test: usize,
    },
    /// The output ends before the test's answer.
    NoAnswer {
        test: usize,
    },
    /// The output goes on after the last answer.
    ExtraOutput,
    OutputLimit,
    Crash(String),
    TimeLimit,
}

impl Symptom {
    /// The first thing that is wrong, if anything is. `expected` has a line for each test.
    pub fn of(run: &Run, expected: &str) -> Option<Self> {
        match &run.ending {
            Ending::Success => first_difference(&run.output, expected),
            Ending::Crash(how) => Some(Self::Crash(how.clone())),
            Ending::TimeLimit => Some(Self::TimeLimit),
            Ending::OutputLimit => Some(Self::OutputLimit),
        }
    }

    pub fn verdict(&self) -> JudgeVerdict {
        match self {
            Self::Crash(_) => JudgeVerdict::Crash,
            Self::TimeLimit => JudgeVerdict::TimeLimit,
            _ => JudgeVerdict::WrongAnswer,
        }
    }

    pub fn test(&self) -> Option<usize> {
        match *self {
            Self::WrongVertex { test, .. }
            | Self::WrongLength { test }
            | Self::NoAnswer { test } => Some(test),
            _ => None,
        }
    }

    pub fn vertex(&self) -> Option<usize> {
        if let Self::WrongVertex { vertex, .. } = *self { Some(vertex) } else { None }
    }
}

fn first_difference(output: &str, expected: &str) -> Option<Symptom> {
    let mut tokens = output.split_ascii_whitespace();
    for (test, answer) in expected.lines().enumerate() {
        let Some(token) = tokens.next() else { return Some(Symptom::NoAnswer { test }) };
        if token.chars().count() != answer.len() {
            return Some(Symptom::WrongLength { test });
        }
        if let Some(vertex) = token.chars().zip(answer.chars()).position(|(a, b)| a != b) {
            return Some(Symptom::WrongVertex { test, vertex });
        }
    }
    if tokens.next().is_some() { Some(Symptom::ExtraOutput) } else { None }
}

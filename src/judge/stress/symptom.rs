//! What is wrong with a run, and where its output first differs from the answer.

use super::jury::checker::Rejection;
use super::jury::{Matcher, tokens};
use super::run::Ending;
use crate::judge::input::Test;

/// What an online judge would call a failed run. Two runs fail in the same way if they get the same
/// verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JudgeVerdict {
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
}

/// Tests, vertices and tokens count from 0 here.
#[derive(Clone, Debug, PartialEq)]
pub enum Symptom {
    /// A test's answer in the leaf game has the right length, and first differs at this vertex.
    WrongVertex { test: usize, vertex: usize },
    /// A test's answer in the leaf game does not have one character for each vertex.
    WrongLength { test: usize },
    /// This token differs from the reference's. The answer's shape may tell whose it is.
    WrongToken { token: usize, test: Option<usize>, vertex: Option<usize> },
    /// The output ends before this token of the answer.
    NoAnswer { token: usize, test: Option<usize> },
    /// The output goes on after the last answer.
    ExtraOutput,
    /// The checker has rejected the output.
    Rejected(Rejection),
    /// The run did not end well, as its [`Ending`] says.
    Ended(JudgeVerdict),
}

impl Symptom {
    pub fn of_ending(ending: &Ending) -> Option<Self> {
        Some(Self::Ended(match ending {
            Ending::Success => return None,
            Ending::Status(_) | Ending::Signal(_) | Ending::ThreadCrash => JudgeVerdict::Crash,
            Ending::TimeLimit(_) | Ending::ClockLimit(_) => JudgeVerdict::TimeLimit,
            Ending::MemoryLimit(_) => JudgeVerdict::MemoryLimit,
            Ending::OutputLimit(_) => JudgeVerdict::WrongAnswer,
        }))
    }

    /// `expected` has a token for each test, with a digit for each vertex.
    pub fn in_digits(output: &str, expected: &str) -> Option<Self> {
        let (test, found, answer) = first_difference(output, expected, |a, b| a == b)?;
        Some(match (found, answer) {
            (None, _) => Self::NoAnswer { token: test, test: Some(test) },
            (_, None) => Self::ExtraOutput,
            (Some(found), Some(answer)) if found.chars().count() == answer.len() => {
                let vertex = found.chars().zip(answer.chars()).take_while(|(a, b)| a == b).count();
                Self::WrongVertex { test, vertex }
            }
            _ => Self::WrongLength { test },
        })
    }

    /// `is_per_vertex` says that `expected` has a token for each vertex of the tests.
    pub fn in_tokens(
        output: &str,
        expected: &str,
        tests: &[Test],
        is_per_vertex: bool,
        matcher: &mut Matcher,
    ) -> Option<Self> {
        let (token, found, answer) =
            first_difference(output, expected, |a, b| matcher.matches(a, b))?;
        if answer.is_none() {
            return Some(Self::ExtraOutput);
        }
        // How many tokens each test has, if that can be told.
        let lengths = if is_per_vertex {
            Vec::from_iter(tests.iter().map(Test::size))
        } else if tests.len() == 1 {
            vec![usize::MAX]
        } else {
            Vec::from_iter(expected.lines().map(|line| tokens(line).count()))
        };
        let place = if lengths.len() == tests.len() { locate(token, &lengths) } else { None };
        let test = place.map(|(test, _)| test);
        let vertex = place.filter(|_| is_per_vertex).map(|(_, index)| index);
        Some(match found {
            Some(_) => Self::WrongToken { token, test, vertex },
            None => Self::NoAnswer { token, test },
        })
    }

    pub fn verdict(&self) -> JudgeVerdict {
        if let Self::Ended(verdict) = *self { verdict } else { JudgeVerdict::WrongAnswer }
    }

    /// Whether the jury has found it, so that a wrong jury may be its cause.
    pub fn is_in_output(&self) -> bool {
        !matches!(self, Self::Ended(_))
    }

    pub fn test(&self) -> Option<usize> {
        match *self {
            Self::WrongVertex { test, .. } | Self::WrongLength { test } => Some(test),
            Self::WrongToken { test, .. } | Self::NoAnswer { test, .. } => test,
            _ => None,
        }
    }

    pub fn vertex(&self) -> Option<usize> {
        match *self {
            Self::WrongVertex { vertex, .. } => Some(vertex),
            Self::WrongToken { vertex, .. } => vertex,
            _ => None,
        }
    }
}

/// The index of the first token that differs, and that token of each text if it has one.
pub fn first_difference<'a>(
    output: &'a str,
    expected: &'a str,
    mut is_match: impl FnMut(&str, &str) -> bool,
) -> Option<(usize, Option<&'a str>, Option<&'a str>)> {
    let (mut found, mut answers) = (tokens(output), tokens(expected));
    let mut index = 0;
    loop {
        match (found.next(), answers.next()) {
            (None, None) => return None,
            (Some(token), Some(answer)) if is_match(token, answer) => index += 1,
            (token, answer) => return Some((index, token, answer)),
        }
    }
}

/// The group that holds the item with this index, and the item's index there.
fn locate(mut index: usize, lengths: &[usize]) -> Option<(usize, usize)> {
    for (group, &length) in lengths.iter().enumerate() {
        if index < length {
            return Some((group, index));
        }
        index -= length;
    }
    None
}

//! What one word of an input may be. Every kind of word stands for an integer in a range, so that
//! all kinds are checked, generated and shrunk alike.

use std::fmt;
use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::promises::Relation;
use crate::wording::excerpt;

/// Between two fields, these are words only in quotes.
pub(super) const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "!=", "≠", "≤", "≥"];

/// The numbers that one test's headers give, and the number of its first vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    numbers: SmallVec<[(char, i64); 4]>,
    pub base: u32,
}

impl Scope {
    pub fn new(base: u32) -> Self {
        Self { numbers: SmallVec::new(), base }
    }

    pub fn add(&mut self, letter: char, number: i64) {
        self.numbers.push((letter, number));
    }

    /// The letter must have been added. A layout names each before it uses it.
    pub fn number(&self, letter: char) -> i64 {
        let found = self.numbers.iter().find(|(other, _)| *other == letter);
        found.expect("an earlier header names the letter").1
    }
}

/// An end of a range: an integer, or a header's number with an integer added, as in `n-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    pub letter: Option<char>,
    pub offset: i64,
}

impl Bound {
    pub const fn fixed(offset: i64) -> Self {
        Self { letter: None, offset }
    }

    fn value(self, scope: &Scope) -> i64 {
        self.letter.map_or(0, |letter| scope.number(letter)).saturating_add(self.offset)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// An integer from one bound to the other. It stands for itself.
    Number(Bound, Bound),
    /// A vertex, which stands for its position from 0. The layout spells it with this letter.
    /// The second of a pair such as `u<v` has the pair's relation.
    Vertex(char, Option<Relation>),
    /// One of these ASCII characters, which stands for its position among them.
    Letter(String),
    /// Always this word, which stands for 0.
    Word(String),
}

impl Field {
    /// The integers that the field's words stand for. There may be none.
    pub fn range(&self, scope: &Scope) -> RangeInclusive<i64> {
        match self {
            Self::Number(least, most) => least.value(scope)..=most.value(scope),
            Self::Vertex(..) => 0..=scope.number('n') - 1,
            Self::Letter(letters) => 0..=letters.len() as i64 - 1,
            Self::Word(_) => 0..=0,
        }
    }

    /// How the field before this one must compare to it.
    pub fn relation(&self) -> Option<Relation> {
        if let Self::Vertex(_, relation) = self { *relation } else { None }
    }

    /// The widest that the range can be under any header.
    pub fn fixed_range(&self) -> RangeInclusive<i64> {
        let Self::Number(least, most) = self else { return i64::MIN..=i64::MAX };
        let start = if least.letter.is_none() { least.offset } else { i64::MIN };
        let end = if most.letter.is_none() { most.offset } else { i64::MAX };
        start..=end
    }

    /// The header numbers that the range depends on.
    pub fn letters(&self) -> Vec<char> {
        match self {
            Self::Number(least, most) => least.letter.into_iter().chain(most.letter).collect(),
            Self::Vertex(..) => vec!['n'],
            Self::Letter(_) | Self::Word(_) => Vec::new(),
        }
    }

    /// The integer that a word stands for, if the field allows the word.
    pub fn read(&self, word: &str, scope: &Scope) -> Option<i64> {
        let value = match self {
            Self::Number(..) => word.parse().ok()?,
            Self::Vertex(..) => word.parse::<i64>().ok()?.checked_sub(scope.base.into())?,
            Self::Letter(letters) => letters.find(word.parse::<char>().ok()?)? as i64,
            Self::Word(own) if own == word => 0,
            Self::Word(_) => return None,
        };
        if self.range(scope).contains(&value) { Some(value) } else { None }
    }

    /// Appends the word for an integer of the field's range.
    pub fn write(&self, value: i64, base: u32, text: &mut String) {
        match self {
            Self::Number(..) | Self::Vertex(..) => {
                *text += itoa::Buffer::new().format(self.as_written(value, base));
            }
            Self::Letter(letters) => text.push(letters.as_bytes()[value as usize].into()),
            Self::Word(word) => *text += word,
        }
    }

    /// The number that an input shows for a value, if the field is a number or a vertex.
    pub fn as_written(&self, value: i64, base: u32) -> i64 {
        if matches!(self, Self::Vertex(..)) { value + i64::from(base) } else { value }
    }

    /// Completes "expected …".
    pub fn in_words(&self, scope: &Scope) -> String {
        let range = self.range(scope);
        let [least, most] = [range.start(), range.end()].map(|&it| self.as_written(it, scope.base));
        match self {
            Self::Number(..) if least == most => least.to_string(),
            Self::Number(..) => format!("a number from {least} to {most}"),
            Self::Vertex(..) => format!("a vertex from {least} to {most}"),
            Self::Letter(_) => format!("one of {}", excerpt(&self.to_string())),
            Self::Word(word) => excerpt(word),
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.letter, self.offset) {
            (None, offset) => write!(f, "{offset}"),
            (Some(letter), 0) => write!(f, "{letter}"),
            (Some(letter), offset) => write!(f, "{letter}{offset:+}"),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(least, most) => write!(f, "{least}..{most}"),
            Self::Vertex(letter, None) => write!(f, "{letter}"),
            Self::Vertex(letter, Some(relation)) => write!(f, "{}{letter}", relation.sign()),
            Self::Letter(letters) => write!(f, "[{}]", with_runs(letters)),
            Self::Word(word) if may_go_unquoted(word) && !COMPARISONS.contains(&word.as_str()) => {
                f.write_str(word)
            }
            Self::Word(word) => write!(f, "\"{word}\""),
        }
    }
}

/// Whether a word stands for itself without quotes. A single letter or an expression would likelier
/// be meant as a number, and taking it for a word would make wrong inputs without notice.
pub(super) fn may_go_unquoted(word: &str) -> bool {
    let is_all = |is_one: fn(char) -> bool| word.chars().all(is_one);
    if is_all(|c| c.is_alphabetic() || c == '_') {
        return word.chars().count() > 1;
    }
    word.parse::<i64>().is_ok() || is_all(|c| "+-*/?!=<>^&%@$~:".contains(c))
}

/// Writes `abcdX` as `a-dX`.
fn with_runs(letters: &str) -> String {
    const LONGEST_SPELLED_OUT: usize = 3;
    let is_next =
        |a: &u8, b: &u8| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric() && a + 1 == *b;
    let mut text = String::new();
    for run in letters.as_bytes().chunk_by(is_next) {
        if run.len() > LONGEST_SPELLED_OUT {
            text.extend([run[0], b'-', run[run.len() - 1]].map(char::from));
        } else {
            text.extend(run.iter().copied().map(char::from));
        }
    }
    text
}

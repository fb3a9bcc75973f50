//! Decides what still counts of a malformed line.
//!
//! Nearly every line is malformed at some point while it is typed, so it keeps its form and the
//! names before its fault. Two things must hold. The start of a well-formed line never loses a
//! name, or hints would come and go. And an edge that is kept is one that the writer means, or it
//! could close a false cycle.

use super::statement::{Kind, Reason, Statement, SyntaxError};
use crate::notation::common::words::{first_fields, is_word, sentence_length, words};
use crate::notation::name::{is_decimal, is_digits, is_name_char};
use crate::text::Span;

const DIRECTIVES: [&str; 3] = ["@tree", "@first", "@play"];
/// A longer word is no directive, even with a name run into it.
const LONGEST_DIRECTIVE_WORD: usize = 50;
/// With fewer words in lower case, a line that starts like a chain or a fan is likelier to be one.
const WORDS_OF_A_SENTENCE: usize = 3;

/// Takes a statement with all that the parser had read when it met the error.
pub fn keep_what_is_sure(statement: &mut Statement, error: SyntaxError, line: &str) {
    let code = statement.code.of(line);
    // Without its boundary a tree would run into the one above, and the two would seem wrong.
    if statement.kind == Kind::Tree || nearest_directive(code) == Some("@tree") {
        statement.kind = Kind::Tree;
        statement.names.clear();
        return;
    }
    if let Some(digits) = lone_number(code, statement.kind) {
        statement.kind = Kind::Number;
        statement.names = [Span::within(line, digits)].into_iter().collect();
        return;
    }
    statement.names.retain(|name| name.end <= error.span.start);
    if statement.names.last().is_some_and(|&last| may_go_on(last, error, line)) {
        statement.names.pop();
    }
    let is_no_edge =
        statement.names.is_empty() || is_row(error, line) || is_prose(code, statement.kind);
    if statement.writes_vertices() && is_no_edge {
        statement.kind = Kind::Unknown;
        statement.names.clear();
    }
}

/// The directive that a line's first word starts with, or misses by one character.
pub fn nearest_directive(code: &str) -> Option<&'static str> {
    let word = first_fields(code).next()?;
    if word.len() > LONGEST_DIRECTIVE_WORD || !word.contains('@') {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let is_near = |it: &&str| word.starts_with(it) || strsim::osa_distance(&word, it) <= 1;
    DIRECTIVES.into_iter().find(is_near)
}

/// The digits of a line such as `4?`, which is a count if anything.
fn lone_number(code: &str, kind: Kind) -> Option<&str> {
    let digits = code.trim_matches(|c: char| !c.is_alphanumeric() && c != '"');
    if is_digits(digits) && !matches!(kind, Kind::Chain | Kind::Fan) { Some(digits) } else { None }
}

/// Whether a name may be only the start of what is meant, as in `a 1?2` or `Rome - New York`.
fn may_go_on(name: Span, error: SyntaxError, line: &str) -> bool {
    let between = &line[name.end..error.span.start];
    if between.is_empty() {
        return line[error.span.end..].starts_with(is_name_char);
    }
    error.reason == Reason::ExpectedConnector
        && between.trim().is_empty()
        && is_word(name.of(line))
        && is_word(error.span.of(line))
        && name.of(line) != error.span.of(line)
}

/// Whether the line has a fourth number, as a list of parents or of values does.
fn is_row(error: SyntaxError, line: &str) -> bool {
    error.reason == Reason::FourthField && is_decimal(error.span.of(line))
}

/// Whether a malformed line, which starts in some form, is plainly text for people.
pub fn is_prose(code: &str, kind: Kind) -> bool {
    // Quotes hold the spaces of a name, so the words in them say nothing.
    if code.contains('"') {
        return false;
    }
    if matches!(kind, Kind::Chain | Kind::Fan) {
        return code.ends_with(['.', '!', '?', ')'])
            && sentence_length(code) >= WORDS_OF_A_SENTENCE;
    }
    let words = words(code).count();
    let is_heading = words > 0 && code.ends_with(':');
    is_heading || (words > 1 && first_fields(code).skip(2).any(is_word))
}

//! Puts a syntax error into words.

use super::lookalike::{is_assigned_list, is_outline_item};
use super::repair::{Repair, repairs};
use crate::notation::common::lexical::{is_fence, split_at_gaps};
use crate::notation::error::{Help, ParseError};
use crate::notation::name::is_digits;
use crate::notation::reading::Reading;
use crate::notation::tree::statement::{Reason, Statement, SyntaxError};
use crate::wording::{counted, excerpt};
use crate::work::{self, Step};

/// What was found, what would fit, and what the writer may have meant.
pub fn explain(error: SyntaxError, line: &str, statement: &Statement) -> ParseError {
    work::count(Step::ExplainLine);
    let code = statement.code.of(line);
    if error.span.of(line) == "\0" {
        return ParseError::nul_character(error.span);
    }
    if is_fence(code) {
        return ParseError::new(statement.code, "this line is a code fence of Markdown: remove it");
    }
    if is_assigned_list(code) {
        let message = format!("{} is an array, not an edge", excerpt(code));
        return ParseError::new(error.span, message).with_help(Help::ReadAs(Reading::LevelOrder));
    }
    if is_outline_item(code) {
        let message =
            format!("{} starts like a line of an outline, not like an edge", excerpt(code));
        return ParseError::new(error.span, message).with_help(Help::ReadAs(Reading::OUTLINE));
    }
    let repairs = repairs(line, statement);
    let mut explained = if error.reason == Reason::FourthField
        && let Some(count) = numbers_on(code)
    {
        let numbers = counted(count, "number");
        let message =
            format!("an edge is two vertices and perhaps a weight, but this line has {numbers}");
        ParseError::new(error.span, message).with_help(Help::FindLayout)
    } else {
        let quotes_help = repairs.first().is_some_and(Repair::adds_quotes);
        ParseError::new(error.span, complaint(error.reason, error.span.of(line), quotes_help))
    };
    let rewrites: Vec<String> = repairs.iter().map(Repair::describe).collect();
    let says_what_to_write =
        matches!(error.reason, Reason::DanglingConnector | Reason::ExpectedPlayer);
    if !rewrites.is_empty() && !says_what_to_write {
        explained.help.push(Help::Rewrites(rewrites));
    }
    explained
}

/// How many fields a line has, if all of them are whole numbers.
fn numbers_on(code: &str) -> Option<usize> {
    let mut count = 0;
    for field in split_at_gaps(code) {
        if !is_digits(field.trim_start_matches('-')) {
            return None;
        }
        count += 1;
    }
    Some(count)
}

/// The message for a reason. `quotes_help` says whether quotes would make a line that is likely to
/// be meant, since only then are they advised.
fn complaint(reason: Reason, token: &str, quotes_help: bool) -> String {
    let found = excerpt(token);
    match reason {
        Reason::ExpectedName if token.starts_with("..") || token == "…" => {
            format!("{found} is not a name, and nothing is filled in: write out every vertex")
        }
        Reason::ExpectedName if token.starts_with(['\'', '“', '‘', '„', '«']) => {
            format!("expected a name, found {found}: only straight double quotes quote a name")
        }
        Reason::ExpectedName if token == "," || token == ";" => {
            format!("a name is missing before {found}")
        }
        Reason::ExpectedName if !quotes_help => format!("expected a name, found {found}"),
        Reason::ExpectedName => {
            format!(
                "expected a name, found {found}: a name with such characters needs double quotes"
            )
        }
        Reason::Glued if token == "#" || token == "/" => {
            format!("{found} cannot be part of a bare name, and a comment needs a space before it")
        }
        Reason::Glued if !quotes_help => format!("{found} cannot touch a name here"),
        Reason::Glued => {
            format!(
                "{found} cannot touch a name here: separate them, or put the whole name in quotes"
            )
        }
        Reason::UnclosedQuote => format!("the name {found} has no closing quote"),
        Reason::BadEscape => {
            format!("{found} is no escape: a quoted name knows only `\\\"` and `\\\\`")
        }
        Reason::EmptyName => "a name cannot be empty: write something between the quotes".into(),
        Reason::EmptyField => {
            format!("a name is missing at {found}: one comma or semicolon stands between two names")
        }
        Reason::ThirdName => {
            format!("an edge has two names and perhaps a numeric weight, but {found} follows them")
        }
        Reason::FourthField => {
            format!("an edge is two names and perhaps a weight, but {found} follows them")
        }
        Reason::DanglingConnector => {
            format!("{found} connects to nothing: write a name after it, or remove it")
        }
        Reason::ExpectedConnector => {
            format!(
                "expected a connector such as `-` before {found}: a chain has one between each two names"
            )
        }
        Reason::Hyphen => format!("{found} could be one name or two"),
        Reason::MixedList => {
            format!("{found} is separated by both spaces and commas, so its names are unclear")
        }
        Reason::UnknownDirective => {
            format!("{found} is no directive: there are `@tree`, `@first` and `@play`")
        }
        Reason::TreeName => format!("`@tree` takes a space and one name, but found {found}"),
        Reason::ExpectedPlayer => {
            format!("{found} does not fit: the line must be `@first alice` or `@first bob`")
        }
        Reason::GameForm => {
            format!("{found} does not start a game, which reads `@play target: move move …`")
        }
    }
}

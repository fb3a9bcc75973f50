//! Why a line fits no form, and how to say so.

use super::name::is_digits;
use super::{Span, Statement, repairs};
use crate::wording::{counted, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub span: Span,
    pub reason: Reason,
    /// The line is an `@play` line, which cannot break its tree.
    pub in_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    ExpectedName,
    /// Something touches a name without being part of it.
    Glued,
    UnclosedQuote,
    BadEscape,
    EmptyName,
    EmptyField,
    ThirdName,
    FourthField,
    DanglingConnector,
    ExpectedConnector,
    Hyphen,
    MixedList,
    UnknownDirective,
    TreeName,
    ExpectedPlayer,
    GameForm,
}

impl Fault {
    pub fn new(span: Span, reason: Reason) -> Self {
        Self { span, reason, in_game: false }
    }

    /// What was found, what would fit, and what the writer may have meant.
    pub fn message(self, line: &str, statement: &Statement) -> String {
        let mut message = self.complaint(line, statement.code.of(line));
        let repairs = repairs(line, statement);
        let advice =
            repairs.iter().map(|repair| format!("{} {}", excerpt(&repair.code), repair.purpose));
        let advice: Vec<String> = advice.collect();
        if !advice.is_empty() {
            message += &format!("; write {}", advice.join(", or "));
        }
        message
    }

    fn complaint(self, line: &str, code: &str) -> String {
        let token = self.span.of(line);
        let found = excerpt(token);
        match self.reason {
            Reason::ExpectedName if token.starts_with("..") || token == "…" => {
                format!("{found} is not a name, and nothing is filled in: write out every vertex")
            }
            Reason::ExpectedName if token.starts_with(['\'', '“', '‘', '„', '«']) => {
                format!("expected a name, found {found}: only straight double quotes quote a name")
            }
            Reason::ExpectedName if token == "," || token == ";" => {
                format!("a name is missing before {found}")
            }
            Reason::ExpectedName => {
                format!(
                    "expected a name, found {found}: a name with such characters needs double quotes"
                )
            }
            Reason::Glued if token == "#" || token == "/" => {
                format!(
                    "{found} cannot be part of a bare name, and a comment needs a space before it"
                )
            }
            Reason::Glued => {
                format!(
                    "{found} cannot touch a name here: separate them, or put the whole name in quotes"
                )
            }
            Reason::UnclosedQuote => format!("the name {found} has no closing quote"),
            Reason::BadEscape => {
                format!("{found} is no escape: a quoted name knows only `\\\"` and `\\\\`")
            }
            Reason::EmptyName => {
                "a name cannot be empty: write something between the quotes".into()
            }
            Reason::EmptyField => format!(
                "a name is missing at {found}: one comma or semicolon stands between two names"
            ),
            Reason::ThirdName => {
                format!(
                    "an edge has two names and perhaps a numeric weight, but {found} follows them"
                )
            }
            Reason::FourthField => too_many_fields(code, &found),
            Reason::DanglingConnector => {
                format!("{found} connects to nothing: write a name after it")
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
}

fn too_many_fields(code: &str, found: &str) -> String {
    let fields = || {
        code.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|f| !f.is_empty())
    };
    if fields().all(|field| is_digits(field.trim_start_matches('-'))) {
        let numbers = counted(fields().count(), "number");
        format!(
            "an edge is two vertices and perhaps a weight, but this line has {numbers}; a parent \
             list or a line of values needs converting, by the quick fix or `--layout auto`"
        )
    } else {
        format!("an edge is two names and perhaps a weight, but {found} follows them")
    }
}

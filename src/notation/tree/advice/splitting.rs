//! Finds several statements that have been written on one line.

use crate::notation::tree::cursor::Cursor;
use crate::notation::tree::parse::parse;
use crate::notation::tree::recovery::is_word;
use crate::notation::tree::statement::{Kind, Statement, SyntaxError};

/// The parts of a line such as `a - b, b - c` or `a: b, c; c: d`.
pub fn split_at_separators(code: &str) -> Option<Vec<String>> {
    // A semicolon is the stronger mark, so the parts that it makes may hold commas.
    let separator = if code.contains(';') { ';' } else { ',' };
    let parts = Vec::from_iter(code.split(separator).map(|part| part.trim().to_owned()));
    // In `New York, New Jersey` or `USA: New York, New Jersey`, no part is meant as an edge.
    let is_statement = |part: &String| {
        let statement = parse(part);
        let is_meant = match statement.kind {
            Kind::Chain | Kind::Fan => true,
            Kind::Edge(_) => separator == ';' || !part.split_whitespace().any(is_word),
            _ => false,
        };
        is_meant && !statement.is_malformed()
    };
    if parts.len() > 1 && parts.iter().all(is_statement) { Some(parts) } else { None }
}

/// The two parts of a line such as `a - b: c d`, `a: b - c` or `a - b b - c`, which share the name
/// before the fault.
pub fn split_at_fault(
    code: &str,
    statement: &Statement,
    error: SyntaxError,
) -> Option<[String; 2]> {
    let [_, .., shared] = statement.names[..] else { return None };
    if !matches!(statement.kind, Kind::Chain | Kind::Fan) {
        return None;
    }
    let (first, rest) = (code[..shared.end].to_owned(), &code[error.span.start..]);
    if error.span.of(code) == shared.of(code) {
        return Some([first, rest.to_owned()]);
    }
    // Without the space, the colon or the dash may be part of a name such as `10:30`.
    let mut cursor = Cursor::new(rest);
    let starts_statement = cursor.eat(":") || cursor.connector().is_some();
    if starts_statement && cursor.rest().starts_with(char::is_whitespace) {
        return Some([first, code[shared.start..].to_owned()]);
    }
    None
}

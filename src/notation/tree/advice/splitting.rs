//! Finds several statements that have been written on one line.

use crate::notation::common::words::is_word;
use crate::notation::tree::cursor::Cursor;
use crate::notation::tree::parse::parse;
use crate::notation::tree::statement::{Kind, Statement, SyntaxError};

/// The parts of a line such as `a - b, b - c`, `a: b, c; c: d` or `1-2 2-3`.
pub fn split_at_separators(code: &str) -> Option<Vec<String>> {
    // The strongest mark that the line has divides it, and its parts may hold the weaker ones.
    let separator = [';', ',', ' '].into_iter().find(|&mark| code.contains(mark))?;
    let parts = Vec::from_iter(code.split(separator).map(|part| part.trim().to_owned()));
    let is_statement = |part: &String| {
        let statement = parse(part);
        // In `New York, New Jersey` or `Jean-Luc Mary-Ann`, each part is meant as one name.
        let has_word = statement.names.iter().any(|name| is_word(name.of(part)));
        let is_meant = match statement.kind {
            Kind::Chain | Kind::Fan => separator != ' ' || !has_word,
            Kind::Edge(_) => separator == ';' || !has_word,
            _ => false,
        };
        is_meant && !statement.is_malformed()
    };
    if parts.iter().all(is_statement) { Some(parts) } else { None }
}

/// The two parts of a line such as `a - b: c d`, `a: b - c` or `a - b b - c`, which share the name
/// before the fault.
pub fn split_at_fault(
    code: &str,
    statement: &Statement,
    error: SyntaxError,
) -> Option<[String; 2]> {
    let [_, .., shared] = statement.names[..] else { return None };
    let is_just_before = code[shared.end..error.span.start].trim().is_empty();
    if !is_just_before || !matches!(statement.kind, Kind::Chain | Kind::Fan) {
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

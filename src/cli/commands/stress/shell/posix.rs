//! Commands for a POSIX shell.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::judge::stress::stack_command;
use crate::wording::is_unprintable;

pub fn titled(purpose: &str, line: &str) -> String {
    format!("{purpose}:\n{line}")
}

pub fn call(command: &[OsString]) -> String {
    joined(command.iter().map(OsString::as_os_str))
}

/// The input comes from the file, or else it is spelled out.
pub fn call_with_input(command: &[OsString], input: &str, file: Option<&Path>) -> String {
    let mut program = call(command);
    if let Some(more_stack) = stack_command() {
        program = format!("({more_stack}; {program})");
    }
    match file {
        Some(file) => format!("{program} < {}", quoted(file.as_os_str())),
        None => format!("printf '%s\\n' {} | {program}", joined(input.lines().map(OsStr::new))),
    }
}

fn joined<'a>(words: impl Iterator<Item = &'a OsStr>) -> String {
    Vec::from_iter(words.map(quoted)).join(" ")
}

/// A newline stands for itself within quotes. What a terminal cannot show is left to `printf`.
fn quoted(word: &OsStr) -> String {
    if word.is_empty() {
        return "''".into();
    }
    let is_hidden = |c: char| c != '\n' && is_unprintable(c);
    let mut line = String::new();
    for chunk in word.as_encoded_bytes().utf8_chunks() {
        for piece in chunk.valid().split_inclusive(is_hidden) {
            let (shown, hidden) = piece.split_at(piece.find(is_hidden).unwrap_or(piece.len()));
            if !shown.is_empty() {
                line += &shlex::try_quote(shown).expect("a NUL is hidden");
            }
            line += &printed(hidden.as_bytes());
        }
        line += &printed(chunk.invalid());
    }
    line
}

fn printed(bytes: &[u8]) -> String {
    if bytes.is_empty() {
        return String::new();
    }
    let escapes = String::from_iter(bytes.iter().map(|byte| format!("\\{byte:03o}")));
    format!("\"$(printf '{escapes}')\"")
}

//! Splits a flag's command into words by the platform's rules, and refuses what needs a shell.

use std::ffi::OsString;
use std::path::Path;

use crate::text::Span;
use crate::wording::excerpt;

/// Under this name, clap takes the list for one value.
pub type Words = Vec<OsString>;

const QUOTES: &str = if cfg!(windows) { "\"" } else { "\"'" };
/// Windows has `;` within a list of paths, such as Java's class path.
const OPERATORS: &str = if cfg!(windows) { "|&<>`" } else { "|&<>`;" };
/// These keep a word as it is.
const PLAIN_QUOTES: &str = if cfg!(windows) { "double quotes" } else { "single quotes" };

pub fn parse_command(text: &str) -> Result<Words, String> {
    // A path such as `C:\My Contest\brute.exe` has lost its quotes to the user's own shell, and
    // Windows PowerShell makes it hard to pass a second pair.
    if cfg!(windows) && Path::new(text).is_file() {
        return Ok(vec![text.into()]);
    }
    let words = split(text).ok_or("a quote is not closed, or a backslash ends the command")?;
    if words.is_empty() {
        return Err("write a program and its arguments, such as \"python3 brute.py\"".into());
    }
    let masked = mask_quoted(text);
    for (index, bare) in masked.split_ascii_whitespace().enumerate() {
        let Span { start, end } = Span::within(&masked, bare);
        let word = &text[start..end];
        // Double quotes may hold a script for `sh -c`, but not one that starts with a variable.
        let bare = if cfg!(unix) && word.starts_with("\"$") { word } else { bare };
        // A folder may well be called `R&D`.
        if let Some(remedy) = shell_syntax(bare, index == 0)
            && !Path::new(word).exists()
        {
            let word = excerpt(word);
            return Err(format!(
                "only a shell understands {word}, and none is used; {remedy}. A word in \
                 {PLAIN_QUOTES} is passed on as it is."
            ));
        }
    }
    Ok(words.into_iter().map(OsString::from).collect())
}

#[cfg(unix)]
fn split(text: &str) -> Option<Vec<String>> {
    shlex::split(text)
}

#[cfg(windows)]
fn split(text: &str) -> Option<Vec<String>> {
    use wild::parser::{CharCode, CommandLineWParser};

    let units = Vec::from_iter(text.encode_utf16());
    let mut parser = CommandLineWParser::new(&units);
    let (mut words, mut word) = (Vec::new(), Vec::new());
    while parser
        .accumulate_next(|(CharCode::Quoted(unit) | CharCode::Unquoted(unit))| word.push(unit))
    {
        words.push(String::from_utf16(&word).ok()?);
        word.clear();
    }
    Some(words)
}

/// The text with a full stop for each byte that is quoted or escaped, and so has no special meaning.
fn mask_quoted(text: &str) -> String {
    let (mut masked, mut open_quote, mut is_escaped) = (String::new(), None, false);
    for c in text.chars() {
        let mut is_literal = true;
        // On Windows a backslash escapes only a quote, or a backslash on the way to one.
        if is_escaped && (cfg!(unix) || c == '"' || c == '\\') {
            is_escaped = false;
        } else {
            is_escaped = c == '\\' && open_quote != Some('\'');
            match open_quote {
                Some(quote) if c == quote => open_quote = None,
                Some(_) => {}
                None if QUOTES.contains(c) => open_quote = Some(c),
                None => is_literal = false,
            }
        }
        if is_literal {
            masked += &".".repeat(c.len_utf8());
        } else {
            masked.push(c);
        }
    }
    masked
}

/// What to do instead, if only a shell would understand the word. Wildcards pass, since a program
/// such as `java` reads them itself.
fn shell_syntax(word: &str, is_first: bool) -> Option<&'static str> {
    let is_assignment = is_first && word.split_once('=').is_some_and(|(name, _)| is_name(name));
    if word.contains(|c| OPERATORS.contains(c)) || word.ends_with(';') || is_assignment {
        Some("leave it out, or put the command in a script")
    } else if word.starts_with('~') || has_variable(word) {
        Some("write out what it stands for")
    } else if cfg!(windows) && word.starts_with('\'') {
        Some("on Windows a single quote is a plain character")
    } else {
        None
    }
}

fn has_variable(word: &str) -> bool {
    let is_expanded = |rest: &str| rest.starts_with(|c| is_name_char(c) || c == '(' || c == '{');
    let has_dollar = word.split('$').skip(1).any(is_expanded);
    let has_percents =
        matches!(Vec::from_iter(word.split('%'))[..], [_, name, _, ..] if is_name(name));
    has_dollar || (cfg!(windows) && has_percents)
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_name_char)
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

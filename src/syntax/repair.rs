//! Guesses at what a malformed line was meant to be. A guess is only ever offered, never taken.

use super::cursor::{CONNECTORS, Cursor, is_one_name};
use super::name::spell;
use super::{Kind, Reason, Statement, is_decimal, parse};

/// Nobody types a longer line, so a longer one is not a slip of the hand.
const LONGEST_REPAIRED: usize = 1000;

pub struct Repair {
    /// Replaces the statement's code.
    pub code: String,
    /// Completes "write `code` …".
    pub purpose: &'static str,
}

/// Well-formed lines that a malformed one may stand for, likeliest first.
pub fn repairs(line: &str, statement: &Statement) -> Vec<Repair> {
    let code = statement
        .code
        .of(line)
        .trim_end_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let Kind::Invalid(fault) = statement.kind else { return Vec::new() };
    if code.len() > LONGEST_REPAIRED {
        return Vec::new();
    }
    let quoted = || (quote_names(code), "to quote the name");
    let guesses = match fault.reason {
        Reason::ThirdName | Reason::FourthField => {
            let names = plain_names(code).filter(|names| names.len() > 2);
            let has_words =
                names.as_ref().is_some_and(|names| names.iter().any(|name| !is_decimal(name)));
            let names = names.filter(|_| has_words);
            vec![
                (names.as_ref().map(|names| names.join(" - ")), "for a chain"),
                (names.map(|names| format!("{}: {}", names[0], names[1..].join(" "))), "for a fan"),
                quoted(),
            ]
        }
        Reason::Hyphen => vec![quoted(), (Some(space_hyphens(code)), "for separate names")],
        Reason::UnclosedQuote => vec![(Some(format!("{code}\"")), "to close it")],
        Reason::BadEscape => {
            let (before, after) = line.split_at(fault.span.start);
            let fixed = format!("{before}\\{after}");
            vec![(Some(parse(&fixed).code.of(&fixed).to_owned()), "for a backslash")]
        }
        Reason::GameForm => {
            vec![(insert_colon(code, fault.span.end - statement.code.start), "for a game")]
        }
        Reason::ExpectedName if fault.span.of(line).starts_with("..") => Vec::new(),
        Reason::ExpectedName
        | Reason::Glued
        | Reason::ExpectedConnector
        | Reason::MixedList
        | Reason::TreeName => {
            vec![quoted()]
        }
        _ => Vec::new(),
    };
    let repairs =
        guesses.into_iter().filter_map(|(code, purpose)| Some(Repair { code: code?, purpose }));
    repairs.filter(|repair| !matches!(parse(&repair.code).kind, Kind::Invalid(_))).collect()
}

/// The line's names, if it is nothing but names, all separated alike.
fn plain_names(code: &str) -> Option<Vec<&str>> {
    let mut cursor = Cursor::new(code);
    let (mut names, mut style) = (Vec::new(), None);
    loop {
        names.push(cursor.name().ok()?.of(code));
        let gap = cursor.gap();
        if gap.ends_line {
            return Some(names);
        }
        if gap.is_empty() || *style.get_or_insert(gap.separators) != gap.separators {
            return None;
        }
    }
}

fn insert_colon(code: &str, at: usize) -> Option<String> {
    let (target, moves) = code.split_at_checked(at)?;
    Some(format!("{target}:{moves}"))
}

fn space_hyphens(code: &str) -> String {
    let mut cursor = Cursor::new(code);
    let mut tokens = Vec::new();
    while let Some(token) = cursor.connector().or_else(|| Some(cursor.name().ok()?.of(code))) {
        tokens.push(token);
        cursor.eat_while(char::is_whitespace);
    }
    tokens.extend(Some(cursor.rest()).filter(|rest| !rest.is_empty()));
    tokens.join(" ")
}

/// Splits the line at its most evident separators, and quotes each field that is no name.
fn quote_names(code: &str) -> Option<String> {
    if code.starts_with('@') {
        let (directive, rest) = code.split_once(char::is_whitespace)?;
        let is_tree = directive.eq_ignore_ascii_case("@tree");
        return Some(format!(
            "{directive} {}",
            if is_tree { quote(rest)? } else { quote_fan(rest)? }
        ));
    }
    let mut spaced = CONNECTORS.into_iter().map(|connector| format!(" {connector} "));
    if let Some(connector) = spaced.find(|connector| code.contains(connector)) {
        return Some(quote_all(code.split(&connector))?.join(&connector));
    }
    if code.contains(": ") {
        return quote_fan(code);
    }
    Some(quote_list(code).filter(|names| names.len() <= 3)?.join(" "))
}

fn quote_fan(code: &str) -> Option<String> {
    let (head, rest) = code.split_once(':')?;
    let separator = if rest.contains([',', ';']) { ", " } else { " " };
    Some(format!("{}: {}", quote(head)?, quote_list(rest)?.join(separator)).trim_end().to_owned())
}

fn quote_list(list: &str) -> Option<Vec<String>> {
    if list.contains([',', ';']) {
        return quote_all(list.split([',', ';']));
    }
    if list.contains('\t') {
        return quote_all(list.split('\t'));
    }
    let mut fields = Vec::new();
    let mut rest = list.trim_start();
    while !rest.is_empty() {
        let quoted = QUOTES.into_iter().find_map(|(open, close)| {
            Some(open.len() + rest.strip_prefix(open)?.find(close)? + close.len())
        });
        let (field, tail) =
            rest.split_at(quoted.or(rest.find(char::is_whitespace)).unwrap_or(rest.len()));
        fields.push(field);
        rest = tail.trim_start();
    }
    quote_all(fields.into_iter())
}

const QUOTES: [(&str, &str); 6] =
    [("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’"), ("„", "“"), ("«", "»")];

fn quote_all<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Vec<String>> {
    fields.map(quote).collect()
}

fn quote(field: &str) -> Option<String> {
    let field = field.trim();
    if is_one_name(field) {
        return Some(field.to_owned());
    }
    let inner =
        QUOTES.into_iter().find_map(|(open, close)| field.strip_prefix(open)?.strip_suffix(close));
    Some(spell(Some(inner.unwrap_or(field)).filter(|text| !text.is_empty())?).into_owned())
}

//! Guesses at what a malformed line was meant to be. A guess is only ever offered, never taken.

use super::lookalike::{
    is_assigned_list, is_outline_item, is_syntax, may_need_quotes, translations,
};
use crate::notation::common::lexical::{is_fence, is_gap_char};
use crate::notation::name::{is_decimal, is_one_name, spell};
use crate::notation::tree::cursor::{CONNECTORS, Cursor};
use crate::notation::tree::parse::parse;
use crate::notation::tree::statement::{Kind, Reason, Statement};
use crate::wording::excerpt;

/// A line longer than this gets no repair, because it was not typed by hand.
const LONGEST_REPAIRED: usize = 1000;

const TO_QUOTE: &str = "to quote the name";

pub struct Repair {
    /// The text to write in place of the statement's code.
    pub code: String,
    purpose: &'static str,
}

impl Repair {
    pub fn adds_quotes(&self) -> bool {
        self.purpose == TO_QUOTE
    }

    /// Completes a sentence that starts with "write".
    pub fn describe(&self) -> String {
        format!("{} {}", excerpt(&self.code), self.purpose)
    }
}

/// Well-formed lines that a malformed one may stand for, likeliest first.
pub fn repairs(line: &str, statement: &Statement) -> Vec<Repair> {
    let code = statement.code.of(line).trim_end_matches(is_gap_char);
    let Kind::Malformed(error) = statement.kind else { return Vec::new() };
    if code.len() > LONGEST_REPAIRED
        || is_outline_item(code)
        || is_fence(code)
        || is_assigned_list(code)
    {
        return Vec::new();
    }
    let mut repairs = Vec::new();
    let mut offer = |guess: Option<String>, purpose| {
        if let Some(code) = guess
            && !matches!(parse(&code).kind, Kind::Malformed(_))
        {
            repairs.push(Repair { code, purpose });
        }
    };
    let translations = translations(code);
    let is_translated = !translations.is_empty();
    for (translation, purpose) in translations {
        offer(Some(translation), purpose);
    }
    if is_translated && !may_need_quotes(code) {
        return repairs;
    }
    match error.reason {
        Reason::ThirdName | Reason::FourthField => {
            let names = plain_names(code).unwrap_or_default();
            // A line of numbers alone is more likely a list of values than a chain or a fan.
            if names.len() > 2 && names.iter().any(|name| !is_decimal(name)) {
                offer(Some(names.join(" - ")), "for a chain");
                offer(Some(format!("{}: {}", names[0], names[1..].join(" "))), "for a fan");
            }
            offer(quote_names(code), TO_QUOTE);
        }
        Reason::Hyphen => {
            offer(quote_names(code), TO_QUOTE);
            offer(Some(space_hyphens(code)), "for separate names");
        }
        Reason::UnclosedQuote => offer(Some(format!("{code}\"")), "to close it"),
        Reason::BadEscape => {
            let (before, after) = line.split_at(error.span.start);
            let fixed = format!("{before}\\{after}");
            offer(Some(parse(&fixed).code.of(&fixed).to_owned()), "for a backslash");
        }
        Reason::GameForm => {
            offer(insert_colon(code, error.span.end - statement.code.start), "for a game");
        }
        // Dots stand for vertices that the writer left out, and are not meant as a name.
        Reason::ExpectedName if error.span.of(line).starts_with("..") => {}
        Reason::ExpectedName
        | Reason::Glued
        | Reason::ExpectedConnector
        | Reason::MixedList
        | Reason::TreeName => offer(quote_names(code), TO_QUOTE),
        _ => {}
    }
    repairs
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
    if !cursor.rest().is_empty() {
        tokens.push(cursor.rest());
    }
    tokens.join(" ")
}

/// Splits the line at its most evident separators, and quotes each field that is no name.
fn quote_names(code: &str) -> Option<String> {
    if code.starts_with('@') {
        let (directive, rest) = code.split_once(char::is_whitespace)?;
        let is_tree = directive.eq_ignore_ascii_case("@tree");
        let argument = if is_tree { quote(rest)? } else { quote_fan(rest)? };
        return Some(format!("{directive} {argument}"));
    }
    let mut spaced = CONNECTORS.into_iter().map(|connector| format!(" {connector} "));
    if let Some(connector) = spaced.find(|connector| code.contains(connector)) {
        return Some(quote_all(code.split(&connector))?.join(&connector));
    }
    if code.contains(": ") {
        return quote_fan(code);
    }
    // An edge has two names and perhaps a weight.
    let fields = quote_list(code)?;
    if fields.len() <= 3 { Some(fields.join(" ")) } else { None }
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
    match inner.unwrap_or(field) {
        "" => None,
        _ if inner.is_none() && is_syntax(field) => None,
        text => Some(spell(text).into_owned()),
    }
}

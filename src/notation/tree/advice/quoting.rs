//! Puts quotes around the names of a line that need them.

use super::lookalike::is_syntax;
use crate::notation::name::{is_one_name, spell};
use crate::notation::tree::cursor::CONNECTORS;

/// Splits the line at its most evident separators, and quotes each field that is no name.
pub fn quote_names(code: &str) -> Option<String> {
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
    // A quote at the end alone has lost the one that opens it.
    let inner = inner.or(field.strip_suffix('"'));
    match inner.unwrap_or(field) {
        "" => None,
        _ if inner.is_none() && is_syntax(field) => None,
        text => Some(spell(text).into_owned()),
    }
}

/// Closes the quote that opens at `start`: before the next connector, or else at the end.
pub fn close_quote(code: &str, start: usize) -> String {
    let (before, name) = code.split_at(start);
    let (name, after) = name.split_at(find_spaced_connector(name).unwrap_or(name.len()));
    format!("{before}{name}\"{after}")
}

/// Where the first connector with a space on either side starts, with the space before it.
pub fn find_spaced_connector(text: &str) -> Option<usize> {
    CONNECTORS.into_iter().filter_map(|connector| text.find(&format!(" {connector} "))).min()
}

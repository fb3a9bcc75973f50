//! Malformed lines that are well formed in some other notation. Quoting their odd characters would
//! clear the error and give a wrong tree, so they get other advice.

use crate::notation::common::lexical::split_at_gaps;
use crate::notation::common::list_items::{drawing_length, marker_length};
use crate::notation::name::{is_decimal, is_digits, is_one_name};
use crate::notation::tree::cursor::Cursor;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];
/// What the arrows of other notations are made of, as in `-->`, `=>` or `-.->`.
const ARROW_CHARS: &str = "-=<>.~–—→←↔⇒";

/// A well-formed line that says the same, and what it is for.
pub type Translation = (String, &'static str);

/// Whether the line starts with a bullet, a list number or a drawn branch.
pub fn is_outline_item(code: &str) -> bool {
    let (drawing, rest) = code.split_at(drawing_length(code));
    let marker = marker_length(rest);
    let name = rest[marker..].trim_start();
    // In `* - 3` or `+: a b`, the symbol is meant as a vertex.
    let is_vertex = name.starts_with(':') || Cursor::new(name).connector().is_some();
    (marker > 0 || !drawing.is_empty()) && !name.is_empty() && !is_vertex
}

/// Whether the line is like `root = [2,1,3]`, as a problem statement writes an array.
pub fn is_assigned_list(code: &str) -> bool {
    let after_word = code.trim_start_matches(char::is_alphabetic);
    let value = after_word.trim_start().strip_prefix('=').map(str::trim_start);
    after_word.len() < code.len() && value.is_some_and(|value| value.starts_with('['))
}

pub fn translations(code: &str) -> Vec<Translation> {
    if let Some(inside) = unbracketed(code) {
        return match names_in(inside).as_deref() {
            Some([a, b]) => vec![(format!("{a} {b}"), "for an edge")],
            _ => Vec::new(),
        };
    }
    let mut cursor = Cursor::new(code);
    let Ok(head) = cursor.name() else { return Vec::new() };
    let head = head.of(code);
    cursor.eat_while(char::is_whitespace);
    if let Some(count) = cursor.rest().strip_prefix('=').map(str::trim_start)
        && is_digits(count)
        && ["n", "N", "t", "T"].contains(&head)
    {
        return vec![(count.to_owned(), "for a count")];
    }
    let is_fan = cursor.eat(":");
    if !is_fan && eat_arrow(&mut cursor).is_none() {
        return Vec::new();
    }

    let rest = cursor.rest().trim_start();
    if let Some(list) = unbracketed(rest) {
        return Vec::from_iter(names_in(list).map(|names| fan(head, &names)));
    }
    if is_fan {
        return Vec::new();
    }
    match names_in(rest).as_deref() {
        Some([end, weight]) if is_decimal(weight) && !rest.contains(',') => {
            vec![
                (format!("{head} {end} {weight}"), "for an edge with a weight"),
                fan(head, &[end, weight]),
            ]
        }
        Some(names @ [_, _, ..]) => vec![fan(head, names)],
        _ => Vec::from_iter(chain(code)),
    }
}

/// Whether the line may also be names with spaces in them, as `Ann -> Mary Jane` may.
pub fn may_need_quotes(code: &str) -> bool {
    let mut cursor = Cursor::new(code);
    let has_head = cursor.name().is_ok();
    cursor.eat_while(char::is_whitespace);
    has_head
        && cursor.connector().is_some()
        && !cursor.rest().contains(',')
        && names_in(cursor.rest()).is_some_and(|names| !names.iter().all(|name| is_decimal(name)))
}

/// Whether a field is more likely a piece of some other syntax than a name.
pub fn is_syntax(field: &str) -> bool {
    let has_loose_bracket = BRACKETS.iter().any(|&(open, close)| {
        let is_unbalanced = field.matches(open).count() != field.matches(close).count();
        is_unbalanced
            || (open != '(' && (field.starts_with(open) || field.contains(&format!(" {open}"))))
    });
    let has_arrow = ["->", "--", "=>", "<-"].iter().any(|arrow| field.contains(arrow));
    let is_numbers = field.contains(' ') && field.split_whitespace().all(is_decimal);
    has_loose_bracket || has_arrow || is_numbers
}

fn unbracketed(text: &str) -> Option<&str> {
    BRACKETS.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

/// The names of a list. One in single quotes, as Python prints it, loses them.
fn names_in(list: &str) -> Option<Vec<&str>> {
    let names: Vec<&str> = split_at_gaps(list).map(|field| field.trim_matches('\'')).collect();
    if names.iter().all(|name| is_one_name(name)) { Some(names) } else { None }
}

fn fan(head: &str, names: &[&str]) -> Translation {
    (format!("{head}: {}", names.join(" ")).trim_end().to_owned(), "for a fan")
}

fn eat_arrow<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let arrow = cursor.eat_while(|c| ARROW_CHARS.contains(c)).of(cursor.line);
    if arrow.contains(|c| c != '.') { Some(arrow) } else { None }
}

/// Names with arrows between them, with the format's own connector in place of each arrow.
fn chain(code: &str) -> Option<Translation> {
    let mut cursor = Cursor::new(code);
    let (mut names, mut has_foreign_arrow) = (Vec::new(), false);
    loop {
        names.push(cursor.name().ok()?.of(code));
        cursor.eat_while(char::is_whitespace);
        if cursor.rest().is_empty() {
            break;
        }
        let mut arrow = Cursor::new(eat_arrow(&mut cursor)?);
        has_foreign_arrow |= arrow.connector().is_none() || !arrow.rest().is_empty();
        cursor.eat_while(char::is_whitespace);
    }
    let purpose = if names.len() == 2 { "for an edge" } else { "for a chain" };
    if has_foreign_arrow { Some((names.join(" -> "), purpose)) } else { None }
}

//! Reads a layout. Only the words and letters in parentheses keep their case.

use std::str::FromStr;

use super::fields::Field;
use super::mistake::LayoutMistake;
use super::parse_fields::{Flaw, needs_header, parse_forms, parse_number, split};
use super::parse_options::{PROMISES, parse_options};
use super::parts::{HeaderNumber, Layout, List, Part, Values};
use super::table::{Count, Table};
use crate::wording::excerpt;

impl FromStr for Layout {
    type Err = LayoutMistake;

    fn from_str(text: &str) -> Result<Self, LayoutMistake> {
        Parser::default().parse(text).map_err(|(piece, why)| LayoutMistake::new(text, piece, why))
    }
}

#[derive(Default)]
struct Parser {
    layout: Layout,
    /// The letters that the headers so far have named.
    known: Vec<char>,
}

impl Parser {
    fn parse(mut self, text: &str) -> Result<Layout, Flaw<'_>> {
        let one_tree = "a layout needs exactly one of `edges`, `parents`, `parent-lines`, \
                        `children` and `left-right`, as in `n, edges`";
        for (index, written) in split(text, |c| c == ',')?.into_iter().enumerate() {
            if self.layout.parts.last() == Some(&Part::Rest) {
                return Err((written, "nothing can follow `rest`, so put it last".into()));
            }
            let (name, inside) = name_and_inside(written);
            if index == 0 && name.eq_ignore_ascii_case("tests") {
                self.layout.has_tests = true;
                self.layout.test_count = inside.map(|it| parse_number(it, &[])).transpose()?;
                continue;
            }
            let part = self.parse_part(written)?;
            if let Some(letter) = self.letter_needed(&part)
                && !self.known.contains(&letter)
            {
                return Err((written, needs_header(&part.to_string(), letter)));
            }
            if part.holds_tree() && self.layout.parts.iter().any(Part::holds_tree) {
                return Err((written, one_tree.into()));
            }
            self.layout.parts.push(part);
        }
        if !self.layout.parts.iter().any(Part::holds_tree) {
            return Err((text, one_tree.into()));
        }
        Ok(self.layout)
    }

    fn parse_part<'a>(&mut self, written: &'a str) -> Result<Part, Flaw<'a>> {
        let (front, options) = cut_before_last_options(written);
        let (name, inside) = name_and_inside(front);
        let name = [name, options].join(" ").trim_end().to_ascii_lowercase();
        let words: Vec<&str> = name.split_whitespace().collect();
        let Some((&first, others)) = words.split_first() else { return Err(no_part(written)) };
        if first.split('(').next().and_then(letter).is_some() {
            return self.parse_header(written);
        }
        let forms = inside.map(|inside| parse_forms(inside, &self.known)).transpose()?;
        let count = match others {
            [] => None,
            ["n"] => Some(Count::Vertices),
            ["n-1"] | ["n", "-", "1"] => Some(Count::Edges),
            [word] if letter(word).is_some() => letter(word).map(Count::Letter),
            _ => return self.parse_tree(written, first, others, forms),
        };
        let is_lone_values = |fields: &Vec<Field>| first == "values" && fields.len() == 2;
        if let Some(forms) = &forms
            && forms.iter().any(|fields| starts_with_distinct(fields))
            && !matches!(&forms[..], [only] if is_lone_values(only))
        {
            let message = "`distinct` goes only before one range, as in `values(distinct 1..n)`";
            return Err((written, message.into()));
        }
        let wrong = |message: &str| Err((written, format!("{} {message}", excerpt(&name))));
        match (first, count, forms) {
            ("rest", None, None) => Ok(Part::Rest),
            ("skip", None, None) => Ok(Part::Skip(None)),
            ("skip", Some(count), None) if count != Count::Edges => {
                Ok(Part::Skip(Some(count.letter())))
            }
            ("values", None, None) => Ok(Part::Values(None)),
            ("values" | "string", count, Some(forms)) => {
                parse_values(written, first == "string", count, forms)
            }
            ("queries" | "lines", Some(count), Some(forms)) => {
                Ok(Part::Lines(Table::new(count, forms)))
            }
            ("values", ..) => wrong(&format!("needs a range, as in `{name}(1..9)`")),
            ("string", ..) => wrong("needs its letters, as in `string([RB])`"),
            ("queries", ..) => wrong("needs a count and its fields, as in `queries q(u v)`"),
            ("lines", ..) => wrong("needs a count and its fields, as in `lines n(1..9 1..9)`"),
            ("skip" | "rest", ..) => {
                wrong("describes no lines; write `queries q(u v)` or `lines n-1(1..9)`")
            }
            (_, _, forms) => self.parse_tree(written, first, others, forms),
        }
    }

    fn parse_header<'a>(&mut self, written: &'a str) -> Result<Part, Flaw<'a>> {
        let mut numbers: Vec<HeaderNumber> = Vec::new();
        for word in split(written, char::is_whitespace)?.into_iter().filter(|it| !it.is_empty()) {
            let (name, inside) = name_and_inside(word);
            let Some(letter) = letter(name) else {
                let message = format!(
                    "{} is no number of a header; write one letter for each, as in `n k(1..n)`, \
                     and a comma before the next part",
                    excerpt(word)
                );
                return Err((word, message));
            };
            let field = inside.map(|it| parse_number(it, &self.known)).transpose()?;
            if self.known.contains(&letter) {
                return Err((name, format!("`{letter}` names two numbers; use another, or `_`")));
            }
            if letter != '_' {
                self.known.push(letter);
            }
            numbers.push(HeaderNumber { letter, field });
        }
        Ok(Part::Header(numbers))
    }

    /// A 0 or a 1 at the end of the first word is the number of the first vertex.
    fn parse_tree<'a>(
        &mut self,
        written: &'a str,
        first: &str,
        others: &[&str],
        forms: Option<Vec<Vec<Field>>>,
    ) -> Result<Part, Flaw<'a>> {
        let word = first.strip_suffix(['0', '1']).unwrap_or(first);
        self.layout.base = first[word.len()..].parse().ok();
        let first_option = others.iter().position(|word| word.contains('='));
        let (others, options) = others.split_at(first_option.unwrap_or(others.len()));
        let (part, rows) = match (word, others) {
            ("edges", []) => (Part::Edges, Some(Count::Edges)),
            ("parents", []) => (Part::List(List::Parents), None),
            ("parent-lines", []) => (Part::List(List::ParentLines), Some(Count::Edges)),
            ("parent-lines", ["n"]) => (Part::List(List::AllParentLines), Some(Count::Vertices)),
            ("children", []) => (Part::List(List::Children), None),
            ("left-right", []) => (Part::List(List::LeftRight), Some(Count::Vertices)),
            _ => return Err(no_part(written)),
        };
        parse_options(&mut self.layout, &part, options).map_err(|message| (written, message))?;
        if let Some(forms) = forms {
            let Some(count) = rows else {
                let message = format!(
                    "`{part}` has no columns; for a line of weights, add `values n-1(1..9)`"
                );
                return Err((written, message));
            };
            let repeats_ends = |fields: &Vec<Field>| {
                matches!(fields[..], [Field::Vertex(..), Field::Vertex(..), ..])
            };
            if part == Part::Edges && forms.iter().any(repeats_ends) {
                let message = "an edge has its two ends already; give only the columns after them, \
                               as in `edges(1..9)`, and write `edges ends=ascending` for `u<v`";
                return Err((written, message.into()));
            }
            self.layout.columns = Some(Table::new(count, forms));
        }
        Ok(part)
    }

    /// The header number that a part depends on.
    fn letter_needed(&self, part: &Part) -> Option<char> {
        match part {
            Part::Header(_) | Part::Skip(None) | Part::Rest => None,
            Part::Skip(letter) => *letter,
            _ => Some(self.layout.table(part).map_or('n', |table| table.count.letter())),
        }
    }
}

/// Cuts `values(1..9)` into `values` and `1..9`. Any other text is all name, even `a(1) b(2)`.
fn name_and_inside(written: &str) -> (&str, Option<&str>) {
    match written.strip_suffix(')').and_then(|open| open.split_once('(')) {
        Some((name, inside)) if is_balanced(inside) => (name.trim(), Some(inside.trim())),
        _ => (written, None),
    }
}

/// Options may stand before a part's parentheses, or after them, as in `edges(1..9) ends=downward`.
fn cut_before_last_options(written: &str) -> (&str, &str) {
    match written.rfind(')') {
        Some(at) if written[at..].contains('=') => written.split_at(at + 1),
        _ => (written, ""),
    }
}

fn is_balanced(text: &str) -> bool {
    split(text, |_| false).is_ok()
}

fn letter(word: &str) -> Option<char> {
    let letter: char = word.parse().ok()?;
    let is_letter = letter.is_ascii_alphabetic() || letter == '_';
    if is_letter { Some(letter.to_ascii_lowercase()) } else { None }
}

fn parse_values(
    written: &str,
    is_string: bool,
    count: Option<Count>,
    mut forms: Vec<Vec<Field>>,
) -> Result<Part, Flaw<'_>> {
    let is_distinct = starts_with_distinct(&forms[0]);
    if is_distinct {
        forms[0].remove(0);
    }
    let are_letters = |fields: &Vec<Field>| matches!(fields[..], [Field::Letter(_)]);
    if is_string && !forms.iter().all(are_letters) {
        return Err((
            written,
            "a string needs its letters in brackets, as in `string([RB])`".into(),
        ));
    }
    if forms.iter().any(|fields| fields.len() > 1) {
        let message = "a value is one field; for several on a line, write `lines n(1..9 1..9)`";
        return Err((written, message.into()));
    }
    if matches!(&forms[..], [only] if matches!(only[..], [Field::Word(_)])) {
        let message = "every value would be this word; write a range, as in `values(1..9)`, or \
                       `string([RB])` for a word such as RBBR";
        return Err((written, message.into()));
    }
    let table = Table { count: count.unwrap_or(Count::Vertices), forms, is_distinct };
    Ok(Part::Values(Some(Values { table, has_count: count.is_some(), is_string })))
}

fn starts_with_distinct(fields: &[Field]) -> bool {
    matches!(&fields[0], Field::Word(word) if word == "distinct")
}

fn no_part(written: &str) -> Flaw<'_> {
    let message = format!(
        "{} is no part of a layout; the parts are `tests` (first), a header such as `n q`, \
         `edges`, `parents`, `parent-lines`, `parent-lines n`, `children`, `left-right`, \
         `values(1..9)`, `string([RB])`, `queries q(u v)`, `lines n(1..9)`, `skip`, `skip q` and \
         `rest`, with commas between them; with no comma before it, {PROMISES}",
        excerpt(written)
    );
    (written, message)
}

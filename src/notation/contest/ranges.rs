//! Finds the values of a test that its layout does not allow.

use std::collections::HashSet;
use std::ops::Range;

use super::division::Division;
use super::faults::{Located, stray};
use super::input::Input;
use super::promises::{broken_in_edges, broken_in_list};
use super::shape::{fields, has_edge};
use crate::notation::layout::{HeaderNumber, Layout, List, Misread, Part, Scope, Values};
use crate::notation::list::NumberedList;
use crate::notation::tree;
use crate::text::{Place, Span};
use crate::wording::excerpt;

/// No report shows more, and every keystroke copies them. The tests use a number that they reach.
const MOST_STRAYS: usize = if cfg!(any(test, fuzzing)) { 4 } else { 100 };

/// A *stray* is a value outside its range, a word that does not belong where it stands, or an edge
/// that breaks a promise.
pub struct Strays {
    pub scope: Scope,
    in_headers: Vec<Located>,
    /// The first few edges that break a promise.
    in_tree: Vec<Located>,
    /// The first few in all the other parts, in the order of the text.
    in_rows: Vec<Located>,
}

/// The strays that a test had before some changes, which have left its bounds as they were.
pub struct Earlier<'a> {
    pub strays: &'a Strays,
    pub changed: &'a Range<Place>,
}

impl Strays {
    /// The test must have no fault. `own_base` is the number that its tree starts at, and `list`
    /// is the tree if it has entries. Only the changed lines are read, unless a header has
    /// changed or the earlier strays were cut short.
    pub fn find(
        division: &Division<'_>,
        list: Option<&NumberedList>,
        own_base: u32,
        earlier: Option<Earlier<'_>>,
    ) -> Self {
        let (input, layout) = (division.input(), division.layout);
        let scope = Scope::new(layout.base.unwrap_or(own_base));
        let in_tree = in_tree(division, list, own_base, earlier.as_ref());
        let mut strays = Self { scope, in_headers: Vec::new(), in_tree, in_rows: Vec::new() };
        for (part, section) in division.parts() {
            if let Part::Header(numbers) = part {
                strays.check_header(input, numbers, section.lines.start, own_base);
            }
        }

        let earlier = earlier
            .filter(|it| it.strays.scope == strays.scope && it.strays.in_rows.len() < MOST_STRAYS);
        let unread = earlier.as_ref().map_or(Place::START..Place::END, |it| it.changed.clone());
        let kept = earlier.map_or(&[][..], |it| &it.strays.in_rows);
        strays.in_rows.extend(kept.iter().filter(|(line, _)| *line < unread.start).cloned());
        for (part, section) in division.parts() {
            let places = input.places(&section.lines);
            let places = places.start.max(unread.start)..places.end.min(unread.end);
            strays.check_part(input, layout, part, &places);
        }
        strays.in_rows.extend(kept.iter().filter(|(line, _)| *line >= unread.end).cloned());
        strays.in_rows.truncate(MOST_STRAYS);
        strays
    }

    pub fn all(&self) -> impl Iterator<Item = &Located> {
        self.in_headers.iter().chain(self.in_tree.iter().chain(&self.in_rows).take(MOST_STRAYS))
    }

    fn check_header(&mut self, input: &Input, header: &[HeaderNumber], line: usize, own_base: u32) {
        for (HeaderNumber { letter, field }, number) in header.iter().zip(input.numbers(line)) {
            let mut messages = Vec::new();
            if let Some(field) = field
                && field.read(&number.value.to_string(), &self.scope).is_none()
            {
                let expected = field.in_words(&self.scope);
                messages
                    .push(format!("expected `{letter}` to be {expected}, found {}", number.value));
            }
            if *letter == 'n' && own_base != self.scope.base {
                let base = self.scope.base;
                messages
                    .push(format!("expected the vertices to start at {base}, found {own_base}"));
            }
            self.in_headers
                .extend(messages.into_iter().map(|it| stray(number.line, number.span, it)));
            self.scope.add(*letter, number.value);
        }
    }

    fn check_part(&mut self, input: &Input, layout: &Layout, part: &Part, places: &Range<Place>) {
        let Some(table) = layout.table(part) else { return };
        // The error only ends the search, once the list is full.
        _ = input.for_each_line(places, |place, line| {
            let mut seen = HashSet::new();
            for_each_row(part, line, |words| {
                if self.in_rows.len() >= MOST_STRAYS {
                    return;
                }
                match table.read(words, &self.scope) {
                    Err(misread) => self.in_rows.extend(in_row(&misread, words, place, line)),
                    Ok(row) if table.is_distinct && !seen.insert(row.values[0]) => {
                        let message =
                            format!("expected distinct values, found {} again", excerpt(words[0]));
                        self.in_rows.push(stray(place, Span::within(line, words[0]), message));
                    }
                    Ok(_) => {}
                }
            });
            if self.in_rows.len() < MOST_STRAYS { Ok(()) } else { Err(()) }
        });
    }
}

fn in_tree(
    division: &Division<'_>,
    list: Option<&NumberedList>,
    own_base: u32,
    earlier: Option<&Earlier<'_>>,
) -> Vec<Located> {
    let (input, layout, lines) = (division.input(), division.layout, division.tree_lines());
    if layout.is_list() {
        return list.map_or(Vec::new(), |list| broken_in_list(layout, list, MOST_STRAYS));
    }
    let places = input.places(&lines);
    if let Some(Earlier { strays, changed }) = earlier
        && (changed.end <= places.start || changed.start >= places.end)
    {
        return strays.in_tree.clone();
    }
    broken_in_edges(input, layout, lines, own_base, MOST_STRAYS)
}

/// Passes on the words of each row that a line of a part holds. They are slices of the line.
pub fn for_each_row<'a>(part: &Part, line: &'a str, mut visit: impl FnMut(&[&'a str])) {
    let vertex_columns = match part {
        Part::Values(Some(Values { is_string: true, .. })) => {
            let letters = |word: &'a str| word.split_inclusive(|_| true);
            return fields(line).flat_map(letters).for_each(|letter| visit(&[letter]));
        }
        Part::Values(_) => return fields(line).for_each(|word| visit(&[word])),
        Part::Edges => {
            let statement = tree::parse_ignoring_columns(line);
            // A line that is no edge has an error of its own.
            if let Some(last) = statement.names.last().filter(|_| has_edge(&statement)) {
                visit(&Vec::from_iter(fields(&line[last.end..])));
            }
            return;
        }
        Part::List(List::LeftRight) => 2,
        Part::List(_) => 1,
        _ => 0,
    };
    visit(&Vec::from_iter(fields(line).skip(vertex_columns)));
}

fn in_row(misread: &Misread, words: &[&str], place: Place, line: &str) -> Option<Located> {
    let (span, ending) = match words.get(misread.word) {
        Some(word) => (Span::within(line, word), format!(", found {}", excerpt(word))),
        None => (Span::within(line, fields(line).last()?), " after this".to_owned()),
    };
    Some(stray(place, span, format!("expected {}{ending}", misread.expected)))
}

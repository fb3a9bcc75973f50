//! Puts into words how a test departs from its layout.

use std::ops::Range;

use super::division::Division;
use super::input::Input;
use super::recover::Recovered;
use super::shape::fields;
use super::walk::Section;
use crate::limits::MAX_VERTICES;
use crate::notation::error::{Help, ParseError};
use crate::notation::facts::{FaultKind, LayoutFault};
use crate::notation::layout::{Count, List, Part, Values};
use crate::text::{Place, Span};
use crate::wording::{counted, excerpt, grouped};

/// A fault, and the line that its span lies in.
pub type Located = (Place, LayoutFault);

pub fn misfit(line: Place, error: ParseError) -> Located {
    located(FaultKind::Misfit, line, error)
}

pub fn stray(line: Place, span: Span, message: String) -> Located {
    located(FaultKind::Stray, line, ParseError::new(span, message))
}

fn located(kind: FaultKind, line: Place, error: ParseError) -> Located {
    (line, LayoutFault { error, kind, correction: None, last_counted: None })
}

pub fn find(Recovered { division, left_over, has_given_up, .. }: &Recovered<'_>) -> Vec<Located> {
    let finder = Finder { division, input: division.input() };
    let mut faults = Vec::new();
    let mut trusts_counts = true;
    for (part, section) in division.parts() {
        if let Part::Header(numbers) = part {
            let fault = finder.in_header(part, numbers.len(), section);
            // A header with a number too few or too many may have any of them in the wrong place.
            trusts_counts &= fault.is_none();
            faults.extend(fault);
        } else if trusts_counts && let Some(fault) = finder.in_body(part, section) {
            faults.push(fault);
            // That the later parts are missing too goes without saying.
            trusts_counts = section.lines.end < finder.input.len();
        }
    }
    if *has_given_up {
        faults.push(finder.given_up());
    } else if *left_over > 0 {
        faults.push(finder.left_over(*left_over));
    }
    faults
}

struct Finder<'a> {
    division: &'a Division<'a>,
    input: &'a Input,
}

impl Finder<'_> {
    /// The line may be very long, so this does not look into it.
    fn on_line(&self, index: usize, message: String) -> Located {
        let place = self.input.place(index);
        let whole = Span::new(0, self.input.text.line_at(place).len());
        misfit(place, ParseError::new(whole, message))
    }

    /// For a section that has no lines. It is reported on a line of its own test.
    fn missing(&self, expected: &str, section: &Section) -> Located {
        let start = section.lines.start;
        if start == self.division.lines().start {
            return self.on_line(start, format!("expected {expected} before this line"));
        }
        let ending = if start == self.input.len() { ", but the file ends" } else { "" };
        self.on_line(start - 1, format!("expected {expected} after this line{ending}"))
    }

    fn in_header(&self, part: &Part, numbers: usize, section: &Section) -> Option<Located> {
        let expected = || format!("`{part}`, a line of {}", counted(numbers, "number"));
        if section.lines.is_empty() {
            return Some(self.missing(&expected(), section));
        }
        if section.fits {
            return None;
        }
        let line = section.lines.start;
        if !self.input.shape(line)?.is_numbers(numbers) {
            return Some(self.not_numbers(line, &expected()));
        }
        let n = self.division.walk.number('n')?;
        let most = grouped(MAX_VERTICES);
        let message = format!("expected `n` to be from 1 to {most}, found {}", n.value);
        Some(misfit(n.line, ParseError::new(n.span, message)))
    }

    /// For a line that has a word, or the wrong number of numbers.
    fn not_numbers(&self, line: usize, expected: &str) -> Located {
        let shape = self.input.shape(line).expect("the line is in a section");
        if shape.is_only_numbers() {
            let found = counted(shape.fields as usize, "number");
            return self.on_line(line, format!("expected {expected}, found {found}"));
        }
        let content = self.input.content(line);
        let word = fields(&content).nth(shape.numbers as usize).unwrap_or(&content);
        let message = format!("expected {expected}, found {}", excerpt(content.trim()));
        misfit(self.input.place(line), ParseError::new(Span::within(&content, word), message))
    }

    fn in_body(&self, part: &Part, section: &Section) -> Option<Located> {
        let (n, lines) = (self.division.walk.n(), &section.lines);
        if let Some(count) = part.line_count() {
            return self.in_counted_lines(part, count, lines);
        }
        match part {
            Part::Edges => self.in_edges(lines),
            _ if lines.len() == section.expected && section.fits => None,
            Part::List(List::Parents) => {
                let expected = format!("a line of {} or {} parents", grouped(n - 1), grouped(n));
                Some(
                    self.in_single_line(&expected, section)
                        .unwrap_or_else(|| self.in_parents(&expected, lines)),
                )
            }
            Part::List(list) => {
                let expected = counted(section.expected, "line");
                let message =
                    format!("expected {expected} for `{part}`, found {}", grouped(lines.len()));
                let right_n = lines.len() + usize::from(*list == List::ParentLines);
                self.miscount('n', right_n, message, lines)
            }
            Part::Values(Some(Values { table, is_string, .. })) => {
                let noun = if *is_string { "letter" } else { "value" };
                let count = counted(self.division.walk.rows(table.count), noun);
                let spacing = if *is_string { " in one word" } else { "" };
                let expected = format!("{count}{spacing} for `{part}`");
                self.in_single_line(&expected, section).or_else(|| {
                    let found = excerpt(self.input.content(lines.start).trim());
                    Some(self.on_line(lines.start, format!("expected {expected}, found {found}")))
                })
            }
            Part::Values(None) => {
                let [all, all_but_one] = [n, n - 1].map(grouped);
                let expected = format!(
                    "a line of {all} or {all_but_one} values, or as many as the header says"
                );
                self.in_single_line(&expected, section).or_else(|| {
                    let found = grouped(self.input.shape(lines.start)?.fields as usize);
                    Some(self.on_line(lines.start, format!("expected {expected}, found {found}")))
                })
            }
            Part::Skip(_) => self.in_single_line("a line to skip", section),
            Part::Header(_) | Part::Lines(_) | Part::Rest => None,
        }
    }

    /// The fault of a part that should be one line, if it is none or several.
    fn in_single_line(&self, expected: &str, section: &Section) -> Option<Located> {
        match section.lines.len() {
            0 => Some(self.missing(expected, section)),
            1 if section.expected == 1 || !section.fits => None,
            _ => {
                let surplus = section.lines.start + section.expected;
                Some(self.on_line(surplus, format!("this line is one too many for {expected}")))
            }
        }
    }

    fn in_parents(&self, expected: &str, lines: &Range<usize>) -> Located {
        let shape = self.input.shape(lines.start).expect("the line is in a section");
        let found = shape.fields as usize;
        let message = format!("expected {expected}, found {}", grouped(found));
        match self.miscount('n', found + 1, message, lines) {
            Some(miscount) if shape.is_only_numbers() => miscount,
            _ => self.not_numbers(lines.start, expected),
        }
    }

    fn in_edges(&self, lines: &Range<usize>) -> Option<Located> {
        let (expected, totals) = (self.division.walk.n() - 1, self.input.shapes.totals(lines));
        // A line that is half typed has an error of its own, and may or may not become an edge.
        if (totals.edges..=totals.edges + totals.lines_without_edge).contains(&expected) {
            return None;
        }
        let message =
            format!("expected {}, found {}", counted(expected, "edge"), grouped(totals.edges));
        self.miscount('n', totals.edges + 1, message, lines)
    }

    fn in_counted_lines(&self, part: &Part, count: Count, lines: &Range<usize>) -> Option<Located> {
        let letter = count.letter();
        let number = self.division.walk.number(letter)?;
        let Ok(expected) = usize::try_from(count.rows(number.value)) else {
            let message =
                format!("expected `{letter}` to be a number of lines, found {}", number.value);
            return Some(misfit(number.line, ParseError::new(number.span, message)));
        };
        if lines.len() == expected {
            return None;
        }
        let (expected, found) = (counted(expected, "line"), grouped(lines.len()));
        let message = format!("expected {expected} for `{part}`, found {found}");
        let (line, mut fault) = self.miscount(letter, lines.len(), message, lines)?;
        // The tree agrees with `n`, so changing that would only move the fault.
        if letter == 'n' {
            fault.correction = None;
        }
        Some((line, fault))
    }

    /// It is reported at the header's number, for which `right` would do.
    fn miscount(
        &self,
        letter: char,
        right: usize,
        message: String,
        lines: &Range<usize>,
    ) -> Option<Located> {
        let number = self.division.walk.number(letter)?;
        let is_possible = right > 0 || letter != 'n';
        let fault = LayoutFault {
            error: ParseError::new(number.span, message),
            kind: FaultKind::Miscount,
            correction: if is_possible { Some((letter, right)) } else { None },
            last_counted: lines.clone().next_back().map(|last| self.input.place(last)),
        };
        Some((number.line, fault))
    }

    fn given_up(&self) -> Located {
        let layout = self.division.layout;
        let message = format!("so many tests do not fit `{layout}` that reading stops here");
        self.on_line(self.division.walk.at, message)
    }

    fn left_over(&self, count: usize) -> Located {
        let (layout, first) = (self.division.layout, self.division.walk.at);
        if first + count < self.input.len() {
            return self.not_numbers(first, &format!("the next test's `{}`", layout.parts[0]));
        }
        let more = counted(count, "line");
        let message =
            format!("expected the end of the file after `{layout}`, but found {more} more");
        let (line, mut fault) = self.on_line(first, message);
        fault.error.help.push(Help::Aside("In a layout, `skip q` or `rest` ignores lines".into()));
        (line, fault)
    }
}

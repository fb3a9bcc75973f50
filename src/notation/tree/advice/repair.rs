//! Guesses at what a malformed line was meant to be. A guess is only ever offered, never taken.
//!
//! People take the first repair without reading the others, so their order matters. Where quotes
//! compete with another repair, they come first only around words: `old mill` may well be one name,
//! but `b c` hardly is.

use super::lookalike::{is_assigned_list, is_outline_item, may_need_quotes, translations};
use super::quoting::{close_quote, quote_names};
use super::splitting::{split_at_fault, split_at_separators};
use super::strays::Stray;
use crate::game::Player;
use crate::notation::common::lexical::{is_comment, is_fence, is_gap_char};
use crate::notation::common::words::is_word;
use crate::notation::name::is_decimal;
use crate::notation::tree::cursor::Cursor;
use crate::notation::tree::parse::parse;
use crate::notation::tree::recovery::nearest_directive;
use crate::notation::tree::statement::{Kind, Reason, Statement, SyntaxError};
use crate::text::Span;
use crate::wording::excerpt;

/// A line longer than this gets no repair, because it was not typed by hand.
const LONGEST_REPAIRED: usize = 1000;

const TO_QUOTE: &str = "to quote the name";

pub struct Repair {
    /// The lines to write in place of the statement's code.
    pub lines: Vec<String>,
    purpose: &'static str,
    /// Only the repair of a slip has a title of its own. Any other is known by what it writes.
    slip_title: Option<String>,
}

impl Repair {
    pub fn adds_quotes(&self) -> bool {
        self.purpose == TO_QUOTE
    }

    /// Whether the line was all but right, and so is no sign of another notation.
    pub fn mends_slip(&self) -> bool {
        self.slip_title.is_some()
    }

    pub fn edge_count(&self) -> usize {
        self.lines.iter().map(|line| parse(line).edge_count()).sum()
    }

    pub fn title(&self) -> String {
        self.slip_title.clone().unwrap_or_else(|| format!("Write {}", self.describe()))
    }

    /// Completes a sentence that starts with "write".
    pub fn describe(&self) -> String {
        match &self.lines[..] {
            [only] => format!("{} {}", excerpt(only), self.purpose),
            [first, second] => {
                format!("{} and {} {}", excerpt(first), excerpt(second), self.purpose)
            }
            several => format!("its {} parts {}", several.len(), self.purpose),
        }
    }
}

/// Well-formed lines that a malformed one may stand for, likeliest first.
pub fn repairs(line: &str, statement: &Statement) -> Vec<Repair> {
    let code = statement.code.of(line).trim_end_matches(is_gap_char);
    if statement.code.of(line).len() > LONGEST_REPAIRED
        || is_outline_item(code)
        || is_fence(code)
        || is_assigned_list(code)
    {
        return Vec::new();
    }
    // Parsing the code alone makes every span one of the code.
    let statement = parse(code);
    let Some(error) = statement.error else { return Vec::new() };
    let mut repairer = Repairer { code, statement, error, found: Vec::new() };
    repairer.offer_all();
    repairer.found
}

struct Repairer<'a> {
    code: &'a str,
    statement: Statement,
    error: SyntaxError,
    found: Vec<Repair>,
}

impl Repairer<'_> {
    fn offer_all(&mut self) {
        self.offer_directives();
        self.offer_splits();
        if self.has_name_with_space() {
            self.offer_quotes();
        }
        let translations = translations(self.code);
        let is_translated = !translations.is_empty();
        for (translation, purpose) in translations {
            self.offer(translation, purpose);
        }
        if is_translated && !may_need_quotes(self.code) {
            return;
        }
        let stray = Stray::find(self.code, self.error);
        if let Some(stray) = stray.as_ref().filter(|stray| stray.is_plain) {
            self.offer_removal(stray);
            // No number needs quotes, and a connector is no part of a name.
            if stray.is_connector || !self.code.contains(char::is_alphabetic) {
                return;
            }
        }
        self.offer_for_reason();
        if let Some(stray) = stray.filter(|_| self.found.is_empty()) {
            self.offer_removal(&stray);
        }
    }

    fn offer_for_reason(&mut self) {
        let (code, fault) = (self.code, self.error.span);
        match self.error.reason {
            Reason::ThirdName | Reason::FourthField => {
                // A comma is no decimal point in a line that has others between its fields.
                let has_decimal_comma = self.error.reason == Reason::FourthField
                    && code[..fault.start].ends_with(',')
                    && code.matches(',').count() == 1;
                if has_decimal_comma {
                    self.offer(code.replace(',', "."), "for a weight");
                }
                let names = plain_names(code).unwrap_or_default();
                // A line of numbers alone is more likely a list of values than a chain or a fan.
                if names.len() > 2 && names.iter().any(|name| !is_decimal(name)) {
                    self.offer(names.join(" - "), "for a chain");
                    self.offer(format!("{}: {}", names[0], names[1..].join(" ")), "for a fan");
                }
                if let [_, second] = self.statement.names[..] {
                    self.offer_connector_or_quotes(second);
                }
                self.offer_quotes();
            }
            Reason::ExpectedConnector => self.offer_connector_or_quotes(fault),
            Reason::Hyphen => {
                if fault.of(code).split('-').any(is_word) {
                    self.offer_quotes();
                }
                if let Some(spaced) = space_hyphens(code) {
                    self.offer(spaced, "for separate names");
                }
                self.offer_quotes();
            }
            Reason::UnclosedQuote => self.offer(close_quote(code, fault.start), "to close it"),
            Reason::BadEscape => {
                let fixed = inserted(code, fault.start, "\\");
                self.offer(parse(&fixed).code.of(&fixed).to_owned(), "for a backslash");
            }
            Reason::GameForm => self.offer(inserted(code, fault.end, ":"), "for a game"),
            Reason::Glued => {
                if self.has_glued_comment() {
                    self.offer(inserted(code, fault.start, " "), "for a comment");
                }
                self.offer_quotes();
            }
            // Dots stand for vertices that the writer left out, and are not meant as a name.
            Reason::ExpectedName if fault.of(code).starts_with("..") => {}
            Reason::ExpectedName | Reason::MixedList | Reason::TreeName => self.offer_quotes(),
            _ => {}
        }
    }

    fn offer_directives(&mut self) {
        if self.error.reason == Reason::ExpectedPlayer {
            let typed = self.code.to_lowercase();
            let mut lines =
                [Player::Alice, Player::Bob].map(|it| format!("@first {}", it.keyword()));
            lines.sort_by_key(|line| strsim::osa_distance(&typed, line));
            for line in lines {
                self.offer(line, "instead");
            }
        } else if let Some(directive) = nearest_directive(self.code) {
            let arguments = self.code.trim_start_matches(|c: char| !c.is_whitespace());
            let word = &self.code[..self.code.len() - arguments.len()];
            if word.to_ascii_lowercase().starts_with(directive) {
                self.offer(inserted(self.code, directive.len(), " "), "with a space");
            }
            if word.chars().count() <= directive.len() + 1 {
                self.offer(format!("{directive}{arguments}"), "instead");
            }
        }
    }

    fn offer_splits(&mut self) {
        let (lines, title) = if let Some(lines) = split_at_separators(self.code) {
            let count = if lines.len() == 2 { "two".into() } else { lines.len().to_string() };
            (lines, format!("Split it into {count} lines"))
        } else if let Some(lines) = split_at_fault(self.code, &self.statement, self.error) {
            let title = format!("Split it into {} and {}", excerpt(&lines[0]), excerpt(&lines[1]));
            (lines.into(), title)
        } else {
            return;
        };
        self.add(Repair { lines, purpose: "on separate lines", slip_title: Some(title) });
    }

    fn offer_removal(&mut self, stray: &Stray) {
        let what = if stray.is_connector { "the connector".into() } else { excerpt(&stray.text) };
        let (lines, slip_title) = (vec![stray.mended.clone()], Some(format!("Remove {what}")));
        self.add(Repair { lines, purpose: "without it", slip_title });
    }

    /// For a name that has no connector before it.
    fn offer_connector_or_quotes(&mut self, name: Span) {
        let (before, after) = self.code.split_at(name.start);
        let before = before.trim_end_matches(is_gap_char);
        let previous = before.rsplit(is_gap_char).next().unwrap_or_default();
        if is_word(previous) || is_word(name.of(self.code)) {
            self.offer_quotes();
        }
        self.offer(format!("{before} - {after}"), "for a chain");
        self.offer_quotes();
    }

    fn offer_quotes(&mut self) {
        if let Some(code) = quote_names(self.code) {
            self.offer(code, TO_QUOTE);
        }
    }

    fn offer(&mut self, code: String, purpose: &'static str) {
        self.add(Repair { lines: vec![code], purpose, slip_title: None });
    }

    /// Takes a repair only if it is new and well formed.
    fn add(&mut self, repair: Repair) {
        let is_new = self.found.iter().all(|found| found.lines != repair.lines);
        if is_new && repair.lines.iter().all(|line| !parse(line).is_malformed()) {
            self.found.push(repair);
        }
    }

    /// Whether the line is like `home - old mill`. With an arrow, it is likelier a list of children.
    fn has_name_with_space(&self) -> bool {
        may_need_quotes(self.code)
            && is_word(self.error.span.of(self.code))
            && !self.code.contains(['>', '→'])
    }

    /// Whether the line is like `a - b# note`, and not like `a - C#` or `Java: C# Go`.
    fn has_glued_comment(&self) -> bool {
        let (before, rest) = self.code.split_at(self.error.span.start);
        let note = rest.trim_start_matches(['#', '/', ' ']);
        is_comment(rest)
            && note.starts_with(char::is_alphabetic)
            && matches!(parse(before).kind, Kind::Edge(_) | Kind::Chain)
    }
}

fn inserted(code: &str, at: usize, text: &str) -> String {
    let (before, after) = code.split_at(at);
    format!("{before}{text}{after}")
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

/// The chain with a space around each connector, if it is nothing but names and connectors.
fn space_hyphens(code: &str) -> Option<String> {
    let mut cursor = Cursor::new(code);
    let mut tokens = Vec::new();
    while !cursor.rest().is_empty() {
        match cursor.connector() {
            Some(connector) => tokens.push(connector),
            None => tokens.push(cursor.name().ok()?.of(code)),
        }
        cursor.eat_while(char::is_whitespace);
    }
    Some(tokens.join(" "))
}

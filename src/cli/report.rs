//! A document's diagnostics, for the terminal and for JSON.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::advice::{Wording, wording};
use super::file::InputFile;
use crate::diagnostics::{Diagnostic, Report, Severity};
use crate::text::{Range, Text};
use crate::wording::is_unprintable;

/// A longer line is named, but not shown.
const LONGEST_EXCERPT: usize = 1000;

#[derive(Default, Serialize)]
pub struct JsonReport {
    diagnostics: Vec<JsonDiagnostic>,
    omitted: usize,
}

/// The line and the column count from 1, the column in characters.
#[derive(Serialize)]
struct JsonDiagnostic {
    file: String,
    line: usize,
    column: usize,
    severity: &'static str,
    code: &'static str,
    message: String,
}

impl JsonReport {
    pub fn add(&mut self, file: &InputFile, text: &Text, report: &Report) {
        for (diagnostic, Wording { message, choices }) in worded(report) {
            let start = diagnostic.range.start;
            self.diagnostics.push(JsonDiagnostic {
                file: file.name(),
                line: start.line + 1,
                column: text.chars_before(start) + 1,
                severity: diagnostic.problem.severity().as_str(),
                code: diagnostic.problem.code(),
                message: [vec![message], choices].concat().join("\n"),
            });
        }
        self.omitted += report.omitted;
    }
}

fn worded(report: &Report) -> impl Iterator<Item = (&Diagnostic, Wording)> {
    report.shown.iter().enumerate().map(|(index, diagnostic)| {
        let mut wording = wording(diagnostic);
        wording.message += &report.suffix(index);
        (diagnostic, wording)
    })
}

pub fn to_stderr(file: &InputFile, text: &Text, report: &Report) {
    // With standard error closed there is nobody left to tell.
    _ = anstream::stderr().write_all(render(file, text, report).as_bytes());
}

/// Gives the style of rustc, with colours for `anstream` to keep or strip.
pub fn render(file: &InputFile, text: &Text, report: &Report) -> String {
    let mut rendered = String::new();
    for (diagnostic, wording) in worded(report) {
        rendered += &render_one(&file.shown_name(), text, diagnostic, &wording);
        rendered += "\n\n";
    }
    rendered
}

fn render_one(path: &str, text: &Text, diagnostic: &Diagnostic, wording: &Wording) -> String {
    let level = match diagnostic.problem.severity() {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Information => Level::INFO,
    };
    let title = level.primary_title(&wording.message).id(diagnostic.problem.code());
    let mut group = Group::with_title(title);

    let start = diagnostic.range.start;
    if line_to_show(text, start.line).is_some() {
        group = group.elements(snippets(path, text, diagnostic));
    } else {
        let column = text.chars_before(start) + 1;
        group = group.element(Origin::path(path).line(start.line + 1).char_column(column));
    }
    let choices = wording.choices.iter().map(|choice| Level::HELP.message(choice));
    Renderer::styled().render(&[group.elements(choices)])
}

/// A snippet for each line that the diagnostic points at. Its own line comes first.
fn snippets<'a>(
    path: &'a str,
    text: &Text,
    diagnostic: &'a Diagnostic,
) -> Vec<Snippet<'a, Annotation<'a>>> {
    let own_line = diagnostic.range.start.line;
    let mut by_line = BTreeMap::from([(own_line, vec![(diagnostic.range, None)])]);
    for related in &diagnostic.related {
        let on_line = by_line.entry(related.range.start.line).or_default();
        on_line.push((related.range, Some(related.message.as_str())));
    }
    let mut lines: Vec<_> = by_line.into_iter().collect();
    lines.sort_by_key(|(number, _)| *number != own_line);

    let mut snippets = Vec::new();
    for (number, ranges) in lines {
        let Some(line) = line_to_show(text, number) else { continue };
        let mut snippet = Snippet::source(inert(&line)).line_start(number + 1).path(path);
        for (range, label) in ranges {
            let kind =
                if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
            snippet = snippet.annotation(kind.span(inert_span(&line, range)).label(label));
        }
        snippets.push(snippet);
    }
    snippets
}

fn line_to_show(text: &Text, number: usize) -> Option<String> {
    let line = text.line(number)?;
    if (1..=LONGEST_EXCERPT).contains(&line.len()) { Some(line.content()) } else { None }
}

/// Replaces one character by one, so that columns stay true.
fn inert(text: &str) -> String {
    text.replace(|c| c != '\t' && is_unprintable(c), "\u{fffd}")
}

/// The bytes of the inert line that a range covers. The range may go on below the line.
fn inert_span(line: &str, Range { start, end }: Range) -> ops::Range<usize> {
    let offset = |column: usize| inert(&line[..column.min(line.len())]).len();
    let end_column = if end.line == start.line { end.column } else { line.len() };
    offset(start.column)..offset(end_column)
}

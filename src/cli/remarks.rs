//! Diagnostics for the terminal and for JSON, placed in the file that the user gave.

use std::io::Write;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use crate::document::{self, Code, Document, Severity};
use crate::syntax::split_lines;
use crate::wording::{is_unprintable, printable};

/// A longer line is named, but not shown.
const LONGEST_EXCERPT: usize = 1000;

/// A stretch of a line. Both numbers count from 1, the column in characters.
struct Spot {
    line: usize,
    column: usize,
    excerpt: Option<(String, Range<usize>)>,
}

impl Spot {
    fn new(line: usize, text: &str, span: Range<usize>) -> Self {
        // One character for one, so that columns stay true.
        let inert = |text: &str| text.replace(|c| c != '\t' && is_unprintable(c), "\u{fffd}");
        let excerpt =
            || (inert(text), inert(&text[..span.start]).len()..inert(&text[..span.end]).len());
        Self {
            line: line + 1,
            column: text[..span.start].chars().count() + 1,
            excerpt: (text.len() <= LONGEST_EXCERPT).then(excerpt),
        }
    }
}

pub struct Remark {
    file: String,
    code: Code,
    message: String,
    spot: Spot,
    related: Vec<(Spot, String)>,
}

#[derive(Default)]
pub struct Remarks {
    pub shown: Vec<Remark>,
    pub omitted: usize,
    /// Shown or not.
    pub has_warning: bool,
}

/// `origins` is the original text of a converted document, and each line's origin in it.
pub fn collect(file: &str, document: &Document, origins: Option<(&str, &[usize])>) -> Remarks {
    let report = document.diagnostics();
    let original = origins.filter(|_| !report.shown.is_empty()).map(|(text, origins)| {
        (split_lines(text).map(|line| line.text).collect::<Vec<_>>(), origins)
    });
    let spot = |document::Range { start, end }| match &original {
        Some((lines, origins)) => {
            let line = origins.get(start.line).copied().unwrap_or(0);
            let text = lines.get(line).copied().unwrap_or_default();
            Spot::new(line, text, 0..text.len())
        }
        None => {
            let line = document.text().line(start.line);
            Spot::new(
                start.line,
                line.as_ref().map_or("", |line| &line.text),
                start.column..end.column,
            )
        }
    };
    let shown = report.shown.iter().map(|diagnostic| Remark {
        file: file.to_owned(),
        code: diagnostic.problem.code(),
        message: match original {
            Some(_) => diagnostic.message_for_any_format(),
            None => diagnostic.message.clone(),
        },
        spot: spot(diagnostic.range),
        related: diagnostic
            .related
            .iter()
            .map(|(range, message)| (spot(*range), message.clone()))
            .collect(),
    });
    Remarks { shown: shown.collect(), omitted: report.omitted, has_warning: document.has_warning() }
}

impl Remark {
    pub fn on_line(file: &str, source: &str, line: usize, code: Code, message: String) -> Self {
        let text = split_lines(source).nth(line).map_or("", |line| line.text);
        Self {
            file: file.to_owned(),
            code,
            message,
            spot: Spot::new(line, text, 0..text.len()),
            related: Vec::new(),
        }
    }

    /// In the style of rustc, with colours for `anstream` to keep or strip.
    fn render(&self) -> String {
        let level = match self.code.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Information => Level::INFO,
        };
        let (file, mut lines) = (printable(&self.file), self.message.lines());
        let mut group = Group::with_title(
            level.primary_title(lines.next().unwrap_or_default()).id(self.code.as_str()),
        );
        if self.spot.excerpt.as_ref().is_none_or(|(text, _)| text.is_empty()) {
            group = group
                .element(Origin::path(file).line(self.spot.line).char_column(self.spot.column));
            return Renderer::styled()
                .render(&[group.elements(lines.map(|line| Level::HELP.message(line)))]);
        }

        let related = self.related.iter().map(|(spot, message)| (spot, Some(message.as_str())));
        let mut spots: Vec<_> = [(&self.spot, None)].into_iter().chain(related).collect();
        spots.sort_by_key(|(spot, _)| (spot.line != self.spot.line, spot.line));
        for on_one_line in spots.chunk_by(|(a, _), (b, _)| a.line == b.line) {
            let (first, _) = on_one_line[0];
            let Some((text, _)) = &first.excerpt else { continue };
            let annotations = on_one_line.iter().filter_map(|&(spot, label)| {
                let kind =
                    if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
                Some(kind.span(spot.excerpt.as_ref()?.1.clone()).label(label))
            });
            group = group.element(
                Snippet::source(text)
                    .line_start(first.line)
                    .path(file.clone())
                    .annotations(annotations),
            );
        }
        Renderer::styled().render(&[group.elements(lines.map(|line| Level::HELP.message(line)))])
    }
}

impl Remarks {
    pub fn has_error(&self) -> bool {
        self.shown.iter().any(|remark| remark.code.severity() == Severity::Error)
    }

    pub fn render(&self) -> String {
        self.shown.iter().map(|remark| remark.render() + "\n\n").collect()
    }

    pub fn to_stderr(&self) {
        _ = anstream::stderr().write_all(self.render().as_bytes());
    }

    pub fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Entry<'a> {
            file: &'a str,
            line: usize,
            column: usize,
            severity: &'a str,
            code: &'a str,
            message: &'a str,
        }
        #[derive(Serialize)]
        struct Report<'a> {
            diagnostics: Vec<Entry<'a>>,
            omitted: usize,
        }
        let entries = self.shown.iter().map(|Remark { file, code, message, spot, .. }| Entry {
            file,
            line: spot.line,
            column: spot.column,
            severity: code.severity().as_str(),
            code: code.as_str(),
            message,
        });
        Report { diagnostics: entries.collect(), omitted: self.omitted }
    }
}

//! From a file, under whichever reading, to its answers or its document.

use std::borrow::Cow;
use std::path::Path;

use super::advice::flags_for;
use super::failure::{Failure, Outcome};
use super::file::InputFile;
use super::reading::ReadingArgs;
use super::{output, report};
use crate::batch::{self, Solution};
use crate::diagnostics::Report;
use crate::document::Document;
use crate::notation::{LabelUse, Parsed, Reading, parse};
use crate::reading::{self, Occasion, choose, has_mistyped_line};
use crate::text::Text;

/// What a command does with its file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A script may rely on the result, so no layout is guessed. Labels are dropped.
    Answer,
    /// A person looks at the result, and sees a wrong guess. Labels are shown.
    Show,
}

/// A file that has been decoded and parsed, but not yet checked.
pub struct ParsedFile<'a> {
    file: &'a InputFile,
    /// The decoded text, or `None` past the size limit.
    text: Option<Cow<'a, str>>,
    reading: Reading,
    parsed: Parsed,
    /// Nobody has said how to read the file, so another reading may be suggested.
    is_open_to_advice: bool,
}

/// What the fast path gives.
pub struct Solved {
    pub solutions: Vec<Solution>,
    pub report: Report,
    /// As much of the text as the report points into.
    pub text: Text,
}

impl<'a> ParsedFile<'a> {
    /// Notes on how the file was read go to standard error.
    pub fn new(file: &'a InputFile, args: &ReadingArgs, purpose: Purpose) -> Outcome<Self> {
        let text = file.decode()?;
        let contents = text.as_deref().unwrap_or_default();
        let named = args.named();
        let occasion = match (&named, purpose) {
            (Some(named), _) => Occasion::Named(named),
            (None, Purpose::Answer) => Occasion::Script,
            (None, Purpose::Show) => Occasion::New,
        };
        let reading = with_progress(file, || choose(contents, file.extension(), occasion));
        let is_layout_named = matches!(named, Some(Reading::Layout(_)));
        let parsed = match &text {
            Some(text) => with_progress(file, || parse(text, &reading)),
            None => Parsed::TreeFile,
        };
        for note in notes(&parsed, is_layout_named, purpose) {
            output::note(&format!("{}: {note}", file.shown_name()));
        }
        let is_open_to_advice = reading == Reading::Tree && named.is_none();
        Ok(Self { file, text, reading, parsed, is_open_to_advice })
    }

    /// The answers, if the fast path finds that there is nothing to report but weights.
    pub fn solve_if_clean(&self) -> Option<Solved> {
        let contents = self.text.as_deref()?;
        let solutions = with_progress(self.file, || batch::solve_if_clean(contents, &self.parsed))?;
        // Only a diagnostic needs the text, and nothing below the last one's line.
        let last = solutions.iter().rev().find_map(|solution| solution.first_weight);
        let needed = last.map_or(0, |span| {
            let rest = &contents[span.end..];
            span.end + rest.find(['\n', '\r']).unwrap_or(rest.len())
        });
        let text = Text::new(&contents[..needed]);
        Some(Solved { report: batch::report_weights(&text, &solutions), text, solutions })
    }

    /// If the document has errors and another reading fits, a note says so.
    pub fn load(self) -> Loaded {
        let Self { file, text, reading, parsed, is_open_to_advice } = self;
        let Some(text) = text else {
            return Loaded { document: Document::too_large(), is_misread: false };
        };
        let document = with_progress(file, || Document::from_parsed(&text, reading, parsed));
        if !is_open_to_advice
            || !reading::is_worth_searching(&document, &text)
            || has_mistyped_line(&document)
        {
            return Loaded { document, is_misread: false };
        }
        let (name, rivals) =
            (file.shown_name(), with_progress(file, || reading::rivals(&document)));
        for reading in &rivals.advised {
            output::note(&format!("{name} can be read as {reading}: add {}", flags_for(reading)));
        }
        if !rivals.candidates.is_empty() {
            let flags = flags_for(&Reading::AnyLayout);
            output::note(&format!("several layouts fit {name}, and `{flags}` lists them"));
        }
        Loaded { document, is_misread: !rivals.advised.is_empty() }
    }

    /// A document with no errors and at least one vertex. Its diagnostics go to standard error.
    pub fn load_sound(self) -> Outcome<Document> {
        let file = self.file;
        let loaded = self.load();
        report::to_stderr(file, loaded.document.text(), &loaded.report_to_read());
        if loaded.document.report().has_error() {
            return Err(Failure::Reported);
        }
        require_tree(&loaded.document, file)?;
        Ok(loaded.document)
    }
}

pub struct Loaded {
    pub document: Document,
    /// Another reading surely fits, and has been advised.
    is_misread: bool,
}

impl Loaded {
    /// The errors of a file that is read in the wrong way would only bury the advice, so a person
    /// gets just the first.
    pub fn report_to_read(&self) -> Report {
        let mut report = self.document.report().clone();
        if self.is_misread && report.has_error() {
            report.omitted += report.shown.len() - 1;
            report.shown.truncate(1);
        }
        report
    }
}

/// What the reader assumed or dropped.
fn notes(parsed: &Parsed, is_layout_named: bool, purpose: Purpose) -> Vec<String> {
    let labels = if purpose == Purpose::Show { LabelUse::Shown } else { LabelUse::Dropped };
    let mut notes = Vec::new();
    match parsed {
        Parsed::Layout(file) => {
            if !is_layout_named {
                notes.push(format!(
                    "read as {}",
                    flags_for(&Reading::Layout(file.layout().clone()))
                ));
            }
            notes.extend(file.notes(labels));
        }
        Parsed::Whole(record) => {
            if let Some((taken_for, other)) = &record.doubt {
                notes.push(format!(
                    "read as {taken_for}; if it is {other}, add {}",
                    flags_for(other)
                ));
            }
            notes.extend(record.notes.for_use(labels));
        }
        Parsed::TreeFile | Parsed::Failed(_) => {}
    }
    notes
}

/// Reads a file as [`ParsedFile::load_sound`] does, for a command that needs only the document.
pub fn load_sound(path: &Path, args: &ReadingArgs, purpose: Purpose) -> Outcome<Document> {
    ParsedFile::new(&InputFile::read(path)?, args, purpose)?.load_sound()
}

pub fn require_tree(document: &Document, file: &InputFile) -> Outcome {
    if document.trees().any(|tree| tree.size() > 0) {
        Ok(())
    } else {
        Err(Failure::Invalid(format!("{} has no tree", file.shown_name())))
    }
}

fn with_progress<T>(file: &InputFile, job: impl FnOnce() -> T) -> T {
    output::with_progress(&format!("Reading {}", file.shown_name()), file.size(), job)
}

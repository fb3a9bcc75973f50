//! An open file as one client sees it: the way between its positions and the document's.

use std::cell::OnceCell;

use serde_json::Value;
use tower_lsp::lsp_types::{self as lsp, Command, Diagnostic, Location, TextEdit, WorkspaceEdit};

use super::preferences::Preferences;
use crate::diagnostics::Severity;
use crate::document::Document;
use crate::features::view::View;
use crate::notation::Name;
use crate::reading::{self, Rivals};
use crate::server::client::{Capabilities, Uri};
use crate::server::settings::Settings;
use crate::text::{Edit, EditorLines, Point, Position, Range};

pub fn position(position: lsp::Position) -> Position {
    Position { line: position.line as usize, units: position.character as usize }
}

pub struct OpenFile<'a> {
    pub uri: &'a Uri,
    pub document: &'a mut Document,
    pub rivals: &'a OnceCell<Rivals>,
    pub editor_lines: Option<&'a EditorLines>,
    pub version: i32,
    pub capabilities: &'a Capabilities,
    pub settings: &'a Settings,
    /// The view that is in force, by the preferences or else by the setting.
    pub view: View,
    pub preferences: &'a Preferences,
    pub is_reading_chosen: bool,
}

impl<'a> OpenFile<'a> {
    /// The root that the user has pinned.
    pub fn root(&self) -> Option<&'a Name> {
        self.preferences.root()
    }

    /// Whether a new game belongs in the file. One with another name may be some program's input.
    pub fn takes_games(&self) -> bool {
        let is_ours =
            reading::is_tree_extension(self.uri.extension().as_deref()) || self.uri.is_unnamed();
        is_ours && self.document.tree_file().is_some()
    }

    /// The other readings that fit the file. In a large one, they are those of when it was opened.
    pub fn rivals(&self) -> &Rivals {
        self.rivals.get_or_init(|| reading::rivals(self.document))
    }

    pub fn point(&self, at: lsp::Position) -> Point {
        match self.editor_lines {
            Some(lines) => lines.point(position(at), self.capabilities.encoding),
            None => self.document.text().point(position(at), self.capabilities.encoding),
        }
    }

    pub fn span(&self, range: lsp::Range) -> Range {
        let [a, b] = [range.start, range.end].map(|end| self.point(end));
        Range { start: a.min(b), end: a.max(b) }
    }

    /// The document's number for one of the client's lines.
    pub fn line(&self, line: u32) -> usize {
        if self.editor_lines.is_none() {
            return line as usize;
        }
        self.point(lsp::Position::new(line, 0)).line
    }

    /// The client's number for one of the document's lines.
    pub fn client_line(&self, line: usize) -> u32 {
        if self.editor_lines.is_none() {
            return line as u32;
        }
        self.position(Point { line, column: 0 }).line
    }

    /// Where `text` will end, once an edit has written it as the document's line `line`.
    pub fn end_of_new_line(&self, line: usize, text: &str) -> lsp::Position {
        let units = self.capabilities.encoding.units_in(text);
        lsp::Position::new(self.client_line(line - 1) + 1, units as u32)
    }

    pub fn position(&self, point: Point) -> lsp::Position {
        let Position { line, units } = match self.editor_lines {
            Some(lines) => lines.position(point, self.capabilities.encoding),
            None => self.document.text().position(point, self.capabilities.encoding),
        };
        lsp::Position::new(line as u32, units as u32)
    }

    pub fn range(&self, range: Range) -> lsp::Range {
        lsp::Range::new(self.position(range.start), self.position(range.end))
    }

    pub fn location(&self, range: Range) -> Location {
        Location { uri: self.uri.url(), range: self.range(range) }
    }

    /// A command that takes this file, and then some other arguments.
    pub fn command(&self, title: String, name: &str, mut arguments: Vec<Value>) -> Command {
        arguments.insert(0, self.uri.spelling().into());
        Command::new(title, name.into(), Some(arguments))
    }

    pub fn edit(&self, edit: Edit) -> TextEdit {
        TextEdit { range: self.range(edit.range), new_text: edit.text }
    }

    /// With the version where the client takes one, so that it refuses an edit that came too late.
    pub fn workspace_edit(&self, edits: Vec<Edit>) -> WorkspaceEdit {
        let edits = edits.into_iter().map(|edit| self.edit(edit));
        if !self.capabilities.versioned_edits {
            return WorkspaceEdit::new([(self.uri.url(), edits.collect())].into());
        }
        let edit = lsp::TextDocumentEdit {
            text_document: lsp::OptionalVersionedTextDocumentIdentifier::new(
                self.uri.url(),
                self.version,
            ),
            edits: edits.map(lsp::OneOf::Left).collect(),
        };
        let document_changes = Some(lsp::DocumentChanges::Edits(vec![edit]));
        WorkspaceEdit { document_changes, ..Default::default() }
    }

    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        (0..self.document.report().shown.len()).map(|index| self.diagnostic(index)).collect()
    }

    /// The diagnostic with this index in the document's report.
    pub fn diagnostic(&self, index: usize) -> Diagnostic {
        let report = self.document.report();
        let diagnostic = &report.shown[index];
        let severity = match diagnostic.problem.severity() {
            Severity::Error => lsp::DiagnosticSeverity::ERROR,
            Severity::Warning => lsp::DiagnosticSeverity::WARNING,
            Severity::Information => lsp::DiagnosticSeverity::INFORMATION,
        };
        let mut related_information = None;
        if self.capabilities.related_information && !diagnostic.related.is_empty() {
            let related =
                diagnostic.related.iter().map(|related| lsp::DiagnosticRelatedInformation {
                    location: self.location(related.range),
                    message: related.message.clone(),
                });
            related_information = Some(related.collect());
        }
        Diagnostic {
            range: self.range(diagnostic.range),
            severity: Some(severity),
            code: Some(lsp::NumberOrString::String(diagnostic.problem.code().into())),
            source: Some("lastleaf".into()),
            message: diagnostic.full_message() + &report.suffix(index),
            related_information,
            ..Default::default()
        }
    }
}

//! An open file as one client sees it: the way between its positions and the document's.

use std::cell::OnceCell;

use tower_lsp::lsp_types as lsp;

use crate::diagnostics::{self, Severity};
use crate::document::Document;
use crate::features::answers::Answers;
use crate::features::hints::Show;
use crate::features::readings::{self, Fitting};
use crate::server::wire::types::{
    Diagnostic, DocumentChange, Location, Related, TextEdit, VersionedFile, WorkspaceEdit,
};
use crate::server::wire::{Abilities, Uri};
use crate::text::{Edit, EditorLines, Point, Position, Range};

pub fn position(position: lsp::Position) -> Position {
    Position { line: position.line as usize, units: position.character as usize }
}

pub struct View<'a> {
    pub uri: &'a Uri,
    pub document: &'a mut Document,
    pub others: &'a OnceCell<Fitting>,
    pub editor_lines: Option<&'a EditorLines>,
    pub version: i32,
    pub abilities: &'a Abilities,
    pub show: Show,
    pub answers: Answers,
}

impl View<'_> {
    /// The other readings that fit the file. In a large one, they are those of when it was opened.
    pub fn other_readings(&self) -> &Fitting {
        self.others.get_or_init(|| readings::others(self.document))
    }

    pub fn point(&self, at: lsp::Position) -> Point {
        match self.editor_lines {
            Some(lines) => lines.point(position(at), self.abilities.encoding),
            None => self.document.text().point(position(at), self.abilities.encoding),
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
        let units = self.abilities.encoding.units_in(text);
        lsp::Position::new(self.client_line(line - 1) + 1, units as u32)
    }

    pub fn position(&self, point: Point) -> lsp::Position {
        let Position { line, units } = match self.editor_lines {
            Some(lines) => lines.position(point, self.abilities.encoding),
            None => self.document.text().position(point, self.abilities.encoding),
        };
        lsp::Position::new(line as u32, units as u32)
    }

    pub fn range(&self, range: Range) -> lsp::Range {
        lsp::Range::new(self.position(range.start), self.position(range.end))
    }

    pub fn location(&self, range: Range) -> Location {
        Location { uri: self.uri.clone(), range: self.range(range) }
    }

    pub fn edit(&self, edit: Edit) -> TextEdit {
        TextEdit { range: self.range(edit.range), new_text: edit.text }
    }

    /// With the version where the client takes one, so that it refuses an edit that came too late.
    pub fn workspace_edit(&self, edits: Vec<Edit>) -> WorkspaceEdit {
        let edits = edits.into_iter().map(|edit| self.edit(edit)).collect();
        if !self.abilities.versioned_edits {
            return WorkspaceEdit::Changes([(self.uri.clone(), edits)].into());
        }
        let text_document = VersionedFile { uri: self.uri.clone(), version: Some(self.version) };
        WorkspaceEdit::DocumentChanges(vec![DocumentChange::Edit { text_document, edits }])
    }

    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        (0..self.document.report().shown.len()).map(|index| self.diagnostic(index)).collect()
    }

    /// The diagnostic with this index in the document's report.
    pub fn diagnostic(&self, index: usize) -> Diagnostic {
        let report = self.document.report();
        let diagnostic = &report.shown[index];
        let related =
            if self.abilities.related_information { &diagnostic.related[..] } else { &[] };
        Diagnostic {
            range: self.range(diagnostic.range),
            severity: match diagnostic.problem.severity() {
                Severity::Error => lsp::DiagnosticSeverity::ERROR,
                Severity::Warning => lsp::DiagnosticSeverity::WARNING,
                Severity::Information => lsp::DiagnosticSeverity::INFORMATION,
            },
            code: diagnostic.problem.code(),
            source: "lastleaf",
            message: diagnostic.full_message() + &report.suffix(index),
            related_information: related.iter().map(|related| self.related(related)).collect(),
        }
    }

    fn related(&self, related: &diagnostics::Related) -> Related {
        Related { location: self.location(related.range), message: related.message.clone() }
    }
}

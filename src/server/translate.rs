//! Between the features' plain data and LSP's types.

use std::cell::OnceCell;

use serde_json::json;
use tower_lsp::lsp_types::{self as lsp, Url};

use super::capabilities::Abilities;
use super::commands::REVEAL;
use crate::diagnostics::{Related, Severity};
use crate::document::Document;
use crate::features::completion::{Completions, Item};
use crate::features::hints::Hint;
use crate::features::hover::Hover;
use crate::features::overview::{Lens, Symbol};
use crate::features::prose::Style;
use crate::features::readings;
use crate::notation::Reading;
use crate::text::{Change, Edit, Point, Position, Range};

fn position(position: lsp::Position) -> Position {
    Position { line: position.line as usize, units: position.character as usize }
}

pub fn change(change: lsp::TextDocumentContentChangeEvent) -> Change {
    Change {
        range: change.range.map(|range| [range.start, range.end].map(position)),
        text: change.text,
    }
}

/// An open file as one client sees it.
pub struct View<'a> {
    pub uri: &'a Url,
    pub document: &'a mut Document,
    pub others: &'a OnceCell<Vec<Reading>>,
    pub version: i32,
    pub abilities: &'a Abilities,
}

impl View<'_> {
    /// The other readings that fit the file. In a large one, they are those of when it was opened.
    pub fn other_readings(&self) -> &[Reading] {
        self.others.get_or_init(|| readings::others(self.document))
    }

    pub fn point(&self, at: lsp::Position) -> Point {
        self.document.text().point(position(at), self.abilities.encoding)
    }

    pub fn span(&self, range: lsp::Range) -> Range {
        self.document.text().range([range.start, range.end].map(position), self.abilities.encoding)
    }

    fn position(&self, point: Point) -> lsp::Position {
        let Position { line, units } =
            self.document.text().position(point, self.abilities.encoding);
        lsp::Position::new(line as u32, units as u32)
    }

    pub fn range(&self, range: Range) -> lsp::Range {
        lsp::Range::new(self.position(range.start), self.position(range.end))
    }

    pub fn location(&self, range: Range) -> lsp::Location {
        lsp::Location::new(self.uri.clone(), self.range(range))
    }

    pub fn edit(&self, edit: Edit) -> lsp::TextEdit {
        lsp::TextEdit::new(self.range(edit.range), edit.text.to_string())
    }

    /// With the version where the client takes one, so that it refuses an edit that came too late.
    pub fn workspace_edit(&self, edits: Vec<Edit>) -> lsp::WorkspaceEdit {
        let edits = edits.into_iter().map(|edit| self.edit(edit));
        if !self.abilities.versioned_edits {
            return lsp::WorkspaceEdit::new([(self.uri.clone(), edits.collect())].into());
        }
        let text_document =
            lsp::OptionalVersionedTextDocumentIdentifier::new(self.uri.clone(), self.version);
        let edit =
            lsp::TextDocumentEdit { text_document, edits: edits.map(lsp::OneOf::Left).collect() };
        lsp::WorkspaceEdit {
            document_changes: Some(lsp::DocumentChanges::Edits(vec![edit])),
            ..Default::default()
        }
    }

    pub fn diagnostics(&self) -> Vec<lsp::Diagnostic> {
        (0..self.document.report().shown.len()).map(|index| self.diagnostic(index)).collect()
    }

    /// The diagnostic with this index in the document's report.
    pub fn diagnostic(&self, index: usize) -> lsp::Diagnostic {
        let report = self.document.report();
        let diagnostic = &report.shown[index];
        let related: Vec<_> =
            diagnostic.related.iter().map(|related| self.related(related)).collect();
        lsp::Diagnostic {
            range: self.range(diagnostic.range),
            severity: Some(match diagnostic.problem.severity() {
                Severity::Error => lsp::DiagnosticSeverity::ERROR,
                Severity::Warning => lsp::DiagnosticSeverity::WARNING,
                Severity::Information => lsp::DiagnosticSeverity::INFORMATION,
            }),
            code: Some(lsp::NumberOrString::String(diagnostic.problem.code().into())),
            source: Some("lastleaf".into()),
            message: diagnostic.full_message() + &report.suffix(index),
            related_information: if related.is_empty() { None } else { Some(related) },
            ..Default::default()
        }
    }

    fn related(&self, Related { range, message }: &Related) -> lsp::DiagnosticRelatedInformation {
        lsp::DiagnosticRelatedInformation {
            location: self.location(*range),
            message: message.clone(),
        }
    }

    pub fn hint(&self, hint: Hint) -> lsp::InlayHint {
        lsp::InlayHint {
            position: self.position(hint.at),
            label: hint.label.into(),
            kind: None,
            text_edits: None,
            tooltip: None,
            padding_left: Some(true),
            padding_right: None,
            data: hint.alices_vertex.map(|name| json!({ "alice": self.range(name) })),
        }
    }

    pub fn hover(&self, Hover { range, text }: Hover) -> lsp::Hover {
        let kind = match self.abilities.hover_style {
            Style::Markdown => lsp::MarkupKind::Markdown,
            Style::Plain => lsp::MarkupKind::PlainText,
        };
        let contents = lsp::HoverContents::Markup(lsp::MarkupContent { kind, value: text });
        lsp::Hover { contents, range: Some(self.range(range)) }
    }

    /// The list is always incomplete: what it holds depends on what has been typed.
    pub fn completions(&self, completions: Option<Completions>) -> lsp::CompletionResponse {
        let mut list = lsp::CompletionList { is_incomplete: true, items: Vec::new() };
        if let Some(Completions { range, items, is_quoted }) = completions {
            let range = self.range(range);
            for (rank, item) in items.into_iter().enumerate() {
                list.items.push(completion_item(item, rank, range, is_quoted));
            }
        }
        list.into()
    }

    #[expect(deprecated, reason = "the types have a deprecated field that must be filled in")]
    pub fn symbols(&self, entries: Vec<Symbol>) -> lsp::DocumentSymbolResponse {
        let (kind, entries) = (lsp::SymbolKind::STRUCT, entries.into_iter());
        if self.abilities.symbol_hierarchy {
            let symbol = |entry: Symbol| lsp::DocumentSymbol {
                name: entry.title,
                detail: Some(entry.summary),
                kind,
                tags: None,
                deprecated: None,
                range: self.range(entry.extent),
                selection_range: self.range(entry.first_statement),
                children: None,
            };
            return lsp::DocumentSymbolResponse::Nested(entries.map(symbol).collect());
        }
        let symbol = |entry: Symbol| lsp::SymbolInformation {
            name: format!("{} · {}", entry.title, entry.summary),
            kind,
            tags: None,
            deprecated: None,
            location: self.location(entry.extent),
            container_name: None,
        };
        lsp::DocumentSymbolResponse::Flat(entries.map(symbol).collect())
    }

    pub fn lens(&self, entry: Lens) -> lsp::CodeLens {
        let arguments =
            entry.centroids.into_iter().map(|range| json!(self.location(range))).collect();
        // VS Code draws `$(name)` in a title as an icon.
        let title = entry.summary.replace("$(", "$\u{200b}(");
        let command = Some(lsp::Command::new(title, REVEAL.into(), Some(arguments)));
        lsp::CodeLens { range: self.range(entry.first_statement), command, data: None }
    }
}

fn completion_item(
    item: Item,
    rank: usize,
    range: lsp::Range,
    is_quoted: bool,
) -> lsp::CompletionItem {
    let kind = if item.is_keyword {
        lsp::CompletionItemKind::KEYWORD
    } else {
        lsp::CompletionItemKind::VARIABLE
    };
    // The editor matches what was typed against this, so both must start with a quote, or neither.
    let filter_text = match (is_quoted, item.text.starts_with('"')) {
        (true, false) => Some(format!("\"{}", item.text)),
        (false, true) => Some(item.text.trim_matches('"').to_owned()),
        _ => None,
    };
    lsp::CompletionItem {
        label: item.label,
        kind: Some(kind),
        detail: if item.detail.is_empty() { None } else { Some(item.detail) },
        sort_text: Some(format!("{rank:04}")),
        filter_text,
        text_edit: Some(lsp::TextEdit::new(range, item.text).into()),
        ..Default::default()
    }
}

pub fn fold(lines: std::ops::RangeInclusive<usize>) -> lsp::FoldingRange {
    let [start_line, end_line] = [*lines.start() as u32, *lines.end() as u32];
    lsp::FoldingRange { start_line, end_line, ..Default::default() }
}

//! The parts of LSP that hold a URI or come by the million. The library's own would respell the
//! first, and take several times the memory for the second.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::request::Request;
use tower_lsp::lsp_types::{self as lsp, Position, Range};

use super::uri::Uri;

#[derive(Clone, Serialize, Deserialize)]
pub struct Location {
    pub uri: Uri,
    pub range: Range,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TextEdit {
    pub range: Range,
    pub new_text: Arc<str>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum WorkspaceEdit {
    Changes(HashMap<Uri, Vec<TextEdit>>),
    DocumentChanges(Vec<DocumentChange>),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum DocumentChange {
    Edit { text_document: VersionedFile, edits: Vec<TextEdit> },
    Create { kind: String, uri: Uri, options: lsp::CreateFileOptions },
}

#[derive(Serialize, Deserialize)]
pub struct VersionedFile {
    pub uri: Uri,
    pub version: Option<i32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Diagnostic {
    pub range: Range,
    pub severity: lsp::DiagnosticSeverity,
    pub code: &'static str,
    pub source: &'static str,
    pub message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub related_information: Vec<Related>,
}

#[derive(Serialize)]
pub struct Related {
    pub location: Location,
    pub message: String,
}

#[derive(Serialize)]
pub struct Publication {
    pub uri: Uri,
    pub diagnostics: Vec<Diagnostic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<i32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct InlayHint {
    pub position: Position,
    pub label: String,
    pub padding_left: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<HintData>,
}

#[derive(Serialize)]
pub struct HintData {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alice: Option<Range>,
    /// A request to resolve a hint names its file nowhere else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uri: Option<Uri>,
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Symbol {
    Nested {
        name: String,
        detail: String,
        kind: lsp::SymbolKind,
        range: Range,
        selection_range: Range,
    },
    Flat {
        name: String,
        kind: lsp::SymbolKind,
        location: Location,
    },
}

#[derive(Serialize)]
pub struct Command {
    pub title: String,
    pub command: &'static str,
    pub arguments: Vec<Argument>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Argument {
    Uri(Uri),
    Text(String),
    Number(i64),
    Position(Position),
    Location(Location),
    Edit(WorkspaceEdit),
}

#[derive(Serialize)]
pub struct CodeLens {
    pub range: Range,
    pub command: Command,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CodeAction {
    pub title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<lsp::CodeActionKind>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub diagnostics: Vec<Diagnostic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edit: Option<WorkspaceEdit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<Command>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_preferred: bool,
}

#[derive(Serialize, Deserialize)]
pub struct ApplyEdit {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    pub edit: WorkspaceEdit,
}

impl Request for ApplyEdit {
    type Params = Self;
    type Result = lsp::ApplyWorkspaceEditResponse;
    const METHOD: &'static str = "workspace/applyEdit";
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ShowDocument {
    pub uri: Uri,
    pub take_focus: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selection: Option<Range>,
}

impl Request for ShowDocument {
    type Params = Self;
    type Result = lsp::ShowDocumentResult;
    const METHOD: &'static str = "window/showDocument";
}

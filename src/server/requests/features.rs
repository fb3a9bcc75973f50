//! The standard requests, but for code actions.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{self as lsp, Position, Range};

use super::readings;
use crate::features::answers::Answers;
use crate::features::completion::{self, Completions, Item};
use crate::features::format::{FileName, format_if_safe};
use crate::features::hints::{Hint, MAX_HINTS};
use crate::features::overview::{Entry, overview};
use crate::features::prose::Style;
use crate::features::{self, navigation};
use crate::server::files::{File, View};
use crate::server::wire::commands::REVEAL;
use crate::server::wire::refusal;
use crate::server::wire::types::*;

#[derive(Deserialize)]
pub struct At {
    position: Position,
}

#[derive(Deserialize)]
pub struct Within {
    range: Range,
}

#[derive(Deserialize)]
pub struct ReferenceParams {
    position: Position,
    context: lsp::ReferenceContext,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RenameParams {
    position: Position,
    new_name: String,
}

/// What is needed of a hint that has come back to get its tooltip.
#[derive(Deserialize)]
struct ReturnedHint {
    position: Position,
    label: String,
}

pub fn hints(view: &mut View<'_>, Within { range }: Within) -> Result<Vec<InlayHint>> {
    let range = view.span(range);
    let hints = features::hints::hints(view.document, range, view.show, view.answers, MAX_HINTS);
    Ok(hints.into_iter().map(|hint| inlay_hint(view, hint)).collect())
}

fn inlay_hint(view: &View<'_>, hint: Hint) -> InlayHint {
    let alice = hint.alices_vertex.map(|name| view.range(name));
    let uri = if view.abilities.hint_tooltips { Some(view.uri.clone()) } else { None };
    let data = if alice.is_some() || uri.is_some() { Some(HintData { alice, uri }) } else { None };
    InlayHint { position: view.position(hint.at), label: hint.label, padding_left: true, data }
}

/// Tooltips are made one at a time, because a reply may hold thousands of hints. A hint that cannot
/// be explained, as when its file has been closed, goes back as it came.
pub fn resolve_hint(file: &mut File, params: &RawValue) -> Result<Map<String, Value>> {
    let mut hint: Map<String, Value> = serde_json::from_str(params.get())
        .map_err(|error| Error::invalid_params(error.to_string()))?;
    if let Some(view) = file.view()
        && let Ok(ReturnedHint { position, label }) = serde_json::from_str(params.get())
    {
        let (point, style) = (view.point(position), view.abilities.hover_style);
        if let Some(text) = features::hover::on_hint(view.document, point, &label, style) {
            hint.insert("tooltip".into(), json!(markup(style, text)));
        }
    }
    Ok(hint)
}

pub fn hover(view: &mut View<'_>, At { position }: At) -> Result<Option<lsp::Hover>> {
    let (point, style) = (view.point(position), view.abilities.hover_style);
    let Some(hover) = features::hover::hover(view.document, point, style) else { return Ok(None) };
    let contents = lsp::HoverContents::Markup(markup(style, hover.text));
    Ok(Some(lsp::Hover { contents, range: Some(view.range(hover.range)) }))
}

fn markup(style: Style, value: String) -> lsp::MarkupContent {
    let kind = match style {
        Style::Markdown => lsp::MarkupKind::Markdown,
        Style::Plain => lsp::MarkupKind::PlainText,
    };
    lsp::MarkupContent { kind, value }
}

pub fn definition(view: &mut View<'_>, At { position }: At) -> Result<Option<Location>> {
    let range = navigation::definition(view.document, view.point(position));
    Ok(range.map(|range| view.location(range)))
}

pub fn references(view: &mut View<'_>, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
    let point = view.point(params.position);
    let ranges = navigation::references(view.document, point, params.context.include_declaration);
    Ok(ranges.map(|ranges| ranges.into_iter().map(|range| view.location(range)).collect()))
}

pub fn highlights(
    view: &mut View<'_>,
    At { position }: At,
) -> Result<Option<Vec<lsp::DocumentHighlight>>> {
    let ranges = navigation::highlights(view.document, view.point(position));
    let highlight = |range| lsp::DocumentHighlight { range: view.range(range), kind: None };
    Ok(ranges.map(|ranges| ranges.into_iter().map(highlight).collect()))
}

pub fn symbols(view: &mut View<'_>, _: IgnoredAny) -> Result<Vec<Symbol>> {
    let kind = if view.abilities.struct_symbols {
        lsp::SymbolKind::STRUCT
    } else {
        lsp::SymbolKind::CLASS
    };
    let convert = |entry: Entry<'_>| {
        if !view.abilities.symbol_hierarchy {
            let name = format!("{} · {}", entry.title(), entry.summary(view.answers));
            return Symbol::Flat { name, kind, location: view.location(entry.extent()) };
        }
        Symbol::Nested {
            name: entry.title(),
            detail: entry.summary(view.answers).to_owned(),
            kind,
            range: view.range(entry.extent()),
            selection_range: view.range(entry.first_statement()),
        }
    };
    Ok(overview(view.document).into_iter().map(convert).collect())
}

pub fn folds(view: &mut View<'_>, _: IgnoredAny) -> Result<Vec<lsp::FoldingRange>> {
    let mut folds = Vec::new();
    for entry in overview(view.document) {
        let Range { start, end } = view.range(entry.extent());
        if start.line < end.line {
            folds.push(lsp::FoldingRange {
                start_line: start.line,
                end_line: end.line,
                ..Default::default()
            });
        }
    }
    Ok(folds)
}

pub fn lenses(view: &mut View<'_>, _: IgnoredAny) -> Result<Vec<CodeLens>> {
    let mut lenses = readings::lenses(view);
    for entry in overview(view.document) {
        let mut arguments = Vec::new();
        if view.answers == Answers::Shown {
            arguments.extend(entry.centroids().map(|at| Argument::Location(view.location(at))));
        }
        // VS Code draws `$(name)` in a title as an icon.
        let title = entry.summary(view.answers).replace("$(", "$\u{200b}(");
        let command = Command { title, command: REVEAL, arguments };
        lenses.push(CodeLens { range: view.range(entry.first_statement()), command });
    }
    Ok(lenses)
}

pub fn prepare_rename(
    view: &mut View<'_>,
    At { position }: At,
) -> Result<lsp::PrepareRenameResponse> {
    let (range, placeholder) =
        features::rename::prepare(view.document, view.point(position)).map_err(refusal)?;
    Ok(lsp::PrepareRenameResponse::RangeWithPlaceholder { range: view.range(range), placeholder })
}

pub fn rename(view: &mut View<'_>, params: RenameParams) -> Result<WorkspaceEdit> {
    let point = view.point(params.position);
    let edits =
        features::rename::rename(view.document, point, &params.new_name).map_err(refusal)?;
    Ok(view.workspace_edit(edits))
}

/// An editor formats on saving, unasked, so it gets no edits for a file that another program owns.
pub fn format(file: &mut File) -> Result<Option<Vec<TextEdit>>> {
    let Some(view) = file.view() else { return Ok(None) };
    let is_ours = view.uri.is_untitled() || FileName::of(view.uri.location()) == FileName::Tree;
    let edits = if is_ours {
        format_if_safe(view.document, FileName::Tree)
    } else {
        Err("its name does not end in .tree".into())
    };
    match edits {
        Ok(edits) => Ok(Some(edits.into_iter().map(|edit| view.edit(edit)).collect())),
        Err(reason) => {
            file.decline_formatting(reason);
            Ok(Some(Vec::new()))
        }
    }
}

/// The list is always incomplete: what it holds depends on what has been typed.
pub fn completions(view: &mut View<'_>, At { position }: At) -> Result<lsp::CompletionList> {
    let mut list = lsp::CompletionList { is_incomplete: true, items: Vec::new() };
    let point = view.point(position);
    if let Some(Completions { range, items, is_quoted }) =
        completion::complete(view.document, point, view.answers)
    {
        let range = view.range(range);
        for (rank, item) in items.into_iter().enumerate() {
            list.items.push(completion_item(item, rank, range, is_quoted));
        }
    }
    Ok(list)
}

fn completion_item(item: Item, rank: usize, range: Range, is_quoted: bool) -> lsp::CompletionItem {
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

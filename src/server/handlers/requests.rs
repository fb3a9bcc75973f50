//! The standard requests, but for code actions.

use serde::Serialize;
use serde_json::json;
use tower_lsp::lsp_types::*;

use super::readings;
use crate::features::answers::Answers;
use crate::features::completion::{self, Completions, Item};
use crate::features::format::{FileName, format_if_safe};
use crate::features::hints::{Hint, MAX_HINTS};
use crate::features::overview::overview;
use crate::features::prose::Style;
use crate::features::{self, navigation};
use crate::server::client::commands::REVEAL;
use crate::server::client::{Reply, request_failed};
use crate::server::files::{File, View};

/// An [`InlayHint`] whose `data` is no JSON value, which would take longer to make than the hint.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DirectHint<'a> {
    position: Position,
    label: String,
    padding_left: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<HintData<'a>>,
}

#[derive(Serialize)]
struct HintData<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    alice: Option<Range>,
    /// A request to resolve a hint names its file nowhere else.
    #[serde(skip_serializing_if = "Option::is_none")]
    uri: Option<&'a str>,
}

pub fn hints<'a>(view: &mut View<'a>, range: Range) -> Vec<DirectHint<'a>> {
    let range = view.span(range);
    let hints = features::hints::hints(view.document, range, view.show, view.answers, MAX_HINTS);
    hints.into_iter().map(|hint| inlay_hint(view, hint)).collect()
}

fn inlay_hint<'a>(view: &View<'a>, hint: Hint) -> DirectHint<'a> {
    let alice = hint.alices_vertex.map(|name| view.range(name));
    let uri = if view.capabilities.hint_tooltips { Some(view.uri.spelling()) } else { None };
    let data = if alice.is_some() || uri.is_some() { Some(HintData { alice, uri }) } else { None };
    DirectHint { position: view.position(hint.at), label: hint.label, padding_left: true, data }
}

/// Gives `None` if the client has dropped the hint's `data`.
pub fn file_of_hint(hint: &InlayHint) -> Option<TextDocumentIdentifier> {
    serde_json::from_value(hint.data.clone()?).ok()
}

/// Tooltips are made one at a time, because a reply may hold thousands of hints.
pub fn tooltip(
    view: &mut View<'_>,
    at: Position,
    label: InlayHintLabel,
) -> Reply<InlayHintTooltip> {
    let InlayHintLabel::String(label) = label else { return Ok(None) };
    let (point, style) = (view.point(at), view.capabilities.hover_style);
    let text = features::hover::on_hint(view.document, point, &label, style);
    Ok(text.map(|text| markup(style, text).into()))
}

pub fn hover(view: &mut View<'_>, at: Position) -> Reply<Hover> {
    let (point, style) = (view.point(at), view.capabilities.hover_style);
    let Some(hover) = features::hover::hover(view.document, point, style) else { return Ok(None) };
    let contents = HoverContents::Markup(markup(style, hover.text));
    Ok(Some(Hover { contents, range: Some(view.range(hover.range)) }))
}

fn markup(style: Style, value: String) -> MarkupContent {
    let kind = match style {
        Style::Markdown => MarkupKind::Markdown,
        Style::Plain => MarkupKind::PlainText,
    };
    MarkupContent { kind, value }
}

pub fn definition(view: &View<'_>, at: Position) -> Reply<GotoDefinitionResponse> {
    let range = navigation::definition(view.document, view.point(at));
    Ok(range.map(|range| view.location(range).into()))
}

pub fn references(
    view: &View<'_>,
    at: Position,
    context: ReferenceContext,
) -> Reply<Vec<Location>> {
    let ranges = navigation::references(view.document, view.point(at), context.include_declaration);
    Ok(ranges.map(|ranges| ranges.into_iter().map(|range| view.location(range)).collect()))
}

pub fn highlights(view: &View<'_>, at: Position) -> Reply<Vec<DocumentHighlight>> {
    let ranges = navigation::highlights(view.document, view.point(at));
    let highlight = |range| DocumentHighlight { range: view.range(range), kind: None };
    Ok(ranges.map(|ranges| ranges.into_iter().map(highlight).collect()))
}

#[allow(deprecated, reason = "a symbol cannot be built without its field `deprecated`")]
pub fn symbols(view: &mut View<'_>) -> Reply<DocumentSymbolResponse> {
    let kind =
        if view.capabilities.struct_symbols { SymbolKind::STRUCT } else { SymbolKind::CLASS };
    let entries = overview(view.document).into_iter();
    if view.capabilities.symbol_hierarchy {
        let symbols = entries.map(|entry| DocumentSymbol {
            name: entry.title(),
            detail: Some(entry.summary(view.answers).to_owned()),
            kind,
            range: view.range(entry.extent()),
            selection_range: view.range(entry.first_statement()),
            tags: None,
            deprecated: None,
            children: None,
        });
        return Ok(Some(DocumentSymbolResponse::Nested(symbols.collect())));
    }
    let symbols = entries.map(|entry| SymbolInformation {
        name: format!("{} · {}", entry.title(), entry.summary(view.answers)),
        kind,
        location: view.location(entry.extent()),
        tags: None,
        deprecated: None,
        container_name: None,
    });
    Ok(Some(DocumentSymbolResponse::Flat(symbols.collect())))
}

pub fn folds(view: &mut View<'_>) -> Reply<Vec<FoldingRange>> {
    let mut folds = Vec::new();
    for entry in overview(view.document) {
        let Range { start, end } = view.range(entry.extent());
        if start.line < end.line {
            folds.push(FoldingRange {
                start_line: start.line,
                end_line: end.line,
                ..Default::default()
            });
        }
    }
    Ok(Some(folds))
}

pub fn lenses(view: &mut View<'_>) -> Reply<Vec<CodeLens>> {
    let lens = |range, command| CodeLens { range, command: Some(command), data: None };
    let mut lenses = Vec::new();
    for command in readings::lens_commands(view) {
        lenses.push(lens(Range::default(), command));
    }
    for entry in overview(view.document) {
        let mut arguments = Vec::new();
        if view.answers == Answers::Shown {
            arguments.extend(entry.centroids().map(|at| json!(view.location(at))));
        }
        // VS Code draws `$(name)` in a title as an icon.
        let title = entry.summary(view.answers).replace("$(", "$\u{200b}(");
        let command = Command::new(title, REVEAL.into(), Some(arguments));
        lenses.push(lens(view.range(entry.first_statement()), command));
    }
    Ok(Some(lenses))
}

pub fn prepare_rename(view: &View<'_>, at: Position) -> Reply<PrepareRenameResponse> {
    let (range, placeholder) =
        features::rename::prepare(view.document, view.point(at)).map_err(request_failed)?;
    Ok(Some(PrepareRenameResponse::RangeWithPlaceholder { range: view.range(range), placeholder }))
}

pub fn rename(view: &View<'_>, at: Position, new_name: &str) -> Reply<WorkspaceEdit> {
    let edits = features::rename::rename(view.document, view.point(at), new_name);
    Ok(Some(view.workspace_edit(edits.map_err(request_failed)?)))
}

/// An editor formats on saving, unasked, so it gets no edits for a file that another program owns.
pub fn format(file: &mut File) -> Reply<Vec<TextEdit>> {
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
pub fn completions(view: &mut View<'_>, at: Position) -> Reply<CompletionResponse> {
    let mut list = CompletionList { is_incomplete: true, items: Vec::new() };
    let point = view.point(at);
    if let Some(Completions { range, items, is_quoted }) =
        completion::complete(view.document, point, view.answers)
    {
        let range = view.range(range);
        for (rank, item) in items.into_iter().enumerate() {
            list.items.push(completion_item(item, rank, range, is_quoted));
        }
    }
    Ok(Some(list.into()))
}

fn completion_item(item: Item, rank: usize, range: Range, is_quoted: bool) -> CompletionItem {
    let kind =
        if item.is_keyword { CompletionItemKind::KEYWORD } else { CompletionItemKind::VARIABLE };
    // The editor matches what was typed against this, so both must start with a quote, or neither.
    let filter_text = match (is_quoted, item.text.starts_with('"')) {
        (true, false) => Some(format!("\"{}", item.text)),
        (false, true) => Some(item.text.trim_matches('"').to_owned()),
        _ => None,
    };
    CompletionItem {
        label: item.label,
        kind: Some(kind),
        detail: if item.detail.is_empty() { None } else { Some(item.detail) },
        sort_text: Some(format!("{rank:04}")),
        filter_text,
        text_edit: Some(TextEdit::new(range, item.text).into()),
        ..Default::default()
    }
}

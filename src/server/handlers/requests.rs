//! The standard requests, but for code actions.

use std::ops::Not;

use serde::Serialize;
use serde_json::json;
use tower_lsp::lsp_types::*;

use super::{preferences, readings};
use crate::features::answers::Answers;
use crate::features::completion::{self, Completions, Item};
use crate::features::cursor::VertexAtCursor;
use crate::features::format::{FileName, format_if_safe};
use crate::features::hints::{Hint, MAX_HINTS, Show};
use crate::features::overview::{Entry, overview};
use crate::features::prose::Style;
use crate::features::view::View;
use crate::features::{self, navigation, structure};
use crate::notation::Name;
use crate::reading::is_tree_extension;
use crate::server::client::commands::REVEAL;
use crate::server::client::{Reply, request_failed};
use crate::server::files::{File, OpenFile};

/// An [`InlayHint`] whose `data` is no JSON value, which would take longer to make than the hint.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DirectHint<'a> {
    position: Position,
    label: String,
    #[serde(skip_serializing_if = "Not::not")]
    padding_left: bool,
    #[serde(skip_serializing_if = "Not::not")]
    padding_right: bool,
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

pub fn hints<'a>(file: &mut OpenFile<'a>, range: Range) -> Vec<DirectHint<'a>> {
    let range = file.span(range);
    let hints = match file.view {
        View::Game => features::hints::hints(
            file.document,
            range,
            file.settings.show,
            file.settings.answers,
            MAX_HINTS,
        ),
        View::Structure if file.settings.show == Show::Off => Vec::new(),
        View::Structure => structure::hints(file.document, range, file.root(), MAX_HINTS),
    };
    hints.into_iter().map(|hint| inlay_hint(file, hint)).collect()
}

fn inlay_hint<'a>(file: &OpenFile<'a>, hint: Hint) -> DirectHint<'a> {
    let alice = hint.alices_vertex.map(|name| file.range(name));
    let uri = if file.capabilities.hint_tooltips { Some(file.uri.spelling()) } else { None };
    let data = if alice.is_some() || uri.is_some() { Some(HintData { alice, uri }) } else { None };
    let (position, label) = (file.position(hint.at), hint.label);
    DirectHint { position, label, padding_left: !hint.leads, padding_right: hint.leads, data }
}

/// Gives `None` if the client has dropped the hint's `data`.
pub fn file_of_hint(hint: &InlayHint) -> Option<TextDocumentIdentifier> {
    serde_json::from_value(hint.data.clone()?).ok()
}

/// Tooltips are made one at a time, because a reply may hold thousands of hints.
pub fn tooltip(
    file: &mut OpenFile<'_>,
    at: Position,
    label: InlayHintLabel,
) -> Reply<InlayHintTooltip> {
    let InlayHintLabel::String(label) = label else { return Ok(None) };
    let (point, style) = (file.point(at), file.capabilities.hover_style);
    let text = match file.view {
        View::Game => features::hover::on_hint(file.document, point, &label, style),
        View::Structure => structure::on_hint(file.document, point, &label, file.root(), style),
    };
    Ok(text.map(|text| markup(style, text).into()))
}

pub fn hover(file: &mut OpenFile<'_>, at: Position) -> Reply<Hover> {
    let (point, style) = (file.point(at), file.capabilities.hover_style);
    let hover = match file.view {
        View::Game => features::hover::hover(file.document, point, style),
        View::Structure => structure::hover(file.document, point, file.root(), style),
    };
    let Some(hover) = hover else { return Ok(None) };
    let contents = HoverContents::Markup(markup(style, hover.text));
    Ok(Some(Hover { contents, range: Some(file.range(hover.range)) }))
}

fn markup(style: Style, value: String) -> MarkupContent {
    let kind = match style {
        Style::Markdown => MarkupKind::Markdown,
        Style::Plain => MarkupKind::PlainText,
    };
    MarkupContent { kind, value }
}

pub fn definition(file: &OpenFile<'_>, at: Position) -> Reply<GotoDefinitionResponse> {
    let range = navigation::definition(file.document, file.point(at));
    Ok(range.map(|range| file.location(range).into()))
}

pub fn references(
    file: &OpenFile<'_>,
    at: Position,
    context: ReferenceContext,
) -> Reply<Vec<Location>> {
    let ranges = navigation::references(file.document, file.point(at), context.include_declaration);
    Ok(ranges.map(|ranges| ranges.into_iter().map(|range| file.location(range)).collect()))
}

pub fn highlights(file: &OpenFile<'_>, at: Position) -> Reply<Vec<DocumentHighlight>> {
    let ranges = navigation::highlights(file.document, file.point(at));
    let highlight = |range| DocumentHighlight { range: file.range(range), kind: None };
    Ok(ranges.map(|ranges| ranges.into_iter().map(highlight).collect()))
}

#[allow(deprecated, reason = "a symbol cannot be built without its field `deprecated`")]
pub fn symbols(file: &mut OpenFile<'_>) -> Reply<DocumentSymbolResponse> {
    let kind =
        if file.capabilities.struct_symbols { SymbolKind::STRUCT } else { SymbolKind::CLASS };
    let entries = overview(file.document).into_iter();
    if file.capabilities.symbol_hierarchy {
        let symbols = entries.map(|entry| DocumentSymbol {
            name: entry.title(),
            detail: Some(summary(file, &entry)),
            kind,
            range: file.range(entry.extent()),
            selection_range: file.range(entry.first_statement()),
            tags: None,
            deprecated: None,
            children: None,
        });
        return Ok(Some(DocumentSymbolResponse::Nested(symbols.collect())));
    }
    let symbols = entries.map(|entry| SymbolInformation {
        name: format!("{} · {}", entry.title(), summary(file, &entry)),
        kind,
        location: file.location(entry.extent()),
        tags: None,
        deprecated: None,
        container_name: None,
    });
    Ok(Some(DocumentSymbolResponse::Flat(symbols.collect())))
}

fn summary(file: &OpenFile<'_>, entry: &Entry<'_>) -> String {
    match file.view {
        View::Game => entry.summary(file.settings.answers).to_owned(),
        View::Structure => entry.structure(file.root(), file.settings.answers),
    }
}

pub fn folds(file: &mut OpenFile<'_>) -> Reply<Vec<FoldingRange>> {
    let mut folds = Vec::new();
    for entry in overview(file.document) {
        let Range { start, end } = file.range(entry.extent());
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

pub fn lenses(file: &mut OpenFile<'_>) -> Reply<Vec<CodeLens>> {
    let lens = |range, command| CodeLens { range, command: Some(command), data: None };
    let mut lenses = Vec::new();
    for command in readings::lens_commands(file) {
        lenses.push(lens(Range::default(), command));
    }
    for entry in overview(file.document) {
        let targets = match (file.view, file.settings.answers) {
            (View::Structure, _) => Vec::from_iter(entry.root(file.root())),
            (View::Game, Answers::Shown) => entry.centroids().collect(),
            (View::Game, Answers::Hidden) => Vec::new(),
        };
        let arguments = targets.into_iter().map(|at| json!(file.location(at))).collect();
        // VS Code draws `$(name)` in a title as an icon.
        let title = summary(file, &entry).replace("$(", "$\u{200b}(");
        let command = Command::new(title, REVEAL.into(), Some(arguments));
        lenses.push(lens(file.range(entry.first_statement()), command));
    }
    // This comes last, so that a narrow window cuts it off and not the summary.
    lenses.extend(preferences::lens_command(file).map(|command| lens(Range::default(), command)));
    Ok(Some(lenses))
}

pub fn prepare_rename(file: &OpenFile<'_>, at: Position) -> Reply<PrepareRenameResponse> {
    let (range, placeholder) =
        features::rename::prepare(file.document, file.point(at)).map_err(request_failed)?;
    Ok(Some(PrepareRenameResponse::RangeWithPlaceholder { range: file.range(range), placeholder }))
}

pub fn rename(file: &mut File, at: Position, new_name: &str) -> Reply<WorkspaceEdit> {
    let Some(open) = file.as_open() else { return Ok(None) };
    let point = open.point(at);
    let edits = features::rename::rename(open.document, point, new_name).map_err(request_failed)?;
    let edit = open.workspace_edit(edits);
    if let Some(found) = VertexAtCursor::find(open.document, point)
        && open.root() == Some(found.tree.name(found.vertex))
        && let Some(tree) = open.document.tree_index(found.mention.place)
    {
        file.preferences.expect_rename(tree, Name::from_input(new_name.trim()));
    }
    Ok(Some(edit))
}

/// An editor formats on saving, unasked, so it gets no edits for a file that another program owns.
pub fn format(file: &mut File) -> Reply<Vec<TextEdit>> {
    let Some(open) = file.as_open() else { return Ok(None) };
    let is_ours = open.uri.is_untitled() || is_tree_extension(open.uri.extension().as_deref());
    let edits = if is_ours {
        format_if_safe(open.document, FileName::Tree)
    } else {
        Err("its name does not end in .tree".into())
    };
    match edits {
        Ok(edits) => Ok(Some(edits.into_iter().map(|edit| open.edit(edit)).collect())),
        Err(reason) => {
            file.decline_formatting(reason);
            Ok(Some(Vec::new()))
        }
    }
}

/// The list is always incomplete: what it holds depends on what has been typed.
pub fn completions(file: &mut OpenFile<'_>, at: Position) -> Reply<CompletionResponse> {
    let mut list = CompletionList { is_incomplete: true, items: Vec::new() };
    let point = file.point(at);
    let answers = if file.view == View::Game { file.settings.answers } else { Answers::Hidden };
    if let Some(Completions { range, items, is_quoted }) =
        completion::complete(file.document, point, answers)
    {
        let range = file.range(range);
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

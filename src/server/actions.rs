//! Code actions: quick fixes, other readings, conversions and games.

use serde_json::json;
use tower_lsp::lsp_types::*;

use super::commands::{PLAY_OUT, REVEAL};
use super::readings::convert;
use super::readings::read_as_command;
use super::translate::View;
use crate::features::cursor::VertexAtCursor;
use crate::features::fixes::{self, Fix};
use crate::features::play::{self, Offer};
use crate::features::readings::{is_slip_likelier, is_sound};
use crate::notation::Reading;
use crate::text::Action;

pub fn code_actions(
    view: &mut View<'_>,
    asked: Range,
    context: &CodeActionContext,
) -> CodeActionResponse {
    let range = view.span(asked);
    let mut actions = Vec::new();
    if is_wanted(context, &CodeActionKind::QUICKFIX) {
        actions = quick_fixes(view, range);
    }
    if is_wanted(context, &CodeActionKind::REFACTOR_REWRITE) {
        for offer in play::offers(view.document, range.start) {
            actions.push(game_action(view, offer));
        }
        for action in in_other_notation(view, asked.start) {
            actions.push(CodeAction { kind: Some(CodeActionKind::REFACTOR_REWRITE), ..action });
        }
    }
    actions.into_iter().map(CodeActionOrCommand::CodeAction).collect()
}

/// Another reading changes no text, so it comes first, unless it would explain a slip away. A
/// conversion drops some text, so it comes last.
fn quick_fixes(view: &View<'_>, range: crate::text::Range) -> Vec<CodeAction> {
    let lines = &(range.start.line..=range.end.line);
    let misread = fixes::misread_on_lines(view.document, lines);
    let others = if misread.is_empty() { &[] } else { view.other_readings() };
    let clearing_misread = |action: CodeAction| CodeAction {
        kind: Some(CodeActionKind::QUICKFIX),
        diagnostics: Some(misread.iter().map(|&index| view.diagnostic(index)).collect()),
        ..action
    };

    let mut actions = Vec::new();
    for Fix { action, clears } in fixes::near(view.document, range) {
        let diagnostics = Some(vec![view.diagnostic(clears)]);
        actions
            .push(CodeAction { diagnostics, ..with_edit(view, action, CodeActionKind::QUICKFIX) });
    }
    let mut readings: Vec<CodeAction> =
        others.iter().map(|reading| clearing_misread(read_as_action(view, reading))).collect();
    if !readings.is_empty() && !is_slip_likelier(view.document) {
        actions.splice(..0, readings.drain(..));
    }
    if let Some(first) = actions.first_mut() {
        first.is_preferred = Some(true);
    }
    actions.extend(readings);
    if *view.document.reading() == Reading::Tree {
        let conversions = others.iter().filter_map(|reading| convert::action(view, reading, None));
        actions.extend(conversions.map(clearing_misread));
    }
    actions
}

/// For a sound file that is no `.tree` file: a game on a vertex, and more on its first line.
fn in_other_notation(view: &View<'_>, position: Position) -> Vec<CodeAction> {
    let reading = view.document.reading();
    let mut actions = Vec::new();
    if *reading == Reading::Tree || !is_sound(view.document) {
        return actions;
    }
    if let Some(found) = VertexAtCursor::find(view.document, view.point(position)) {
        actions.extend(convert::action(
            view,
            reading,
            Some((found.mention.name.cited(), position)),
        ));
    }
    if position.line == 0 {
        actions.extend(view.other_readings().iter().map(|other| read_as_action(view, other)));
        actions.extend(convert::action(view, reading, None));
    }
    actions
}

fn read_as_action(view: &View<'_>, reading: &Reading) -> CodeAction {
    let command = read_as_command(view.uri, reading);
    CodeAction { title: command.title.clone(), command: Some(command), ..Default::default() }
}

fn is_wanted(context: &CodeActionContext, kind: &CodeActionKind) -> bool {
    let Some(prefixes) = &context.only else { return true };
    prefixes.iter().any(|prefix| kind.as_str().starts_with(prefix.as_str()))
}

fn with_edit(view: &View<'_>, Action { title, edits }: Action, kind: CodeActionKind) -> CodeAction {
    CodeAction {
        title,
        kind: Some(kind),
        edit: Some(view.workspace_edit(edits)),
        ..Default::default()
    }
}

fn game_action(view: &View<'_>, offer: Offer) -> CodeAction {
    let kind = CodeActionKind::REFACTOR_REWRITE;
    match offer {
        Offer::Ready(action) => with_edit(view, action, kind),
        Offer::Start { action, line, game } => {
            let mut action = with_edit(view, action, kind);
            if view.abilities.show_document {
                action.command = Some(go_to_end(view, line, &game));
            }
            action
        }
        Offer::PlayOut { title, line } => {
            let arguments = vec![json!(view.uri), json!(line)];
            let command = Command::new(title.clone(), PLAY_OUT.into(), Some(arguments));
            CodeAction { title, kind: Some(kind), command: Some(command), ..Default::default() }
        }
    }
}

/// For a line that an action writes: the client runs the command after the edit.
fn go_to_end(view: &View<'_>, line: usize, text: &str) -> Command {
    let end = Position::new(line as u32, view.abilities.encoding.units_in(text) as u32);
    let location = Location::new(view.uri.clone(), Range::new(end, end));
    Command::new("Go to the new line".into(), REVEAL.into(), Some(vec![json!(location)]))
}

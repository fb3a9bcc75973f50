//! Code actions: quick fixes, other readings, conversions, games and new leaves.

use serde_json::json;
use tower_lsp::lsp_types::*;

use super::convert;
use super::readings::read_as_command;
use crate::features::add_leaves;
use crate::features::answers::Answers;
use crate::features::cursor::VertexAtCursor;
use crate::features::fixes::{self, Fix};
use crate::features::game_edits::{self, Offer};
use crate::features::readings::{is_slip_likelier, is_sound};
use crate::notation::Reading;
use crate::server::client::Reply;
use crate::server::client::commands::{APPLY_EDIT, PLAY_OUT, REVEAL};
use crate::server::files::View;
use crate::text::{self, Action};

pub fn code_actions(
    view: &mut View<'_>,
    selection: Range,
    context: &CodeActionContext,
) -> Reply<CodeActionResponse> {
    let range = view.span(selection);
    let mut actions = Vec::new();
    if is_wanted(context, &CodeActionKind::QUICKFIX) {
        actions = quick_fixes(view, range);
    }
    if is_wanted(context, &CodeActionKind::REFACTOR_REWRITE) {
        for offer in game_edits::offers(view.document, range.start, view.answers) {
            actions.extend(game_action(view, offer));
        }
        if view.answers == Answers::Shown
            && let Some(action) = add_leaves::action(view.document, range.start)
        {
            actions.push(with_edit(view, action, CodeActionKind::REFACTOR_REWRITE));
        }
        for action in in_other_notation(view, selection.start) {
            actions.push(CodeAction { kind: Some(CodeActionKind::REFACTOR_REWRITE), ..action });
        }
    }
    if view.capabilities.action_literals {
        return Ok(Some(actions.into_iter().map(Into::into).collect()));
    }
    let commands = actions.into_iter().filter_map(|action| as_command(view, action));
    Ok(Some(commands.map(Into::into).collect()))
}

/// A command cannot hold an edit, so it has the server ask for one.
fn as_command(view: &View<'_>, action: CodeAction) -> Option<Command> {
    let Some(edit) = action.edit else { return action.command };
    if !view.capabilities.applies_edits {
        return None;
    }
    let arguments = vec![view.uri.spelling().into(), view.version.into(), json!(edit)];
    Some(Command::new(action.title, APPLY_EDIT.into(), Some(arguments)))
}

/// Another reading changes no text, so it comes first, unless it would explain a slip away. A
/// conversion drops some text, so it comes last.
fn quick_fixes(view: &View<'_>, range: text::Range) -> Vec<CodeAction> {
    let lines = &(range.start.line..=range.end.line);
    let misread = fixes::misread_on_lines(view.document, lines);
    let others = if misread.is_empty() { &[][..] } else { &view.other_readings().advised };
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
    if view.capabilities.preferred_actions
        && let Some(first) = actions.first_mut()
    {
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
        let others = view.other_readings().advised.iter();
        actions.extend(others.map(|other| read_as_action(view, other)));
        actions.extend(convert::action(view, reading, None));
    }
    actions
}

fn read_as_action(view: &View<'_>, reading: &Reading) -> CodeAction {
    let command = read_as_command(view.uri, reading);
    CodeAction { title: command.title.clone(), command: Some(command), ..Default::default() }
}

/// `refactor` includes `refactor.rewrite`, and the empty kind includes all.
fn is_wanted(context: &CodeActionContext, kind: &CodeActionKind) -> bool {
    let Some(wanted) = &context.only else { return true };
    let includes = |wanted: &CodeActionKind| {
        let wanted = wanted.as_str();
        let rest = kind.as_str().strip_prefix(wanted);
        wanted.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    wanted.iter().any(includes)
}

fn with_edit(view: &View<'_>, Action { title, edits }: Action, kind: CodeActionKind) -> CodeAction {
    CodeAction {
        title,
        kind: Some(kind),
        edit: Some(view.workspace_edit(edits)),
        ..Default::default()
    }
}

fn game_action(view: &View<'_>, offer: Offer) -> Option<CodeAction> {
    let kind = CodeActionKind::REFACTOR_REWRITE;
    match offer {
        Offer::Ready(action) => Some(with_edit(view, action, kind)),
        Offer::Start { action, line, game } => {
            let mut action = with_edit(view, action, kind);
            if view.capabilities.show_document {
                action.command = Some(go_to(view, view.end_of_new_line(line, &game)));
            }
            Some(action)
        }
        Offer::PlayOut { title, line } if view.capabilities.applies_edits => {
            let arguments = vec![view.uri.spelling().into(), view.client_line(line).into()];
            let command = Some(Command::new(title.clone(), PLAY_OUT.into(), Some(arguments)));
            Some(CodeAction { title, kind: Some(kind), command, ..Default::default() })
        }
        Offer::PlayOut { .. } => None,
    }
}

/// For a line that an action writes: the client runs the command after the edit.
fn go_to(view: &View<'_>, end: Position) -> Command {
    let location = Location::new(view.uri.url(), Range::new(end, end));
    Command::new("Go to the new line".into(), REVEAL.into(), Some(vec![json!(location)]))
}

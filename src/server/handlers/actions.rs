//! Code actions: quick fixes, other readings, conversions, roots, games and new leaves.

use serde_json::json;
use tower_lsp::lsp_types::*;

use super::readings::read_as_command;
use super::{convert, preferences};
use crate::features::add_leaves;
use crate::features::answers::Answers;
use crate::features::cursor::VertexAtCursor;
use crate::features::fixes::{self, Fix};
use crate::features::game_edits::{self, Offer};
use crate::features::view::View;
use crate::notation::Reading;
use crate::reading::{Rivals, is_slip_likelier};
use crate::server::client::Reply;
use crate::server::client::commands::{APPLY_EDIT, PLAY_OUT, REVEAL, command_action};
use crate::server::files::OpenFile;
use crate::text::{self, Action};

pub fn code_actions(
    file: &mut OpenFile<'_>,
    selection: Range,
    context: &CodeActionContext,
) -> Reply<CodeActionResponse> {
    let range = file.span(selection);
    let mut actions = Vec::new();
    if is_wanted(context, &CodeActionKind::QUICKFIX) {
        actions = quick_fixes(file, range);
    }
    if is_wanted(context, &CodeActionKind::REFACTOR_REWRITE) {
        if file.view == View::Game {
            actions.extend(in_game_view(file, range.start));
        }
        let root = preferences::root_command(file, selection.start).map(command_action);
        for action in root.into_iter().chain(in_other_file(file, selection.start)) {
            actions.push(CodeAction { kind: Some(CodeActionKind::REFACTOR_REWRITE), ..action });
        }
    }
    if file.capabilities.action_literals {
        return Ok(Some(actions.into_iter().map(Into::into).collect()));
    }
    let commands = actions.into_iter().filter_map(|action| as_command(file, action));
    Ok(Some(commands.map(Into::into).collect()))
}

fn in_game_view(file: &mut OpenFile<'_>, point: text::Point) -> Vec<CodeAction> {
    let mut actions = Vec::new();
    for offer in game_edits::offers(file.document, point, file.settings.answers) {
        actions.extend(game_action(file, offer));
    }
    if file.settings.answers == Answers::Shown
        && let Some(action) = add_leaves::action(file.document, point)
    {
        actions.push(with_edit(file, action, CodeActionKind::REFACTOR_REWRITE));
    }
    actions
}

/// A command cannot hold an edit, so it has the server ask for one.
fn as_command(file: &OpenFile<'_>, action: CodeAction) -> Option<Command> {
    let Some(edit) = action.edit else { return action.command };
    if !file.capabilities.applies_edits {
        return None;
    }
    Some(file.command(action.title, APPLY_EDIT, vec![file.version.into(), json!(edit)]))
}

/// Another reading changes no text, so it comes first, unless it would explain a slip away, or is
/// only one of several. A conversion drops some text, so it comes last.
fn quick_fixes(file: &OpenFile<'_>, range: text::Range) -> Vec<CodeAction> {
    let lines = &(range.start.line..=range.end.line);
    let misread = fixes::misread_on_lines(file.document, lines);
    let Rivals { advised, candidates, .. } =
        if misread.is_empty() { &Rivals::default() } else { file.rivals() };
    let clearing_misread = |action: CodeAction| CodeAction {
        kind: Some(CodeActionKind::QUICKFIX),
        diagnostics: Some(misread.iter().map(|&index| file.diagnostic(index)).collect()),
        ..action
    };

    let mut actions = Vec::new();
    for Fix { action, clears } in fixes::near(file.document, range) {
        let diagnostics = Some(vec![file.diagnostic(clears)]);
        actions
            .push(CodeAction { diagnostics, ..with_edit(file, action, CodeActionKind::QUICKFIX) });
    }
    let read_as = |reading| clearing_misread(read_as_action(file, reading));
    let mut readings: Vec<CodeAction> = advised.iter().map(read_as).collect();
    if !readings.is_empty() && !is_slip_likelier(file.document) {
        actions.splice(..0, readings.drain(..));
    }
    if file.capabilities.preferred_actions
        && let Some(first) = actions.first_mut()
    {
        first.is_preferred = Some(true);
    }
    actions.extend(readings);
    actions.extend(candidates.iter().map(read_as));
    if *file.document.reading() == Reading::Tree {
        let conversions = advised.iter().filter_map(|reading| convert::action(file, reading, None));
        actions.extend(conversions.map(clearing_misread));
    }
    actions
}

/// For a sound file that is no `.tree` file: a game on a vertex, and more on its first line.
fn in_other_file(file: &OpenFile<'_>, position: Position) -> Vec<CodeAction> {
    let reading = file.document.reading();
    let mut actions = Vec::new();
    if file.takes_games() || !file.document.is_sound() {
        return actions;
    }
    if file.view == View::Game
        && let Some(found) = VertexAtCursor::find(file.document, file.point(position))
    {
        actions.extend(convert::action(
            file,
            reading,
            Some((found.mention.name.cited(), position)),
        ));
    }
    if position.line == 0 && *reading != Reading::Tree {
        let others = file.rivals().advised.iter();
        actions.extend(others.map(|other| read_as_action(file, other)));
        actions.extend(convert::action(file, reading, None));
    }
    actions
}

fn read_as_action(file: &OpenFile<'_>, reading: &Reading) -> CodeAction {
    command_action(read_as_command(file, reading))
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

fn with_edit(
    file: &OpenFile<'_>,
    Action { title, edits }: Action,
    kind: CodeActionKind,
) -> CodeAction {
    CodeAction {
        title,
        kind: Some(kind),
        edit: Some(file.workspace_edit(edits)),
        ..Default::default()
    }
}

fn game_action(file: &OpenFile<'_>, offer: Offer) -> Option<CodeAction> {
    let kind = CodeActionKind::REFACTOR_REWRITE;
    match offer {
        Offer::Ready(action) => Some(with_edit(file, action, kind)),
        Offer::Start { .. } if !file.takes_games() => None,
        Offer::Start { action, line, game } => {
            let mut action = with_edit(file, action, kind);
            if file.capabilities.show_document {
                action.command = Some(go_to(file, file.end_of_new_line(line, &game)));
            }
            Some(action)
        }
        Offer::PlayOut { title, line } if file.capabilities.applies_edits => {
            let command = file.command(title, PLAY_OUT, vec![file.client_line(line).into()]);
            Some(CodeAction { kind: Some(kind), ..command_action(command) })
        }
        Offer::PlayOut { .. } => None,
    }
}

/// For a line that an action writes: the client runs the command after the edit.
fn go_to(file: &OpenFile<'_>, end: Position) -> Command {
    let location = Location::new(file.uri.url(), Range::new(end, end));
    Command::new("Go to the new line".into(), REVEAL.into(), Some(vec![json!(location)]))
}

//! Code actions, and the commands that actions and lenses run.

use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::request::{ApplyWorkspaceEdit, ShowDocument};
use tower_lsp::lsp_types::*;

use super::files::Shared;
use super::translate::View;
use crate::features::play::{self, Offer};
use crate::features::{Action, fixes};

/// Goes to the first of its arguments, which are locations.
pub const REVEAL: &str = "lastleaf.reveal";
/// Plays a game to its end. Its arguments are the file and the line.
pub const PLAY_OUT: &str = "lastleaf.playOut";

pub fn code_actions(
    view: &View<'_>,
    range: Range,
    context: &CodeActionContext,
) -> CodeActionResponse {
    let (document, range) = (view.document, view.span(range));
    let ready = |Action { title, edits }, kind| CodeAction {
        title,
        kind: Some(kind),
        edit: Some(view.workspace_edit(edits)),
        ..Default::default()
    };
    let is_wanted = |kind: CodeActionKind| {
        context
            .only
            .as_ref()
            .is_none_or(|only| only.iter().any(|prefix| kind.as_str().starts_with(prefix.as_str())))
    };

    let mut actions = Vec::new();
    if is_wanted(CodeActionKind::QUICKFIX) {
        let is_asked = context.trigger_kind == Some(CodeActionTriggerKind::INVOKED);
        for (action, cured) in
            fixes::on_lines(document, range.start.line..=range.end.line, is_asked)
        {
            actions.push(CodeAction {
                diagnostics: Some(cured.into_iter().map(|found| view.diagnostic(found)).collect()),
                is_preferred: actions.is_empty().then_some(true),
                ..ready(action, CodeActionKind::QUICKFIX)
            });
        }
    }
    if is_wanted(CodeActionKind::REFACTOR_REWRITE) {
        actions.extend(play::offers(document, range.start).into_iter().map(|offer| match offer {
            Offer::Ready(action) => ready(action, CodeActionKind::REFACTOR_REWRITE),
            Offer::Start { action, line, game } => CodeAction {
                command: view.abilities.show_document.then(|| go_to_end(view, line, &game)),
                ..ready(action, CodeActionKind::REFACTOR_REWRITE)
            },
            Offer::PlayOut { title, line } => CodeAction {
                command: Some(Command::new(
                    title.clone(),
                    PLAY_OUT.into(),
                    Some(vec![json!(view.uri), json!(line)]),
                )),
                title,
                kind: Some(CodeActionKind::REFACTOR_REWRITE),
                ..Default::default()
            },
        }));
    }
    actions.into_iter().map(CodeActionOrCommand::CodeAction).collect()
}

/// For a line that an action writes: the client runs the command after the edit.
fn go_to_end(view: &View<'_>, line: usize, text: &str) -> Command {
    let end = Position::new(line as u32, view.abilities.encoding.units_in(text) as u32);
    let location = Location::new(view.uri.clone(), Range::new(end, end));
    Command::new("Go to the new line".into(), REVEAL.into(), Some(vec![json!(location)]))
}

pub fn execute(
    shared: &Shared,
    ExecuteCommandParams { command, arguments, .. }: ExecuteCommandParams,
) -> Result<()> {
    let (state, arguments) = (shared.state(), Value::Array(arguments));
    let malformed = |error: serde_json::Error| Error::invalid_params(format!("{command}: {error}"));
    match command.as_str() {
        REVEAL => {
            let locations: Vec<Location> = serde_json::from_value(arguments).map_err(malformed)?;
            let first = locations.into_iter().find(|location| state.view(&location.uri).is_some());
            if let Some(Location { uri, range }) = first.filter(|_| state.abilities.show_document) {
                let params = ShowDocumentParams {
                    uri,
                    external: None,
                    take_focus: Some(true),
                    selection: Some(range),
                };
                shared.outbox.tell::<ShowDocument>(params);
            }
        }
        PLAY_OUT => {
            let (uri, line): (Url, u32) = serde_json::from_value(arguments).map_err(malformed)?;
            let view = state
                .view(&uri)
                .ok_or_else(|| Error::invalid_params(format!("{uri} is not open")))?;
            let play = || play::play_out(view.document, line as usize);
            let title = "Playing the game out".to_owned();
            let edit = if state.abilities.progress {
                shared.outbox.with_progress(title.clone(), play)
            } else {
                play()
            };
            let edit = view.workspace_edit(vec![edit.map_err(refusal)?]);
            shared
                .outbox
                .tell::<ApplyWorkspaceEdit>(ApplyWorkspaceEditParams { label: Some(title), edit });
        }
        _ => return Err(Error::invalid_params(format!("there is no command {command}"))),
    }
    Ok(())
}

/// LSP's `RequestFailed`: the request was well formed, and the message says why it cannot be done.
pub fn refusal(message: String) -> Error {
    Error { message: message.into(), ..Error::new((-32803).into()) }
}

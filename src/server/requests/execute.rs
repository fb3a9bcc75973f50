//! Runs the commands of code actions and lenses.

use std::collections::HashSet;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::request::Request as _;
use tower_lsp::lsp_types::{ExecuteCommandParams, Position};

use super::request::Request;
use super::{convert, readings};
use crate::features::game_edits;
use crate::notation::Reading;
use crate::server::files::{File, FileQueue, Files, View};
use crate::server::globs::parse_reading;
use crate::server::wire::commands::*;
use crate::server::wire::types::{ApplyEdit, Location, ShowDocument, WorkspaceEdit};
use crate::server::wire::{Peer, Progress, Uri, refusal};

pub const METHOD: &str = "workspace/executeCommand";

/// Puts a command into the queue of the file that is its first argument, if it needs one.
pub fn execute(request: Request, files: &Files, peer: &Peer) {
    let params: ExecuteCommandParams = match serde_json::from_str(request.params.get()) {
        Ok(params) => params,
        Err(error) => return refuse(&request, peer, error.to_string()),
    };
    if params.command == REVEAL {
        return peer.outbox.reply(&request.ticket.id, reveal(params, files, peer));
    }
    if !ALL.contains(&params.command.as_str()) {
        return refuse(&request, peer, format!("there is no command {}", params.command));
    }
    let Some(Ok(uri)) = params.arguments.first().map(Uri::deserialize) else {
        return refuse(&request, peer, format!("{}: the first argument is a URI", params.command));
    };
    let (queue, open) = (files.queue(&uri), files.open_files());
    queue.clone().push(move |file| request.run(file, |file| run(params, file, queue, &open)));
}

fn refuse(request: &Request, peer: &Peer, message: String) {
    peer.outbox.reply(&request.ticket.id, Err::<(), _>(Error::invalid_params(message)));
}

fn run(
    params: ExecuteCommandParams,
    file: &mut File,
    queue: FileQueue,
    open: &HashSet<Uri>,
) -> Result<()> {
    let peer = file.peer.clone();
    let makes_edit = [PLAY_OUT, CONVERT, APPLY_EDIT].contains(&params.command.as_str());
    if makes_edit && !peer.abilities().applies_edits {
        return Err(refusal("This editor does not let a server make an edit.".into()));
    }
    match params.command.as_str() {
        PLAY_OUT => play_out(file, arguments(params)?)?,
        APPLY_EDIT => apply_edit(file, arguments(params)?)?,
        CHOOSE_READING => readings::ask(peer, queue, readings::choices(&view(file)?)),
        CONVERT => {
            let ConvertArguments(_, name, game_at) = arguments(params)?;
            let reading: Reading = name.parse().map_err(Error::invalid_params)?;
            let conversion = convert::convert(&view(file)?, &reading, game_at, open);
            convert::send(peer, queue, conversion.map_err(refusal)?);
        }
        READ_AS => {
            let (uri, name): (Uri, String) = arguments(params)?;
            if !file.read_as(parse_reading(&name).map_err(Error::invalid_params)?) {
                return Err(not_open(&uri));
            }
        }
        RESUME_READING => {
            let (uri, name): (Uri, String) = arguments(params)?;
            if let Some(earlier) = parse_reading(&name).map_err(Error::invalid_params)?
                && !file.resume(earlier)
            {
                return Err(not_open(&uri));
            }
        }
        other => unreachable!("{other} needs no file"),
    }
    Ok(())
}

/// The file, its reading, and the position of a vertex to start a game for.
#[derive(Deserialize)]
struct ConvertArguments(serde::de::IgnoredAny, String, #[serde(default)] Option<Position>);

fn arguments<T: DeserializeOwned>(params: ExecuteCommandParams) -> Result<T> {
    serde_json::from_value(Value::Array(params.arguments))
        .map_err(|error| Error::invalid_params(format!("{}: {error}", params.command)))
}

fn view(file: &mut File) -> Result<View<'_>> {
    let error = not_open(&file.uri);
    file.view().ok_or(error)
}

fn not_open(uri: &Uri) -> Error {
    Error::invalid_params(format!("{uri} is not open"))
}

fn reveal(params: ExecuteCommandParams, files: &Files, peer: &Peer) -> Result<()> {
    let (locations, open): (Vec<Location>, _) = (arguments(params)?, files.open_files());
    let first = locations.into_iter().find(|location| open.contains(&location.uri));
    if peer.abilities().show_document
        && let Some(Location { uri, range }) = first
    {
        let params = ShowDocument { uri, take_focus: true, selection: Some(range) };
        peer.outbox.tell(ShowDocument::METHOD, Some(params));
    }
    Ok(())
}

fn play_out(file: &mut File, (_, line): (Uri, u32)) -> Result<()> {
    let (peer, view) = (file.peer.clone(), view(file)?);
    let title = "Playing the game out".to_owned();
    let (_progress, line) = (Progress::start(&peer, title.clone()), view.line(line));
    let edit = game_edits::play_out(view.document, line).map_err(refusal)?;
    let params = ApplyEdit { label: Some(title), edit: view.workspace_edit(vec![edit]) };
    peer.outbox.tell(ApplyEdit::METHOD, Some(params));
    Ok(())
}

fn apply_edit(file: &mut File, (_, version, edit): (Uri, i32, WorkspaceEdit)) -> Result<()> {
    if view(file)?.version != version {
        return Err(refusal("The file has changed since this edit was offered.".into()));
    }
    file.peer.outbox.tell(ApplyEdit::METHOD, Some(ApplyEdit { label: None, edit }));
    Ok(())
}

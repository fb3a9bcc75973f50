//! Runs the commands of code actions and lenses.

use std::collections::HashSet;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::request::{ApplyWorkspaceEdit, ShowDocument};
use tower_lsp::lsp_types::*;

use super::commands::{CHOOSE_READING, CONVERT, PLAY_OUT, READ_AS, REVEAL};
use super::files::Shared;
use super::globs::parse_reading;
use super::readings::{self, convert};
use crate::features::play;
use crate::notation::Reading;

pub fn execute(client: &Client, shared: &Arc<Shared>, params: ExecuteCommandParams) -> Result<()> {
    match params.command.as_str() {
        REVEAL => reveal(shared, arguments(params)?),
        PLAY_OUT => play_out(shared, arguments(params)?)?,
        READ_AS => {
            let (uri, name): (Url, String) = arguments(params)?;
            if !shared.read_as(&uri, parse_reading(&name).map_err(Error::invalid_params)?) {
                return Err(not_open(&uri));
            }
        }
        CHOOSE_READING => {
            let (uri,): (Url,) = arguments(params)?;
            let choices =
                readings::choices(&shared.state().view(&uri).ok_or_else(|| not_open(&uri))?);
            readings::ask(client.clone(), shared.clone(), uri, choices);
        }
        CONVERT => start_conversion(client, shared, arguments(params)?)?,
        other => return Err(Error::invalid_params(format!("there is no command {other}"))),
    }
    Ok(())
}

fn arguments<T: DeserializeOwned>(params: ExecuteCommandParams) -> Result<T> {
    serde_json::from_value(Value::Array(params.arguments))
        .map_err(|error| Error::invalid_params(format!("{}: {error}", params.command)))
}

fn not_open(uri: &Url) -> Error {
    Error::invalid_params(format!("{uri} is not open"))
}

/// LSP's `RequestFailed`: the request was well formed, and the message says why it cannot be done.
pub fn refusal(message: String) -> Error {
    Error { message: message.into(), ..Error::new((-32803).into()) }
}

fn reveal(shared: &Shared, locations: Vec<Location>) {
    let mut state = shared.state();
    let first = locations.into_iter().find(|location| state.view(&location.uri).is_some());
    if state.abilities.show_document
        && let Some(Location { uri, range }) = first
    {
        let params = ShowDocumentParams {
            uri,
            external: None,
            take_focus: Some(true),
            selection: Some(range),
        };
        shared.outbox.tell::<ShowDocument>(params);
    }
}

fn play_out(shared: &Shared, (uri, line): (Url, u32)) -> Result<()> {
    let mut state = shared.state();
    let view = state.view(&uri).ok_or_else(|| not_open(&uri))?;
    let shows_progress = view.abilities.progress;
    let mut play = || play::play_out(view.document, line as usize);
    let title = "Playing the game out".to_owned();
    let edit =
        if shows_progress { shared.outbox.with_progress(title.clone(), play) } else { play() };
    let edit = view.workspace_edit(vec![edit.map_err(refusal)?]);
    shared.outbox.tell::<ApplyWorkspaceEdit>(ApplyWorkspaceEditParams { label: Some(title), edit });
    Ok(())
}

/// The file, its reading, and the position of a vertex to start a game for.
#[derive(serde::Deserialize)]
struct ConvertArguments(Url, String, #[serde(default)] Option<Position>);

fn start_conversion(
    client: &Client,
    shared: &Arc<Shared>,
    ConvertArguments(uri, name, game_at): ConvertArguments,
) -> Result<()> {
    let reading: Reading = name.parse().map_err(Error::invalid_params)?;
    let mut state = shared.state();
    let open: HashSet<Url> = state.open_files().cloned().collect();
    let view = state.view(&uri).ok_or_else(|| not_open(&uri))?;
    let conversion = convert::convert(&view, &reading, game_at, |uri| open.contains(uri));
    let (shows_documents, shared) = (view.abilities.show_document, shared.clone());
    // The file's name or an earlier choice must not decide how its new text is read.
    let on_replaced = move || _ = shared.read_as(&uri, Some(Reading::Tree));
    convert::send(client.clone(), conversion.map_err(refusal)?, shows_documents, on_replaced);
    Ok(())
}

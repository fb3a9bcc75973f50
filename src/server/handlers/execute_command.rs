//! Runs the commands of code actions and lenses.

use std::collections::HashSet;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::request::ApplyWorkspaceEdit;
use tower_lsp::lsp_types::*;

use super::{convert, preferences, readings};
use crate::features::game_edits;
use crate::notation::Reading;
use crate::server::client::commands::*;
use crate::server::client::{Connection, Progress, Reply, Uri, request_failed};
use crate::server::files::{File, FileQueue, Files, OpenFile};
use crate::server::globs::parse_reading;

/// Every command but [`REVEAL`] runs in the queue of the file that is its first argument.
pub async fn execute(
    params: ExecuteCommandParams,
    files: &Files,
    connection: &Connection,
) -> Reply<Value> {
    let (command, open) = (params.command.as_str(), files.open_files());
    if command == REVEAL {
        reveal(arguments(params)?, &open, connection);
        return Ok(None);
    }
    if !ALL.contains(&command) {
        return Err(Error::invalid_params(format!("there is no command {command}")));
    }
    let Some(uri) = params.arguments.first().and_then(Value::as_str) else {
        return Err(Error::invalid_params(format!("{command}: the first argument is a URI")));
    };
    if [PLAY_OUT, CONVERT, APPLY_EDIT].contains(&command)
        && !connection.capabilities().applies_edits
    {
        return Err(request_failed("This editor does not let a server make an edit.".into()));
    }
    let queue = files.queue(&Uri::new(uri));
    queue.clone().request(move |file| run(params, file, queue, &open)).await
}

fn run(
    params: ExecuteCommandParams,
    file: &mut File,
    queue: FileQueue,
    open: &HashSet<Uri>,
) -> Reply<Value> {
    let connection = file.connection.clone();
    match params.command.as_str() {
        PLAY_OUT => play_out(file, arguments(params)?)?,
        APPLY_EDIT => apply_edit(file, arguments(params)?)?,
        CHOOSE_READING => readings::ask(connection, queue, readings::choices(&as_open(file)?)),
        CONVERT => {
            let ConvertArguments(_, name, game_at) = arguments(params)?;
            let reading: Reading = name.parse().map_err(Error::invalid_params)?;
            let conversion = convert::convert(&as_open(file)?, &reading, game_at, open);
            convert::send(connection, queue, conversion.map_err(request_failed)?);
        }
        READ_AS => {
            let (_, name): (IgnoredAny, String) = arguments(params)?;
            if !file.read_as(reading_named(&name)?) {
                return Err(not_open(&file.uri));
            }
        }
        RESUME_READING => {
            let ResumeArguments(_, name, has_changed) = arguments(params)?;
            if let Some(earlier) = reading_named(&name)?
                && !file.resume(earlier, has_changed)
            {
                return Err(not_open(&file.uri));
            }
        }
        SET_VIEW => {
            as_open(file)?;
            file.preferences.view = value_argument(params)?;
            connection.refresh_hints_and_lenses();
        }
        SET_ROOT => {
            let root = preferences::root(&as_open(file)?, value_argument(params)?)?;
            file.preferences.pin(root);
            connection.refresh_hints_and_lenses();
            return Ok(file.preferences.root().map(|name| name.to_string().into()));
        }
        SET_OVERLAY => {
            as_open(file)?;
            file.preferences.overlay = value_argument(params)?.map(preferences::overlay);
        }
        other => unreachable!("{other} needs no file"),
    }
    Ok(None)
}

/// The file, its reading, and the position of a vertex to start a game for.
#[derive(Deserialize)]
struct ConvertArguments(IgnoredAny, String, #[serde(default)] Option<Position>);

/// The file, its earlier reading, and whether its text has changed since it had that.
#[derive(Deserialize)]
struct ResumeArguments(IgnoredAny, String, #[serde(default)] bool);

fn arguments<T: DeserializeOwned>(params: ExecuteCommandParams) -> Result<T> {
    serde_json::from_value(Value::Array(params.arguments))
        .map_err(|error| Error::invalid_params(format!("{}: {error}", params.command)))
}

/// The argument after the file, which may be `null`.
fn value_argument<T: DeserializeOwned>(params: ExecuteCommandParams) -> Result<Option<T>> {
    let (_, value): (IgnoredAny, Option<T>) = arguments(params)?;
    Ok(value)
}

fn reading_named(name: &str) -> Result<Option<Reading>> {
    parse_reading(name).map_err(Error::invalid_params)
}

fn as_open(file: &mut File) -> Result<OpenFile<'_>> {
    let error = not_open(&file.uri);
    file.as_open().ok_or(error)
}

fn not_open(uri: &Uri) -> Error {
    Error::invalid_params(format!("{uri} is not open"))
}

fn reveal(locations: Vec<Location>, open: &HashSet<Uri>, connection: &Connection) {
    let first = locations.into_iter().find(|location| open.contains(&location.uri.clone().into()));
    if let Some(Location { uri, range }) = first {
        connection.show_document(uri, Some(range));
    }
}

fn play_out(file: &mut File, (_, line): (IgnoredAny, u32)) -> Result<()> {
    let (connection, file) = (file.connection.clone(), as_open(file)?);
    let title = "Playing the game out".to_owned();
    let (_progress, line) = (Progress::start(&connection, title.clone()), file.line(line));
    let edit = game_edits::play_out(file.document, line).map_err(request_failed)?;
    let edit = file.workspace_edit(vec![edit]);
    let params = ApplyWorkspaceEditParams { label: Some(title), edit };
    connection.request_and_forget::<ApplyWorkspaceEdit>(params);
    Ok(())
}

fn apply_edit(file: &mut File, (_, version, edit): (IgnoredAny, i32, WorkspaceEdit)) -> Result<()> {
    if as_open(file)?.version != version {
        return Err(request_failed("The file has changed since this edit was offered.".into()));
    }
    let params = ApplyWorkspaceEditParams { label: None, edit };
    file.connection.request_and_forget::<ApplyWorkspaceEdit>(params);
    Ok(())
}

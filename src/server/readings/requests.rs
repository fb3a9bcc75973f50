//! How a client sees and changes the reading of a file. `docs/editors.md` describes the requests.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tower_lsp::Client;
use tower_lsp::lsp_types::{
    CodeLens, Command, MessageActionItem, MessageType, Range, TextDocumentIdentifier, Url,
};

use crate::features::readings;
use crate::limits::MAX_UNPROMPTED;
use crate::notation::Reading;
use crate::server::commands::{CHOOSE_READING, READ_AS};
use crate::server::files::Shared;
use crate::server::globs::parse_reading;
use crate::server::translate::View;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReadingParams {
    pub text_document: TextDocumentIdentifier,
    range: Option<Range>,
}

#[derive(Serialize)]
pub struct Status {
    reading: String,
    title: String,
    notes: Vec<String>,
    ignored: Vec<Range>,
}

#[derive(Serialize)]
pub struct Choice {
    reading: String,
    title: String,
    fits: bool,
}

pub fn status(view: &View<'_>, params: &ReadingParams) -> Status {
    let source = view.document.source();
    let range = params.range.map_or(source.text().whole(), |range| view.span(range));
    let ignored = source.ignored_in(range).take(MAX_UNPROMPTED);
    Status {
        reading: view.document.reading().name(),
        title: readings::describe(view.document),
        // A layout's note takes a pass over its tests, and says only what the dimmed lines show.
        notes: if source.layout_file().is_some() { Vec::new() } else { source.notes() },
        ignored: ignored.map(|range| view.range(range)).collect(),
    }
}

/// The readings that fit come first, then the other formats, and then `auto`.
pub fn choices(view: &View<'_>) -> Vec<Choice> {
    let mut fitting = readings::others(view.document);
    if readings::is_sound(view.document) {
        fitting.insert(0, view.document.reading().clone());
    }
    let formats = Reading::FORMATS.into_iter().filter(|format| !fitting.contains(format));
    let mut choices = Vec::new();
    for (index, reading) in fitting.iter().cloned().chain(formats).enumerate() {
        let (title, fits) = (format!("Read as {reading}"), index < fitting.len());
        choices.push(Choice { reading: reading.name(), title, fits });
    }
    let title = "Let lastleaf choose".to_owned();
    choices.push(Choice { reading: Reading::AnyLayout.name(), title, fits: false });
    choices
}

pub fn read_as_command(uri: &Url, reading: &Reading) -> Command {
    let arguments = vec![json!(uri), json!(reading.name())];
    Command::new(format!("Read as {reading}"), READ_AS.into(), Some(arguments))
}

/// The reading, unless it is `tree`; and in a file with errors, the readings that fit.
pub fn lenses(view: &View<'_>) -> Vec<CodeLens> {
    let mut commands = Vec::new();
    if *view.document.reading() != Reading::Tree {
        let title = format!("{} · change", readings::describe(view.document));
        commands.push(Command::new(title, CHOOSE_READING.into(), Some(vec![json!(view.uri)])));
    }
    if readings::may_be_misread(view.document) && view.document.source().layout_file().is_none() {
        for reading in view.other_readings() {
            let command = read_as_command(view.uri, reading);
            commands.push(Command { title: format!("{}?", command.title), ..command });
        }
    }
    let lens = |command| CodeLens { range: Range::default(), command: Some(command), data: None };
    commands.into_iter().map(lens).collect()
}

/// Asks the user, in a client that has no better way. The request is spawned and never cancelled,
/// like every other to the client.
pub fn ask(client: Client, shared: Arc<Shared>, uri: Url, choices: Vec<Choice>) {
    tokio::spawn(async move {
        let item = |choice: &Choice| MessageActionItem {
            title: choice.title.clone(),
            properties: Default::default(),
        };
        let items = Some(choices.iter().map(item).collect());
        let question = "How should lastleaf read this file?";
        let answer = client.show_message_request(MessageType::INFO, question, items).await;
        if let Ok(Some(answer)) = answer
            && let Some(choice) = choices.iter().find(|choice| choice.title == answer.title)
            && let Ok(reading) = parse_reading(&choice.reading)
        {
            shared.read_as(&uri, reading);
        }
    });
}

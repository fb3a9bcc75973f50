//! How a client sees and changes the reading of a file. `docs/clients.md` describes the requests.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{
    Command, MessageActionItem, MessageType, Range, TextDocumentIdentifier,
};

use crate::features::readings;
use crate::limits::MAX_UNPROMPTED;
use crate::notation::{LabelUse, Reading};
use crate::server::client::commands::{CHOOSE_READING, READ_AS};
use crate::server::client::{Connection, Reply, Uri};
use crate::server::files::{FileQueue, View};
use crate::server::globs::parse_reading;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    pub text_document: TextDocumentIdentifier,
    pub range: Option<Range>,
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

pub fn status(view: &View<'_>, range: Option<Range>) -> Reply<Status> {
    let source = view.document.source();
    let range = range.map_or(source.text().whole(), |range| view.span(range));
    let ignored = source.ignored_in(range, LabelUse::Dropped).take(MAX_UNPROMPTED);
    Ok(Some(Status {
        reading: view.document.reading().name(),
        title: readings::describe(view.document),
        // A layout's note takes a pass over its tests, and says only what the dimmed lines show.
        notes: if source.is_contest_input() { Vec::new() } else { source.notes(LabelUse::Shown) },
        ignored: ignored.map(|range| view.range(range)).collect(),
    }))
}

/// The readings that fit come first, then the other formats, and then `auto`.
pub fn choices(view: &View<'_>) -> Vec<Choice> {
    let mut fitting = readings::others(view.document).all();
    if readings::is_sound(view.document) {
        fitting.insert(0, view.document.reading().clone());
    }
    let is_listed = |format: &Reading| fitting.iter().any(|it| it.name() == format.name());
    let formats = Reading::FORMATS.into_iter().filter(|format| !is_listed(format));
    let mut choices = Vec::new();
    for (index, reading) in fitting.iter().cloned().chain(formats).enumerate() {
        let (title, fits) = (format!("Read as {reading}"), index < fitting.len());
        choices.push(Choice { reading: reading.name(), title, fits });
    }
    let title = "Let lastleaf choose".to_owned();
    choices.push(Choice { reading: Reading::AnyLayout.name(), title, fits: false });
    choices
}

pub fn read_as_command(uri: &Uri, reading: &Reading) -> Command {
    let arguments = vec![uri.spelling().into(), reading.name().into()];
    Command::new(format!("Read as {reading}"), READ_AS.into(), Some(arguments))
}

fn choose_command(uri: &Uri, title: String) -> Command {
    Command::new(title, CHOOSE_READING.into(), Some(vec![uri.spelling().into()]))
}

/// The lenses of the first line: the reading, unless it is `tree`, and in a file with errors, the
/// readings that fit.
pub fn lens_commands(view: &View<'_>) -> Vec<Command> {
    let mut commands = Vec::new();
    if *view.document.reading() != Reading::Tree {
        let title = format!("{} · change", readings::describe(view.document));
        commands.push(choose_command(view.uri, title));
    }
    if readings::may_be_misread(view.document) && !view.document.source().is_contest_input() {
        let others = view.other_readings();
        for reading in &others.advised {
            let command = read_as_command(view.uri, reading);
            commands.push(Command { title: format!("{}?", command.title), ..command });
        }
        if others.is_ambiguous {
            commands.push(choose_command(view.uri, "Several layouts fit · choose".into()));
        }
    }
    commands
}

/// Asks the user, in a client that has no better way.
pub fn ask(connection: Arc<Connection>, queue: FileQueue, choices: Vec<Choice>) {
    tokio::spawn(async move {
        let item = |choice: &Choice| MessageActionItem {
            title: choice.title.clone(),
            properties: Default::default(),
        };
        let items = Some(choices.iter().map(item).collect());
        let question = "How should lastleaf read this file?";
        let answer =
            connection.client.show_message_request(MessageType::INFO, question, items).await;
        if let Ok(Some(answer)) = answer
            && let Some(choice) = choices.iter().find(|choice| choice.title == answer.title)
            && let Ok(reading) = parse_reading(&choice.reading)
        {
            queue.push(move |file| _ = file.read_as(reading));
        }
    });
}

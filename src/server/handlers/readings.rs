//! How a client sees and changes the reading of a file. `docs/clients.md` describes the requests.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{
    Command, MessageActionItem, MessageType, Range, TextDocumentIdentifier,
};

use crate::document::Document;
use crate::features::reading_titles::{describe, describe_briefly};
use crate::features::view::View;
use crate::limits::MAX_UNPROMPTED;
use crate::notation::{Help, LabelUse, Reading};
use crate::reading::{has_mistyped_line, may_be_misread, rivals};
use crate::server::client::commands::{CHOOSE_READING, READ_AS};
use crate::server::client::{Connection, Reply};
use crate::server::files::{FileQueue, OpenFile};
use crate::server::globs::parse_reading;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    pub text_document: TextDocumentIdentifier,
    pub range: Option<Range>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    reading: String,
    title: String,
    notes: Vec<String>,
    ignored: Vec<Range>,
    is_chosen: bool,
    view: View,
    pinned_root: Option<String>,
    question: Option<Question>,
}

/// Why a contest input has no layout yet, and those to choose from.
#[derive(Serialize)]
struct Question {
    message: String,
    candidates: Vec<Candidate>,
}

#[derive(Serialize)]
struct Candidate {
    reading: String,
    effect: String,
}

#[derive(Serialize)]
pub struct Choice {
    reading: String,
    title: String,
    fits: bool,
    current: bool,
}

impl Choice {
    /// A message's buttons can show which reading is the current one only in words.
    fn marked_title(&self) -> String {
        if self.current { format!("{} (current)", self.title) } else { self.title.clone() }
    }
}

pub fn status(file: &OpenFile<'_>, range: Option<Range>) -> Reply<Status> {
    let source = file.document.source();
    let range = range.map_or(source.text().whole(), |range| file.span(range));
    // Only the structure view has hints on the lines of labels.
    let labels = if file.view == View::Structure { LabelUse::Shown } else { LabelUse::Dropped };
    let ignored = source.ignored_in(range, labels).take(MAX_UNPROMPTED);
    // A layout's note takes a pass over its tests, and says only what the dimmed lines show.
    let notes = source.record().map(|record| record.notes.for_use(LabelUse::Shown));
    Ok(Some(Status {
        reading: file.document.reading().name(),
        title: describe(file.document),
        notes: notes.unwrap_or_default(),
        ignored: ignored.map(|range| file.range(range)).collect(),
        is_chosen: file.is_reading_chosen,
        view: file.view,
        pinned_root: file.root().map(ToString::to_string),
        question: question(file.document),
    }))
}

fn question(document: &Document) -> Option<Question> {
    let refusal = document.refusal()?;
    let [Help::ChooseLayout(candidates)] = &refusal.help[..] else { return None };
    let candidates = candidates
        .iter()
        .map(|it| Candidate { reading: it.layout.to_string(), effect: it.effect.clone() });
    Some(Question { message: refusal.message.clone(), candidates: candidates.collect() })
}

/// The readings that fit come first, then the others, and then `auto`.
pub fn choices(file: &OpenFile<'_>) -> Vec<Choice> {
    let current = file.document.reading();
    let mut listed = rivals(file.document).all();
    if file.document.is_sound() {
        listed.insert(0, current.clone());
    }
    let fitting = listed.len();
    let mut others = Reading::FORMATS.to_vec();
    // The list must hold the current reading, even one that has errors and no word for a name.
    if matches!(current, Reading::Layout(_) | Reading::Csv { has_header: Some(_) }) {
        others.insert(0, current.clone());
    }
    for reading in others {
        if listed.iter().all(|other| other.name() != reading.name()) {
            listed.push(reading);
        }
    }
    let choice = |reading: &Reading, title, fits| Choice {
        reading: reading.name(),
        title,
        fits,
        current: reading.name() == current.name(),
    };
    let mut choices = Vec::new();
    for (index, reading) in listed.iter().enumerate() {
        choices.push(choice(reading, format!("Read as {reading}"), index < fitting));
    }
    choices.push(choice(&Reading::AnyLayout, "Let lastleaf choose".into(), false));
    choices
}

pub fn read_as_command(file: &OpenFile<'_>, reading: &Reading) -> Command {
    file.command(format!("Read as {reading}"), READ_AS, vec![reading.name().into()])
}

/// The lenses of the first line: the reading, unless it is `tree`, and in a file with errors, the
/// readings that fit.
pub fn lens_commands(file: &OpenFile<'_>) -> Vec<Command> {
    let choose_command = |title| file.command(title, CHOOSE_READING, Vec::new());
    let mut commands = Vec::new();
    if *file.document.reading() != Reading::Tree {
        commands.push(choose_command(describe_briefly(file.document)));
    }
    if may_be_misread(file.document) && file.document.source().layout_file().is_none() {
        let rivals = file.rivals();
        // The first lens already asks for a layout where the file has none.
        let is_ambiguous =
            !rivals.candidates.is_empty() && *file.document.reading() != Reading::AnyLayout;
        if (!rivals.advised.is_empty() || is_ambiguous) && has_mistyped_line(file.document) {
            return commands;
        }
        for reading in &rivals.advised {
            let command = read_as_command(file, reading);
            commands.push(Command { title: format!("{}?", command.title), ..command });
        }
        if is_ambiguous {
            commands.push(choose_command("Several layouts fit · choose".into()));
        }
    }
    commands
}

/// Asks the user, in a client that has no better way.
pub fn ask(connection: Arc<Connection>, queue: FileQueue, choices: Vec<Choice>) {
    tokio::spawn(async move {
        let item = |choice: &Choice| MessageActionItem {
            title: choice.marked_title(),
            properties: Default::default(),
        };
        let items = Some(choices.iter().map(item).collect());
        let question = "How should lastleaf read this file?";
        let answer =
            connection.client.show_message_request(MessageType::INFO, question, items).await;
        if let Ok(Some(answer)) = answer
            && let Some(choice) =
                choices.iter().find(|choice| choice.marked_title() == answer.title)
            && let Ok(reading) = parse_reading(&choice.reading)
        {
            queue.push(move |file| _ = file.read_as(reading));
        }
    });
}

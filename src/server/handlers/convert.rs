//! Converts a file to a `.tree` file: into a new one beside it, wherever the client can make one.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::json;
use tower_lsp::lsp_types::*;

use super::readings::read_as_command;
use crate::document::Document;
use crate::features::convert::{TreeCopy, to_tree_file};
use crate::notation::Reading;
use crate::server::client::commands::{CONVERT, command_action};
use crate::server::client::{Connection, Uri};
use crate::server::files::{FileQueue, OpenFile};
use crate::text::Edit;

pub struct Conversion {
    edit: WorkspaceEdit,
    /// This is `None` if the edit replaces the file's own text.
    new_file: Option<Uri>,
    /// Where the cursor goes in the new file, so that a preview shows its game.
    game: Option<Range>,
}

/// With `game`, the name of the vertex at a position, the copy also gets a game for that vertex.
pub fn action(
    file: &OpenFile<'_>,
    reading: &Reading,
    game: Option<(String, Position)>,
) -> Option<CodeAction> {
    let title = match (&game, file.capabilities.creates_files) {
        (None, true) => format!("Convert to a new .tree file, reading it as {reading}"),
        (Some((name, _)), true) => format!("Open a .tree copy, with a game for {name}"),
        (None, false) => format!("Convert to .tree, reading it as {reading}: {}", warning(reading)),
        (Some((name, _)), false) => {
            format!("Convert to .tree, with a game for {name}: {}", warning(reading))
        }
    };
    let position = game.map(|(_, position)| position);
    // Editors ask for actions all the time, so the work is put off wherever the client lets it be.
    if file.capabilities.applies_edits {
        let mut arguments = vec![reading.name().into()];
        arguments.extend(position.map(|position| json!(position)));
        return Some(command_action(file.command(title, CONVERT, arguments)));
    }
    if !file.capabilities.action_literals {
        return None;
    }
    let Conversion { edit, new_file, .. } =
        convert(file, reading, position, &HashSet::new()).ok()?;
    let command =
        if new_file.is_some() { None } else { Some(read_as_command(file, &Reading::Tree)) };
    Some(CodeAction { title, edit: Some(edit), command, ..Default::default() })
}

fn warning(reading: &Reading) -> String {
    let dropped = match reading {
        Reading::Csv { .. } => "titles, the header and other columns",
        Reading::Newick => "branch lengths and comments",
        Reading::Json | Reading::LevelOrder => "all but the vertices and edges",
        Reading::Outline { .. } => "bullets and comments",
        Reading::Dot => "attributes and comments",
        _ => "comments, values, queries and other columns",
    };
    format!("replaces the text, and drops {dropped}")
}

/// The files that the client has `open` may not be on disk yet.
pub fn convert(
    file: &OpenFile<'_>,
    reading: &Reading,
    game_at: Option<Position>,
    open: &HashSet<Uri>,
) -> Result<Conversion, String> {
    let game_at = game_at.map(|position| file.point(position));
    let reading = reading.clone().in_file(file.uri.extension().as_deref());
    let TreeCopy { text, game_line } = if reading == *file.document.reading() {
        to_tree_file(file.document, game_at)?
    } else {
        to_tree_file(&Document::read(&file.document.text().contents(), reading), game_at)?
    };
    if !file.capabilities.creates_files {
        let edit = file.workspace_edit(vec![Edit::replace(file.document.text().whole(), text)]);
        return Ok(Conversion { edit, new_file: None, game: None });
    }

    let uri = unused_sibling(file.uri, open);
    let start = game_line.map(|line| Position::new(line as u32, 0));
    let game = start.map(|start| Range::new(start, start));
    Ok(Conversion { edit: create_file(uri.url(), text), new_file: Some(uri), game })
}

fn create_file(uri: Url, text: String) -> WorkspaceEdit {
    let options = Some(CreateFileOptions { overwrite: Some(false), ignore_if_exists: Some(false) });
    let create = CreateFile { uri: uri.clone(), options, annotation_id: None };
    let fill = TextDocumentEdit {
        text_document: OptionalVersionedTextDocumentIdentifier { uri, version: None },
        edits: vec![OneOf::Left(TextEdit::new(Range::default(), text))],
    };
    let steps = DocumentChanges::Operations(vec![
        DocumentChangeOperation::Op(ResourceOp::Create(create)),
        DocumentChangeOperation::Edit(fill),
    ]);
    WorkspaceEdit { document_changes: Some(steps), ..Default::default() }
}

/// `sample.in` gives `sample.tree`, or else `sample-2.tree`.
fn unused_sibling(uri: &Uri, open: &HashSet<Uri>) -> Uri {
    let mut sibling = uri.sibling(".tree");
    for number in 2.. {
        if !sibling.is_on_disk() && sibling != *uri && !open.contains(&sibling) {
            break;
        }
        sibling = uri.sibling(&format!("-{number}.tree"));
    }
    sibling
}

/// Has the client make the edit, and then show the new file if there is one.
pub fn send(
    connection: Arc<Connection>,
    queue: FileQueue,
    Conversion { edit, new_file, game }: Conversion,
) {
    tokio::spawn(async move {
        let answer = connection.client.apply_edit(edit).await;
        if !answer.is_ok_and(|answer| answer.applied) {
            return;
        }
        match new_file {
            // The file's name or an earlier choice must not decide how its new text is read.
            None => queue.push(|file| _ = file.read_as(Some(Reading::Tree))),
            Some(uri) => connection.show_document(uri.url(), game),
        }
    });
}

//! Converts a file to a `.tree` file: into a new one beside it, wherever the client can make one.

use std::collections::HashSet;
use std::sync::Arc;

use tower_lsp::lsp_types::request::Request;
use tower_lsp::lsp_types::{CreateFileOptions, Position, Range};

use super::readings::read_as_command;
use crate::document::Document;
use crate::features::convert::to_tree_file;
use crate::notation::Reading;
use crate::server::files::{FileQueue, View};
use crate::server::wire::commands::CONVERT;
use crate::server::wire::types::*;
use crate::server::wire::{Peer, Uri};
use crate::text::Edit;

pub struct Conversion {
    edit: WorkspaceEdit,
    /// This is `None` if the edit replaces the file's own text.
    new_file: Option<Uri>,
}

/// With `game`, the name of the vertex at a position, the copy also gets a game for that vertex.
pub fn action(
    view: &View<'_>,
    reading: &Reading,
    game: Option<(String, Position)>,
) -> Option<CodeAction> {
    let title = match (&game, view.abilities.creates_files) {
        (None, true) => format!("Convert to a new .tree file, reading it as {reading}"),
        (Some((name, _)), true) => format!("Open a .tree copy, with a game for {name}"),
        (None, false) => format!("Convert to .tree, reading it as {reading}: {}", warning(reading)),
        (Some((name, _)), false) => {
            format!("Convert to .tree, with a game for {name}: {}", warning(reading))
        }
    };
    let position = game.map(|(_, position)| position);
    // Editors ask for actions all the time, so the work is put off wherever the client lets it be.
    if view.abilities.applies_edits {
        let mut arguments = vec![Argument::Uri(view.uri.clone()), Argument::Text(reading.name())];
        arguments.extend(position.map(Argument::Position));
        let command = Command { title: title.clone(), command: CONVERT, arguments };
        return Some(CodeAction { title, command: Some(command), ..Default::default() });
    }
    if !view.abilities.action_literals {
        return None;
    }
    let Conversion { edit, new_file } = convert(view, reading, position, &HashSet::new()).ok()?;
    let command =
        if new_file.is_some() { None } else { Some(read_as_command(view.uri, &Reading::Tree)) };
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
    view: &View<'_>,
    reading: &Reading,
    game_at: Option<Position>,
    open: &HashSet<Uri>,
) -> Result<Conversion, String> {
    let game_at = game_at.map(|position| view.point(position));
    let reading = reading.clone().in_file(view.uri.extension().as_deref());
    let text = if reading == *view.document.reading() {
        to_tree_file(view.document, game_at)?
    } else {
        to_tree_file(&Document::read(&view.document.text().contents(), reading), game_at)?
    };
    if !view.abilities.creates_files {
        let edit = view.workspace_edit(vec![Edit::replace(view.document.text().whole(), text)]);
        return Ok(Conversion { edit, new_file: None });
    }

    let uri = unused_sibling(view.uri, open);
    let options = CreateFileOptions { overwrite: Some(false), ignore_if_exists: Some(false) };
    let create = DocumentChange::Create { kind: "create".into(), uri: uri.clone(), options };
    let fill = DocumentChange::Edit {
        text_document: VersionedFile { uri: uri.clone(), version: None },
        edits: vec![TextEdit { range: Range::default(), new_text: text.into() }],
    };
    Ok(Conversion { edit: WorkspaceEdit::DocumentChanges(vec![create, fill]), new_file: Some(uri) })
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
pub fn send(peer: Arc<Peer>, queue: FileQueue, Conversion { edit, new_file }: Conversion) {
    tokio::spawn(async move {
        let answer = peer.client.send_request::<ApplyEdit>(ApplyEdit { label: None, edit }).await;
        if !answer.is_ok_and(|answer| answer.applied) {
            return;
        }
        match new_file {
            // The file's name or an earlier choice must not decide how its new text is read.
            None => queue.push(|file| _ = file.read_as(Some(Reading::Tree))),
            Some(uri) if peer.abilities().show_document => {
                let params = ShowDocument { uri, take_focus: true, selection: None };
                peer.outbox.tell(ShowDocument::METHOD, Some(params));
            }
            Some(_) => {}
        }
    });
}

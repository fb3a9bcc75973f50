//! Converts a file to a `.tree` file: into a new one beside it, wherever the client can make one.

use std::path::Path;

use serde_json::json;
use tower_lsp::Client;
use tower_lsp::lsp_types::*;

use super::requests::read_as_command;
use crate::document::Document;
use crate::features::convert::to_tree_file;
use crate::notation::Reading;
use crate::server::commands::CONVERT;
use crate::server::translate::View;
use crate::text::Edit;

pub struct Conversion {
    pub edit: WorkspaceEdit,
    /// This is `None` if the edit replaces the file's own text.
    pub new_file: Option<Url>,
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
        let mut arguments = vec![json!(view.uri), json!(reading.name())];
        arguments.extend(position.map(|position| json!(position)));
        let command = Command::new(title.clone(), CONVERT.into(), Some(arguments));
        return Some(CodeAction { title, command: Some(command), ..Default::default() });
    }
    let Conversion { edit, new_file } = convert(view, reading, position, |_| false).ok()?;
    let command =
        if new_file.is_some() { None } else { Some(read_as_command(view.uri, &Reading::Tree)) };
    Some(CodeAction { title, edit: Some(edit), command, ..Default::default() })
}

fn warning(reading: &Reading) -> String {
    let dropped = match reading {
        Reading::Csv { .. } => "titles, the header and other columns",
        Reading::Newick => "branch lengths and comments",
        Reading::Json | Reading::LevelOrder => "all but the vertices and edges",
        Reading::Outline => "bullets and comments",
        Reading::Dot => "attributes and comments",
        _ => "comments, values, queries and other columns",
    };
    format!("replaces the text, and drops {dropped}")
}

/// `is_open` tells the files that the client has open, which may not be on disk yet.
pub fn convert(
    view: &View<'_>,
    reading: &Reading,
    game_at: Option<Position>,
    is_open: impl Fn(&Url) -> bool,
) -> Result<Conversion, String> {
    let game_at = game_at.map(|position| view.point(position));
    let text = if reading == view.document.reading() {
        to_tree_file(view.document, game_at)?
    } else {
        to_tree_file(&Document::read(&view.document.text().contents(), reading.clone()), game_at)?
    };
    if !view.abilities.creates_files {
        let edit = view.workspace_edit(vec![Edit::replace(view.document.text().whole(), text)]);
        return Ok(Conversion { edit, new_file: None });
    }

    let uri = unused_sibling(view.uri, is_open);
    let options = CreateFileOptions { overwrite: Some(false), ignore_if_exists: Some(false) };
    let create = CreateFile { uri: uri.clone(), options: Some(options), annotation_id: None };
    let fill = TextDocumentEdit {
        text_document: OptionalVersionedTextDocumentIdentifier { uri: uri.clone(), version: None },
        edits: vec![OneOf::Left(TextEdit::new(Range::default(), text))],
    };
    let steps = vec![
        DocumentChangeOperation::Op(ResourceOp::Create(create)),
        DocumentChangeOperation::Edit(fill),
    ];
    let document_changes = Some(DocumentChanges::Operations(steps));
    Ok(Conversion {
        edit: WorkspaceEdit { document_changes, ..Default::default() },
        new_file: Some(uri),
    })
}

/// `sample.in` gives `sample.tree`, or else `sample-2.tree`. What is not on disk gives an untitled
/// buffer.
fn unused_sibling(uri: &Url, is_open: impl Fn(&Url) -> bool) -> Url {
    let stem = Path::new(uri.path()).file_stem().and_then(|stem| stem.to_str()).unwrap_or("copy");
    let mut number = 1;
    loop {
        let name =
            if number == 1 { format!("{stem}.tree") } else { format!("{stem}-{number}.tree") };
        let sibling = match uri.scheme() {
            "file" => uri.join(&format!("./{name}")),
            _ => Url::parse(&format!("untitled:{name}")),
        };
        let sibling = sibling.expect("the name is made of a part of a valid URI");
        let is_on_disk = sibling.scheme() == "file"
            && sibling.to_file_path().is_ok_and(|path| path.symlink_metadata().is_ok());
        if !is_on_disk && sibling != *uri && !is_open(&sibling) {
            return sibling;
        }
        number += 1;
    }
}

/// Has the client make the edit, and then show the new file or run `on_replaced`.
pub fn send(
    client: Client,
    Conversion { edit, new_file }: Conversion,
    shows_documents: bool,
    on_replaced: impl FnOnce() + Send + 'static,
) {
    tokio::spawn(async move {
        if !client.apply_edit(edit).await.is_ok_and(|answer| answer.applied) {
            return;
        }
        match new_file {
            None => on_replaced(),
            Some(uri) if shows_documents => {
                let params = ShowDocumentParams {
                    uri,
                    external: None,
                    take_focus: Some(true),
                    selection: None,
                };
                // The file has been made, whether or not the client shows it.
                _ = client.show_document(params).await;
            }
            Some(_) => {}
        }
    });
}

//! How a client offers and changes a file's view, root and overlay. `docs/clients.md` describes the
//! commands.

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Command, Position};

use crate::features::cursor::VertexAtCursor;
use crate::features::overlay::{Overlay, Tokens};
use crate::features::structure::{Rooted, vertex_at};
use crate::features::view::{View, ViewSetting};
use crate::notation::Name;
use crate::server::client::commands::{SET_ROOT, SET_VIEW};
use crate::server::client::request_failed;
use crate::server::files::OpenFile;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a vertex's name or a position")]
pub enum RootParam {
    Name(String),
    At(Position),
}

#[derive(Deserialize)]
pub struct OverlayParam {
    output: NamedText,
    expected: Option<NamedText>,
}

#[derive(Deserialize)]
struct NamedText {
    name: String,
    text: String,
}

/// A name is taken even if no tree has it now, since the user may be about to type or paste it.
pub fn root(file: &OpenFile<'_>, param: Option<RootParam>) -> Result<Option<Name>> {
    match param {
        None => Ok(None),
        Some(RootParam::Name(name)) => Ok(Some(Name::new(&name))),
        Some(RootParam::At(position)) => {
            match vertex_at(file.document, file.point(position), file.root()) {
                Some(name) => Ok(Some(name.clone())),
                None => Err(request_failed(
                    "Put the cursor on the vertex that is to be the root.".into(),
                )),
            }
        }
    }
}

pub fn overlay(OverlayParam { output, expected }: OverlayParam) -> Overlay {
    let tokens = |file: NamedText| Tokens::new(&file.name, &file.text);
    Overlay::new(tokens(output), expected.map(tokens))
}

/// The lens that switches the view. A game has it only where the structure is likely to be wanted.
pub fn lens_command(file: &OpenFile<'_>) -> Option<Command> {
    let first_tree = file.document.tree(0)?;
    let has_weights =
        file.settings.view == ViewSetting::Auto && !first_tree.marks().weights.is_empty();
    let (title, other) = match file.view {
        View::Structure => ("Show the game", View::Game),
        View::Game if has_weights || file.preferences.view.is_some() => {
            ("Show the structure", View::Structure)
        }
        View::Game => return None,
    };
    Some(file.command(title.into(), SET_VIEW, vec![json!(other)]))
}

/// The command that pins the vertex at a position, or unpins it.
pub fn root_command(file: &OpenFile<'_>, position: Position) -> Option<Command> {
    let VertexAtCursor { tree, vertex, .. } =
        VertexAtCursor::find(file.document, file.point(position))?;
    let name = tree.name(vertex);
    if file.root() == Some(name) {
        return Some(file.command("Unpin the root".into(), SET_ROOT, vec![Value::Null]));
    }
    let is_root = Rooted::new(file.document.source(), tree, file.root())?.root == vertex;
    if file.view == View::Game || is_root {
        return None;
    }
    let title = format!("Make {} the root", name.cited());
    Some(file.command(title, SET_ROOT, vec![name.to_string().into()]))
}

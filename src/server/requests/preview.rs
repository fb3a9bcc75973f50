//! The two requests behind the editors' previews. `docs/editors.md` describes them.

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, Range};

use crate::draw::{Content, scene_at, svg, text};
use crate::features::play;
use crate::game::Player;
use crate::notation::Name;
use crate::server::files::View;
use crate::server::wire::refusal;
use crate::server::wire::types::TextEdit;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Svg,
    Text,
}

#[derive(Deserialize)]
pub struct DrawParams {
    position: Position,
    format: Format,
    #[serde(default)]
    unfolded: Vec<String>,
    width: Option<usize>,
}

#[derive(Deserialize)]
pub struct MoveParams {
    line: u32,
    vertex: Option<String>,
    #[serde(default)]
    reply: bool,
}

#[derive(Serialize)]
pub struct Picture {
    content: String,
    items: Vec<Item>,
    game: Option<Game>,
}

#[derive(Serialize)]
struct Item {
    /// `None` for a stub.
    winner: Option<&'static str>,
    name: String,
    range: Range,
    playable: bool,
    /// In a text drawing: a row, and the bytes at which the item's words start and end in it.
    spots: Vec<[usize; 3]>,
}

#[derive(Serialize)]
struct Game {
    line: u32,
    mover: &'static str,
    result: Option<&'static str>,
    /// The picture shows the position after the line's last move, so a move can be appended.
    latest: bool,
}

pub fn play(view: &mut View<'_>, params: MoveParams) -> Result<TextEdit> {
    let (line, leaf) = (view.line(params.line), params.vertex.as_deref().map(Name::new));
    let edit = play::play(view.document, line, leaf, params.reply).map_err(refusal)?;
    Ok(view.edit(edit))
}

pub fn draw(view: &mut View<'_>, params: DrawParams) -> Result<Option<Picture>> {
    let point = view.point(params.position);
    let unfolded: Vec<Name> = params.unfolded.iter().map(|name| Name::new(name)).collect();
    let Some(scene) = scene_at(view.document, point, &unfolded) else { return Ok(None) };
    let game = scene.game.map(|status| Game {
        line: view.client_line(point.line),
        mover: status.mover.keyword(),
        result: status.result.map(Player::keyword),
        latest: status.is_latest,
    });

    let items = scene.nodes.iter().map(|node| {
        let (winner, is_playable) = match node.content {
            Content::Vertex { winner, is_playable, .. } => (Some(winner.keyword()), is_playable),
            Content::Stub => (None, false),
        };
        Item {
            winner,
            name: node.name.to_string(),
            range: view.range(view.document.source().mention(node.first_mention).range),
            playable: is_playable && game.as_ref().is_some_and(|game| game.latest),
            spots: Vec::new(),
        }
    });
    let mut items: Vec<Item> = items.collect();
    let content = match params.format {
        Format::Svg => svg::render(&scene),
        Format::Text => {
            let drawing = text::render(&scene, params.width.unwrap_or(text::DEFAULT_WIDTH));
            for spot in drawing.spots {
                items[spot.node].spots.push([spot.row, spot.bytes.start, spot.bytes.end]);
            }
            drawing.text
        }
    };
    Ok(Some(Picture { content, items, game }))
}

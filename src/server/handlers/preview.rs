//! The requests behind the editors' previews. `docs/clients.md` describes them.

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{Position, Range, TextDocumentIdentifier, TextEdit};

use crate::draw::{Kind, Preview, Wishes, preview_at, svg, text};
use crate::features::game_edits;
use crate::game::Player;
use crate::notation::Name;
use crate::server::client::{Reply, request_failed};
use crate::server::files::View;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Svg,
    Text,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DrawParams {
    pub text_document: TextDocumentIdentifier,
    position: Position,
    format: Format,
    #[serde(default)]
    unfolded: Vec<String>,
    width: Option<usize>,
    moves: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MoveParams {
    pub text_document: TextDocumentIdentifier,
    line: u32,
    vertex: Option<String>,
    #[serde(default)]
    reply: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Side {
    Alice,
    Bob,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TakeBackParams {
    pub text_document: TextDocumentIdentifier,
    line: u32,
    #[serde(default)]
    reply: bool,
    player: Option<Side>,
}

#[derive(Serialize)]
pub struct NewGame {
    edit: TextEdit,
    end: Position,
}

#[derive(Serialize)]
pub struct Picture {
    content: String,
    items: Vec<Item>,
    game: Option<Game>,
}

#[derive(Serialize)]
struct Item {
    stub: bool,
    winner: Option<&'static str>,
    name: String,
    range: Range,
    playable: bool,
    removed: Option<usize>,
    /// In a text drawing: a row, and the bytes at which the item's words start and end in it.
    spots: Vec<[usize; 3]>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    line: u32,
    mover: &'static str,
    result: Option<&'static str>,
    /// The picture shows the position after the line's last move, so a move can be appended.
    latest: bool,
    moves: usize,
    legal_moves: usize,
    illegal: Option<String>,
}

pub fn play(view: &mut View<'_>, params: MoveParams) -> Reply<TextEdit> {
    let (line, leaf) = (view.line(params.line), params.vertex.as_deref().map(Name::new));
    let edit = game_edits::play(view.document, line, leaf, params.reply).map_err(request_failed)?;
    Ok(Some(view.edit(edit)))
}

pub fn take_back(view: &mut View<'_>, params: TakeBackParams) -> Reply<TextEdit> {
    let line = view.line(params.line);
    let player = params.player.map(|side| match side {
        Side::Alice => Player::Alice,
        Side::Bob => Player::Bob,
    });
    let edit =
        game_edits::take_back(view.document, line, params.reply, player).map_err(request_failed)?;
    Ok(Some(view.edit(edit)))
}

pub fn new_game(view: &mut View<'_>, at: Position) -> Reply<NewGame> {
    let point = view.point(at);
    let new = game_edits::start(view.document, point).map_err(request_failed)?;
    let end = view.end_of_new_line(new.line, &new.game);
    Ok(Some(NewGame { edit: view.edit(new.edit), end }))
}

pub fn draw(view: &mut View<'_>, params: DrawParams) -> Reply<Picture> {
    let point = view.point(params.position);
    let unfolded: Vec<Name> = params.unfolded.iter().map(|name| Name::new(name)).collect();
    let wishes = Wishes { unfolded: &unfolded, moves: params.moves, answers: view.answers };
    let Some(Preview { scene, winners, game }) = preview_at(view.document, point, wishes) else {
        return Ok(None);
    };
    let game = game.map(|status| Game {
        line: view.client_line(point.line),
        mover: status.mover.keyword(),
        result: status.result.map(Player::keyword),
        latest: status.is_latest(),
        moves: status.moves,
        legal_moves: status.legal_moves,
        illegal: status.illegal,
    });

    let items = scene.nodes.iter().zip(winners).map(|(node, winner)| Item {
        stub: node.is_stub(),
        winner: winner.map(Player::keyword),
        name: node.name.to_string(),
        range: view.range(view.document.source().mention(node.first_mention).range),
        playable: node.face.kind == Kind::Playable,
        removed: if let Kind::Removed(number) = node.face.kind { Some(number) } else { None },
        spots: Vec::new(),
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

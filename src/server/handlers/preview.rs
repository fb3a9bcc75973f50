//! The requests behind the editors' previews. `docs/clients.md` describes them.

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{Position, Range, TextDocumentIdentifier, TextEdit};

use crate::draw::{Kind, Preview, Wishes, preview_at, svg, text};
use crate::features::convert::{self, TreeCopy};
use crate::features::game_edits;
use crate::features::overlay::Differences;
use crate::features::view::View;
use crate::game::Player;
use crate::notation::Name;
use crate::server::client::{Reply, request_failed};
use crate::server::files::OpenFile;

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
    #[serde(default)]
    play_on: bool,
    difference: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MoveParams {
    pub text_document: TextDocumentIdentifier,
    line: u32,
    moves: Option<usize>,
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
    moves: Option<usize>,
    #[serde(default)]
    reply: bool,
    player: Option<Side>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NewGameParams {
    pub text_document: TextDocumentIdentifier,
    position: Position,
    #[serde(default)]
    or_copy: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum NewGame {
    InFile { edit: TextEdit, end: Position },
    InCopy { copy: String, end: Position },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    content: String,
    tree: usize,
    view: View,
    pinned_root: Option<String>,
    overlay_error: Option<String>,
    differences: Option<Differences>,
    items: Vec<Item>,
    game: Option<Game>,
    game_error: Option<String>,
}

#[derive(Serialize)]
struct Item {
    stub: bool,
    winner: Option<&'static str>,
    name: String,
    range: Range,
    playable: bool,
    removed: Option<usize>,
    marked: bool,
    differs: bool,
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

pub fn play(file: &mut OpenFile<'_>, params: MoveParams) -> Reply<TextEdit> {
    let (line, leaf) = (file.line(params.line), params.vertex.as_deref().map(Name::new));
    let edit = game_edits::play(file.document, line, params.moves, leaf, params.reply)
        .map_err(request_failed)?;
    Ok(Some(file.edit(edit)))
}

pub fn take_back(file: &mut OpenFile<'_>, params: TakeBackParams) -> Reply<TextEdit> {
    let line = file.line(params.line);
    let player = params.player.map(|side| match side {
        Side::Alice => Player::Alice,
        Side::Bob => Player::Bob,
    });
    let edit = game_edits::take_back(file.document, line, params.moves, params.reply, player)
        .map_err(request_failed)?;
    Ok(Some(file.edit(edit)))
}

pub fn new_game(file: &mut OpenFile<'_>, params: NewGameParams) -> Reply<NewGame> {
    let point = file.point(params.position);
    if params.or_copy && !file.takes_games() {
        let TreeCopy { text, game_line } =
            convert::with_game(file.document, point).map_err(request_failed)?;
        let line = game_line.unwrap_or_default();
        let units = file.capabilities.encoding.units_in(text.lines().nth(line).unwrap_or_default());
        let end = Position::new(line as u32, units as u32);
        return Ok(Some(NewGame::InCopy { copy: text, end }));
    }
    let new = game_edits::start(file.document, point).map_err(request_failed)?;
    let end = file.end_of_new_line(new.line, &new.game);
    Ok(Some(NewGame::InFile { edit: file.edit(new.edit), end }))
}

pub fn draw(file: &mut OpenFile<'_>, params: DrawParams) -> Reply<Picture> {
    let point = file.point(params.position);
    let unfolded: Vec<Name> = params.unfolded.iter().map(|name| Name::new(name)).collect();
    let wishes = Wishes {
        unfolded: &unfolded,
        moves: params.moves,
        plays_on: params.play_on,
        answers: file.settings.answers,
        view: file.view,
        root: file.root(),
        overlay: file.preferences.overlay.as_ref(),
        difference: params.difference,
    };
    let Some(Preview { scene, tree, winners, game, game_error, overlay_error, differences }) =
        preview_at(file.document, point, wishes)
    else {
        return Ok(None);
    };
    let game = game.map(|status| Game {
        line: file.client_line(point.line),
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
        range: file.range(file.document.source().mention(node.first_mention).range),
        playable: node.face.kind == Kind::Playable,
        removed: if let Kind::Removed(number) = node.face.kind { Some(number) } else { None },
        marked: node.is_marked,
        differs: node.output.differs,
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
    let pinned_root = file.root().map(ToString::to_string);
    Ok(Some(Picture {
        content,
        tree,
        view: file.view,
        pinned_root,
        overlay_error,
        differences,
        items,
        game,
        game_error,
    }))
}

//! Chooses what an editor's preview shows for a cursor.

use super::compose::scene_of_tree;
use super::game::GamePicture;
use super::options::Options;
use super::scene::{Kind, Node, Scene, tree_heading};
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::features::answers::Answers;
use crate::features::cursor::VertexAtCursor;
use crate::features::overlay::{Differences, Overlay};
use crate::features::play::{WrittenGame, why_no_game};
use crate::features::structure::{Rooted, Subject, subject_at};
use crate::features::view::View;
use crate::forest::Vertex;
use crate::game::Player;
use crate::model::{Board, Tree};
use crate::notation::Name;
use crate::text::Point;

#[derive(Clone, Copy, Default)]
pub struct Wishes<'a> {
    pub unfolded: &'a [Name],
    /// How many of a game's moves to show, whichever of them the cursor is on.
    pub moves: Option<usize>,
    /// Whether leaves are playable in every position of a game, and not only in the latest.
    pub plays_on: bool,
    pub answers: Answers,
    pub view: View,
    pub root: Option<&'a Name>,
    pub overlay: Option<&'a Overlay>,
    /// Which of the overlay's differences to show, in place of what is at the cursor.
    pub difference: Option<usize>,
}

#[derive(Default)]
pub struct Preview {
    pub scene: Scene,
    /// The index of the tree in its file.
    pub tree: usize,
    /// Who wins if Alice picks each node's vertex now, whether or not the picture shows it.
    pub winners: Vec<Option<Player>>,
    /// This is there if the scene is that of a game in the text.
    pub game: Option<GameStatus>,
    /// Why the game on the cursor's line is not shown.
    pub game_error: Option<String>,
    /// Why the overlay is not shown.
    pub overlay_error: Option<String>,
    pub differences: Option<Differences>,
}

#[derive(Debug)]
pub struct GameStatus {
    pub mover: Player,
    pub result: Option<Player>,
    /// How many moves the scene shows.
    pub moves: usize,
    /// How many moves the line has before any that is illegal.
    pub legal_moves: usize,
    /// A sentence on the line's first illegal move.
    pub illegal: Option<String>,
}

impl GameStatus {
    /// Whether the scene follows the game's last written move, so that another can be appended.
    pub fn is_latest(&self) -> bool {
        self.moves == self.legal_moves && self.illegal.is_none()
    }
}

/// The difference that is wished for, or else the game on the cursor's line up to it, or else its
/// vertex or its query, or else its tree.
pub fn preview_at(document: &mut Document, point: Point, wishes: Wishes<'_>) -> Option<Preview> {
    let (fitted, overlay_error) = match wishes.overlay.map(|overlay| overlay.fit(document)) {
        Some(Ok(fitted)) => (Some(fitted), None),
        Some(Err(error)) => (None, Some(error)),
        None => (None, None),
    };
    let difference = match (&fitted, wishes.difference) {
        (Some(fitted), Some(number)) => fitted.difference(document, number),
        _ => None,
    };
    let index = match difference {
        Some((index, _)) => index,
        None => tree_index_near(document, point),
    };
    let heading = tree_heading(document, index, document.tree(index)?);
    let mut game_error = None;
    if wishes.view == View::Game && difference.is_none() {
        if let Some(preview) = game_at(document, point, index, heading.clone(), wishes) {
            return Some(preview);
        }
        game_error = why_no_game(document, point.line)
            .map(|reason| format!("This game cannot be shown: {reason}."));
    }
    let tree = document.tree(index)?;
    let overlay = fitted.map(|fitted| fitted.on_tree(index, tree));
    let chosen = match difference {
        Some((_, vertex)) => Some([vertex; 2]),
        None => chosen_at(document, tree, point, wishes),
    };
    let options = Options {
        heading: heading.as_deref(),
        view: wishes.view,
        answers: wishes.answers,
        root: wishes.root,
        chosen,
        unfolded: &vertices_named(tree, wishes.unfolded),
        overlay: overlay.as_ref(),
    };
    let scene = scene_of_tree(document.source(), tree, options);
    let winners = scene.nodes.iter().map(|node| node.face.winner).collect();
    // A query's path has two ends, and neither is more chosen than the other.
    let lone_vertex = chosen.filter(|[a, b]| a == b).map(|[vertex, _]| vertex);
    let differences = overlay.and_then(|overlay| overlay.differences_around(lone_vertex));
    Some(Preview {
        scene,
        tree: index,
        winners,
        game: None,
        game_error,
        overlay_error,
        differences,
    })
}

fn tree_index_near(document: &Document, point: Point) -> usize {
    let place = document.source().place_near(point);
    place.and_then(|place| document.tree_index(place)).unwrap_or(0)
}

fn chosen_at(
    document: &Document,
    tree: &CheckedTree,
    point: Point,
    wishes: Wishes<'_>,
) -> Option<[Vertex; 2]> {
    if wishes.view == View::Game {
        return Some([VertexAtCursor::find(document, point)?.vertex; 2]);
    }
    let rooted = Rooted::new(document.source(), tree, wishes.root)?;
    let Subject { vertex, other_end, .. } = subject_at(document, &rooted, point)?;
    Some([vertex, other_end.unwrap_or(vertex)])
}

fn vertices_named(tree: &Tree, names: &[Name]) -> Vec<Vertex> {
    names.iter().filter_map(|name| tree.vertex(name)).collect()
}

fn game_at(
    document: &mut Document,
    point: Point,
    index: usize,
    heading: Option<String>,
    wishes: Wishes<'_>,
) -> Option<Preview> {
    let WrittenGame { tree, source, line, names } = WrittenGame::on_line(document, point.line)?;
    let illegal = tree.illegal_moves().get(&line.place).cloned();
    let legal_moves = match &illegal {
        None => names.len() - 1,
        // The target is no vertex, so there is no game to draw.
        Some(illegal) if illegal.index == 0 => return None,
        Some(illegal) => illegal.index - 1,
    };
    let at_cursor = line.statement.name_at(point.column).filter(|&index| index > 0);
    let moves = wishes.moves.or(at_cursor).unwrap_or(legal_moves).min(legal_moves);

    let unfolded = vertices_named(tree, wishes.unfolded);
    let mut board = tree.replay(&names[..1]).ok()?;
    let picture = GamePicture::new(source, heading, &board, &unfolded, wishes.answers);
    board.play_names(&names[1..=moves]).ok()?;
    let status = GameStatus {
        mover: board.mover(),
        result: board.result(),
        moves,
        legal_moves,
        illegal: illegal.map(|illegal| format!("Move {} is illegal: {illegal}.", illegal.index)),
    };
    let mut scene = picture.scene(&board);
    if !status.is_latest() && !wishes.plays_on {
        for node in scene.nodes.iter_mut().filter(|node| node.face.kind == Kind::Playable) {
            node.face.kind = Kind::Vertex;
        }
    }
    let winners = scene.nodes.iter().map(|node| winner_at(node, &board, wishes.answers)).collect();
    Some(Preview { scene, tree: index, winners, game: Some(status), ..Preview::default() })
}

fn winner_at(node: &Node, board: &Board<'_>, answers: Answers) -> Option<Player> {
    if node.face.winner.is_some() || node.is_stub() || answers == Answers::Hidden {
        return node.face.winner;
    }
    Some(board.state().verdict(node.vertex).winner())
}

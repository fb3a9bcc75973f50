//! Makes the scenes of a game. They are about its target, and no vertex moves between them.

use hashbrown::HashMap;
use unicode_width::UnicodeWidthStr;

use super::fold::{ROOM_ALONE, fold};
use super::scene::{
    BRACKETS, EMPTIED_STUB, Face, Kind, MAX_BARS, Reserve, Scene, stub_words, titled,
};
use crate::features::answers::Answers;
use crate::features::bars::NOT_OVER_HALF;
use crate::features::play;
use crate::forest::Vertex;
use crate::game::Player;
use crate::model::Board;
use crate::notation::Source;
use crate::wording::{counted, grouped};

/// The legend has a row that marks the half, and up to two notes.
const ROWS_BESIDE_BARS: usize = 3;

/// The whole tree hung from the target, which every position of the game is drawn on.
pub struct GamePicture {
    start: Scene,
    heading: Option<String>,
    vertices: usize,
    answers: Answers,
}

impl GamePicture {
    /// No move may have been made on the board.
    pub fn new(
        source: &Source,
        heading: Option<String>,
        board: &Board<'_>,
        unfolded: &[Vertex],
        answers: Answers,
    ) -> Self {
        let (state, target, vertices) = (board.state(), board.target(), board.verdict().vertices());
        let (mut start, _) =
            Scene::of_pieces(source, state, vec![fold(state, target, ROOM_ALONE, unfolded, &[])]);
        let widest_move = move_caption(vertices - 1, Player::Alice).width();
        for node in &mut start.nodes {
            let name = node.short_name.width();
            node.reserve = if node.is_stub() {
                [name.max(EMPTIED_STUB.width()), 0]
            } else {
                [name + BRACKETS, widest_move]
            };
        }
        start.nodes[0].is_chosen = true;
        start.nodes[0].reserve[1] = widest_move.max("★ Alice has won".width());

        let mut picture = Self { start, heading, vertices, answers };
        let longest_title = picture.title(vertices, "Alice to move, Alice wins");
        let start = &mut picture.start;
        start.reserve.title_columns = longest_title.width();
        if answers == Answers::Shown {
            let branches = state.branches(target, MAX_BARS);
            start.coloured = branches.iter().map(|branch| branch.via).collect();
            start.reserve = reserve_for_bars(start, vertices);
        }
        picture
    }

    /// The position on a board that has begun as the one given to [`Self::new`].
    pub fn scene(&self, board: &Board<'_>) -> Scene {
        let (mut scene, faces) = (self.start.clone(), GameFaces::new(board, self.answers));
        for node in scene.nodes.iter_mut().filter(|node| !node.is_stub()) {
            node.face = faces.of(node.vertex);
            let is_leaf = board.state().degree(node.vertex) == 1;
            if is_leaf && board.result().is_none() {
                node.face.kind = Kind::Playable;
            }
        }
        count_stubs(&mut scene, board, self.vertices - board.moves_made());
        if board.result().is_none() && self.answers == Answers::Shown {
            scene.add_bars(board.state());
        }
        scene.title = self.title(board.moves_made(), &play::status(board, self.answers));
        scene
    }

    fn title(&self, moves: usize, status: &str) -> String {
        let (target, moves) = (&self.start.nodes[0].short_name, counted(moves, "move"));
        titled(self.heading.as_deref(), &format!("Game for {target} after {moves} · {status}"))
    }
}

fn reserve_for_bars(start: &Scene, vertices: usize) -> Reserve {
    let neighbours = start.nodes.iter().filter(|node| node.parent == Some(0) && !node.is_stub());
    let name = neighbours.map(|node| node.short_name.width()).max().unwrap_or(0);
    let words = format!("via {} {NOT_OVER_HALF}", grouped(vertices));
    Reserve {
        bar_columns: name + words.width(),
        legend_rows: start.coloured.len() + ROWS_BESIDE_BARS,
        ..start.reserve
    }
}

/// Has each stub count only the vertices that are still `standing`.
fn count_stubs(scene: &mut Scene, board: &Board<'_>, standing: usize) {
    // Each entry starts as the vertices at and below a node, and loses those that are shown.
    let mut unshown: Vec<usize> = Vec::new();
    for index in 0..scene.nodes.len() {
        let node = &scene.nodes[index];
        if node.is_stub()
            && let Some(parent) = node.parent
        {
            // The stubs come after all vertices, so the count is complete.
            scene.nodes[index].short_name = stub_words(unshown[parent]);
            continue;
        }
        let size = match node.parent.map(|parent| &scene.nodes[parent]) {
            None => standing,
            Some(_) if node.face.is_removed() => 0,
            // Only the target can go before a vertex below it, and it was a leaf then.
            Some(parent) if parent.face.is_removed() => standing,
            Some(parent) => board.state().branch_size(parent.vertex, node.vertex),
        };
        if let Some(parent) = node.parent {
            unshown[parent] -= size;
        }
        unshown.push(size - usize::from(!node.face.is_removed()));
    }
}

/// What a position says of each vertex. It outlives the board, which borrows the tree.
pub struct GameFaces {
    target: Vertex,
    target_face: Face,
    /// The number of the move that has removed a vertex, and who made it.
    removed: HashMap<Vertex, (usize, Player)>,
    /// Bob wins if Alice picks a vertex that is gone.
    winner_if_removed: Option<Player>,
}

impl GameFaces {
    pub fn new(board: &Board<'_>, answers: Answers) -> Self {
        let mut removed = HashMap::new();
        for (number, leaf) in (1..).zip(board.removed()) {
            removed.insert(leaf, (number, board.mover_of(number)));
        }
        let (winner, caption) = match (board.result(), answers) {
            (Some(winner), _) => (Some(winner), format!("{winner} has won")),
            (None, Answers::Shown) => (Some(board.winner()), format!("{} wins", board.winner())),
            (None, Answers::Hidden) => (None, "target".to_owned()),
        };
        let target_face = Face { kind: Kind::Vertex, winner, caption };
        let winner_if_removed = if answers == Answers::Shown { Some(Player::Bob) } else { None };
        Self { target: board.target(), target_face, removed, winner_if_removed }
    }

    pub fn target(&self) -> Vertex {
        self.target
    }

    pub(super) fn of(&self, vertex: Vertex) -> Face {
        let winner = self.winner_if_removed;
        match self.removed.get(&vertex) {
            Some(&(number, mover)) => {
                Face { kind: Kind::Removed(number), winner, caption: move_caption(number, mover) }
            }
            None if vertex == self.target => self.target_face.clone(),
            None => Face::default(),
        }
    }
}

fn move_caption(number: usize, mover: Player) -> String {
    format!("{number}. {mover}")
}

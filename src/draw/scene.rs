//! What a picture shows, before anything has a position.

use super::fold::{Shown, fold};
use crate::document::{Board, Document, Point, Tree};
use crate::features::{Mention, hints, overview, play};
use crate::forest::Vertex;
use crate::game::Player;
use crate::syntax::Name;
use crate::wording::{clipped, counted, grouped};

const MAX_PIECES: usize = 8;
const MAX_BARS: usize = 6;
const MAX_LEFT_OUT_MARKED: usize = 50;
const MAX_LEFT_OUT_LISTED: usize = 3;
const LONGEST_LABEL: usize = 24;

/// What the picture hangs from.
#[derive(Clone, Copy)]
pub enum Focus<'a> {
    Centroid,
    Vertex(Vertex),
    Game(&'a Board<'a>),
}

pub enum Content {
    Vertex {
        vertex: Vertex,
        winner: Player,
        is_chosen: bool,
        is_playable: bool,
    },
    /// Stands for vertices below `owner`.
    Stub {
        owner: Vertex,
    },
}

pub struct Node {
    pub content: Content,
    /// Less than the node's own index. Each piece has a root.
    pub parent: Option<usize>,
    pub label: String,
    /// Such as `Bob (5)`; a stub has none.
    pub answer: String,
    /// The bar of the chosen vertex's branch that holds the node.
    pub bar: Option<usize>,
}

/// One branch of the chosen vertex.
pub struct Bar {
    pub label: String,
    pub size: usize,
    pub remark: &'static str,
}

#[derive(Default)]
pub struct Scene {
    pub title: String,
    pub nodes: Vec<Node>,
    /// The chosen vertex's largest branches, largest first.
    pub bars: Vec<Bar>,
    /// The size of the chosen vertex's piece, half of which no bar may pass for Alice to win.
    pub vertices: usize,
    /// The ends of the left-out edges, where both are shown.
    pub left_out: Vec<[usize; 2]>,
    pub notes: Vec<String>,
}

fn label(name: &Name) -> String {
    clipped(&name.shown(), LONGEST_LABEL).into_owned()
}

impl Scene {
    /// Each time that a vertex is in `unfolded`, more of what hangs below it is shown.
    pub fn new(document: &Document, tree: &Tree, focus: Focus<'_>, unfolded: &[Vertex]) -> Self {
        let (chosen, board) = match focus {
            Focus::Centroid => (None, None),
            Focus::Vertex(vertex) => (Some(vertex), None),
            Focus::Game(board) => {
                (Some(board.target()).filter(|_| board.survivor().is_none()), Some(board))
            }
        };
        let mut scene = Self { title: title(document, tree, focus), ..Self::default() };

        let first =
            chosen.or(board.and_then(Board::survivor)).or_else(|| document.main_vertex(tree));
        let others = tree.pieces().filter(|&piece| {
            board.is_none() && first.is_some_and(|first| tree.piece_of(first) != piece)
        });
        let others = others.filter_map(|piece| tree.vertex_at(piece, document.text()));
        let pieces: Vec<Vertex> = first.into_iter().chain(others).take(MAX_PIECES).collect();
        for &vertex in &pieces {
            let root = if Some(vertex) == chosen { vertex } else { tree.centroids(vertex)[0] };
            let room = if pieces.len() == 1 { 10 } else { 5 };
            scene.add_piece(tree, fold(tree, root, room, unfolded), chosen, board);
        }
        if let Some(chosen) = chosen {
            scene.add_bars(tree, chosen);
        }
        if board.is_none() {
            scene.add_faults(tree, pieces.len());
        }
        scene
    }

    /// The scene for a cursor: the game on its line up to it, or its vertex, or its tree.
    /// Also gives the tree, and the board if the scene is a game's.
    pub fn at<'a>(
        document: &'a Document,
        point: Point,
        unfolded: &[Name],
    ) -> Option<(Self, &'a Tree, Option<Board<'a>>)> {
        let tree = document.tree_at(point.line).or_else(|| document.tree(0))?;
        let unfolded: Vec<Vertex> = unfolded.iter().filter_map(|name| tree.vertex(name)).collect();
        let line = document.text().line(point.line)?;
        let board = play::game_on(tree, &line).and_then(|names| {
            let on_move = line.statement.name_at(point.column).filter(|&index| index > 0);
            Board::replay_legal(tree, on_move.map_or(names, |index| &names[..=index]))
        });
        let vertex = Mention::at(document, point).map(|mention| Focus::Vertex(mention.vertex));
        let focus = board.as_ref().map(Focus::Game).or(vertex).unwrap_or(Focus::Centroid);
        Some((Self::new(document, tree, focus, &unfolded), tree, board))
    }

    fn add_piece(
        &mut self,
        tree: &Tree,
        shown: Vec<(Option<usize>, Shown)>,
        chosen: Option<Vertex>,
        board: Option<&Board<'_>>,
    ) {
        let offset = self.nodes.len();
        let mover = board.map_or(tree.first_player(), Board::mover);
        let is_playing = board.is_some_and(|board| board.result().is_none());
        for (parent, shown) in shown {
            let parent = parent.map(|parent| parent + offset);
            let (content, label, answer) = match shown {
                Shown::Vertex(vertex) => {
                    let verdict = tree.verdict_for(vertex, mover);
                    let content = Content::Vertex {
                        vertex,
                        winner: verdict.winner(),
                        is_chosen: Some(vertex) == chosen,
                        is_playable: is_playing && tree.degree(vertex) == 1,
                    };
                    (content, label(tree.name(vertex)), hints::label(verdict, tree.is_broken()))
                }
                Shown::Stub(hidden) => {
                    let owner = parent.map_or(0, |parent| self.nodes[parent].vertex());
                    (Content::Stub { owner }, format!("+{} more", grouped(hidden)), String::new())
                }
            };
            self.nodes.push(Node { content, parent, label, answer, bar: None });
        }
    }

    /// The chosen vertex is the first node.
    fn add_bars(&mut self, tree: &Tree, chosen: Vertex) {
        let (branches, verdict) = (tree.branches(chosen, MAX_BARS), tree.verdict(chosen));
        self.vertices = verdict.vertices();
        for (index, branch) in branches.iter().enumerate() {
            let remark = match index {
                0 if verdict.is_balanced() => "largest, not over half",
                0 => "largest, over half",
                _ => "",
            };
            let label = format!("via {}", label(tree.name(branch.via)));
            self.bars.push(Bar { label, size: branch.size as usize, remark });
        }
        if tree.degree(chosen) > branches.len() {
            self.notes.push(format!(
                "and {}, none larger",
                counted(tree.degree(chosen) - branches.len(), "more branch")
            ));
        }
        if verdict.is_balanced() && !self.nodes[0].is_alices() {
            self.notes.push("No branch is over half, but Bob has the final move.".into());
        }
        for index in 1..self.nodes.len() {
            let node = &self.nodes[index];
            self.nodes[index].bar = match node.parent {
                Some(0) => branches.iter().position(|branch| branch.via == node.vertex()),
                parent => parent.and_then(|parent| self.nodes[parent].bar),
            };
        }
    }

    fn add_faults(&mut self, tree: &Tree, pieces_shown: usize) {
        let pieces = tree.pieces().len();
        if pieces > 1 {
            let hidden = if pieces > pieces_shown {
                format!(", {pieces_shown} shown")
            } else {
                String::new()
            };
            self.notes.push(format!("The tree is in {}{hidden}.", counted(pieces, "piece")));
        }
        for ((count, edges), reason) in
            tree.left_out().into_iter().zip(["is a self-loop", "closes a cycle", "is a repeat"])
        {
            for (index, edge) in edges.take(MAX_LEFT_OUT_MARKED).enumerate() {
                let [a, b] =
                    edge.ends.map(|end| self.nodes.iter().position(|node| node.vertex() == end));
                self.left_out.extend(a.zip(b).map(<[usize; 2]>::from));
                if index < MAX_LEFT_OUT_LISTED {
                    let [a, b] = edge.ends.map(|end| label(tree.name(end)));
                    self.notes.push(format!("Left out: {a} - {b} {reason}."));
                }
            }
            if count > MAX_LEFT_OUT_LISTED {
                self.notes.push(format!(
                    "Left out: {} like that.",
                    counted(count - MAX_LEFT_OUT_LISTED, "more edge")
                ));
            }
        }
    }

    /// `n/2 = 4`, or `n/2 = 3.5`.
    pub(super) fn half(&self) -> String {
        format!(
            "n/2 = {}{}",
            grouped(self.vertices / 2),
            if self.vertices % 2 == 1 { ".5" } else { "" }
        )
    }
}

impl Node {
    /// The node's vertex, or the one that its stub hangs from.
    pub fn vertex(&self) -> Vertex {
        let (Content::Vertex { vertex, .. } | Content::Stub { owner: vertex }) = self.content;
        vertex
    }

    pub(super) fn is_alices(&self) -> bool {
        matches!(self.content, Content::Vertex { winner: Player::Alice, .. })
    }

    pub(super) fn is_chosen(&self) -> bool {
        matches!(self.content, Content::Vertex { is_chosen: true, .. })
    }

    /// The answer, with a star for Alice so that colour is not all that tells the winner.
    pub(super) fn starred_answer(&self) -> String {
        format!("{}{}", if self.is_alices() { "★ " } else { "" }, self.answer)
    }
}

fn title(document: &Document, tree: &Tree, focus: Focus<'_>) -> String {
    let summary = match focus {
        Focus::Centroid => overview::summary(document, tree),
        Focus::Vertex(vertex) => {
            let errors = if tree.is_broken() { " · has errors" } else { "" };
            let (size, winner) = (counted(tree.size(), "vertex"), tree.verdict(vertex).winner());
            format!("{size} · {winner} wins at {}{errors}", label(tree.name(vertex)))
        }
        Focus::Game(board) => {
            let (target, moves) =
                (label(tree.name(board.target())), counted(board.moves_made(), "move"));
            format!("Game for {target} after {moves} · {}", play::status(board))
        }
    };
    tree.title().map_or_else(|| summary.clone(), |title| format!("{} · {summary}", label(title)))
}

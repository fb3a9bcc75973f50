//! What a picture shows, before anything has a position.

use unicode_width::UnicodeWidthStr;

use super::fold::Shown;
use crate::features::bars::Bars;
use crate::features::short_names::{LONGEST_DRAWN, ShortNames, short_name};
use crate::forest::Vertex;
use crate::game::Player;
use crate::model::GameState;
use crate::notation::Name;
use crate::text::Place;
use crate::wording::grouped;

/// The most branches that a picture measures, which is also the number of colours.
pub const MAX_BARS: usize = 6;

#[derive(Clone, Default)]
pub struct Scene {
    pub title: String,
    pub nodes: Vec<Node>,
    /// The chosen vertex's largest branches.
    pub bars: Option<Bars>,
    /// The chosen vertex's neighbours whose branches have a colour, in the order of the colours.
    pub coloured: Vec<Vertex>,
    /// The nodes at the ends of the left-out edges, where both are shown.
    pub left_out: Vec<[usize; 2]>,
    pub notes: Vec<String>,
    pub reserve: Reserve,
}

/// The most room that the words around the tree take at any point of a game. A picture that keeps
/// it has the same size after every move.
#[derive(Clone, Copy, Default)]
pub struct Reserve {
    pub title_columns: usize,
    /// The columns of a bar's heading, size and remark together.
    pub bar_columns: usize,
    pub legend_rows: usize,
}

impl Scene {
    /// Makes a plain node of everything that the folded pieces show, and gives the short names too.
    pub(super) fn of_pieces(
        state: GameState<'_>,
        pieces: Vec<Vec<(Option<usize>, Shown)>>,
    ) -> (Self, ShortNames) {
        let names = pieces.iter().flatten().map(|(_, shown)| state.name(shown.vertex()));
        let short_names = ShortNames::new(names, LONGEST_DRAWN);
        let mut nodes = Vec::new();
        for piece in pieces {
            let offset = nodes.len();
            for (parent, shown) in piece {
                let parent = parent.map(|parent| parent + offset);
                nodes.push(Node::new(state, &shown, parent, &short_names));
            }
        }
        (Self { nodes, ..Self::default() }, short_names)
    }

    /// Measures the branches of the first node, which is the chosen vertex.
    pub(super) fn add_bars(&mut self, state: GameState<'_>) {
        let chosen = self.nodes[0].vertex;
        if state.degree(chosen) == 0 {
            return;
        }
        let (mut bars, verdict) = (Bars::new(state, chosen, MAX_BARS), state.verdict(chosen));
        for bar in &mut bars.bars {
            if let Some(node) = self.nodes.iter().find(|node| node.vertex == bar.via) {
                bar.label.clone_from(&node.label);
            }
        }
        self.notes.extend(bars.note());
        if verdict.is_balanced() && verdict.winner() == Player::Bob {
            self.notes.push("No branch is over half, but Bob has the final move.".into());
        }
        // A game has chosen the colours already, so that they stay when the branches change places.
        if self.coloured.is_empty() {
            self.coloured = bars.bars.iter().map(|bar| bar.via).collect();
        }
        self.bars = Some(bars);
    }

    /// The neighbour of the first node that starts the branch with this node, if one does.
    pub(super) fn branch_of(&self, mut index: usize) -> Option<Vertex> {
        loop {
            let node = &self.nodes[index];
            index = node.parent?;
            if index == 0 {
                return Some(node.vertex);
            }
        }
    }
}

#[derive(Clone)]
pub struct Node {
    pub face: Face,
    /// The node's own vertex, or the one that its stub hangs from.
    pub vertex: Vertex,
    pub name: Name,
    pub first_mention: Place,
    /// The index of the parent, which is less than the node's own. The root of a piece has none.
    pub parent: Option<usize>,
    pub label: String,
    pub is_chosen: bool,
    /// The most columns that the label and the caption take at any point of a game.
    pub reserve: [usize; 2],
}

/// What a picture says of a vertex besides its name.
#[derive(Clone, Default)]
pub struct Face {
    pub kind: Kind,
    /// The winner that the picture shows. A stub has none, nor has a vertex that is still in a game
    /// for another, nor has any while the answers are hidden.
    pub winner: Option<Player>,
    /// This reads like `Bob (5)` or `2. Bob`, and may be empty.
    pub caption: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Vertex,
    /// This is a leaf that the game's next move may remove.
    Playable,
    /// The move with this number has removed the vertex.
    Removed(usize),
    /// This stands for vertices that are not shown.
    Stub,
}

impl Face {
    pub(super) fn is_alices(&self) -> bool {
        self.winner == Some(Player::Alice)
    }

    pub(super) fn is_removed(&self) -> bool {
        matches!(self.kind, Kind::Removed(_))
    }

    /// The caption, with a star for Alice so that colour is not all that tells the winner.
    pub(super) fn starred_caption(&self) -> String {
        if self.is_alices() { format!("★ {}", self.caption) } else { self.caption.clone() }
    }
}

impl Node {
    fn new(
        state: GameState<'_>,
        shown: &Shown,
        parent: Option<usize>,
        short_names: &ShortNames,
    ) -> Self {
        let vertex = shown.vertex();
        let name = state.name(vertex).clone();
        let (kind, label) = match *shown {
            Shown::Vertex(_) => (Kind::Vertex, short_names.of(&name)),
            Shown::Stub { hidden, .. } => (Kind::Stub, stub_label(hidden)),
        };
        let (face, first_mention) = (Face { kind, ..Face::default() }, state.first_mention(vertex));
        Self { face, vertex, name, first_mention, parent, label, is_chosen: false, reserve: [0; 2] }
    }

    pub fn is_stub(&self) -> bool {
        self.face.kind == Kind::Stub
    }

    /// The columns to set aside for the label and for the caption.
    pub(super) fn columns(&self) -> [usize; 2] {
        let [label, caption] = self.reserve;
        [label.max(self.label.width()), caption.max(self.face.starred_caption().width())]
    }
}

pub(super) fn stub_label(hidden: usize) -> String {
    format!("+{} more", grouped(hidden))
}

/// Starts a title with the name of its tree, if that has one.
pub(super) fn titled(tree_title: Option<&Name>, summary: &str) -> String {
    match tree_title {
        Some(name) => format!("{} · {summary}", short_name(name, LONGEST_DRAWN)),
        None => summary.to_owned(),
    }
}

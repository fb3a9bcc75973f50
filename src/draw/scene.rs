//! What a picture shows, before anything has a position.

use unicode_width::UnicodeWidthStr;

use super::fold::Shown;
use crate::document::Document;
use crate::features::bars::Bars;
use crate::features::labels;
use crate::features::overlay::Output;
use crate::features::short_names::{LONGEST_DRAWN, ShortNames, short_name};
use crate::features::structure::Weight;
use crate::features::view::View;
use crate::forest::Vertex;
use crate::game::Player;
use crate::model::{GameState, Tree};
use crate::notation::{Name, Side, Source};
use crate::text::Place;
use crate::wording::grouped;

/// The most branches that a picture measures, which is also the number of colours.
pub const MAX_BARS: usize = 6;
/// Text puts brackets around each vertex that is chosen, marked or removed.
pub const BRACKETS: usize = 2;
/// A stub says this once a game has removed all that it stands for.
pub const EMPTIED_STUB: &str = "all gone";
/// This many characters are enough for any 64-bit weight.
const LONGEST_ON_EDGE: usize = 20;

#[derive(Clone, Default)]
pub struct Scene {
    pub view: View,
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
        source: &Source,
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
                let mut node = Node::new(state, &shown, parent, &short_names);
                if let Shown::Vertex(_, edge) = shown {
                    node.add_labels(source, state, edge);
                }
                nodes.push(node);
            }
        }
        // Labels that are all numbers are values, and the names then say which vertex is which.
        let is_title =
            |node: &Node| !node.label.is_empty() && Weight::of_label(&node.label).is_none();
        if source.layout_file().is_none() && nodes.iter().any(is_title) {
            for node in &mut nodes {
                node.label_leads = !node.label.is_empty();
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
                bar.short_name.clone_from(&node.short_name);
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

    /// Whether the edge above a node is one of the marked path.
    pub(super) fn is_on_path(&self, index: usize) -> bool {
        let node = &self.nodes[index];
        node.is_marked && node.parent.is_some_and(|parent| self.nodes[parent].is_marked)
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
    /// The name as the picture writes it, or a stub's words.
    pub short_name: String,
    /// These two are shortened, and are empty where the text gives none.
    pub label: String,
    pub edge_label: String,
    /// The label says who the vertex is, and the name is a mere id.
    pub label_leads: bool,
    pub side: Option<Side>,
    pub output: Output,
    /// The node is the chosen vertex, or an end of the chosen path.
    pub is_chosen: bool,
    /// The node is chosen, or lies on the chosen path.
    pub is_marked: bool,
    /// The most columns that the name and the caption take at any point of a game, or on a sheet.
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
        let (kind, short_name) = match *shown {
            Shown::Vertex(..) => (Kind::Vertex, short_names.of(&name)),
            Shown::Stub { hidden, .. } => (Kind::Stub, stub_words(hidden)),
        };
        Self {
            face: Face { kind, ..Face::default() },
            vertex,
            name,
            first_mention: state.first_mention(vertex),
            parent,
            short_name,
            label: String::new(),
            edge_label: String::new(),
            label_leads: false,
            side: None,
            output: Output::default(),
            is_chosen: false,
            is_marked: false,
            reserve: [0; 2],
        }
    }

    fn add_labels(&mut self, source: &Source, state: GameState<'_>, edge: Option<Place>) {
        if let Some(written) = labels::repeated_name(source, state, self.vertex) {
            self.short_name = short_name(&written, LONGEST_DRAWN);
        }
        if let Some(label) = labels::of_vertex(source, state, self.vertex) {
            self.label = labels::shortened(&label, LONGEST_DRAWN);
        }
        let Some(edge) = edge else { return };
        if let Some(label) = source.edge_label(edge) {
            self.edge_label = labels::shortened(&label, LONGEST_ON_EDGE);
        }
        // Under another root, the child of the text may be the one on top.
        self.side = source.side(edge).filter(|_| source.mention(edge).name == self.name);
    }

    pub fn is_stub(&self) -> bool {
        self.face.kind == Kind::Stub
    }

    /// The columns to set aside for the caption.
    pub(super) fn caption_columns(&self) -> usize {
        self.reserve[1].max(self.face.starred_caption().width())
    }
}

pub(super) fn stub_words(hidden: usize) -> String {
    if hidden == 0 { EMPTIED_STUB.to_owned() } else { format!("+{} more", grouped(hidden)) }
}

/// What a title calls a tree: its name, or else its number if the file has several.
pub fn tree_heading(document: &Document, index: usize, tree: &Tree) -> Option<String> {
    if let Some(name) = tree.title() {
        return Some(short_name(name, LONGEST_DRAWN));
    }
    if document.tree_count() == 1 {
        return None;
    }
    let noun = document.tree_noun();
    Some(format!("{noun} {} of {}", grouped(index + 1), grouped(document.tree_count())))
}

pub(super) fn titled(heading: Option<&str>, summary: &str) -> String {
    match heading {
        Some(heading) => format!("{heading} · {summary}"),
        None => summary.to_owned(),
    }
}

//! One tree of a document, and all that can be asked of it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::edge_list::{EdgeList, VertexNames};
use super::graph::Graph;
use super::left_out::{LeftOutReason, TooMuchWork};
use super::marks::Marks;
use super::mentions::{ResolvedMention, resolve, write_the_same};
use super::names::Names;
use super::paths::Paths;
use super::play::{Board, GameState, IllegalMove, Legality};
use crate::forest::{Edge, Vertex};
use crate::game::{Player, Verdict};
use crate::notation::{Facts, LocatedMention, Name, Role, Source};
use crate::text::Place;

/// The graph and the marks that one tree's facts describe. While the user types it may well be no
/// tree: it can have several pieces, cycles or no vertices.
pub struct Tree {
    graph: Graph,
    marks: Marks,
    /// The file's test count stands among the marks of its first tree, but is not that tree's.
    test_count_line: Option<Place>,
    /// The vertex `1` that a count of 1 stands for while the tree has no other vertex.
    lone_vertex: Option<ResolvedMention>,
    legality: Legality,
}

impl Tree {
    pub(super) fn new(graph: Graph, marks: Marks, test_count_line: Option<Place>) -> Self {
        let mut tree = Self {
            graph,
            marks,
            test_count_line,
            lone_vertex: None,
            legality: Legality::default(),
        };
        tree.apply_count();
        tree
    }

    /// Replaces the facts of some lines by those of the lines that now stand there. If this
    /// fails, the tree must be built again.
    pub fn replace(
        &mut self,
        old: &Facts,
        new: &Facts,
        test_count_line: Option<Place>,
    ) -> Result<(), TooMuchWork> {
        if let Some(mention) = self.lone_vertex.take() {
            self.graph.replace(&[mention], &[])?;
            self.legality = Legality::default();
        }
        let (old_mentions, new_mentions) = (self.resolve(old), self.resolve(new));
        self.graph.replace(&old_mentions, &new_mentions)?;
        for mark in &old.marks {
            self.marks.remove(mark.place);
        }
        for mark in &new.marks {
            self.marks.insert(mark);
        }
        if write_the_same(&old_mentions, &new_mentions) {
            self.legality.replace(old, new);
        } else {
            self.legality = Legality::default();
        }
        self.test_count_line = test_count_line;
        self.apply_count();
        Ok(())
    }

    /// Ends a series of calls to [`Self::replace`]. They have shared one budget for the search
    /// among left-out edges, which is now renewed.
    pub fn end_changes(&mut self) {
        self.graph.renew_search_budget();
    }

    fn resolve(&mut self, facts: &Facts) -> Vec<ResolvedMention> {
        let names = facts.mentions.iter().map(|mention| &mention.name);
        let vertices: Vec<Vertex> = names.map(|name| self.graph.vertex_or_new(name)).collect();
        let mut mentions = Vec::new();
        resolve(facts, &vertices, &mut mentions);
        mentions
    }

    /// Finds the count, and brings up to date what depends on it.
    fn apply_count(&mut self) {
        if self.size() == 0
            && let Some((place, Name::Number(1))) = self.count()
        {
            let mention = ResolvedMention::alone(self.graph.vertex_or_new(&Name::Number(1)), place);
            self.graph
                .replace(&[], &[mention])
                .expect("only removing an edge can be too much work");
            self.lone_vertex = Some(mention);
            self.legality = Legality::default();
        }
        let count = self.count().map(|(_, count)| count.clone());
        self.graph.names.set_count(count.as_ref());
    }

    // What the marks say.

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn title(&self) -> Option<&Name> {
        let (_, name) = self.marks.title.as_ref()?;
        name.as_ref()
    }

    /// The first line that writes a vertex.
    pub fn opening_line(&self) -> Option<Place> {
        if self.lone_vertex.is_some() {
            return None;
        }
        self.pieces().next().map(Place::line)
    }

    /// The first line with a number or a vertex. No number after it can be the count. The test
    /// count is an argument because an edit may have changed it before this tree has been told.
    pub fn first_content(&self, test_count_line: Option<Place>) -> Option<Place> {
        let first_number =
            self.marks.numbers.keys().copied().find(|&place| Some(place) != test_count_line);
        first_number.into_iter().chain(self.opening_line()).min()
    }

    /// The place of the tree's first statement. Only the lines above a file's first tree can have
    /// none.
    pub fn first_statement(&self) -> Option<Place> {
        self.first_content(self.test_count_line).into_iter().chain(self.marks.first_other()).min()
    }

    /// The number that stands before any other number or vertex, and its place.
    pub fn count(&self) -> Option<(Place, &Name)> {
        let place = self.first_content(self.test_count_line)?;
        Some((place, self.marks.numbers.get(&place)?))
    }

    /// How many numbers stand alone without being a count, and their places.
    pub fn stray_numbers(&self) -> (usize, impl Iterator<Item = Place>) {
        let numbers = &self.marks.numbers;
        let counts = [self.test_count_line, self.count().map(|(place, _)| place)];
        let counts_here = counts.iter().flatten().filter(|place| numbers.contains_key(place));
        let total = numbers.len() - counts_here.count();
        (total, numbers.keys().copied().filter(move |&place| !counts.contains(&Some(place))))
    }

    pub fn has_malformed_line(&self) -> bool {
        !self.marks.malformed.is_empty()
    }

    pub fn is_on_malformed_line(&self, place: Place) -> bool {
        self.marks.malformed.contains(&place.line())
    }

    /// Whether the first vertex is on a malformed line, which may be a title and write none.
    pub fn opens_malformed(&self) -> bool {
        self.opening_line().is_some_and(|line| self.is_on_malformed_line(line))
    }

    /// Whether some line may add any vertices and edges once it is mended. A stray number may,
    /// because it is how every edge between numbers starts.
    pub fn has_unfinished_line(&self) -> bool {
        self.has_malformed_line() || self.stray_numbers().0 > 0
    }

    /// Who moves first. The last `@first` above the tree's vertices decides, and Alice is the
    /// default.
    pub fn first_player(&self) -> Player {
        let mut timely = self.marks.firsts.range(..self.opening_line().unwrap_or(Place::END));
        timely.next_back().map_or(Player::Alice, |(_, &player)| player)
    }

    // Vertices and their mentions.

    pub fn size(&self) -> usize {
        self.graph.names.len()
    }

    pub fn names(&self) -> &Names {
        &self.graph.names
    }

    pub fn is_numbered(&self) -> bool {
        self.graph.names.word_count() == 0
    }

    pub fn name(&self, vertex: Vertex) -> &Name {
        self.graph.names.name(vertex)
    }

    pub fn vertex(&self, name: &Name) -> Option<Vertex> {
        self.graph.names.vertex(name)
    }

    /// The vertex that a mention stands for. A number on a line of its own stands for none, unless
    /// it is the count 1 of a tree with no other vertex.
    pub fn vertex_of(&self, mention: &LocatedMention) -> Option<Vertex> {
        if mention.role == Role::Count && self.lone_vertex?.place != mention.place {
            return None;
        }
        self.vertex(&mention.name)
    }

    /// The vertex that is mentioned at a place.
    pub fn vertex_at(&self, place: Place, source: &Source) -> Option<Vertex> {
        self.vertex(&source.mention(place).name)
    }

    pub fn first_mention(&self, vertex: Vertex) -> Place {
        self.state().first_mention(vertex)
    }

    /// A vertex's mentions outside games, in file order.
    pub fn mentions(&self, vertex: Vertex) -> impl Iterator<Item = Place> {
        self.mentions_within(vertex, Place::START..Place::END)
    }

    /// The places at which games name a vertex, in file order.
    pub fn mentions_in_games(&self, vertex: Vertex) -> Vec<Place> {
        let mut places = Vec::new();
        for (line, game) in &self.marks.games {
            for (index, name) in game.iter().enumerate() {
                if name == self.name(vertex) {
                    places.push(line.with_index(index));
                }
            }
        }
        places
    }

    /// Every mention outside games with its vertex, in order of vertex.
    pub fn all_mentions(&self) -> impl Iterator<Item = (Place, Vertex)> {
        self.graph.mentions.all()
    }

    /// Whether a name has exactly one mention outside games.
    pub fn is_mentioned_once(&self, name: &Name) -> bool {
        self.vertex(name).is_some_and(|vertex| self.mentions(vertex).nth(1).is_none())
    }

    pub fn mentions_within(
        &self,
        vertex: Vertex,
        places: Range<Place>,
    ) -> impl DoubleEndedIterator<Item = Place> {
        self.graph.mentions.of(vertex, places)
    }

    /// The vertices in ascending order if all are numbers, and otherwise by first mention.
    pub fn listing(&self) -> Vec<Vertex> {
        let names = self.graph.names.starting_at(&Name::Number(0));
        let mut vertices: Vec<Vertex> = names.map(|(_, vertex)| vertex).collect();
        if !self.is_numbered() {
            vertices.sort_by_cached_key(|&vertex| self.first_mention(vertex));
        }
        vertices
    }

    /// Every vertex is less than this, so it is the length of a list that is indexed by the vertex.
    pub fn vertex_bound(&self) -> usize {
        self.graph.forest.borrow().len()
    }

    /// Each vertex's position in this tree's listing, indexed by the vertex.
    pub fn positions_in(&self, listing: &[Vertex]) -> Vec<u32> {
        let mut positions = vec![0; self.vertex_bound()];
        for (position, &vertex) in (0..).zip(listing) {
            positions[vertex as usize] = position;
        }
        positions
    }

    /// The first vertex of [`Self::listing`], without the cost of that.
    pub fn first_listed(&self, source: &Source) -> Option<Vertex> {
        if self.is_numbered() {
            self.graph.names.starting_at(&Name::Number(0)).next().map(|(_, vertex)| vertex)
        } else {
            self.vertex_at(self.pieces().next()?, source)
        }
    }

    // Pieces and edges. An edge's key is its place.

    /// The first mention of each piece, in file order.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Place> {
        self.graph.pieces.iter()
    }

    /// The first mention of the largest piece.
    pub fn main_piece(&self) -> Option<Place> {
        self.graph.pieces.main()
    }

    /// The first vertex of the largest piece.
    pub fn main_vertex(&self, source: &Source) -> Option<Vertex> {
        self.vertex_at(self.main_piece()?, source)
    }

    /// The first mention of a vertex's piece.
    pub fn piece_of(&self, vertex: Vertex) -> Place {
        Place(self.graph.forest.borrow_mut().piece(vertex).least_rank)
    }

    /// How many edges the text has, with those that are left out.
    pub fn edges_written(&self) -> usize {
        self.graph.edges_written
    }

    /// The edges that are left out for a reason, in file order and as they are written.
    pub fn left_out(&self, reason: LeftOutReason) -> impl ExactSizeIterator<Item = Edge> {
        self.graph.left_out.with(reason).map(|edge| self.graph.mentions.as_written(edge))
    }

    /// The ends of an edge, as they are written. The edge must be one that is left out.
    pub fn left_out_ends(&self, edge: Place) -> [Vertex; 2] {
        let edge = self.graph.left_out.get(edge.0).expect("the edge is left out");
        self.graph.mentions.as_written(edge).ends
    }

    /// The left-out edges between two vertices, in file order.
    pub fn left_out_copies(&self, ends: [Vertex; 2]) -> impl Iterator<Item = Place> {
        self.graph.left_out.copies(ends).map(Place)
    }

    /// The first edge between two vertices, left out or not.
    pub fn first_copy(&self, ends: [Vertex; 2]) -> Option<Place> {
        self.graph.left_out.first_copy(&mut self.graph.forest.borrow_mut(), ends).map(Place)
    }

    /// The vertices of two mentions, if one of the two ends an edge from the other's vertex.
    pub fn edge_between(
        &self,
        first: &LocatedMention,
        second: &LocatedMention,
    ) -> Option<[Vertex; 2]> {
        let (a, b) = (self.vertex_of(first)?, self.vertex_of(second)?);
        let mentions = &self.graph.mentions;
        let is_edge = mentions.has(Edge { ends: [a, b], key: second.place.0 })
            || mentions.has(Edge { ends: [b, a], key: first.place.0 });
        if is_edge { Some([a, b]) } else { None }
    }

    /// The edges that are not left out, in file order and as they are written.
    pub fn edges(&self) -> Vec<Edge> {
        let mut edges = self.graph.mentions.edges();
        edges.retain(|edge| self.graph.left_out.get(edge.key).is_none());
        edges
    }

    pub fn paths(&self) -> Paths<'_> {
        Paths::new(&self.graph)
    }

    /// The tree as plain data, without its left-out edges. Takes linear time, apart from sorting.
    pub fn edge_list(&self) -> EdgeList {
        let listing = self.listing();
        let positions = self.positions_in(&listing);
        let placed = |edge: &Edge| edge.ends.map(|end| positions[end as usize]);
        let edges = self.edges().iter().map(placed).collect();
        let names = listing.iter().map(|&vertex| self.name(vertex).clone());
        EdgeList {
            title: self.title().cloned(),
            first: self.first_player(),
            names: VertexNames::Listed(names.collect()),
            edges,
            root: None,
        }
    }

    /// The root that the notation gives the tree, if it gives one.
    pub fn own_root(&self, source: &Source) -> Option<Vertex> {
        self.vertex(source.root(self.main_piece()?)?)
    }

    // The game.

    /// The state of the game before the first move.
    pub fn state(&self) -> GameState<'_> {
        GameState::new(&self.graph, self.first_player())
    }

    pub fn verdict(&self, target: Vertex) -> Verdict {
        self.state().verdict(target)
    }

    pub fn board(&mut self, target: Vertex) -> Board<'_> {
        let first = self.first_player();
        Board::new(&mut self.graph, target, first)
    }

    /// Plays a game, given as its target and then its moves.
    pub fn replay(&mut self, game: &[Name]) -> Result<Board<'_>, IllegalMove> {
        let first = self.first_player();
        Board::replay(&mut self.graph, game, first)
    }

    /// The target and the moves of the game on a line.
    pub fn game(&self, line: Place) -> Option<Arc<[Name]>> {
        self.marks.games.get(&line).cloned()
    }

    /// Plays the games that are new, or all if the graph has changed, to find their illegal moves.
    pub fn check_games(&mut self) {
        self.legality.check(&mut self.graph, &self.marks.games);
    }

    /// What [`Self::check_games`] has found, by the game's place.
    pub fn illegal_moves(&self) -> &BTreeMap<Place, IllegalMove> {
        self.legality.illegal_moves()
    }
}

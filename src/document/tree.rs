//! One tree of a document: its graph, its other lines, and the questions that it answers.

use std::ops::Range;

use super::checks::Checked;
use super::edges::{TooMuchWork, edges_of};
use super::facts::Facts;
use super::graph::Graph;
use super::head::Head;
use super::interner::Interned;
use super::marks::Marks;
use super::opening::Opening;
use super::{Line, Place, Text};
use crate::forest::{Branch, Edge, Vertex};
use crate::game::{Player, Verdict};
use crate::syntax::{Kind, Name};

#[derive(Default)]
pub struct Tree {
    pub(super) graph: Graph,
    pub(super) marks: Marks,
    /// The tree's own numbers start here: the test count, if it has that line, is not one.
    pub(super) numbers_from: Place,
    pub(super) count: Option<(Place, Name)>,
    /// The vertex `1` of a count of 1 with nothing below it, mentioned on the count's line.
    implicit: Option<(Vertex, Place)>,
    pub(super) opening: Option<(Place, Opening)>,
    pub(super) checked: Checked,
}

impl Tree {
    /// `facts` holds the interner's tickets in place of vertices.
    pub(super) fn build(
        Interned { names, vertices }: Interned,
        mut facts: Facts,
        text: &Text,
        head: &Head,
    ) -> Self {
        facts.redeem(vertices);
        let mut marks = Marks::default();
        for (line, mark) in std::mem::take(&mut facts.marks) {
            marks.insert(line, mark);
        }
        let mut tree = Self { graph: Graph::build(names, facts), marks, ..Self::default() };
        tree.settle(text, head);
        tree
    }

    /// Replaces the lines `old` by the lines `new`. The caller settles the tree afterwards.
    pub(super) fn replace(&mut self, old: &[Line], new: &[Line]) -> Result<(), TooMuchWork> {
        if let Some(mention) = self.implicit.take() {
            self.graph.replace(
                &Facts { mentions: vec![mention], ..Facts::default() },
                &Facts::default(),
            )?;
        }
        self.opening.take_if(|(opening, _)| old.iter().any(|line| line.place == *opening));
        let [old, new] = [old, new].map(|lines| {
            let mut facts = Facts::default();
            for line in lines {
                facts.read(line.place, &line.text, &line.statement, |name| self.graph.intern(name));
            }
            facts
        });
        self.graph.replace(&old, &new)?;
        old.marks.iter().for_each(|(line, mark)| self.marks.remove(*line, mark));
        new.marks.into_iter().for_each(|(line, mark)| self.marks.insert(line, mark));
        Ok(())
    }

    /// Derives the count, the opening line and the checks from the facts.
    pub(super) fn settle(&mut self, text: &Text, head: &Head) {
        self.numbers_from =
            head.test_count.as_ref().map_or(Place::START, |(line, _)| line.with_index(1));
        let opening = self.opening_line();
        let first_number = self.marks.numbers.range(self.numbers_from..).next();
        self.count = first_number
            .filter(|&(line, _)| opening.is_none_or(|opening| *line < opening))
            .map(|(line, count)| (*line, count.clone()));

        if let Some((line, Name::Number(1))) = self.count
            && self.size() == 0
        {
            let mention = (self.graph.intern(Name::Number(1)), line);
            let facts = Facts { mentions: vec![mention], ..Facts::default() };
            self.implicit = self.graph.replace(&Facts::default(), &facts).ok().map(|()| mention);
        }
        self.graph.names.set_count(self.count.as_ref().map(|(_, count)| count));

        let opening = opening.filter(|_| self.count.is_none());
        if self.opening.as_ref().map(|(line, _)| *line) != opening {
            let read = |line: &Line| (line.place, Opening::of(&line.text, &line.statement));
            self.opening = opening.map(|place| read(&text.line_at(place)));
        }
        self.checked = Checked::new(self);
    }

    /// The first line that writes a vertex.
    pub fn opening_line(&self) -> Option<Place> {
        self.graph
            .pieces()
            .next()
            .filter(|_| self.implicit.is_none())
            .map(|(first, _)| first.line())
    }

    /// The first line with a number or a vertex: no number after it can be the count.
    pub(super) fn first_content(&self, head: &Head) -> Option<Place> {
        let number = self.marks.numbers.keys().copied().find(|&line| !head.is_test_count(line));
        number.into_iter().chain(self.opening_line()).min()
    }

    /// The tree's first statement. Only the stretch above a file's first tree has none.
    pub fn heading(&self) -> Option<Place> {
        self.marks.first_lines(self.numbers_from).chain(self.opening_line()).min()
    }

    pub fn title(&self) -> Option<&Name> {
        self.marks.title.as_ref()?.1.as_ref()
    }

    /// The count's line, and its value.
    pub fn count(&self) -> Option<&(Place, Name)> {
        self.count.as_ref()
    }

    pub fn first_player(&self) -> Player {
        let mut timely = self.marks.firsts.range(..self.opening_line().unwrap_or(Place::END));
        timely.next_back().map_or(Player::Alice, |(_, &player)| player)
    }

    /// Whether an error makes the answers provisional.
    pub fn is_broken(&self) -> bool {
        self.checked.is_broken
    }

    pub fn size(&self) -> usize {
        self.graph.names.len()
    }

    pub fn is_numbered(&self) -> bool {
        self.graph.names.words() == 0
    }

    pub fn leaf_count(&self) -> usize {
        self.graph.forest.borrow().leaf_count()
    }

    pub fn name(&self, vertex: Vertex) -> &Name {
        self.graph.names.name(vertex)
    }

    pub fn vertex(&self, name: &Name) -> Option<Vertex> {
        self.graph.names.vertex(name)
    }

    /// The names from `start` on: numbers by value, then words.
    pub fn names_from(&self, start: &Name) -> impl Iterator<Item = (&Name, Vertex)> + use<'_> {
        self.graph.names.starting_at(start)
    }

    /// Whether a line's names are mentions of this tree's vertices, outside any game.
    pub fn is_written_on(&self, line: &Line) -> bool {
        line.statement.writes_vertices()
            || (line.statement.kind == Kind::Number
                && self.implicit.is_some_and(|(_, place)| place == line.place))
    }

    pub fn first_mention(&self, vertex: Vertex) -> Place {
        Place(self.graph.forest.borrow().rank(vertex))
    }

    /// A vertex's mentions outside games, in file order.
    pub fn mentions(
        &self,
        vertex: Vertex,
        within: Range<Place>,
    ) -> impl DoubleEndedIterator<Item = Place> {
        self.graph.mentions(vertex, within)
    }

    /// Each game's line, with its target and moves.
    pub fn games(&self) -> impl Iterator<Item = (Place, &[Name])> {
        self.marks.games.iter().map(|(&line, names)| (line, names.as_slice()))
    }

    pub fn game(&self, line: Place) -> Option<&[Name]> {
        self.marks.games.get(&line).map(Vec::as_slice)
    }

    /// The first mention of each piece, in file order.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Place> {
        self.graph.pieces().map(|(first, _)| first)
    }

    /// The first mention of the largest piece.
    pub fn main_piece(&self) -> Option<Place> {
        self.graph.main_piece().map(|(first, _)| first)
    }

    /// The first mention of a vertex's piece.
    pub fn piece_of(&self, vertex: Vertex) -> Place {
        Place(self.graph.forest.borrow_mut().piece(vertex).least_rank)
    }

    /// The vertex that is mentioned at a place.
    pub fn vertex_at(&self, place: Place, text: &Text) -> Option<Vertex> {
        self.vertex(&text.line_at(place).name(place.index()))
    }

    /// The self-loops, the edges that close cycles, and the repeated edges.
    pub fn left_out(&self) -> [(usize, impl Iterator<Item = Edge>); 3] {
        let left_out = &self.graph.left_out;
        [&left_out.self_loops, &left_out.cycles, &left_out.duplicates]
            .map(|map| (map.len(), edges_of(map)))
    }

    pub fn verdict(&self, target: Vertex) -> Verdict {
        self.verdict_for(target, self.first_player())
    }

    pub fn verdict_for(&self, target: Vertex, mover: Player) -> Verdict {
        self.graph.forest.borrow_mut().verdict(target, mover)
    }

    pub fn degree(&self, vertex: Vertex) -> usize {
        self.graph.forest.borrow().degree(vertex) as usize
    }

    /// The largest branches at a vertex, largest first.
    pub fn branches(&self, vertex: Vertex, limit: usize) -> Vec<Branch> {
        self.graph.forest.borrow_mut().branches(vertex, limit)
    }

    /// The centroids of a vertex's piece, in listing order.
    pub fn centroids(&self, vertex: Vertex) -> Vec<Vertex> {
        let mut centroids = self.graph.forest.borrow_mut().centroids(vertex);
        if self.is_numbered() {
            centroids.sort_by_key(|&centroid| self.name(centroid));
        }
        centroids
    }

    /// The vertices of a vertex's piece at which Alice wins.
    pub fn alices_vertices(&self, vertex: Vertex) -> Vec<Vertex> {
        let mut centroids = self.centroids(vertex);
        centroids.retain(|&centroid| self.verdict(centroid).winner() == Player::Alice);
        centroids
    }
}

//! What some lines put into their tree. Opening a file and editing it both start from this.

use super::Place;
use crate::forest::{Edge, Vertex};
use crate::game::Player;
use crate::syntax::{Extra, Kind, Name, Statement};

/// What a line means to its tree, apart from its vertices and edges.
pub enum Mark {
    Title(Option<Name>),
    Number(Name),
    First(Player),
    /// The target, then the moves.
    Game(Vec<Name>),
    Weight,
    Malformed,
    MalformedGame,
}

#[derive(Default)]
pub struct Facts {
    /// In file order, like the others.
    pub mentions: Vec<(Vertex, Place)>,
    /// An edge's key is the place of the name that ends it.
    pub edges: Vec<Edge>,
    pub marks: Vec<(Place, Mark)>,
}

impl Facts {
    /// Replaces each ticket by its vertex.
    pub fn redeem(&mut self, vertices: Vec<Vertex>) {
        let ends = self.edges.iter_mut().flat_map(|edge| &mut edge.ends);
        for ticket in self.mentions.iter_mut().map(|(ticket, _)| ticket).chain(ends) {
            *ticket = vertices[*ticket as usize];
        }
    }

    pub fn read(
        &mut self,
        line: Place,
        text: &str,
        statement: &Statement,
        mut intern: impl FnMut(Name) -> Vertex,
    ) {
        let mut names = statement.names.iter().map(|span| Name::from_token(span.of(text)));
        if statement.writes_vertices() {
            let first = self.mentions.len();
            for (index, name) in names.by_ref().enumerate() {
                let (vertex, place) = (intern(name), line.with_index(index));
                self.mentions.push((vertex, place));
                if index > 0 {
                    let (start, _) = self.mentions[first + statement.edge_start(index)];
                    self.edges.push(Edge { ends: [start, vertex], key: place.0 });
                }
            }
        }
        let mark = match statement.kind {
            Kind::Tree => Some(Mark::Title(names.next())),
            Kind::Number => names.next().map(Mark::Number),
            Kind::First(player) => Some(Mark::First(player)),
            Kind::Play => Some(Mark::Game(names.collect())),
            Kind::Edge(Extra::Weight(_)) => Some(Mark::Weight),
            Kind::Invalid(fault) if fault.in_game => Some(Mark::MalformedGame),
            Kind::Invalid(_) => Some(Mark::Malformed),
            _ => None,
        };
        if let Some(mark) = mark {
            self.marks.push((line, mark));
        }
    }
}

//! A game in progress.

use std::fmt;

use super::game_state::GameState;
use crate::forest::{Edge, Vertex};
use crate::game::{Player, Verdict};
use crate::model::graph::Graph;
use crate::notation::Name;
use crate::wording::listed;
use crate::work::{self, Step};

/// A name in a game that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    /// The move's number from 1, or 0 for the target.
    pub index: usize,
    pub name: Name,
    pub reason: IllegalReason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IllegalReason {
    UnknownVertex,
    AlreadyRemoved,
    /// The vertex still has `degree` neighbours, among them `holders`.
    NotALeaf {
        degree: usize,
        holders: [Name; 2],
    },
    GameOver {
        winner: Player,
    },
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.cited();
        match &self.reason {
            IllegalReason::UnknownVertex => write!(f, "this tree has no vertex {name}"),
            IllegalReason::AlreadyRemoved => {
                write!(f, "{name} has already been removed in this game")
            }
            IllegalReason::NotALeaf { degree, holders } => {
                let holders = listed(holders.iter().map(Name::cited), *degree);
                write!(f, "{name} is not a leaf: it is still joined to {holders}")
            }
            IllegalReason::GameOver { winner } => {
                write!(f, "{name} cannot be removed: the game is over, and {winner} has won")
            }
        }
    }
}

/// A board cuts each removed leaf out of its tree's own forest, and links them all back when it
/// is dropped. So a game costs its moves, and never the size of the tree.
///
/// It borrows the tree mutably, so nobody can ask the tree anything while leaves are missing.
pub struct Board<'a> {
    graph: &'a mut Graph,
    target: Vertex,
    mover: Player,
    /// The edge of each removed leaf, the leaf first.
    removed: Vec<Edge>,
}

impl<'a> Board<'a> {
    pub(in crate::model) fn new(graph: &'a mut Graph, target: Vertex, first: Player) -> Self {
        Self { graph, target, mover: first, removed: Vec::new() }
    }

    /// Plays a game, given as its target and then its moves.
    pub(in crate::model) fn replay(
        graph: &'a mut Graph,
        game: &[Name],
        first: Player,
    ) -> Result<Self, IllegalMove> {
        work::count(Step::ReplayGame);
        let Some(target) = graph.names.vertex(&game[0]) else {
            let reason = IllegalReason::UnknownVertex;
            return Err(IllegalMove { index: 0, name: game[0].clone(), reason });
        };
        let mut board = Self::new(graph, target, first);
        board.play_names(&game[1..])?;
        Ok(board)
    }

    pub fn state(&self) -> GameState<'_> {
        GameState::new(self.graph, self.mover)
    }

    pub fn name(&self, vertex: Vertex) -> &Name {
        self.graph.names.name(vertex)
    }

    pub fn target(&self) -> Vertex {
        self.target
    }

    pub fn mover(&self) -> Player {
        self.mover
    }

    pub fn moves_made(&self) -> usize {
        self.removed.len()
    }

    /// The leaves that have been removed, in order.
    pub fn removed(&self) -> impl DoubleEndedIterator<Item = Vertex> {
        self.removed.iter().map(|edge| edge.ends[0])
    }

    /// Who makes the move with this number, counted from 1.
    pub fn mover_of(&self, number: usize) -> Player {
        if number % 2 == self.moves_made() % 2 { self.mover.opponent() } else { self.mover }
    }

    /// Who has won, if the game is over.
    pub fn result(&self) -> Option<Player> {
        if self.removed().next_back() == Some(self.target) {
            Some(Player::Bob)
        } else if self.state().degree(self.target) == 0 {
            Some(Player::Alice)
        } else {
            None
        }
    }

    /// The verdict for the target. It means nothing once the target has been removed.
    pub fn verdict(&self) -> Verdict {
        self.state().verdict(self.target)
    }

    /// Who has won, or who wins with best play.
    pub fn winner(&self) -> Player {
        self.result().unwrap_or_else(|| self.verdict().winner())
    }

    /// Up to `limit` legal moves, best first.
    pub fn moves(&self, limit: usize) -> Vec<Vertex> {
        self.state().moves(self.target, limit)
    }

    pub fn best_move(&self) -> Option<Vertex> {
        self.state().best_move(self.target)
    }

    /// Plays the best move and gives its name, unless the game is over.
    pub fn play_best(&mut self) -> Option<Name> {
        let leaf = self.best_move()?;
        self.play(leaf).ok()?;
        Some(self.name(leaf).clone())
    }

    /// Plays moves up to the first that is illegal.
    pub fn play_names(&mut self, names: &[Name]) -> Result<(), IllegalMove> {
        names.iter().try_for_each(|name| self.play_name(name))
    }

    pub fn play_name(&mut self, name: &Name) -> Result<(), IllegalMove> {
        let played = match self.graph.names.vertex(name) {
            Some(leaf) => self.play(leaf),
            None => Err(IllegalReason::UnknownVertex),
        };
        let index = self.moves_made() + 1;
        played.map_err(|reason| IllegalMove { index, name: name.clone(), reason })
    }

    pub fn play(&mut self, leaf: Vertex) -> Result<(), IllegalReason> {
        if let Some(winner) = self.result() {
            return Err(IllegalReason::GameOver { winner });
        }
        let edge = match self.state().branches(leaf, 2)[..] {
            [] => return Err(IllegalReason::AlreadyRemoved),
            [only] => Edge { ends: [leaf, only.via], key: only.key },
            [a, b, ..] => {
                let holders = [a.via, b.via].map(|holder| self.name(holder).clone());
                return Err(IllegalReason::NotALeaf { degree: self.state().degree(leaf), holders });
            }
        };
        self.graph.forest.get_mut().cut(edge.ends);
        self.removed.push(edge);
        self.mover = self.mover.opponent();
        Ok(())
    }

    /// Takes the last move back, if there is one.
    pub fn undo(&mut self) {
        if let Some(edge) = self.removed.pop() {
            self.graph.forest.get_mut().link(edge);
            self.mover = self.mover.opponent();
        }
    }
}

impl Drop for Board<'_> {
    fn drop(&mut self) {
        // After a panic the document is rebuilt, and a second panic here would abort.
        if std::thread::panicking() {
            return;
        }
        while self.moves_made() > 0 {
            self.undo();
        }
    }
}

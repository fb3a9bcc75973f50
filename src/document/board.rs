//! A game in progress. It cuts each removed leaf out of the tree's own forest, and links them
//! all back when it is dropped, so a game costs its moves and never the size of the tree.
//!
//! While a board lives, its tree's branches and verdicts are those of the position.

use super::Tree;
use crate::forest::{Edge, Vertex};
use crate::game::{Player, Verdict};
use crate::syntax::Name;
use crate::wording::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameFault {
    Unknown,
    AlreadyRemoved,
    /// The vertex still has `degree` neighbours, among them `holders`.
    NotALeaf {
        degree: usize,
        holders: [Vertex; 2],
    },
    Over(Player),
}

impl GameFault {
    pub fn message(self, tree: &Tree, name: &Name) -> String {
        let name = name.cited();
        match self {
            Self::Unknown => format!("this tree has no vertex {name}"),
            Self::AlreadyRemoved => format!("{name} has already been removed in this game"),
            Self::NotALeaf { degree, holders } => {
                let holders = listed(holders.map(|holder| tree.name(holder).cited()), degree);
                format!("{name} is not a leaf: it is still joined to {holders}")
            }
            Self::Over(winner) => {
                format!("{name} cannot be removed: the game is over, and {winner} has won")
            }
        }
    }
}

pub struct Board<'a> {
    tree: &'a Tree,
    target: Vertex,
    mover: Player,
    /// The edge of each removed leaf, the leaf first.
    removed: Vec<Edge>,
}

impl<'a> Board<'a> {
    pub fn new(tree: &'a Tree, target: Vertex) -> Self {
        Self { tree, target, mover: tree.first_player(), removed: Vec::new() }
    }

    /// Plays a target and its moves; or gives the index of the first bad name, and its fault.
    pub fn replay(tree: &'a Tree, names: &[Name]) -> Result<Self, (usize, GameFault)> {
        let mut board = Self::new(tree, tree.vertex(&names[0]).ok_or((0, GameFault::Unknown))?);
        for (index, name) in names.iter().enumerate().skip(1) {
            board.play_name(name).map_err(|fault| (index, fault))?;
        }
        Ok(board)
    }

    /// Plays a target and its moves up to the first bad one.
    pub fn replay_legal(tree: &'a Tree, names: &[Name]) -> Option<Self> {
        let mut board = Self::new(tree, tree.vertex(names.first()?)?);
        _ = names[1..].iter().try_for_each(|name| board.play_name(name));
        Some(board)
    }

    pub fn tree(&self) -> &'a Tree {
        self.tree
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

    /// The target's last neighbour, once the target has been removed.
    pub fn survivor(&self) -> Option<Vertex> {
        self.removed.last().filter(|edge| edge.ends[0] == self.target).map(|edge| edge.ends[1])
    }

    /// Who has won, if the game is over.
    pub fn result(&self) -> Option<Player> {
        let winner = if self.survivor().is_some() { Player::Bob } else { Player::Alice };
        (self.tree.degree(self.target) == 0).then_some(winner)
    }

    /// The position's verdict. It means nothing once the target has been removed.
    pub fn verdict(&self) -> Verdict {
        self.tree.verdict_for(self.target, self.mover)
    }

    /// Who has won, or who wins with best play.
    pub fn winner(&self) -> Player {
        self.result().unwrap_or_else(|| self.verdict().winner())
    }

    /// Up to `limit` legal moves, best first.
    pub fn moves(&self, limit: usize) -> Vec<Vertex> {
        self.tree.graph.forest.borrow_mut().moves(self.target, self.mover, limit)
    }

    pub fn best_move(&self) -> Option<Vertex> {
        self.moves(1).pop()
    }

    /// Plays the best move, if the game is not over.
    pub fn play_best(&mut self) -> Option<Vertex> {
        self.best_move().filter(|&leaf| self.play(leaf).is_ok())
    }

    pub fn play_name(&mut self, name: &Name) -> Result<(), GameFault> {
        self.play(self.tree.vertex(name).ok_or(GameFault::Unknown)?)
    }

    pub fn play(&mut self, leaf: Vertex) -> Result<(), GameFault> {
        if let Some(winner) = self.result() {
            return Err(GameFault::Over(winner));
        }
        let edge = match self.tree.branches(leaf, 2)[..] {
            [] => return Err(GameFault::AlreadyRemoved),
            [only] => Edge { ends: [leaf, only.via], key: only.key },
            [a, b, ..] => {
                return Err(GameFault::NotALeaf {
                    degree: self.tree.degree(leaf),
                    holders: [a.via, b.via],
                });
            }
        };
        self.tree.graph.forest.borrow_mut().cut(edge.ends);
        self.removed.push(edge);
        self.mover = self.mover.opponent();
        Ok(())
    }

    /// Takes the last move back, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(edge) = self.removed.pop() else { return false };
        self.tree.graph.forest.borrow_mut().link(edge);
        self.mover = self.mover.opponent();
        true
    }
}

impl Drop for Board<'_> {
    fn drop(&mut self) {
        // After a panic the document is rebuilt, and a second panic would abort.
        while !std::thread::panicking() && self.undo() {}
    }
}

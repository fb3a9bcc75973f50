//! Which of a tree's games are legal. A game is played again only if it or the graph has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::board::{Board, IllegalMove};
use crate::game::Player;
use crate::model::graph::Graph;
use crate::notation::{Facts, MarkKind, Name};
use crate::text::Place;

#[derive(Default)]
pub struct Legality {
    /// The first illegal name of each game that has one, by the game's place.
    illegal_moves: BTreeMap<Place, IllegalMove>,
    /// The games that have yet to be checked. `None` stands for all of them.
    waiting: Option<BTreeSet<Place>>,
}

impl Legality {
    pub fn illegal_moves(&self) -> &BTreeMap<Place, IllegalMove> {
        &self.illegal_moves
    }

    /// Follows a change that has left the graph as it was. A game that has only moved or been
    /// spelled anew keeps its result.
    pub fn replace(&mut self, old: &Facts, new: &Facts) {
        let Some(waiting) = &mut self.waiting else { return };
        let mut checked = BTreeMap::new();
        for (place, game) in games_in(old) {
            let illegal = self.illegal_moves.remove(&place);
            if !waiting.remove(&place) {
                checked.insert(game, illegal);
            }
        }
        for (place, game) in games_in(new) {
            match checked.get(game) {
                Some(Some(illegal)) => {
                    self.illegal_moves.insert(place, illegal.clone());
                }
                Some(None) => {}
                None => {
                    waiting.insert(place);
                }
            }
        }
    }

    pub fn check(&mut self, graph: &mut Graph, games: &BTreeMap<Place, Arc<[Name]>>) {
        let waiting = self.waiting.replace(BTreeSet::new());
        for place in waiting.unwrap_or_else(|| games.keys().copied().collect()) {
            // Whether a move is legal does not depend on who makes it.
            if let Err(illegal) = Board::replay(graph, &games[&place], Player::Alice) {
                self.illegal_moves.insert(place, illegal);
            }
        }
    }
}

fn games_in(facts: &Facts) -> impl Iterator<Item = (Place, &Arc<[Name]>)> {
    facts.marks.iter().filter_map(|mark| match &mark.kind {
        MarkKind::Game(names) => Some((mark.place, names)),
        _ => None,
    })
}

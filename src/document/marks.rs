//! A tree's lines that are more than vertices and edges, by kind.

use std::collections::{BTreeMap, BTreeSet};

use super::Place;
use super::facts::Mark;
use crate::game::Player;
use crate::syntax::Name;

#[derive(Default)]
pub struct Marks {
    pub title: Option<(Place, Option<Name>)>,
    pub numbers: BTreeMap<Place, Name>,
    pub firsts: BTreeMap<Place, Player>,
    pub games: BTreeMap<Place, Vec<Name>>,
    pub weights: BTreeSet<Place>,
    pub malformed: BTreeSet<Place>,
    pub malformed_games: BTreeSet<Place>,
}

impl Marks {
    pub fn insert(&mut self, line: Place, mark: Mark) {
        match mark {
            Mark::Title(name) => self.title = Some((line, name)),
            Mark::Number(number) => _ = self.numbers.insert(line, number),
            Mark::First(player) => _ = self.firsts.insert(line, player),
            Mark::Game(names) => _ = self.games.insert(line, names),
            Mark::Weight => _ = self.weights.insert(line),
            Mark::Malformed => _ = self.malformed.insert(line),
            Mark::MalformedGame => _ = self.malformed_games.insert(line),
        }
    }

    pub fn remove(&mut self, line: Place, mark: &Mark) {
        match mark {
            Mark::Title(_) => self.title = None,
            Mark::Number(_) => _ = self.numbers.remove(&line),
            Mark::First(_) => _ = self.firsts.remove(&line),
            Mark::Game(_) => _ = self.games.remove(&line),
            Mark::Weight => _ = self.weights.remove(&line),
            Mark::Malformed => _ = self.malformed.remove(&line),
            Mark::MalformedGame => _ = self.malformed_games.remove(&line),
        }
    }

    /// The first line of each kind.
    pub fn first_lines(&self, numbers_from: Place) -> impl Iterator<Item = Place> {
        let kinds = [
            self.title.as_ref().map(|(line, _)| line),
            self.numbers.range(numbers_from..).next().map(|(line, _)| line),
            self.firsts.keys().next(),
            self.games.keys().next(),
            self.malformed.first(),
            self.malformed_games.first(),
        ];
        kinds.into_iter().flatten().copied()
    }
}

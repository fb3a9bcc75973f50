//! A tree's marks, sorted by kind.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::game::Player;
use crate::notation::{LayoutFault, Mark, MarkKind, Name};
use crate::text::Place;

#[derive(Default)]
pub struct Marks {
    /// Where the tree's title stands, and its text. A bare `@tree` has a place and no text.
    pub title: Option<(Place, Option<Name>)>,
    pub numbers: BTreeMap<Place, Name>,
    pub firsts: BTreeMap<Place, Player>,
    pub games: BTreeMap<Place, Arc<[Name]>>,
    pub weights: BTreeSet<Place>,
    pub malformed: BTreeSet<Place>,
    pub malformed_games: BTreeSet<Place>,
    pub faults: BTreeMap<Place, Arc<LayoutFault>>,
}

impl Marks {
    pub(super) fn insert(&mut self, mark: &Mark) {
        let place = mark.place;
        match mark.kind.clone() {
            MarkKind::Title(name) => self.title = Some((place, name)),
            MarkKind::Number(number) => {
                self.numbers.insert(place, number);
            }
            MarkKind::First(player) => {
                self.firsts.insert(place, player);
            }
            MarkKind::Game(names) => {
                self.games.insert(place, names);
            }
            MarkKind::Weight => {
                self.weights.insert(place);
            }
            MarkKind::Malformed => {
                self.malformed.insert(place);
            }
            MarkKind::MalformedGame => {
                self.malformed_games.insert(place);
            }
            MarkKind::Fault(fault) => {
                self.faults.insert(place, fault);
            }
        }
    }

    /// A place has at most one mark, so its kind need not be known.
    pub(super) fn remove(&mut self, place: Place) {
        self.title.take_if(|(title, _)| *title == place);
        self.numbers.remove(&place);
        self.firsts.remove(&place);
        self.games.remove(&place);
        self.weights.remove(&place);
        self.malformed.remove(&place);
        self.malformed_games.remove(&place);
        self.faults.remove(&place);
    }

    /// The first mark that is no number, weight or fault.
    pub(super) fn first_other(&self) -> Option<Place> {
        let first_of_each_kind = [
            self.title.as_ref().map(|(place, _)| place),
            self.firsts.keys().next(),
            self.games.keys().next(),
            self.malformed.first(),
            self.malformed_games.first(),
        ];
        first_of_each_kind.into_iter().flatten().min().copied()
    }
}

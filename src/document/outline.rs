//! A document's trees in order, and the running totals of their problems.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::ops::Range;

use super::checks::Tally;
use super::facts::Facts;
use super::head::{Head, Splitter};
use super::interner::{Interned, Interner};
use super::{Limit, MAX_VERTICES, Place, Text, Tree};
use crate::syntax::{self, Kind};

/// Past this many, a tree is checked, dropped, and built again if it is asked about. A tree
/// takes over a kilobyte however small it is, and a file may hold millions.
const TREES_KEPT: usize = if cfg!(any(test, fuzzing)) { 3 } else { 100_000 };

pub struct Slot {
    /// The line that starts the tree; for the first slot, [`Place::START`].
    pub start: Place,
    pub tree: OnceCell<Box<Tree>>,
    tally: Tally,
    vertices: usize,
}

impl Slot {
    pub fn new(start: Place, tree: Box<Tree>) -> Self {
        Self { start, tally: tree.checked.tally, vertices: tree.size(), tree: tree.into() }
    }
}

/// The first slot holds whatever stands above the first line that starts a tree.
#[derive(Default)]
pub struct Outline {
    pub slots: Vec<Slot>,
    pub tally: Tally,
    vertices: usize,
    with_errors: BTreeSet<Place>,
    with_others: BTreeSet<Place>,
}

impl Outline {
    pub fn read(source: &str, text: &Text, head: &Head) -> Result<Self, Limit> {
        let mut outline = Self::default();
        outline.splice(0..0, read_slots(source, Place::START, text, head)?)?;
        Ok(outline)
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn index_of(&self, place: Place) -> usize {
        self.slots.partition_point(|slot| slot.start <= place) - 1
    }

    pub fn tree(&self, index: usize, text: &Text, head: &Head) -> Option<&Tree> {
        let slot = self.slots.get(index)?;
        if slot.tree.get().is_none() {
            let source = text.excerpt(self.lines(slot.start, index + 1, text));
            _ = slot
                .tree
                .set(read_slots(&source, slot.start, text, head).ok()?.pop()?.tree.take()?);
        }
        slot.tree.get().map(Box::as_ref)
    }

    /// The slots that have errors, or those that have lesser problems.
    pub fn troubled(&self, errors: bool) -> impl Iterator<Item = usize> {
        if errors { &self.with_errors } else { &self.with_others }
            .iter()
            .map(|&start| self.index_of(start))
    }

    /// The lines from `start` up to a slot.
    pub fn lines(&self, start: Place, until: usize, text: &Text) -> Range<usize> {
        let end =
            self.slots.get(until).map_or(text.line_count(), |slot| text.line_number(slot.start));
        text.line_number(start)..end
    }

    /// Replaces some slots by the trees that the text has from `start` up to the next slot.
    /// Returns how many those are.
    pub fn rebuild(
        &mut self,
        slots: Range<usize>,
        start: Place,
        text: &Text,
        head: &Head,
    ) -> Result<usize, Limit> {
        // Freed first, so that a large tree is not in memory twice.
        self.slots[slots.clone()].iter_mut().for_each(|slot| drop(slot.tree.take()));
        let new = read_slots(&text.excerpt(self.lines(start, slots.end, text)), start, text, head)?;
        let count = new.len();
        self.splice(slots, new).map(|()| count)
    }

    pub fn splice(&mut self, old: Range<usize>, new: Vec<Slot>) -> Result<(), Limit> {
        for slot in &self.slots[old.clone()] {
            self.tally.errors -= slot.tally.errors;
            self.tally.others -= slot.tally.others;
            self.vertices -= slot.vertices;
            self.with_errors.remove(&slot.start);
            self.with_others.remove(&slot.start);
        }
        for slot in &new {
            self.tally.errors += slot.tally.errors;
            self.tally.others += slot.tally.others;
            self.vertices += slot.vertices;
            self.with_errors.extend((slot.tally.errors > 0).then_some(slot.start));
            self.with_others.extend((slot.tally.others > 0).then_some(slot.start));
        }
        self.slots.splice(old, new);
        if self.vertices > MAX_VERTICES { Err(Limit::Vertices) } else { Ok(()) }
    }
}

/// Reads whole trees from `source`, the text from the line `start` on.
fn read_slots(
    source: &str,
    mut start: Place,
    text: &Text,
    head: &Head,
) -> Result<Vec<Slot>, Limit> {
    let first_line = text.line_number(start);
    let mut interner = Interner::for_text(source.len());
    let mut splitter = Splitter { head, has_content: false };
    let (mut slots, mut facts, mut room) = (Vec::<Slot>::new(), Facts::default(), MAX_VERTICES);
    // Returns how many more vertices the file may have.
    let mut finish = |start, interned: Interned, facts, room: usize| {
        room.checked_sub(interned.names.len()).ok_or(Limit::Vertices)?;
        let mut slot = Slot::new(start, Box::new(Tree::build(interned, facts, text, head)));
        let room = room.checked_sub(slot.vertices).ok_or(Limit::Vertices)?;
        if slots.len() >= TREES_KEPT {
            slot.tree.take();
        }
        slots.push(slot);
        Ok(room)
    };

    let lines =
        (first_line..).zip(syntax::split_lines(source)).zip(text.keys.iter_from(first_line));
    for ((number, raw), place) in lines {
        let content = syntax::content(raw, number == 0);
        let statement = syntax::parse(&content);
        if statement.kind == Kind::Blank {
            continue;
        }
        if splitter.starts_tree(place, &statement) && place != start {
            room = finish(start, interner.take(), std::mem::take(&mut facts), room)?;
            start = place;
        }
        facts.read(place, &content, &statement, |name| interner.queue(name));
        if interner.known() > room {
            return Err(Limit::Vertices);
        }
    }
    finish(start, interner.take(), facts, room)?;
    Ok(slots)
}

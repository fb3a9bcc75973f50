//! Keeps count of the vertices of a text that has too many, so that a keystroke need not read the
//! text again to learn that it still has.
//!
//! The count may be too low, and is never too high: names whose hashes collide count once, a tree
//! that is split still counts as one, and counting stops a little past the limit.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap};

use super::budget::ReadAfresh;
use super::thresholds::Thresholds;
use crate::limits::Limit;
use crate::notation::contest::ChangedTests;
use crate::notation::tree::{FileChange, TreeFile};
use crate::notation::{FactSink, Facts, Source};
use crate::text::Place;

pub struct Census {
    /// Where each tree but the first started when it was counted.
    starts: Vec<Place>,
    /// The last line that has been counted.
    last_line: Place,
    /// How many mentions each vertex has, by the hash of its tree's index and its name.
    mentions: HashMap<u64, u32>,
    hasher: DefaultHashBuilder,
    thresholds: Thresholds,
}

impl Census {
    pub fn take(source: &Source, thresholds: Thresholds) -> Self {
        let mut census = Self {
            starts: Vec::new(),
            last_line: Place::END,
            mentions: HashMap::with_capacity(thresholds.vertices_held()),
            hasher: DefaultHashBuilder::default(),
            thresholds,
        };
        // The only error is the census's own, which says that it has counted enough.
        _ = source.read_facts(&(Place::START..Place::END), &mut census);
        census
    }

    /// Fails unless the text is certain to have too many vertices still.
    pub fn follow_lines(&mut self, change: &FileChange, file: &TreeFile) -> Result<(), ReadAfresh> {
        let old_places = change.lines.old.iter().map(|line| &line.place);
        for place in old_places.chain(&change.affected) {
            let has_merged =
                self.starts.binary_search(place).is_ok() && !file.boundaries().starts_tree(*place);
            if has_merged {
                return Err(ReadAfresh);
            }
        }
        let [old, new] = [&change.lines.old, &change.lines.new].map(|it| TreeFile::facts_of(it));
        self.replace(&old, &new);
        self.confirm()
    }

    /// Does the same for a contest input.
    pub fn follow_tests(&mut self, changed: &ChangedTests) -> Result<(), ReadAfresh> {
        if changed.old.len() != changed.new.len() {
            return Err(ReadAfresh);
        }
        for (index, (start, swaps)) in changed.old.clone().zip(&changed.new) {
            let counted_start = index.checked_sub(1).and_then(|index| self.starts.get(index));
            if counted_start.is_some_and(|counted| counted != start) {
                return Err(ReadAfresh);
            }
            for [old, new] in swaps.as_ref().ok_or(ReadAfresh)? {
                self.replace(old, new);
            }
        }
        self.confirm()
    }

    /// Fails unless the text is certain to have too many vertices.
    pub fn confirm(&self) -> Result<(), ReadAfresh> {
        if self.mentions.len() > self.thresholds.max_vertices { Ok(()) } else { Err(ReadAfresh) }
    }

    fn replace(&mut self, old: &Facts, new: &Facts) {
        for key in self.keys(old) {
            if let Some(count) = self.mentions.get_mut(&key) {
                *count -= 1;
                if *count == 0 {
                    self.mentions.remove(&key);
                }
            }
        }
        for key in self.keys(new) {
            *self.mentions.entry(key).or_default() += 1;
        }
    }

    fn keys(&self, facts: &Facts) -> Vec<u64> {
        let mut keys = Vec::with_capacity(facts.mentions.len());
        for mention in facts.mentions.iter().filter(|it| it.place.line() <= self.last_line) {
            let tree = self.starts.partition_point(|&start| start <= mention.place);
            keys.push(self.hasher.hash_one((tree, &mention.name)));
        }
        keys
    }
}

impl FactSink for Census {
    fn add(&mut self, facts: &Facts) -> Result<(), Limit> {
        self.replace(&Facts::default(), facts);
        if let Some(last) = facts.mentions.last()
            && self.mentions.len() >= self.thresholds.vertices_held()
        {
            self.last_line = last.place.line();
            return Err(Limit::Vertices);
        }
        Ok(())
    }

    fn start_tree(&mut self, place: Place) -> Result<(), Limit> {
        self.starts.push(place);
        Ok(())
    }
}

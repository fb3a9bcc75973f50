//! A text that is read as a `.tree` file. It keeps no facts: a line is parsed when it is needed.

use std::ops;
use std::sync::Arc;

use super::line::{Line, add_facts};
use super::line_cache::LineCache;
use super::parse::parse;
use super::prologue::{Prologue, Splitter};
use super::statement::Kind;
use crate::limits::Limit;
use crate::notation::facts::{FactSink, Facts, LocatedMention};
use crate::text::{
    Change, ChangedLines, Encoding, Place, Point, Range, Text, content, split_lines,
};

pub struct TreeFile {
    text: Text,
    prologue: Prologue,
    lines: LineCache,
}

impl TreeFile {
    pub fn new(text: Text) -> Self {
        let mut file = Self { text, prologue: Prologue::default(), lines: LineCache::new(parse) };
        file.prologue = Prologue::read(file.lines_from(0));
        file
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn prologue(&self) -> &Prologue {
        &self.prologue
    }

    /// Makes a change, and tells which lines now say something else, if any do.
    pub fn apply(&mut self, change: &Change, encoding: Encoding) -> Option<ChangedLines> {
        let changed = self.text.apply(change, encoding)?;
        self.lines.forget(&changed.old);
        if self.prologue.reaches_below(changed.above) {
            self.prologue = Prologue::read(self.lines_from(0));
        }
        Some(changed)
    }

    /// Gives the facts of some lines, the first of which must start a tree.
    pub fn read_facts(
        &self,
        places: &ops::Range<Place>,
        sink: &mut impl FactSink,
    ) -> Result<(), Limit> {
        let numbers = self.text.lines_between(places);
        // Splitting one string is much quicker than walking the rope line by line.
        let excerpt = self.text.excerpt(&numbers);
        let lines = numbers.clone().zip(self.text.places_from(numbers.start));

        let mut splitter = Splitter { prologue: &self.prologue, has_content: false };
        let mut batch = Facts::default();
        for ((number, place), raw) in lines.zip(split_lines(&excerpt)) {
            let text = content(raw, number == 0);
            let statement = parse(&text);
            let starts_next_tree = splitter.starts_tree(place, &statement) && place != places.start;
            if starts_next_tree || batch.is_full_batch() {
                sink.add(&batch)?;
                batch.clear();
            }
            if starts_next_tree {
                sink.start_tree(place)?;
            }
            add_facts(place, &text, &statement, &mut batch);
        }
        sink.add(&batch)
    }

    pub fn line(&self, number: usize) -> Option<Arc<Line>> {
        Some(self.lines.parsed(&self.text.line(number)?))
    }

    /// The line that holds a place.
    pub fn line_at(&self, place: Place) -> Arc<Line> {
        self.lines.parsed(&self.text.line_at(place))
    }

    pub fn lines_from(&self, first: usize) -> impl Iterator<Item = Arc<Line>> {
        self.text.lines_from(first).map(|slice| self.lines.parsed(&slice))
    }

    /// The mention under a cursor, which may stand at either end of it.
    pub fn mention_at(&self, point: Point) -> Option<LocatedMention> {
        let line = self.line(point.line)?;
        if line.statement.kind == Kind::Tree {
            return None;
        }
        Some(line.mention(line.statement.name_at(point.column)?))
    }

    /// The mentions that end within a range, or at either end of it.
    pub fn mentions_in(&self, range: Range) -> impl Iterator<Item = LocatedMention> {
        let lines = self.lines_from(range.start.line).take(range.end.line + 1 - range.start.line);
        lines
            .filter(|line| line.statement.kind != Kind::Tree)
            .flat_map(move |line| line.mentions_in(range))
    }
}

//! A text that is read as a `.tree` file. It keeps no facts: a line is parsed when it is needed.

use std::convert::Infallible;
use std::ops;
use std::sync::Arc;

use super::boundaries::Boundaries;
use super::line::{Line, add_facts};
use super::line_cache::LineCache;
use super::parse::parse;
use super::prologue::Prologue;
use super::statement::Kind;
use crate::limits::Limit;
use crate::notation::facts::{FactSink, Facts, LocatedMention};
use crate::text::{Change, ChangedLines, Encoding, Place, PlacedLine, Range, Text};

pub struct TreeFile {
    text: Text,
    boundaries: Boundaries,
    lines: LineCache,
}

/// What a change has done to a file.
pub struct FileChange {
    pub lines: ChangedLines,
    /// The other lines at which a tree may have come to start, or may no longer start.
    pub affected: Vec<Place>,
}

impl TreeFile {
    pub fn new(text: Text) -> Self {
        let lines = LineCache::new(parse);
        Self { boundaries: Boundaries::new(&text, &lines), text, lines }
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn prologue(&self) -> &Prologue {
        self.boundaries.prologue()
    }

    pub fn test_count_line(&self) -> Option<Place> {
        self.prologue().test_count_line()
    }

    pub fn boundaries(&self) -> &Boundaries {
        &self.boundaries
    }

    /// Applies an editor's change to the text, and updates where the trees start. Gives `None` if
    /// every line says what it said before.
    pub fn apply(&mut self, change: &Change, encoding: Encoding) -> Option<FileChange> {
        let lines = self.text.apply(change, encoding)?;
        self.lines.forget(&lines.old);
        let affected = self.boundaries.update(&lines, &self.text, &self.lines);
        Some(FileChange { lines, affected })
    }

    /// Gives the facts of some lines, the first of which is taken to start a tree.
    pub fn read_facts(
        &self,
        places: &ops::Range<Place>,
        sink: &mut impl FactSink,
    ) -> Result<(), Limit> {
        let mut starts = self.boundaries.starts_within(places.start.with_index(1)..places.end);
        let mut next_start = starts.next();
        let mut batch = Facts::default();
        self.text.for_each_line(self.text.lines_between(places), |place, line| {
            let starts_next_tree = Some(place) == next_start;
            if starts_next_tree || batch.is_full_batch() {
                sink.add(&batch)?;
                batch.clear();
            }
            if starts_next_tree {
                sink.start_tree(place)?;
                next_start = starts.next();
            }
            add_facts(place, line, &parse(line), &mut batch);
            Ok(())
        })?;
        sink.add(&batch)
    }

    /// The facts of the lines within some places, whichever trees they lie in.
    pub fn facts_within(&self, places: &ops::Range<Place>) -> Facts {
        let mut facts = Facts::default();
        let lines = self.text.lines_between(places);
        let Ok(()) = self.text.for_each_line::<Infallible>(lines, |place, line| {
            add_facts(place, line, &parse(line), &mut facts);
            Ok(())
        });
        facts
    }

    /// The facts of some lines that a change has written or removed.
    pub fn facts_of(lines: &[PlacedLine]) -> Facts {
        let mut facts = Facts::default();
        for PlacedLine { place, text } in lines {
            add_facts(*place, text, &parse(text), &mut facts);
        }
        facts
    }

    /// Whether some lines differ only in their indentation, which changes no fact.
    pub fn are_only_indented(old: &[PlacedLine], new: &[PlacedLine]) -> bool {
        old.len() == new.len()
            && old.iter().zip(new).all(|(old, new)| {
                old.place == new.place && old.text.trim_start() == new.text.trim_start()
            })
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

    /// The mentions that end within a range, or at either end of it.
    pub fn mentions_in(&self, range: Range) -> impl Iterator<Item = LocatedMention> {
        let lines = self.lines_from(range.start.line).take(range.end.line + 1 - range.start.line);
        lines
            .filter(|line| line.statement.kind != Kind::Tree)
            .flat_map(move |line| line.mentions_in(range))
    }
}

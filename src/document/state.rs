//! The document: how it is opened and edited, and the way to its trees and its diagnostics.

use std::cell::OnceCell;

use super::budget::{Budget, ReadAfresh, STEP_COST};
use super::digest::Digest;
use super::load::Thresholds;
use super::tree_list::{TreeList, TreeRef};
use super::update::Update;
use crate::diagnostics::{self, CheckedTree, Diagnostic, Group, Problem, Report, Severity, file};
use crate::limits::{Limit, MAX_BYTES};
use crate::notation::tree::TreeFile;
use crate::notation::{ParseError, Parsed, Reading, Source, parse};
use crate::text::{Action, Change, Encoding, Place, Point, Range, Text};

/// What a document has made of its text.
enum Contents {
    Trees(TreeList),
    TooLarge(Limit),
    Unreadable(ParseError),
}

pub struct Document {
    reading: Reading,
    source: Source,
    contents: Contents,
    thresholds: Thresholds,
    report: OnceCell<Report>,
    /// The last message had much of the text read again.
    was_edit_costly: bool,
}

impl Document {
    /// Opens a `.tree` file.
    pub fn new(text: &str) -> Self {
        Self::read(text, Reading::Tree)
    }

    pub fn read(text: &str, reading: Reading) -> Self {
        let parsed = parse_within_limit(text, &reading);
        Self::from_parsed(text, reading, parsed)
    }

    /// Opens a text that `reading` has already parsed.
    pub fn from_parsed(text: &str, reading: Reading, parsed: Parsed) -> Self {
        Self::build(text, reading, parsed, Thresholds::PRODUCTION)
    }

    #[cfg(any(test, fuzzing))]
    pub fn with_thresholds(text: &str, reading: Reading, thresholds: Thresholds) -> Self {
        Self::build(text, reading.clone(), parse_within_limit(text, &reading), thresholds)
    }

    /// Stands for a file that is too large to be held at all.
    pub fn too_large() -> Self {
        Self { contents: Contents::TooLarge(Limit::Bytes), ..Self::new("") }
    }

    fn build(text: &str, reading: Reading, parsed: Parsed, thresholds: Thresholds) -> Self {
        let (source, error) = Source::new(text, parsed);
        let contents = if let Some(error) = error {
            Contents::Unreadable(error)
        } else if text.len() > MAX_BYTES {
            Contents::TooLarge(Limit::Bytes)
        } else {
            TreeList::load(&source, thresholds).map_or_else(Contents::TooLarge, Contents::Trees)
        };
        let report = OnceCell::new();
        Self { reading, source, contents, thresholds, report, was_edit_costly: false }
    }

    /// Reads a text afresh, in place of this document's.
    pub fn reopen(&mut self, text: &str, reading: Reading) {
        let thresholds = self.thresholds;
        // The old trees go first, so that a large one is not in memory twice.
        *self = Self::new("");
        let parsed = parse_within_limit(text, &reading);
        *self = Self::build(text, reading, parsed, thresholds);
    }

    /// Makes the changes of one message in order, each to the text that the one before it left.
    pub fn edit(&mut self, changes: &[Change], encoding: Encoding) {
        self.report.take();
        let mut unmade = changes;
        let bytes_read = match self.follow(&mut unmade, encoding) {
            Ok(bytes_built) => bytes_built,
            Err(ReadAfresh) => {
                self.reopen(&self.text().after_changes(unmade, encoding), self.reading.clone());
                self.text().len_bytes()
            }
        };
        self.was_edit_costly = bytes_read > self.thresholds.least_budget;
    }

    /// Follows the changes while the [`Budget`] lasts, and then checks the trees that they have
    /// touched. A change is taken off `unmade` once the text has it, whatever becomes of the trees.
    /// Gives the number of bytes that trees were built from.
    fn follow(&mut self, unmade: &mut &[Change], encoding: Encoding) -> Result<usize, ReadAfresh> {
        if !self.follows_edits() {
            return Err(ReadAfresh);
        }
        let (source, thresholds) = (&mut self.source, self.thresholds);
        let Contents::Trees(trees) = &mut self.contents else { return Err(ReadAfresh) };
        let mut budget =
            Budget::new(source.text().len_bytes(), unmade.len(), thresholds.least_budget);
        budget.spend(unmade.len().saturating_mul(STEP_COST))?;

        while let Some((change, later)) = unmade.split_first() {
            budget.spend(source.text().bytes_compared(change, encoding))?;
            *unmade = later;
            let effect = source.apply(change, encoding, |bytes| budget.spend_on_links(bytes));
            Update { trees, source, budget: &mut budget }.apply(effect)?;
        }
        // Opening is what reports a limit.
        if source.text().len_bytes() > MAX_BYTES || trees.vertex_count() > thresholds.max_vertices {
            return Err(ReadAfresh);
        }
        trees.check(source);
        Ok(budget.bytes_built())
    }

    /// Whether an edit can be made without reading the whole text afresh.
    pub fn follows_edits(&self) -> bool {
        matches!(self.contents, Contents::Trees(_))
            && matches!(self.reading, Reading::Tree | Reading::Layout(_))
    }

    /// Whether the next edit is likely to cost only as much as the lines that it changes. A costly
    /// one is often repeated, as when a key that deletes lines of a list is held down.
    pub fn has_cheap_edits(&self) -> bool {
        self.follows_edits() && !self.was_edit_costly
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn text(&self) -> &Text {
        self.source.text()
    }

    /// The text as a `.tree` file, if it is a readable one.
    pub fn tree_file(&self) -> Option<&TreeFile> {
        self.list()?;
        self.source.tree_file()
    }

    /// Whether the text fits its reading and the limits. If it does not, it has no trees.
    pub fn is_readable(&self) -> bool {
        self.list().is_some()
    }

    /// Whether the text has a vertex, and no error.
    pub fn is_sound(&self) -> bool {
        self.tree_sizes().any(|size| size > 0) && !self.report().has_error()
    }

    /// The reader's error, if the text does not fit its reading at all.
    pub fn refusal(&self) -> Option<&ParseError> {
        let Contents::Unreadable(error) = &self.contents else { return None };
        Some(error)
    }

    fn list(&self) -> Option<&TreeList> {
        let is_foreign = self.source.tree_file().is_some_and(|it| it.prologue().foreign.is_some());
        match &self.contents {
            Contents::Trees(list) if !is_foreign => Some(list),
            _ => None,
        }
    }

    /// The first slot is no tree if only comments and blank lines stand in it.
    fn first_slot(&self) -> usize {
        let first = self.list().and_then(|list| list.get(0, &self.source));
        if first.is_some_and(|tree| tree.first_statement().is_none()) { 1 } else { 0 }
    }

    fn slot_of(&self, place: Place) -> Option<usize> {
        let slot = self.list()?.index_of(place);
        if slot > 0 || self.first_slot() == 0 { Some(slot) } else { None }
    }

    pub fn tree_count(&self) -> usize {
        self.list().map_or(0, |list| list.len() - self.first_slot())
    }

    /// What the user calls one of the trees, when it is counted or numbered among the others.
    pub fn tree_noun(&self) -> &'static str {
        if self.source.has_test_count() { "test" } else { "tree" }
    }

    /// How many vertices each tree has. No tree has to be built for this.
    pub fn tree_sizes(&self) -> impl Iterator<Item = usize> {
        self.list().into_iter().flat_map(TreeList::sizes).skip(self.first_slot())
    }

    /// Takes no more memory than one tree, however many there are.
    pub fn trees(&self) -> impl Iterator<Item = TreeRef<'_>> {
        (0..self.tree_count()).filter_map(|index| self.peek_tree(index))
    }

    /// Gives what [`Self::tree`] does, but keeps no tree that has to be built for it.
    pub fn peek_tree(&self, index: usize) -> Option<TreeRef<'_>> {
        self.list()?.peek(index.checked_add(self.first_slot())?, &self.source)
    }

    /// Which tree a place lies in, counted from 0.
    pub fn tree_index(&self, place: Place) -> Option<usize> {
        Some(self.slot_of(place)? - self.first_slot())
    }

    pub fn tree(&self, index: usize) -> Option<&CheckedTree> {
        self.list()?.get(index.checked_add(self.first_slot())?, &self.source)
    }

    /// The tree that a place lies in.
    pub fn tree_of(&self, place: Place) -> Option<&CheckedTree> {
        self.list()?.get(self.slot_of(place)?, &self.source)
    }

    /// The tree that a place lies in, to play a game on; and the source, which stays readable.
    pub fn tree_of_mut(&mut self, place: Place) -> Option<(&mut CheckedTree, &Source)> {
        let slot = self.slot_of(place)?;
        let Contents::Trees(list) = &mut self.contents else { return None };
        Some((list.get_mut(slot, &self.source)?, &self.source))
    }

    /// The tree that a cursor is in.
    pub fn tree_at(&self, point: Point) -> Option<&CheckedTree> {
        self.tree_of(self.source.place_near(point)?)
    }

    /// The trees that some lines lie in.
    pub fn trees_between(&self, first: Place, last: Place) -> impl Iterator<Item = &CheckedTree> {
        self.list().into_iter().flat_map(move |list| {
            let slots = list.index_of(first)..=list.index_of(last);
            slots.filter_map(|slot| list.get(slot, &self.source))
        })
    }

    /// The range from a tree's first statement to its last.
    pub fn extent_of(&self, tree: &CheckedTree) -> Option<Range> {
        let (list, first) = (self.list()?, tree.first_statement()?);
        self.source.extent(&(first..list.start_of(list.index_of(first) + 1)))
    }

    /// The numbers of the lines that [`Self::extent_of`] touches for the tree with this index.
    pub fn lines_of_tree(&self, index: usize) -> std::ops::Range<usize> {
        match self.tree(index).and_then(|tree| self.extent_of(tree)) {
            Some(extent) => extent.start.line..extent.end.line + 1,
            None => 0..0,
        }
    }

    /// Each tree's index and digest. `make` is called for the trees that have changed.
    pub fn digests(
        &self,
        make: impl Fn(&CheckedTree) -> Option<Digest>,
    ) -> impl Iterator<Item = (usize, &Digest)> {
        let list = self.list();
        let slots = list.map_or(0..0, |list| self.first_slot()..list.len());
        slots.enumerate().filter_map(move |(index, slot)| {
            Some((index, list?.digest(slot, &self.source, &make)?))
        })
    }

    pub fn report(&self) -> &Report {
        self.report.get_or_init(|| match &self.contents {
            Contents::TooLarge(limit) => Report::only(file::too_large(*limit)),
            Contents::Unreadable(error) => Report::only(file::from_reader(&self.source, error)),
            Contents::Trees(list) => match file::foreign_format(&self.source) {
                Some(foreign) => Report::only(foreign),
                None => self.report_on(list),
            },
        })
    }

    fn report_on(&self, list: &TreeList) -> Report {
        let mut shown = Vec::from_iter(file::wrong_test_count(&self.source, self.tree_count()));
        shown.retain(|found| found.problem != Problem::TestCount || !self.may_hide_count(list));
        let mut of_reader = self.readers_problem();
        let mut total = shown.len() + usize::from(of_reader.is_some());
        for group in [Group::Errors, Group::Lesser] {
            total += list.tally().of(group);
            if shown.len() < Report::MAX_SHOWN {
                shown.extend(of_reader.take_if(|found| found.problem.group() == group));
            }
            for slot in list.with_problems(group) {
                let limit = Report::MAX_SHOWN - shown.len();
                if limit == 0 {
                    break;
                }
                if let Some(tree) = list.get(slot, &self.source) {
                    shown.extend(tree.diagnostics(&self.source, group, limit));
                }
            }
        }
        Report { omitted: total - shown.len(), shown }
    }

    /// Whether one of the malformed lines that a report can show may become a count, or cease to be
    /// one, when it is mended.
    fn may_hide_count(&self, list: &TreeList) -> bool {
        let slots = list.with_problems(Group::Errors).take(Report::MAX_SHOWN);
        slots.filter_map(|slot| list.get(slot, &self.source)).any(|tree| tree.has_malformed_line())
    }

    fn readers_problem(&self) -> Option<Diagnostic> {
        match self.source.record().and_then(|record| record.problem.as_ref()) {
            Some(problem) => Some(file::from_reader(&self.source, problem)),
            None => file::stray_test_count(&self.source),
        }
    }

    /// Whether there is a warning, even one that the report has no room for.
    pub fn has_warning(&self) -> bool {
        self.list().is_some_and(|list| list.tally().warnings > 0)
            || self.readers_problem().is_some_and(|it| it.problem.severity() == Severity::Warning)
    }

    /// The fixes for one of the report's diagnostics, the likeliest first.
    pub fn fixes(&self, diagnostic: &Diagnostic) -> Vec<Action> {
        let tree = self.tree_of(diagnostic.place).map(|checked| &**checked);
        diagnostics::fixes(diagnostic, &self.source, tree, self.tree_count())
    }
}

/// A text that is too large is kept, since an edit may shorten it, but it is not read.
fn parse_within_limit(text: &str, reading: &Reading) -> Parsed {
    if text.len() > MAX_BYTES { Parsed::Whole(Box::default()) } else { parse(text, reading) }
}

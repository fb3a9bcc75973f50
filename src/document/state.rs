//! The document: how it is opened and edited, and the way to its trees and its diagnostics.

use std::cell::OnceCell;

use super::edit::{CHANGE_COST, Update};
use super::retest;
use super::thresholds::Thresholds;
use super::tree_list::TreeList;
use crate::diagnostics::{self, CheckedTree, Diagnostic, Group, Report, file};
use crate::limits::{Limit, MAX_BYTES};
use crate::notation::tree::TreeFile;
use crate::notation::{ParseError, Parsed, Reading, Record, Source, parse};
use crate::text::{Action, Change, Encoding, Place, Point, Range, Text};

/// Following one small change costs about as much as reading this many bytes afresh.
const BYTES_PER_CHANGE: usize = 200;
/// However short the text is, one message may cost as much as this many of the largest small
/// changes.
const SMALL_CHANGES_ALLOWED: usize = 20;

/// A line of edges takes about this many bytes.
const BYTES_PER_LINE: usize = 8;

/// Why a document has no trees.
enum LoadError {
    TooLarge(Limit),
    Unreadable(ParseError),
}

pub struct Document {
    reading: Reading,
    source: Source,
    trees: Result<TreeList, LoadError>,
    thresholds: Thresholds,
    report: OnceCell<Report>,
}

impl Document {
    /// Opens a `.tree` file.
    pub fn new(text: &str) -> Self {
        Self::read(text, Reading::Tree)
    }

    pub fn read(text: &str, reading: Reading) -> Self {
        Self::with_thresholds(text, reading, Thresholds::PRODUCTION)
    }

    pub fn with_thresholds(text: &str, reading: Reading, thresholds: Thresholds) -> Self {
        // A text that is too large is kept, since an edit may shorten it, but it is not read.
        let parsed = if text.len() > MAX_BYTES { Parsed::OnDemand } else { parse(text, &reading) };
        Self::assemble(text, reading, parsed, thresholds)
    }

    /// Opens a text that `reading` has already parsed.
    pub fn from_parsed(text: &str, reading: Reading, parsed: Parsed) -> Self {
        Self::assemble(text, reading, parsed, Thresholds::PRODUCTION)
    }

    /// Stands for a file that is too large to be held at all.
    pub fn too_large() -> Self {
        Self { trees: Err(LoadError::TooLarge(Limit::Bytes)), ..Self::new("") }
    }

    fn assemble(text: &str, reading: Reading, parsed: Parsed, thresholds: Thresholds) -> Self {
        let whole = |record| Source::Whole { text: Text::new(text), record };
        let (source, error) = match parsed {
            Parsed::OnDemand => (Source::Lines(TreeFile::new(Text::new(text))), None),
            Parsed::Layout(file) => (Source::Layout(file), None),
            Parsed::Whole(record) => (whole(record), None),
            Parsed::Failed(error) => (whole(Record::default()), Some(error)),
        };
        let trees = if let Some(error) = error {
            Err(LoadError::Unreadable(error))
        } else if source.text().len_bytes() > MAX_BYTES {
            Err(LoadError::TooLarge(Limit::Bytes))
        } else {
            TreeList::load(&source, thresholds.trees_kept).map_err(LoadError::TooLarge)
        };
        Self { reading, source, trees, thresholds, report: OnceCell::new() }
    }

    /// Applies changes in order, each to the text that the one before it left.
    ///
    /// A `.tree` file or a layout follows them one by one, for as long as that is cheaper than
    /// reading it again. After a "replace all" it is not. Any other notation is always read again.
    pub fn edit(&mut self, changes: &[Change], encoding: Encoding) {
        self.report.take();
        let mut allowance =
            self.text().len_bytes() + SMALL_CHANGES_ALLOWED * self.thresholds.small_change;
        for (index, change) in changes.iter().enumerate() {
            let changes_after = changes.len() - index - 1;
            let is_affordable = changes_after * BYTES_PER_CHANGE < allowance;
            let followed = if is_affordable { self.follow(change, encoding) } else { None };
            let Some(bytes_read) = followed else {
                return self.reopen(&self.text().after_changes(&changes[index..], encoding));
            };
            allowance = allowance.saturating_sub(bytes_read);
        }
    }

    /// Makes a change, and returns how many bytes had to be read for it. Gives `None`, and does
    /// nothing, if this document cannot be changed line by line.
    fn follow(&mut self, change: &Change, encoding: Encoding) -> Option<usize> {
        if !self.follows_edits() || self.text().len_bytes() + change.text.len() > MAX_BYTES {
            return None;
        }
        let outcome = match self.reading {
            Reading::Tree => self.follow_in_tree_file(change, encoding)?,
            // A NUL makes the whole text unreadable.
            _ if change.text.contains('\0') => return None,
            _ => self.follow_in_layout(change, encoding)?,
        };
        match outcome {
            Ok(bytes_read) => Some(bytes_read),
            Err(limit) => {
                self.trees = Err(LoadError::TooLarge(limit));
                Some(0)
            }
        }
    }

    /// Whether an edit leaves the trees that it does not touch as they are.
    pub fn follows_edits(&self) -> bool {
        self.trees.is_ok() && matches!(self.reading, Reading::Tree | Reading::Layout(_))
    }

    /// Whether an edit costs only as much as the lines that it changes. A test that is a list is
    /// read whole, because one entry more or fewer renumbers the vertices after it.
    pub fn has_cheap_edits(&self) -> bool {
        match &self.reading {
            Reading::Layout(layout) if layout.is_list() => false,
            _ => self.follows_edits(),
        }
    }

    fn follow_in_layout(
        &mut self,
        change: &Change,
        encoding: Encoding,
    ) -> Option<Result<usize, Limit>> {
        let (Source::Layout(file), Ok(trees)) = (&mut self.source, &mut self.trees) else {
            return None;
        };
        let few = self.thresholds.small_change / BYTES_PER_LINE;
        let is_few = |changed, all| changed <= few || changed <= all / CHANGE_COST;
        Some(match file.apply(change, encoding, is_few) {
            Ok(Some(changed)) => retest::apply(trees, &self.source, changed),
            Ok(None) => Ok(0),
            Err(limit) => Err(limit),
        })
    }

    fn follow_in_tree_file(
        &mut self,
        change: &Change,
        encoding: Encoding,
    ) -> Option<Result<usize, Limit>> {
        let (Source::Lines(file), Ok(trees)) = (&mut self.source, &mut self.trees) else {
            return None;
        };
        let numbers_started_trees = file.prologue().numbers_start_trees();
        let Some(changed) = file.apply(change, encoding) else { return Some(Ok(0)) };

        let prologue = file.prologue().clone();
        let mut update = Update {
            trees,
            source: &self.source,
            prologue: &prologue,
            small_change: self.thresholds.small_change,
            bytes_read: 0,
        };
        let outcome = update.apply(changed, numbers_started_trees);
        Some(outcome.map(|()| update.bytes_read))
    }

    /// Derives everything from the text again.
    pub fn rebuild(&mut self) {
        self.reopen(&self.text().contents());
    }

    fn reopen(&mut self, text: &str) {
        // The old trees go first, so that a large one is not in memory twice.
        let Self { reading, thresholds, .. } = std::mem::replace(self, Self::new(""));
        *self = Self::with_thresholds(text, reading, thresholds);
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

    fn list(&self) -> Option<&TreeList> {
        let is_foreign =
            self.source.tree_file().is_some_and(|file| file.prologue().foreign.is_some());
        if is_foreign { None } else { self.trees.as_ref().ok() }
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

    pub fn trees(&self) -> impl Iterator<Item = &CheckedTree> {
        (0..self.tree_count()).filter_map(|index| self.tree(index))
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
        Some((self.trees.as_mut().ok()?.get_mut(slot, &self.source)?, &self.source))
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

    pub fn report(&self) -> &Report {
        self.report.get_or_init(|| match &self.trees {
            Err(LoadError::TooLarge(limit)) => Report::only(file::too_large(*limit)),
            Err(LoadError::Unreadable(error)) => {
                Report::only(file::unreadable(&self.source, error))
            }
            Ok(list) => match file::foreign_format(&self.source) {
                Some(foreign) => Report::only(foreign),
                None => self.report_on(list),
            },
        })
    }

    fn report_on(&self, list: &TreeList) -> Report {
        let mut shown = Vec::from_iter(file::wrong_test_count(&self.source, self.tree_count()));
        let mut total = shown.len();
        for group in [Group::Errors, Group::Lesser] {
            total += list.tally().of(group);
            for slot in list.troubled(group) {
                let room = Report::MAX_SHOWN - shown.len();
                if room == 0 {
                    break;
                }
                if let Some(tree) = list.get(slot, &self.source) {
                    shown.extend(tree.diagnostics(&self.source, group, room));
                }
            }
        }
        Report { omitted: total - shown.len(), shown }
    }

    /// Whether there is a warning, even one that the report has no room for.
    pub fn has_warning(&self) -> bool {
        self.list().is_some_and(|list| list.tally().warnings > 0)
    }

    /// The fixes for one of the report's diagnostics, the likeliest first.
    pub fn fixes(&self, diagnostic: &Diagnostic) -> Vec<Action> {
        let tree = self.tree_of(diagnostic.place).map(|checked| &**checked);
        diagnostics::fixes(diagnostic, &self.source, tree, self.tree_count())
    }
}

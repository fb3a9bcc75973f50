//! The document: how it is opened and edited, and the way to its trees and its diagnostics.

use std::cell::OnceCell;

use super::budget::{Budget, ReadAfresh};
use super::contents::Contents;
use super::digest::Digest;
use super::thresholds::Thresholds;
use super::tree_list::{TreeList, TreeRef};
use crate::diagnostics::{self, CheckedTree, Diagnostic, Group, Report, Severity, file};
use crate::limits::{Limit, MAX_BYTES};
use crate::notation::tree::TreeFile;
use crate::notation::{Parsed, Reading, Record, Source, parse};
use crate::text::{Action, Change, Encoding, Place, Point, Range, Text};

/// Following a change costs as much as reading this many bytes afresh, however small it is.
const BYTES_PER_CHANGE: usize = 300;
/// Under a layout it costs this much, because the tests near it are divided again.
const BYTES_PER_LAYOUT_CHANGE: usize = 3000;

pub struct Document {
    reading: Reading,
    source: Source,
    contents: Contents,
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
        let parsed = parse_within_limit(text, &reading);
        Self::assemble(text, reading, parsed, thresholds, Contents::load)
    }

    /// Opens a text whose first edit must be as quick as any other.
    pub fn for_editing(text: &str, reading: Reading, thresholds: Thresholds) -> Self {
        let parsed = parse_within_limit(text, &reading);
        Self::assemble(text, reading, parsed, thresholds, Contents::load_for_editing)
    }

    /// Opens a text that `reading` has already parsed.
    pub fn from_parsed(text: &str, reading: Reading, parsed: Parsed) -> Self {
        Self::assemble(text, reading, parsed, Thresholds::PRODUCTION, Contents::load)
    }

    /// Stands for a file that is too large to be held at all.
    pub fn too_large() -> Self {
        Self { contents: Contents::TooLarge(Limit::Bytes), ..Self::new("") }
    }

    fn assemble(
        text: &str,
        reading: Reading,
        parsed: Parsed,
        thresholds: Thresholds,
        load: fn(&Source, Thresholds) -> Contents,
    ) -> Self {
        let (source, error) = Source::new(text, parsed);
        let contents = if let Some(error) = error {
            Contents::Unreadable(error)
        } else if source.text().len_bytes() > MAX_BYTES {
            Contents::TooLarge(Limit::Bytes)
        } else {
            load(&source, thresholds)
        };
        Self { reading, source, contents, thresholds, report: OnceCell::new() }
    }

    /// Applies the changes of one message in order, each to the text that the one before it left,
    /// and then checks the trees that they have touched.
    ///
    /// A `.tree` file or a layout follows them one by one, for as long as that is much cheaper than
    /// reading it again. After a "replace all" it is not. Any other notation is always read again.
    pub fn edit(&mut self, changes: &[Change], encoding: Encoding) {
        self.report.take();
        let mut budget = Budget::new(self.text().len_bytes(), self.thresholds.small_change);
        for (index, change) in changes.iter().enumerate() {
            budget.is_last_change = index + 1 == changes.len();
            if self.pay_for(change, changes.len() - index, encoding, &mut budget).is_err() {
                return self.reopen(&self.text().after_changes(&changes[index..], encoding));
            }
            if self.contents.follow(&mut self.source, change, encoding, &mut budget).is_err() {
                return self.reopen(&self.text().after_changes(&changes[index + 1..], encoding));
            }
        }
        let Contents::Trees(trees) = &mut self.contents else { return };
        if trees.vertex_count() > self.thresholds.vertices_held() {
            return self.rebuild();
        }
        trees.check(&self.source);
    }

    /// Pays for making a change to the text, if it and the message's other changes can be followed.
    fn pay_for(
        &self,
        change: &Change,
        changes_left: usize,
        encoding: Encoding,
        budget: &mut Budget,
    ) -> Result<(), ReadAfresh> {
        let text = self.text();
        let is_layout = self.source.layout_file().is_some();
        let bytes = text.len_bytes();
        let passes_limit = bytes <= MAX_BYTES && bytes + change.text.len() > MAX_BYTES;
        // A NUL makes the whole of a contest input unreadable.
        if !self.follows_edits() || passes_limit || (is_layout && change.text.contains('\0')) {
            return Err(ReadAfresh);
        }
        // The whole text is compared with the old one, and only the lines that differ cost more.
        let Some(ends) = change.range else { return budget.spend_unless_last(bytes) };
        let range = text.range(ends, encoding);
        let fixed_cost = if is_layout { BYTES_PER_LAYOUT_CHANGE } else { BYTES_PER_CHANGE };
        let later_changes = (changes_left - 1).saturating_mul(fixed_cost);
        if !budget.covers(later_changes.saturating_add(text.bytes_in(range) + change.text.len())) {
            return Err(ReadAfresh);
        }
        let touched = text.bytes_of_lines(range.start.line..range.end.line + 1);
        budget.spend_unless_last(fixed_cost + touched + change.text.len())
    }

    /// Whether an edit leaves what it does not touch as it is.
    pub fn follows_edits(&self) -> bool {
        match self.contents {
            Contents::Trees(_) => matches!(self.reading, Reading::Tree | Reading::Layout(_)),
            Contents::Census(_) | Contents::TooLarge(Limit::Bytes) => true,
            Contents::TooLarge(_) | Contents::Unreadable(_) => false,
        }
    }

    /// Whether an edit costs only as much as the lines that it changes. A test that is a list is
    /// read whole, because one entry more or fewer renumbers the vertices after it.
    pub fn has_cheap_edits(&self) -> bool {
        match &self.reading {
            Reading::Layout(layout) if layout.is_list() => false,
            _ => self.follows_edits(),
        }
    }

    /// Derives everything from the text again.
    pub fn rebuild(&mut self) {
        self.reopen(&self.text().contents());
    }

    fn reopen(&mut self, text: &str) {
        let (reading, thresholds) = (self.reading.clone(), self.thresholds);
        // The old trees go first, so that a large one is not in memory twice.
        *self = Self::new("");
        *self = Self::for_editing(text, reading, thresholds);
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
        match &self.contents {
            Contents::Trees(list) if !is_foreign && !self.has_too_many(list) => Some(list),
            _ => None,
        }
    }

    /// Trees that edits have taken past the limit are kept, since the next may well undo that.
    fn has_too_many(&self, list: &TreeList) -> bool {
        list.vertex_count() > self.thresholds.max_vertices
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
            Contents::Census(_) => Report::only(file::too_large(Limit::Vertices)),
            Contents::Unreadable(error) => Report::only(file::from_reader(&self.source, error)),
            Contents::Trees(list) if self.has_too_many(list) => {
                Report::only(file::too_large(Limit::Vertices))
            }
            Contents::Trees(list) => match file::foreign_format(&self.source) {
                Some(foreign) => Report::only(foreign),
                None => self.report_on(list),
            },
        })
    }

    fn report_on(&self, list: &TreeList) -> Report {
        let mut shown = Vec::from_iter(file::wrong_test_count(&self.source, self.tree_count()));
        let mut of_reader = self.readers_problem();
        let mut total = shown.len() + usize::from(of_reader.is_some());
        for group in [Group::Errors, Group::Lesser] {
            total += list.tally().of(group);
            if shown.len() < Report::MAX_SHOWN {
                shown.extend(of_reader.take_if(|found| found.problem.group() == group));
            }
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

    fn readers_problem(&self) -> Option<Diagnostic> {
        Some(file::from_reader(&self.source, self.source.problem()?))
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
    if text.len() > MAX_BYTES { Parsed::Whole(Record::default()) } else { parse(text, reading) }
}

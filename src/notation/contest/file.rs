//! A text that is read by a layout. As in a `.tree` file, an edge is found by parsing its line.

use std::convert::Infallible;
use std::ops;
use std::sync::Arc;

use super::beside::entries::{Entries, EntryCache, Split};
use super::beside::ignored::Ignored;
use super::beside::labelling::is_unread;
use super::edges::{add_edges, difference};
use super::input::Input;
use super::test::Test;
use super::test_list::{Replaced, TestList, claimed_tests};
use crate::limits::Limit;
use crate::notation::error::ParseError;
use crate::notation::facts::{FactSink, Facts, LocatedMention, Mention, Swap};
use crate::notation::labels::LabelUse;
use crate::notation::layout::{Layout, Part};
use crate::notation::name::Name;
use crate::notation::tree::{self, Line, LineCache};
use crate::text::{Change, Encoding, Place, Point, Range, Span, Text};
use crate::wording::excerpt;

pub struct LayoutFile {
    input: Input,
    layout: Layout,
    tests: TestList,
    edge_lines: LineCache,
    entry_cache: EntryCache,
}

/// A line's number, from 0, and its text.
pub type NumberedLine = (usize, String);

/// What a change has done to a file's tests.
pub struct ChangedTests {
    /// The indices of the tests that have been replaced.
    pub old: ops::Range<usize>,
    /// Each test that now stands there has its start here. It also has the swaps that make it of
    /// the old test at its index, unless its tree has to be built again.
    pub new: Vec<(Place, Option<Vec<Swap>>)>,
}

pub fn read(text: &str, layout: &Layout) -> Result<LayoutFile, ParseError> {
    LayoutFile::new(Input::new(text)?, layout.clone())
}

impl LayoutFile {
    pub(super) fn new(input: Input, layout: Layout) -> Result<Self, ParseError> {
        let tests = TestList::new(&input, &layout).map_err(ParseError::too_large)?;
        let edge_lines = LineCache::new(tree::parse_ignoring_columns);
        Ok(Self { input, layout, tests, edge_lines, entry_cache: EntryCache::default() })
    }

    pub fn text(&self) -> &Text {
        &self.input.text
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn input(&self) -> &Input {
        &self.input
    }

    pub(super) fn entries(&self, line: Place, split: Split) -> Arc<Entries> {
        self.entry_cache.entries(self.text(), line, split)
    }

    /// The vertex that a list puts on top of the test around a place.
    pub fn root(&self, place: Place) -> Option<&Name> {
        self.test_at(place)?.root.as_ref()
    }

    /// Whether the test around a place is a list, and something is wrong with its entries.
    pub fn has_faulty_list(&self, place: Place) -> bool {
        let listed = self.test_at(place).and_then(|test| test.listed.as_ref());
        listed.is_some_and(|listed| listed.fault.is_some())
    }

    pub fn test_count(&self) -> usize {
        self.tests.all().len()
    }

    /// Applies an editor's change to the text, and divides the tests near it again. Gives `None` if
    /// that leaves every test as it was. A test's tree is changed line by line if `may_swap`
    /// accepts the number of bytes that change.
    pub fn apply(
        &mut self,
        change: &Change,
        encoding: Encoding,
        mut may_swap: impl FnMut(usize) -> bool,
    ) -> Result<Option<ChangedTests>, Limit> {
        let Some(change) = self.input.apply(change, encoding) else { return Ok(None) };
        self.edge_lines.forget(&change.lines.old);
        self.entry_cache.forget(&change.lines.old);
        let Replaced { old, new } = self.tests.update(&self.input, &self.layout, &change.places)?;
        let mut changed = ChangedTests { old: new.start..new.start + old.len(), new: Vec::new() };
        for (offset, test) in self.tests.all()[new].iter().enumerate() {
            let difference = match old.get(offset) {
                Some(old) if Arc::ptr_eq(old, test) => Some(Vec::new()),
                Some(old) => difference(&self.input, [old, test], &change, &mut may_swap),
                None => None,
            };
            changed.new.push((test.start(), difference));
        }
        Ok(Some(changed))
    }

    pub(super) fn test_at(&self, place: Place) -> Option<&Test> {
        self.tests.all().get(self.tests.index_of(place)).map(|test| &**test)
    }

    fn tests_starting_within(&self, places: &ops::Range<Place>) -> &[Arc<Test>] {
        let all = self.tests.all();
        let first = all.partition_point(|test| test.start() < places.start);
        &all[first..all.partition_point(|test| test.start() < places.end)]
    }

    pub(super) fn tests_on_lines(&self, range: Range) -> (&[Arc<Test>], ops::Range<Place>) {
        let [start, end] = [range.start.line, range.end.line + 1]
            .map(|line| self.text().place_of(line).unwrap_or(Place::END));
        let all = self.tests.all();
        let last = all.partition_point(|test| test.start() < end);
        (&all[self.tests.index_of(start).min(last)..last], start..end)
    }

    /// Gives the facts of the tests that start within `places`.
    pub fn read_facts(
        &self,
        places: &ops::Range<Place>,
        sink: &mut impl FactSink,
    ) -> Result<(), Limit> {
        let mut batch = Facts::default();
        for (index, test) in self.tests_starting_within(places).iter().enumerate() {
            if index > 0 {
                sink.start_tree(test.start())?;
            }
            if let Some(listed) = &test.listed {
                listed.read_facts(test.facts.clone(), sink)?;
                continue;
            }
            sink.add(&test.facts)?;
            self.input.for_each_line(&test.edge_lines, |place, line| {
                add_edges(place, line, &mut batch);
                if batch.is_full_batch() {
                    sink.add(&batch)?;
                    batch.clear();
                }
                Ok(())
            })?;
            sink.add(&batch)?;
            batch.clear();
        }
        Ok(())
    }

    pub fn vertex_estimate(&self, places: &ops::Range<Place>) -> usize {
        let sizes = self.tests_starting_within(places).iter().map(|test| {
            let entries = test.list().map_or(0, |list| list.entries.len());
            entries + self.input.shapes.indices_of(&test.edge_lines).len() + 1
        });
        sizes.max().unwrap_or(0)
    }

    /// Each test's `n - 1` edges, if the file has no fault and all its edges join numbers.
    pub fn numbered_edges(&self) -> Option<Vec<Vec<[u32; 2]>>> {
        if self.test_count() == 0
            || claimed_tests(&self.input, &self.layout) != self.test_count() as i64
            || !self.layout.allows_tests(self.test_count())
        {
            return None;
        }
        let mut tests = Vec::new();
        for test in self.tests.all() {
            if test.has_fault() {
                return None;
            }
            let mut edges = match test.list() {
                Some(list) => list.edges()?,
                None => Vec::new(),
            };
            for line in self.input.shapes.lines(self.input.shapes.indices_of(&test.edge_lines)) {
                edges.push(line.shape.ends?);
            }
            if edges.len() as i64 + 1 != test.n.value {
                return None;
            }
            tests.push(edges);
        }
        Some(tests)
    }

    /// Whether the only vertex of some test is 0, which no edge would show.
    pub fn has_lone_zero(&self) -> bool {
        self.tests.all().iter().any(|test| test.n.value == 1 && test.base(&self.input) == 0)
    }

    /// The lines of each part of the test with this index.
    pub fn lines_of_parts(&self, test: usize) -> Vec<Vec<NumberedLine>> {
        let mut parts = Vec::new();
        for (_, lines) in self.tests.all()[test].bounds.sections(&self.input, &self.layout) {
            let mut texts = Vec::new();
            let places = self.input.places(&lines);
            let Ok(()) = self.input.for_each_line::<Infallible>(&places, |place, line| {
                texts.push((self.text().line_number(place), line.to_owned()));
                Ok(())
            });
            parts.push(texts);
        }
        parts
    }

    /// The line that holds a place, if it is one of a test's edges.
    pub fn edge_line(&self, place: Place) -> Option<Arc<Line>> {
        if !self.test_at(place)?.edge_lines.contains(&place.line()) {
            return None;
        }
        Some(self.edge_lines.parsed(&self.text().line_at(place)))
    }

    fn locate(&self, Mention { place, name, role, span }: &Mention) -> LocatedMention {
        let range = self.text().range_in_line(*place, *span);
        LocatedMention { place: *place, name: name.clone(), role: *role, range }
    }

    /// The mention at a place, which must be that of a mention.
    pub fn mention(&self, place: Place) -> LocatedMention {
        if let Some(line) = self.edge_line(place) {
            return line.mention(place.index());
        }
        let test = self.test_at(place).expect("a fact lies in a test");
        match test.listed.as_ref().and_then(|listed| listed.mention(place)) {
            Some(mention) => self.locate(&mention),
            // The only other mention that a test can have is the one at its count.
            None => self.locate(&test.facts.mentions[0]),
        }
    }

    /// The mentions that end within a range, or at either end of it.
    pub fn mentions_in(&self, range: Range) -> impl Iterator<Item = LocatedMention> {
        let (tests, places) = self.tests_on_lines(range);
        tests.iter().flat_map(move |test| {
            let (line, column) = (places.start, range.start.column);
            let at_count = test.facts.mentions.iter().cloned();
            let at_count = at_count.filter(move |it| (it.place, it.span.end) >= (line, column));
            let listed = test.listed.iter().flat_map(move |it| it.mentions_from(line, column));
            let kept = at_count.chain(listed).map(|mention| self.locate(&mention));

            let lines =
                places.start.max(test.edge_lines.start)..places.end.min(test.edge_lines.end);
            let lines = self.input.shapes.lines(self.input.shapes.indices_of(&lines));
            let parsed = lines.filter_map(|line| self.edge_line(line.place));
            let edges = parsed.filter(|line| line.statement.writes_vertices());
            kept.take_while(move |mention| mention.range.end <= range.end)
                .chain(edges.flat_map(move |line| line.mentions_in(range)))
        })
    }

    /// The range of the edge at a place, which must be that of an edge.
    pub fn edge_range(&self, place: Place) -> Range {
        match self.edge_line(place) {
            Some(line) => line.range(line.statement.edge_span(place.index())),
            None => self.mention(place).range,
        }
    }

    /// The range of a test's `n`, or of one of its lines.
    pub fn statement_range(&self, place: Place) -> Range {
        if let Some(line) = self.edge_line(place) {
            return line.code_range();
        }
        let span = match self.test_at(place) {
            Some(test) if test.n.line == place => test.n.span,
            _ => Span::new(0, self.text().line_at(place).len()),
        };
        self.text().range_in_line(place, span)
    }

    /// The range of the test that starts at or above a place.
    pub fn extent(&self, place: Place) -> Option<Range> {
        let places = &self.test_at(place)?.bounds.places;
        let last = self.text().line_at(places.end);
        let start = Point { line: self.text().line_number(places.start), column: 0 };
        Some(Range { start, end: Point { line: last.number, column: last.len() } })
    }

    /// The line with the number of tests and that number, if the file has a well-formed one and
    /// all its tests have been read.
    pub fn claimed_tests(&self) -> Option<(Range, u64)> {
        let count = *self.input.numbers(0).first()?;
        let is_claim = self.layout.has_tests && claimed_tests(&self.input, &self.layout) > 0;
        if is_claim && !self.tests.may_be_cut_short() {
            Some((self.text().range_in_line(count.line, count.span), count.value as u64))
        } else {
            None
        }
    }

    /// What is wrong above the first test, and where.
    pub fn opening_fault(&self) -> Option<(Range, String)> {
        if self.input.len() == 0 {
            let message = format!("expected the lines of `{}`, but the file has none", self.layout);
            return Some((Range::default(), message));
        }
        if claimed_tests(&self.input, &self.layout) > 0 {
            return None;
        }
        let line = self.input.content(0);
        let range =
            self.text().range_in_line(self.input.place(0), Span::within(&line, line.trim()));
        Some((range, format!("expected the number of tests, found {}", excerpt(line.trim()))))
    }

    /// Says what the layout drops, if it drops anything.
    pub fn notes(&self, labels: LabelUse) -> Vec<String> {
        let mut ignored = Ignored::default();
        for test in self.tests.all() {
            for (part, lines) in self.unshown_parts(test, labels) {
                ignored.add(&self.input, part, &lines);
            }
        }
        Vec::from_iter(ignored.describe(&self.input).map(|dropped| format!("ignored {dropped}")))
    }

    /// The runs of lines that the layout ignores, as far as they lie on the lines of a range.
    pub fn ignored_in(&self, range: Range, labels: LabelUse) -> impl Iterator<Item = Range> {
        let (tests, places) = self.tests_on_lines(range);
        let shown = self.input.shapes.indices_of(&places);
        let sections = tests.iter().flat_map(move |test| self.unshown_parts(test, labels));
        sections.filter_map(move |(part, lines)| {
            let lines = lines.start.max(shown.start)..lines.end.min(shown.end);
            if lines.is_empty() || !part.is_beside_tree() {
                return None;
            }
            let [first, last] =
                [lines.start, lines.end - 1].map(|it| self.text().line_at(self.input.place(it)));
            let start = Point { line: first.number, column: 0 };
            Some(Range { start, end: Point { line: last.number, column: last.len() } })
        })
    }

    /// The parts of a test in which something may be ignored, with their lines.
    fn unshown_parts<'a>(
        &'a self,
        test: &'a Test,
        labels: LabelUse,
    ) -> impl Iterator<Item = (&'a Part, ops::Range<usize>)> {
        let sections = test.bounds.sections(&self.input, &self.layout);
        sections.filter(move |section| {
            labels == LabelUse::Dropped
                || is_unread(&self.input, &self.layout, test.n.value, section)
        })
    }
}

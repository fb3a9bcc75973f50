//! Finds the labels of a contest input, and the lines that may hold its queries.

use std::ops;

use super::beside::entries::Split;
use super::beside::labelling::{Labelling, is_unread};
use super::file::LayoutFile;
use super::input::Input;
use super::shape::{fields, has_edge};
use super::test::Test;
use crate::limits::MAX_UNPROMPTED;
use crate::notation::labels::{Field, Owner, Side, UnreadLine, Value};
use crate::notation::layout::{self, Layout, List, Part, Table};
use crate::notation::name::Name;
use crate::text::{Place, Point, Range, Span};

/// A query is looked for among this many fields on either side of the cursor.
const FIELDS_NEARBY: usize = 8;

#[derive(Clone, Copy)]
pub struct Labels<'a> {
    file: &'a LayoutFile,
    input: &'a Input,
    layout: &'a Layout,
}

impl<'a> Labels<'a> {
    pub fn new(file: &'a LayoutFile) -> Self {
        Self { file, input: file.input(), layout: file.layout() }
    }

    /// The vertex's entry in each part that has one for it, with spaces between them.
    pub fn vertex_label(self, place: Place, position: usize) -> Option<String> {
        let test = self.file.test_at(place)?;
        let mut entries = Vec::new();
        if self.layout.list() == Some(List::LeftRight) {
            let line = self.tree_lines(test).nth(position);
            entries.extend(line.and_then(|line| self.fields_after(line, 2)));
        }
        for (labelling, mut lines) in self.labelled_parts(test) {
            entries.extend(match labelling {
                Labelling::Vertices(split) => self.entry(lines.start, split, position),
                Labelling::VertexLines => {
                    lines.nth(position).and_then(|it| self.fields_after(it, 0))
                }
                Labelling::Edges(_) => None,
            });
        }
        joined(&entries)
    }

    /// The rest of the edge's line, and its entry in each line of values that has one for it.
    pub fn edge_label(self, edge: Place) -> Option<String> {
        let test = self.file.test_at(edge)?;
        let mut entries = Vec::from_iter(match self.layout.list() {
            None => self.file.edge_line(edge)?.edge_label(),
            Some(List::ParentLines | List::AllParentLines) => {
                self.fields_after(self.input.shapes.index_of(edge.line()), 1)
            }
            Some(_) => None,
        });
        for (labelling, lines) in self.labelled_parts(test) {
            if let Labelling::Edges(split) = labelling
                && let Some(index) = self.edge_index(test, edge)
            {
                entries.extend(self.entry(lines.start, split, index));
            }
        }
        joined(&entries)
    }

    pub fn side(self, edge: Place) -> Option<Side> {
        if self.layout.list() != Some(List::LeftRight) {
            return None;
        }
        let content = self.file.text().line_at(edge).content();
        let left = Span::within(&content, fields(&content).next()?);
        let is_left = self.file.mention(edge).range.start.column == left.start;
        Some(if is_left { Side::Left } else { Side::Right })
    }

    /// The values that touch a range. One line gives no more than an editor can show of it.
    pub fn values_in(self, range: Range) -> impl Iterator<Item = Value> {
        let (tests, places) = self.file.tests_on_lines(range);
        let shown = self.input.shapes.indices_of(&places);
        tests.iter().flat_map(move |test| {
            let mut values = Vec::new();
            for (labelling, lines) in self.labelled_parts(test) {
                let visible = lines.start.max(shown.start)..lines.end.min(shown.end);
                values.push(visible.flat_map(move |line| match labelling {
                    Labelling::VertexLines => self.line_as_value(line, line - lines.start),
                    _ => self.values_of_line(test, line, labelling, range),
                }));
            }
            values.into_iter().flatten()
        })
    }

    fn line_as_value(self, line: usize, position: usize) -> Vec<Value> {
        let (place, content) = (self.input.place(line), self.input.content(line));
        let span = Span::within(&content, content.trim());
        let range = self.file.text().range_in_line(place, span);
        vec![Value { place, range, owner: Owner::Vertex(position) }]
    }

    fn values_of_line(
        self,
        test: &Test,
        line: usize,
        labelling: Labelling,
        within: Range,
    ) -> Vec<Value> {
        let (Labelling::Vertices(split) | Labelling::Edges(split)) = labelling else {
            return Vec::new();
        };
        let (text, place) = (self.file.text(), self.input.place(line));
        let entries = self.file.entries(place, split);
        let is_first_line = text.line_number(place) == within.start.line;
        let first = if is_first_line { entries.index_near(within.start.column) } else { 0 };
        let mut values = Vec::new();
        for index in (first..entries.len()).take(MAX_UNPROMPTED) {
            let Some((_, span)) = entries.get(text, index) else { break };
            let range = text.range_in_line(place, span);
            if range.start > within.end {
                break;
            }
            let owner = match labelling {
                Labelling::Edges(_) => self.edge_ends(test, index).map(Owner::Edge),
                _ => Some(Owner::Vertex(index)),
            };
            if range.end >= within.start
                && let Some(owner) = owner
            {
                values.push(Value { place, range, owner });
            }
        }
        values
    }

    pub fn unread_line(self, point: Point) -> Option<UnreadLine> {
        let (text, place) = (self.file.text(), self.file.text().place_of(point.line)?);
        let (test, line) = (self.file.test_at(place)?, self.input.shapes.index_of(place));
        let mut sections = test.bounds.sections(self.input, self.layout);
        let section = sections.find(|(_, lines)| lines.contains(&line))?;
        if self.input.place(line) != place
            || !is_unread(self.input, self.layout, test.n.value, &section)
        {
            return None;
        }
        let entries = self.file.entries(place, Split::Fields);
        let (is_query, nearest) = (!section.0.is_values(), entries.index_near(point.column));
        if let Part::Lines(table) = section.0 {
            return self.vertices_of_query(test, table, place);
        }
        // Where queries differ in length, their first field tells their kind, and is no vertex.
        let has_kind =
            is_query && entries.len() > 2 && !self.input.shapes.totals(&section.1).is_uniform();
        let first = nearest.saturating_sub(FIELDS_NEARBY).max(usize::from(has_kind));
        let mut fields = Vec::new();
        for (entry, span) in (first..=nearest + FIELDS_NEARBY).map_while(|it| entries.get(text, it))
        {
            fields.push(Field { range: text.range_in_line(place, span), name: Name::new(&entry) });
        }
        Some(UnreadLine { fields, is_query, are_vertices: false })
    }

    /// Gives `None` unless the line has one of the table's forms.
    fn vertices_of_query(self, test: &Test, table: &Table, place: Place) -> Option<UnreadLine> {
        let (text, content) = (self.file.text(), self.file.text().line_at(place).content());
        let words = Vec::from_iter(fields(&content));
        let row = table.read(&words, test.scope()?).ok()?;
        let mut fields = Vec::new();
        for (field, word) in table.forms[row.form].iter().zip(words) {
            if matches!(field, layout::Field::Vertex(..)) {
                let range = text.range_in_line(place, Span::within(&content, word));
                fields.push(Field { range, name: Name::new(word) });
            }
        }
        Some(UnreadLine { fields, is_query: true, are_vertices: true })
    }

    fn labelled_parts(
        self,
        test: &'a Test,
    ) -> impl Iterator<Item = (Labelling, ops::Range<usize>)> {
        test.bounds.sections(self.input, self.layout).filter_map(move |section| {
            Some((Labelling::of(self.input, self.layout, test.n.value, &section)?, section.1))
        })
    }

    fn tree_lines(self, test: &Test) -> ops::Range<usize> {
        let mut sections = test.bounds.sections(self.input, self.layout);
        sections.find(|(part, _)| part.holds_tree()).map_or(0..0, |(_, lines)| lines)
    }

    fn entry(self, line: usize, split: Split, index: usize) -> Option<String> {
        let entries = self.file.entries(self.input.place(line), split);
        Some(entries.get(self.file.text(), index)?.0)
    }

    fn fields_after(self, line: usize, skipped: usize) -> Option<String> {
        let content = self.input.content(line);
        joined(&Vec::from_iter(fields(&content).skip(skipped).map(String::from)))
    }

    /// How many edges of its test come before an edge. Among lines of edges, that is known only
    /// while each has its own line.
    fn edge_index(self, test: &Test, edge: Place) -> Option<usize> {
        if self.layout.is_list() {
            return test.listed.as_ref()?.edge_index(edge);
        }
        Some(self.input.shapes.index_of(edge.line()) - self.single_edge_lines(test)?.start)
    }

    /// The ends of the edge that [`Self::edge_index`] gives an index.
    fn edge_ends(self, test: &Test, index: usize) -> Option<[Name; 2]> {
        if self.layout.is_list() {
            return test.listed.as_ref()?.edge_ends(index);
        }
        let line =
            self.file.edge_line(self.input.place(self.single_edge_lines(test)?.nth(index)?))?;
        if has_edge(&line.statement) { Some([line.name(0), line.name(1)]) } else { None }
    }

    fn single_edge_lines(self, test: &Test) -> Option<ops::Range<usize>> {
        let lines = self.tree_lines(test);
        if lines.len() as i64 + 1 == test.n.value { Some(lines) } else { None }
    }
}

fn joined(entries: &[String]) -> Option<String> {
    if entries.is_empty() { None } else { Some(entries.join(" ")) }
}

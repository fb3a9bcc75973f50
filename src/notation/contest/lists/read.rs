//! Reads the entries of a test's list, or only those that a change has touched.

use std::convert::Infallible;
use std::ops::Range;
use std::sync::Arc;

use super::tree::ListedTree;
use crate::notation::common::shape_list::ShapeList;
use crate::notation::contest::faults::{Located, misfit};
use crate::notation::contest::input::{Input, numbers_in};
use crate::notation::contest::shape::fields;
use crate::notation::error::{Help, ParseError};
use crate::notation::layout::{List, Part};
use crate::notation::list::{Entry, Form, Kind, NO_NUMBER, NumberedList, PlacedEntry};
use crate::text::{Place, Span};
use crate::wording::excerpt;
use crate::work::{self, Step};

/// Where a list stands, and what its layout says of it.
pub struct ListLines<'a> {
    pub input: &'a Input,
    pub written_as: List,
    /// The number of the first vertex, if the user gave it.
    pub base: Option<u32>,
    pub lines: Range<usize>,
    /// The number of vertices, as the header says.
    pub n: i64,
}

impl ListLines<'_> {
    /// Gives `None` if there are no entries, or if the only one marks a lone vertex as the root.
    pub fn read(&self) -> Option<ListedTree> {
        let form = self.form()?;
        let mut list = self.read_as(form);
        if list.fitting_kind() != form.kind {
            list = self.read_as(Form { kind: list.fitting_kind(), ..form });
        }
        Some(self.finish(list))
    }

    /// Gives what [`Self::read`] would, from the list as it was before the lines within `changed`
    /// changed. Gives `None` if an entry outside them may now stand for another vertex.
    pub fn follow(&self, old: &Arc<ListedTree>, changed: &Range<Place>) -> Option<Arc<ListedTree>> {
        let (places, form, old_form) = (self.places(), self.form()?, old.list.form);
        // Under `left-right`, it is the entries that decide the kind.
        let is_same_kind = form.kind == old_form.kind || self.written_as == List::LeftRight;
        if !is_same_kind
            || form.vertex_count != old_form.vertex_count
            || !old.has_same_lines(&places, changed)
        {
            return None;
        }
        let typed = changed.start.max(places.start)..changed.end.min(places.end);
        // With no changed line, and no line lost or gained, it is the same list.
        if typed.is_empty() {
            return Some(old.clone());
        }
        let mut entries = Vec::new();
        self.for_each_entry(old_form, &typed, |entry| entries.push(entry));
        let list = old.list.with(changed, entries);
        if list.fitting_kind() == old_form.kind { Some(Arc::new(self.finish(list))) } else { None }
    }

    fn places(&self) -> Range<Place> {
        let Range { start, end } = self.lines;
        // A second line of parents is a fault, and is not read.
        let end = if self.written_as == List::Parents { start + 1 } else { end };
        self.input.places(&(start..end))
    }

    fn form(&self) -> Option<Form> {
        let first_line = self.input.shape(self.lines.start).filter(|_| !self.lines.is_empty())?;
        let (fields, lines) = (first_line.fields, self.lines.len() as u32);
        let (kind, vertex_count) = match self.written_as {
            List::Parents if self.n == 1 && fields == 1 => return None,
            List::Parents if self.n == i64::from(fields) => (Kind::AllParents, fields),
            List::Parents => (Kind::ParentsBelowRoot, fields + 1),
            List::ParentLines => (Kind::ParentsBelowRoot, lines + 1),
            List::AllParentLines => (Kind::AllParents, lines),
            List::Children => (Kind::Children, lines),
            List::LeftRight => (Kind::LeftRight { zero_is_child: false }, lines),
        };
        Some(Form { kind, vertex_count })
    }

    fn read_as(&self, form: Form) -> NumberedList {
        let mut entries = ShapeList::new([]);
        self.for_each_entry(form, &self.places(), |entry| entries.push(entry));
        NumberedList::new(form, entries, self.base)
    }

    /// Passes on the entries of some of the list's lines, in the order of their ends.
    fn for_each_entry(
        &self,
        form: Form,
        places: &Range<Place>,
        mut visit: impl FnMut(PlacedEntry),
    ) {
        let mut position = (self.input.shapes.index_of(places.start) - self.lines.start) as u32;
        if form.kind == Kind::ParentsBelowRoot {
            position += 1;
        }
        let Ok(()) = self.input.for_each_line::<Infallible>(places, |line, content| {
            work::count(Step::ParseLine);
            // An entry has two places, for a parent and a child, whether or not it needs both. The
            // line's own place is left to a root that has no entry.
            let mut place = line.with_index(1);
            let add = |shape| {
                visit(PlacedEntry { place, shape });
                place = place.with_index(place.index() + 2);
            };
            match self.written_as {
                List::Parents => parents(form, position, content).for_each(add),
                List::ParentLines | List::AllParentLines => {
                    parents(form, position, content).take(1).for_each(add);
                }
                List::Children => children(form, position, content).for_each(add),
                List::LeftRight => left_and_right(form, position, content).for_each(add),
            }
            position += 1;
            Ok(())
        });
    }

    fn finish(&self, list: NumberedList) -> ListedTree {
        let fault = if let Some(entry) = list.first_malformed() {
            Some(self.malformed(entry))
        } else if let Some((entry, message)) = list.flaw() {
            Some(misfit(entry.place.line(), ParseError::new(entry.shape.span(), message)))
        } else if list.is_ambiguous {
            self.ambiguous(&list)
        } else {
            None
        };
        ListedTree::new(self.written_as, self.places(), list, fault)
    }

    fn malformed(&self, PlacedEntry { place, shape: entry }: PlacedEntry) -> Located {
        let content = self.input.text.line_at(place).content();
        let (expected, found) = match self.written_as {
            List::Children if entry.is_owner() => {
                ("a count and that many children", content.trim())
            }
            List::LeftRight if entry.is_owner() => {
                ("two children, with 0 or -1 for none", content.trim())
            }
            List::Children | List::LeftRight => ("a child's number", entry.span().of(&content)),
            _ => ("a parent's number", entry.span().of(&content)),
        };
        let message = format!("expected {expected}, found {}", excerpt(found));
        misfit(place.line(), ParseError::new(Span::within(&content, found), message))
    }

    fn ambiguous(&self, list: &NumberedList) -> Option<Located> {
        let mut entries = list.entries.lines(0..list.entries.len());
        let first = entries.find(|it| list.form.lists_parents() || it.shape.is_owner())?;
        let [from_zero, from_one] = [0, 1].map(|it| Part::List(self.written_as).numbered_from(it));
        let message = "these entries make one tree if the vertices start at 0, and another if \
                       they start at 1";
        let remedy = Help::Remedy(format!("write `{from_zero}` or `{from_one}` in the layout"));
        let error = ParseError::new(first.shape.span(), message).with_help(remedy);
        Some(misfit(first.place.line(), error))
    }
}

fn parents(form: Form, first: u32, line: &str) -> impl Iterator<Item = Entry> {
    (first..).zip(fields(line)).map(move |(position, field)| {
        Entry::new(form, position, field.parse().unwrap_or(NO_NUMBER), Span::within(line, field))
    })
}

/// The count stands for the parent.
fn children(form: Form, position: u32, line: &str) -> impl Iterator<Item = Entry> {
    let numbers = Vec::from_iter(numbers_in(line, Place::START));
    let is_well_formed =
        numbers.first().is_some_and(|count| count.value == numbers.len() as i64 - 1)
            && fields(line).count() == numbers.len();
    let owner = Entry::owner(position, first_field(line), !is_well_formed);
    let children = numbers.into_iter().skip(1);
    [owner].into_iter().chain(children.map(move |it| Entry::new(form, position, it.value, it.span)))
}

/// Both children together stand for the parent.
fn left_and_right(form: Form, position: u32, line: &str) -> impl Iterator<Item = Entry> {
    let mut numbers = numbers_in(line, Place::START).fuse();
    let (left, right) = (numbers.next(), numbers.next());
    let owner = match right {
        Some(right) => Entry::owner(position, first_field(line).cover(right.span), false),
        None => Entry::owner(position, first_field(line), true),
    };
    let children = left.into_iter().chain(right);
    children.map(move |it| Entry::new(form, position, it.value, it.span)).chain([owner])
}

fn first_field(line: &str) -> Span {
    Span::within(line, fields(line).next().unwrap_or(line))
}

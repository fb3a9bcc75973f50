//! One test of a contest input: which lines it has, and what they say besides its edges.

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::division::Division;
use super::faults::{self, Located};
use super::input::{Input, Number};
use super::lists::{ListLines, ListedTree};
use super::ranges::{Earlier, Strays};
use super::recover::Recovered;
use crate::notation::facts::{Facts, Mark, MarkKind, Mention, Role};
use crate::notation::layout::{Layout, Part, Scope};
use crate::notation::list::{Kind, NumberedList};
use crate::notation::name::Name;
use crate::text::{Place, Span};

/// Where a test lies. Two tests with the same bounds and the same lines are the same.
#[derive(Clone, PartialEq, Eq)]
pub struct Bounds {
    /// These take in the lines that are left over after the test.
    pub places: Range<Place>,
    /// How many lines each part has.
    lengths: SmallVec<[u32; 6]>,
}

impl Bounds {
    pub fn of(Recovered { division, left_over, .. }: &Recovered<'_>) -> Self {
        let lines = division.lines();
        Self {
            places: division.input().places(&(lines.start..lines.end + left_over)),
            lengths: division.sections.iter().map(|section| section.lines.len() as u32).collect(),
        }
    }

    /// Each part with its lines.
    pub fn sections<'a>(
        &'a self,
        input: &Input,
        layout: &'a Layout,
    ) -> impl Iterator<Item = (&'a Part, Range<usize>)> + use<'a> {
        let mut end = input.shapes.index_of(self.places.start);
        layout.parts.iter().zip(&self.lengths).map(move |(part, &length)| {
            let start = end;
            end += length as usize;
            (part, start..end)
        })
    }
}

pub struct Test {
    pub bounds: Bounds,
    /// The lines of `edges`, whose facts are not kept. This is empty under any other layout.
    pub edge_lines: Range<Place>,
    /// The tree, if it is a list that has entries.
    pub listed: Option<Arc<ListedTree>>,
    /// The count, the faults, and a vertex that only the count shows. No span here leaves its line.
    pub facts: Facts,
    /// The number of vertices, as the header says.
    pub n: Number,
    /// The vertex that a list puts on top.
    pub root: Option<Name>,
    last_check: Option<Box<LastCheck>>,
}

/// Strays are looked for only in a test with no other fault. While it has one, as it does when an
/// edge is half typed, the last result is kept, so that mending the fault does not read every line.
#[derive(Clone)]
struct LastCheck {
    strays: Arc<Strays>,
    bounds: Bounds,
    /// The lines that have changed since then lie within these places.
    changed: Option<Range<Place>>,
}

impl LastCheck {
    /// Gives `None` if the test has lost lines at its end, whose changes it would no longer see.
    fn after(&self, change: &Range<Place>, bounds: &Bounds) -> Option<Self> {
        let before = self.changed.as_ref().unwrap_or(change);
        let changed = Some(before.start.min(change.start)..before.end.max(change.end));
        let has_all_lines = bounds.places.end >= self.bounds.places.end;
        if has_all_lines { Some(Self { changed, ..self.clone() }) } else { None }
    }
}

impl Test {
    /// `old` is the test that started at the same line, before the lines within `changed` changed.
    pub fn new(recovered: &Recovered<'_>, old: Option<&Self>, changed: &Range<Place>) -> Self {
        let division = &recovered.division;
        let (input, layout, lines) = (division.input(), division.layout, division.tree_lines());
        let bounds = Bounds::of(recovered);
        // A test with no `n` is still a tree, which has its first line for a count.
        let stand_in = Number { value: 1, line: bounds.places.start, span: Span::default() };
        let n = division.walk.number('n').unwrap_or(stand_in);
        let (edge_lines, facts) = (Range::default(), Facts::default());
        let mut test =
            Self { bounds, edge_lines, listed: None, facts, n, root: None, last_check: None };

        let mut faults = faults::find(recovered);
        if let Some(list) = layout.list() {
            let lines = ListLines { input, written_as: list, base: layout.base, lines, n: n.value };
            let followed = old.and_then(|old| lines.follow(old.listed.as_ref()?, changed));
            test.listed = followed.or_else(|| lines.read().map(Arc::new));
            match test.listed.clone() {
                Some(listed) => test.take_in(&listed, &mut faults),
                None => test.mention_at_count(layout.base.unwrap_or(1)),
            }
        } else {
            test.edge_lines = input.places(&lines);
            if division.walk.n() == 1 && input.shapes.totals(&lines).edges == 0 {
                test.mention_at_count(layout.base.unwrap_or(1));
            }
        }

        let last_check = old.and_then(|old| old.last_check.as_ref()?.after(changed, &test.bounds));
        test.last_check = last_check.map(Box::new);
        // A line that is one too many is no fault while it is half typed.
        let is_whole = faults.is_empty() && division.is_complete();
        let can_stray =
            layout.base.is_some() || layout.describes_values() || layout.has_promise_about_tree();
        if is_whole && can_stray {
            let strays = Arc::new(test.find_strays(division));
            faults.extend(strays.all().cloned());
            let bounds = test.bounds.clone();
            test.last_check = Some(Box::new(LastCheck { strays, bounds, changed: None }));
        }

        let count = MarkKind::Number(Name::Number(division.walk.n() as u64));
        test.facts.marks = vec![Mark { place: n.line, kind: count, span: n.span }];
        // A line may have several marks, and each needs a place of its own.
        for (index, (line, fault)) in (1..).zip(faults) {
            let span = fault.error.span;
            let kind = MarkKind::Fault(Arc::new(fault));
            test.facts.marks.push(Mark { place: line.with_index(index), kind, span });
        }
        test
    }

    /// Adds a list's root, and its fault unless the counts have already shown that.
    fn take_in(&mut self, ListedTree { list, fault, .. }: &ListedTree, faults: &mut Vec<Located>) {
        self.root = list.root().map(|root| Name::Number(root.into()));
        if list.form.kind == Kind::ParentsBelowRoot {
            self.mention_at_count(list.base);
        }
        if let Some((line, fault)) = fault
            && faults.iter().all(|(other, it)| (other, it.error.span) != (line, fault.error.span))
        {
            faults.push((*line, fault.clone()));
        }
    }

    fn mention_at_count(&mut self, vertex: u32) {
        let (name, Number { line, span, .. }) = (Name::Number(vertex.into()), self.n);
        self.facts.mentions = vec![Mention { place: line, name, role: Role::Implied, span }];
    }

    fn find_strays(&self, division: &Division<'_>) -> Strays {
        let alike = self.last_check.as_ref().filter(|check| check.bounds == self.bounds);
        let earlier = alike.and_then(|check| {
            Some(Earlier { strays: &check.strays, changed: check.changed.as_ref()? })
        });
        let strays = Strays::find(division, self.list(), self.base(division.input()), earlier);
        // A lone vertex has no edge to show its number, so its queries may call it 0.
        if self.n.value == 1 && division.layout.base.is_none() {
            let from_zero = Strays::find(division, self.list(), 0, None);
            if from_zero.all().count() < strays.all().count() {
                return from_zero;
            }
        }
        strays
    }

    pub fn list(&self) -> Option<&NumberedList> {
        Some(&self.listed.as_ref()?.list)
    }

    /// The number of the first vertex.
    pub fn base(&self, input: &Input) -> u32 {
        if let Some(list) = self.list() {
            return if list.has_child_zero() { 0 } else { list.base };
        }
        let edges = input.shapes.totals(&input.shapes.indices_of(&self.edge_lines));
        let has_zero = self.facts.mentions.iter().any(|mention| mention.name == Name::Number(0));
        if has_zero || edges.least == 0 { 0 } else { 1 }
    }

    /// The numbers in the headers, if the layout describes values and every line fits its part.
    pub fn scope(&self) -> Option<&Scope> {
        Some(&self.last_check.as_ref().filter(|check| check.changed.is_none())?.strays.scope)
    }

    pub fn start(&self) -> Place {
        self.bounds.places.start
    }

    pub fn has_fault(&self) -> bool {
        self.facts.marks.iter().any(|mark| matches!(mark.kind, MarkKind::Fault(_)))
    }
}

//! A list with its numbering. All that depends on the list as a whole is told from a tally of its
//! entries, so that changing a few of them does not go through the rest.

use std::ops::Range;

use super::entry::{Entry, Form, Kind, Meaning, PlacedEntry, Tally};
use super::orphans::Orphans;
use crate::forest::Peeling;
use crate::notation::common::shape_list::ShapeList;
use crate::text::{Place, Span};

/// A copy shares its entries with the original.
#[derive(Clone)]
pub struct NumberedList {
    pub form: Form,
    pub entries: ShapeList<Tally>,
    /// This is empty in a list of parents.
    orphans: Orphans,
    given_base: Option<u32>,
    /// The number of the first vertex, which is 0 or 1.
    pub base: u32,
    /// Numbering from 0 and from 1 both give a tree. The list is then numbered from 0.
    pub is_ambiguous: bool,
}

impl NumberedList {
    /// Without a `given_base`, this takes the numbering that comes nearest to a tree.
    pub fn new(form: Form, entries: ShapeList<Tally>, given_base: Option<u32>) -> Self {
        let mut orphans = Orphans::default();
        if !form.lists_parents() {
            orphans = Orphans::new(form.vertex_count.into(), entries.lines(0..entries.len()));
        }
        Self { form, entries, orphans, given_base, base: 0, is_ambiguous: false }.numbered()
    }

    /// A list of all the vertices' parents, for a caller that has no use for places.
    pub fn of_parents(parents: &[i64], given_base: Option<u32>) -> Self {
        let form = Form { kind: Kind::AllParents, vertex_count: parents.len() as u32 };
        let entries = (0..).zip(parents).map(|(position, &parent)| PlacedEntry {
            place: Place::START,
            shape: Entry::new(form, position, parent, Span::default()),
        });
        Self::new(form, ShapeList::new(entries), given_base)
    }

    /// The list with other entries, for the same vertices, instead of those on some lines.
    pub fn with(&self, lines: &Range<Place>, new: Vec<PlacedEntry>) -> Self {
        let (mut list, old) = (self.clone(), self.indices_on(lines));
        if !self.form.lists_parents() {
            for entry in self.entries.lines(old.clone()) {
                list.orphans.add(entry.shape.number, -1);
            }
            for entry in &new {
                list.orphans.add(entry.shape.number, 1);
            }
        }
        list.entries.splice(old, new);
        list.numbered()
    }

    /// The indices of the entries on some lines.
    pub fn indices_on(&self, lines: &Range<Place>) -> Range<usize> {
        let above = |line| self.entries.partition_point(|entry| entry.place.line() < line);
        above(lines.start)..above(lines.end)
    }

    fn numbered(self) -> Self {
        let (base, is_ambiguous) = match self.given_base {
            Some(base) => (base, false),
            None => self.numbering(),
        };
        Self { base, is_ambiguous, ..self }
    }

    /// The number of the first vertex, and whether the other would do as well. The flaws are
    /// counted so that a mistyped entry does not renumber all the vertices.
    fn numbering(&self) -> (u32, bool) {
        let tally = self.tally();
        if self.form.kind == Kind::ParentsBelowRoot && tally.zeros == 0 {
            return (1, false);
        }
        let [from_zero, from_one] = [0, 1].map(|base| self.flaws(&tally, base));
        if from_zero != from_one {
            return (if from_zero < from_one { 0 } else { 1 }, false);
        }
        let (n, likelier) = (self.form.vertex_count as usize, self.likelier_base(&tally));
        if from_zero > 0 || n == 1 {
            return (likelier, false);
        }
        // Only a cycle can tell the two apart now, and it takes all the entries to find one. The
        // other numbering is tried first, since it nearly always has one.
        let gives_tree = |base| is_tree(self.edges_from(base).iter().copied(), n, base);
        let other = 1 - likelier;
        if !gives_tree(other) {
            return (likelier, false);
        }
        if gives_tree(likelier) { (0, true) } else { (other, false) }
    }

    fn flaws(&self, tally: &Tally, base: u32) -> usize {
        let unusable = tally.count(base, &[Meaning::Invalid, Meaning::NoNumber]);
        let wrong_roots = match tally.count(base, &[Meaning::RootMark]) {
            // An unusable entry may be the root's, and one slip must count once.
            0 => usize::from(self.form.kind == Kind::AllParents && unusable == 0),
            roots => roots - 1,
        };
        unusable + wrong_roots + tally.count(base, &[Meaning::SelfLoop, Meaning::UnknownChild])
    }

    fn likelier_base(&self, tally: &Tally) -> u32 {
        let is_child = |number| !self.orphans.contains(number);
        let is_from_zero = match self.form.kind {
            // A 0 is a vertex, unless it is what marks the root.
            Kind::AllParents => tally.zeros > 0 && tally.minus_ones > 0,
            Kind::ParentsBelowRoot => tally.zeros > 0,
            // The first vertex is usually the root, and so the last one is a child.
            Kind::Children | Kind::LeftRight { .. } => {
                is_child(1) && (self.has_child_zero() || !is_child(self.form.vertex_count))
            }
        };
        if is_from_zero { 0 } else { 1 }
    }

    fn tally(&self) -> Tally {
        self.entries.totals(&(0..self.entries.len()))
    }

    pub fn has_child_zero(&self) -> bool {
        let may_have = [Kind::Children, Kind::LeftRight { zero_is_child: true }];
        may_have.contains(&self.form.kind) && self.tally().zeros > 0
    }

    /// The kind that the entries call for. Under `left-right`, a 0 is a child if it occurs once
    /// beside a -1, and can be a vertex.
    pub fn fitting_kind(&self) -> Kind {
        let Kind::LeftRight { .. } = self.form.kind else { return self.form.kind };
        let Tally { zeros, minus_ones, .. } = self.tally();
        Kind::LeftRight {
            zero_is_child: zeros == 1 && minus_ones > 0 && self.given_base != Some(1),
        }
    }

    /// The first vertex that has no parent.
    pub fn root(&self) -> Option<u32> {
        match self.form.kind {
            Kind::ParentsBelowRoot => Some(self.base),
            Kind::AllParents => {
                Some(self.vertex_of(self.having(self.base, &[Meaning::RootMark]).next()?.shape))
            }
            Kind::Children | Kind::LeftRight { .. } => {
                if self.base == 0 && !self.has_child_zero() {
                    return Some(0);
                }
                self.orphans.first().filter(|root| root - self.base < self.form.vertex_count)
            }
        }
    }

    /// The vertex whose parent or child an entry is.
    pub fn vertex_of(&self, entry: Entry) -> u32 {
        entry.position + self.base
    }

    pub fn is_edge(&self, entry: Entry) -> bool {
        Meaning::EDGES.contains(&entry.meanings[self.base as usize])
    }

    /// The parent and the child, of an entry that gives an edge.
    pub fn ends(&self, entry: Entry) -> [u64; 2] {
        self.ends_from(self.base, entry)
    }

    fn ends_from(&self, base: u32, entry: Entry) -> [u64; 2] {
        let (own, other) = (u64::from(entry.position + base), entry.number as u64);
        if self.form.lists_parents() { [other, own] } else { [own, other] }
    }

    /// Each parent with its child, unless some child has no line. The edges might then make a tree
    /// on other numbers than the list's.
    pub fn edges(&self) -> Option<Vec<[u32; 2]>> {
        let has_unknown_child = self.tally().count(self.base, &[Meaning::UnknownChild]) > 0;
        if has_unknown_child { None } else { Some(self.edges_from(self.base)) }
    }

    /// No child may be unknown under this numbering.
    fn edges_from(&self, base: u32) -> Vec<[u32; 2]> {
        let ends = self.having(base, Meaning::EDGES).map(|it| self.ends_from(base, it.shape));
        ends.map(|ends| ends.map(|end| end as u32)).collect()
    }

    /// The entries that give an edge.
    pub fn edge_entries(&self) -> impl Iterator<Item = PlacedEntry> {
        self.having(self.base, Meaning::EDGES)
    }

    /// The entries of the edges whose parent has the higher number.
    pub fn upward(&self) -> impl Iterator<Item = PlacedEntry> {
        self.having(self.base, &[Meaning::Upward])
    }

    fn having(&self, base: u32, meanings: &'static [Meaning]) -> impl Iterator<Item = PlacedEntry> {
        let is_one = move |entry: Entry| meanings.contains(&entry.meanings[base as usize]);
        self.entries.matching(is_one, move |tally| tally.count(base, meanings) > 0)
    }

    /// The first entry that is no number, or that stands for a malformed line of children.
    pub fn first_malformed(&self) -> Option<PlacedEntry> {
        self.having(self.base, &[Meaning::NoNumber, Meaning::OwnerOfMalformedLine]).next()
    }

    /// The first number that keeps the list from describing a tree, since one often spoils the
    /// rest. A cycle is no flaw here: the diagnostics find those.
    pub fn flaw(&self) -> Option<(PlacedEntry, String)> {
        if let Some(entry) = self.having(self.base, &[Meaning::Invalid]).next() {
            return Some((entry, self.why_invalid(entry.shape)));
        }
        let (n, roots) =
            (self.form.vertex_count, self.tally().count(self.base, &[Meaning::RootMark]));
        if self.form.kind != Kind::AllParents || roots == 1 {
            return None;
        }
        let second_root = self.having(self.base, &[Meaning::RootMark]).nth(1);
        let message = format!(
            "a list of all {n} parents marks one root, by 0, -1 or itself, but this one marks \
             {roots}"
        );
        Some((second_root.or(self.entries.get(0))?, message))
    }

    fn why_invalid(&self, entry: Entry) -> String {
        if !self.form.lists_parents() {
            return format!("expected a child's number, found {}", entry.number);
        }
        let (child, parent) = (self.vertex_of(entry), entry.number);
        let (first, last) = (self.base, self.base + self.form.vertex_count - 1);
        format!("the parent of vertex {child} is {parent}, which is outside {first}..{last}")
    }
}

/// Whether some edges make a tree on the `n` vertices from `base` on.
pub fn is_tree(edges: impl Iterator<Item = [u32; 2]> + Clone, n: usize, base: u32) -> bool {
    let from_zero = edges.map(move |ends| ends.map(|end| end.wrapping_sub(base)));
    from_zero.clone().count() + 1 == n
        && from_zero.clone().flatten().all(|end| (end as usize) < n)
        && Peeling::new(n, from_zero).is_some()
}

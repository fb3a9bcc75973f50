//! A list in the lines of one test. Its facts are made from its entries when they are needed.

use std::ops::Range;
use std::sync::OnceLock;

use crate::limits::Limit;
use crate::notation::contest::faults::Located;
use crate::notation::contest::input::crossed;
use crate::notation::facts::{Edge, FactSink, Facts, Mention, Role, Swap};
use crate::notation::layout::List;
use crate::notation::list::{NumberedList, PlacedEntry};
use crate::notation::name::Name;
use crate::text::Place;

pub struct ListedTree {
    written_as: List,
    places: Range<Place>,
    pub list: NumberedList,
    pub fault: Option<Located>,
    /// The places of the entries that give an edge. Only a line of values for the edges needs them.
    edge_places: OnceLock<Vec<Place>>,
}

impl ListedTree {
    pub fn new(
        written_as: List,
        places: Range<Place>,
        list: NumberedList,
        fault: Option<Located>,
    ) -> Self {
        Self { written_as, places, list, fault, edge_places: OnceLock::new() }
    }

    /// Whether a list within `places` has the same lines as this one, outside those that changed.
    pub fn has_same_lines(&self, places: &Range<Place>, changed: &Range<Place>) -> bool {
        crossed(&self.places, places, changed).is_empty()
            && crossed(places, &self.places, changed).is_empty()
    }

    /// Gives the facts of the entries, after those that `batch` already has.
    pub fn read_facts(&self, mut batch: Facts, sink: &mut impl FactSink) -> Result<(), Limit> {
        let mut of_vertex = Vec::new();
        let mut entries = self.entries_from(0).peekable();
        while let Some(entry) = entries.next() {
            of_vertex.push(entry);
            if entries.peek().is_some_and(|next| is_same_vertex(&entry, next)) {
                continue;
            }
            self.add_facts(&of_vertex, &mut batch);
            of_vertex.clear();
            if batch.is_full_batch() {
                sink.add(&batch)?;
                batch.clear();
            }
        }
        sink.add(&batch)
    }

    /// The swap that turns an old list into this one. Gives `None` if the entries that are the same
    /// mean something else now, or if `may_swap` refuses the number of bytes that differ.
    pub fn difference(
        &self,
        old: &Self,
        changed: &Range<Place>,
        mut may_swap: impl FnMut(usize) -> bool,
    ) -> Option<Swap> {
        if (old.list.form, old.list.base) != (self.list.form, self.list.base)
            || !old.has_same_lines(&self.places, changed)
        {
            return None;
        }
        let [before, after] =
            [old, self].map(|it| it.list.entries.lines(it.list.indices_on(changed)));
        let (removed, added): (Vec<PlacedEntry>, Vec<PlacedEntry>) = match self.written_as {
            // All the vertices share the changed line.
            List::Parents => before
                .zip(after)
                .filter(|(a, b)| (a.place, a.shape.number) != (b.place, b.shape.number))
                .unzip(),
            _ => (before.collect(), after.collect()),
        };
        let spans = removed.iter().chain(&added).map(|entry| entry.shape.span());
        if !may_swap(spans.map(|span| span.end - span.start + 1).sum()) {
            return None;
        }
        Some([removed, added].map(|entries| {
            let mut facts = Facts::default();
            for of_vertex in entries.chunk_by(is_same_vertex) {
                self.add_facts(of_vertex, &mut facts);
            }
            facts
        }))
    }

    /// The mention at a place, if one of the entries has it.
    pub fn mention(&self, place: Place) -> Option<Mention> {
        self.mentions_of(self.entry_at(place)?).find(|mention| mention.place == place)
    }

    /// The mentions that end at or after a column of a line.
    pub fn mentions_from(&self, line: Place, column: usize) -> impl Iterator<Item = Mention> {
        let is_before = |it: &PlacedEntry| (it.place.line(), it.shape.span().end) < (line, column);
        let entries = self.entries_from(self.list.entries.partition_point(is_before));
        entries.flat_map(|entry| self.mentions_of(entry))
    }

    /// How many edges come before the edge at a place.
    pub fn edge_index(&self, edge: Place) -> Option<usize> {
        self.edge_places().partition_point(|&entry| entry <= edge).checked_sub(1)
    }

    /// The ends of the edge that [`Self::edge_index`] gives an index.
    pub fn edge_ends(&self, index: usize) -> Option<[Name; 2]> {
        let entry = self.entry_at(*self.edge_places().get(index)?)?;
        Some(self.list.ends(entry.shape).map(Name::Number))
    }

    fn edge_places(&self) -> &[Place] {
        self.edge_places.get_or_init(|| self.list.edge_entries().map(|it| it.place).collect())
    }

    fn entry_at(&self, place: Place) -> Option<PlacedEntry> {
        let entries = &self.list.entries;
        entries.get(entries.partition_point(|entry| entry.place <= place).checked_sub(1)?)
    }

    fn entries_from(&self, first: usize) -> impl Iterator<Item = PlacedEntry> {
        self.list.entries.lines(first..self.list.entries.len())
    }

    /// Takes all the entries of one vertex, and joins it to each other vertex that they name.
    fn add_facts(&self, entries: &[PlacedEntry], facts: &mut Facts) {
        let first = facts.mentions.len();
        facts.mentions.extend(entries.iter().flat_map(|&entry| self.mentions_of(entry)));
        let mentions = (first..).zip(&facts.mentions[first..]);
        let (own, _) = mentions
            .clone()
            .find(|(_, mention)| mention.role == Role::Implied)
            .expect("one of a vertex's entries stands for it");
        for (other, mention) in mentions.filter(|&(other, _)| other != own) {
            let ends = if self.list.form.lists_parents() { [other, own] } else { [own, other] };
            facts.edges.push(Edge { ends, span: mention.span });
        }
    }

    /// An entry mentions the vertex that it names, and then the one that it stands for, if it has
    /// those.
    fn mentions_of(&self, entry: PlacedEntry) -> impl Iterator<Item = Mention> + use<> {
        let PlacedEntry { place, shape: entry } = entry;
        let (span, is_parent) = (entry.span(), self.list.form.lists_parents());
        let (mut named, mut own) = (None, None);
        if self.list.is_edge(entry) {
            let role = if is_parent { Role::Reference } else { Role::Written };
            named = Some(Mention { place, name: Name::Number(entry.number as u64), role, span });
        }
        if is_parent || entry.is_owner() {
            let name = Name::Number(self.list.vertex_of(entry).into());
            let place = place.with_index(place.index() + 1);
            own = Some(Mention { place, name, role: Role::Implied, span });
        }
        named.into_iter().chain(own)
    }
}

fn is_same_vertex(a: &PlacedEntry, b: &PlacedEntry) -> bool {
    a.shape.position == b.shape.position
}

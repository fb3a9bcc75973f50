//! One entry of a list, and what it means if the vertices start at 0 and if they start at 1.

use std::cmp::Ordering;

use crate::notation::common::shape_list::{ShapeTotals, ShapedLine};
use crate::text::Span;

/// This is the number of an entry that names no vertex, as a word or a count of children does.
pub const NO_NUMBER: i64 = i64::MIN;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Every vertex has an entry, and that of the root marks it.
    AllParents,
    /// The first vertex is the root, and has no entry.
    ParentsBelowRoot,
    Children,
    /// A -1 is no child. Nor is a 0, unless it is said to be one.
    LeftRight {
        zero_is_child: bool,
    },
}

/// All that an entry's meaning depends on, besides its number and its position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Form {
    pub kind: Kind,
    pub vertex_count: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// The entry stands for the vertex whose line of children it is in.
    Owner,
    /// It does so too, but the line is not what the list needs.
    OwnerOfMalformedLine,
    /// It gives an edge whose parent has the lower number.
    Downward,
    Upward,
    SelfLoop,
    /// It gives an edge to a child that has no line.
    UnknownChild,
    NoChild,
    RootMark,
    /// It is a number that can be neither a parent nor a child.
    Invalid,
    NoNumber,
}

impl Meaning {
    const COUNT: usize = Self::NoNumber as usize + 1;
    pub const EDGES: &[Self] = &[Self::Downward, Self::Upward, Self::SelfLoop, Self::UnknownChild];
    pub const OWNERS: &[Self] = &[Self::Owner, Self::OwnerOfMalformedLine];
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// The vertex whose parent or child this is, counted from 0.
    pub position: u32,
    pub number: i64,
    /// A [`Span`] would make an entry a third larger.
    span: [u32; 2],
    /// These are indexed by the number of the first vertex.
    pub(super) meanings: [Meaning; 2],
}

pub type PlacedEntry = ShapedLine<Entry>;

impl Entry {
    pub fn new(form: Form, position: u32, number: i64, span: Span) -> Self {
        let meanings = [0, 1].map(|base| form.meaning(position, number, base));
        Self { position, number, span: [span.start as u32, span.end as u32], meanings }
    }

    pub fn owner(position: u32, span: Span, is_malformed: bool) -> Self {
        let meaning = if is_malformed { Meaning::OwnerOfMalformedLine } else { Meaning::Owner };
        let span = [span.start as u32, span.end as u32];
        Self { position, number: NO_NUMBER, span, meanings: [meaning; 2] }
    }

    pub fn span(self) -> Span {
        Span::new(self.span[0] as usize, self.span[1] as usize)
    }

    pub fn is_owner(self) -> bool {
        Meaning::OWNERS.contains(&self.meanings[0])
    }
}

impl Form {
    pub fn lists_parents(self) -> bool {
        matches!(self.kind, Kind::AllParents | Kind::ParentsBelowRoot)
    }

    fn meaning(self, position: u32, number: i64, base: i64) -> Meaning {
        let own = i64::from(position) + base;
        let is_vertex = (base..base + i64::from(self.vertex_count)).contains(&number);
        let (parent, child) = match self.kind {
            _ if number == NO_NUMBER => return Meaning::NoNumber,
            Kind::AllParents if number == own || (-1..base).contains(&number) => {
                return Meaning::RootMark;
            }
            Kind::AllParents | Kind::ParentsBelowRoot if is_vertex => (number, own),
            Kind::AllParents | Kind::ParentsBelowRoot => return Meaning::Invalid,
            Kind::LeftRight { zero_is_child }
                if number == -1 || (number == 0 && !zero_is_child) =>
            {
                return Meaning::NoChild;
            }
            _ if number < 0 => return Meaning::Invalid,
            _ if !is_vertex => return Meaning::UnknownChild,
            _ => (own, number),
        };
        match parent.cmp(&child) {
            Ordering::Less => Meaning::Downward,
            Ordering::Equal => Meaning::SelfLoop,
            Ordering::Greater => Meaning::Upward,
        }
    }
}

/// How many of some entries have each meaning, under each numbering.
#[derive(Clone, Copy)]
pub struct Tally {
    meanings: [[u32; Meaning::COUNT]; 2],
    pub zeros: u32,
    pub minus_ones: u32,
}

impl Tally {
    pub fn count(&self, base: u32, meanings: &[Meaning]) -> usize {
        meanings.iter().map(|&it| self.meanings[base as usize][it as usize] as usize).sum()
    }
}

impl ShapeTotals for Tally {
    type Shape = Entry;
    const NONE: Self = Self { meanings: [[0; Meaning::COUNT]; 2], zeros: 0, minus_ones: 0 };

    fn add_line(&mut self, entry: Entry) {
        for (counts, meaning) in self.meanings.iter_mut().zip(entry.meanings) {
            counts[meaning as usize] += 1;
        }
        self.zeros += u32::from(entry.number == 0);
        self.minus_ones += u32::from(entry.number == -1);
    }

    fn add(&mut self, other: &Self) {
        let counts = self.meanings.as_flattened_mut();
        for (count, more) in counts.iter_mut().zip(other.meanings.as_flattened()) {
            *count += more;
        }
        self.zeros += other.zeros;
        self.minus_ones += other.minus_ones;
    }
}

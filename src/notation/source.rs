//! A text under a reading. All that comes after the notations asks a source where things are, and
//! so works alike for every one of them. A caller that needs just one notation narrows to it, with
//! [`Source::tree_file`], [`Source::layout_file`] or [`Source::record`].

use std::ops;
use std::sync::Arc;

use super::contest::{ChangedTests, Labels, LayoutFile};
use super::error::ParseError;
use super::facts::{FactSink, LocatedMention, Mention};
use super::labels::{LabelUse, Side};
use super::name::Name;
use super::parse::Parsed;
use super::record::{Record, labels};
use super::tree::{FileChange, Line, TreeFile};
use crate::limits::Limit;
use crate::text::{Change, Encoding, Place, Point, Range, Text};

/// The shortest line with an edge, such as `1 2`, takes this many bytes with its ending.
const BYTES_PER_EDGE: usize = 4;

pub enum Source {
    /// A `.tree` file, which finds a fact by parsing its line.
    Lines(Box<TreeFile>),
    /// A contest input, which parses its lines of edges in the same way.
    Layout(Box<LayoutFile>),
    /// A text in any other notation, which looks a fact up.
    Whole { text: Text, record: Box<Record> },
}

/// What a change has done to a source's facts.
pub enum Effect {
    None,
    Lines(FileChange),
    Tests(ChangedTests),
    /// Only the source's text is up to date. It has to be read afresh.
    Unknown,
}

impl Source {
    /// A text that its reader has refused gives a source with no facts, and the error.
    pub fn new(text: &str, parsed: Parsed) -> (Self, Option<ParseError>) {
        let whole = |record| Self::Whole { text: Text::new(text), record };
        match parsed {
            Parsed::TreeFile => (Self::Lines(Box::new(TreeFile::new(Text::new(text)))), None),
            Parsed::Layout(file) => (Self::Layout(file), None),
            Parsed::Whole(record) => (whole(record), None),
            Parsed::Failed(error) => (whole(Box::default()), Some(error)),
        }
    }

    pub fn text(&self) -> &Text {
        match self {
            Self::Lines(file) => file.text(),
            Self::Layout(file) => file.text(),
            Self::Whole { text, .. } => text,
        }
    }

    /// Applies an editor's change to the text, and tells what it did to the facts. In a contest
    /// input, `may_swap` decides from the number of changed bytes whether a test's tree is updated
    /// or rebuilt.
    pub fn apply(
        &mut self,
        change: &Change,
        encoding: Encoding,
        may_swap: impl FnMut(usize) -> bool,
    ) -> Effect {
        match self {
            Self::Lines(file) => file.apply(change, encoding).map_or(Effect::None, Effect::Lines),
            Self::Layout(file) => match file.apply(change, encoding, may_swap) {
                // A NUL makes the whole of a contest input unreadable, and so does a limit.
                Ok(changed) if !change.text.contains('\0') => {
                    changed.map_or(Effect::None, Effect::Tests)
                }
                _ => Effect::Unknown,
            },
            Self::Whole { text, .. } => {
                text.apply(change, encoding);
                Effect::Unknown
            }
        }
    }

    /// The text as a `.tree` file, if it is read as one. Only those have comments, directives,
    /// games and formatting.
    pub fn tree_file(&self) -> Option<&TreeFile> {
        let Self::Lines(file) = self else { return None };
        Some(file)
    }

    /// The text as a contest input, whose layout fixes its lines and numbers its vertices.
    pub fn layout_file(&self) -> Option<&LayoutFile> {
        let Self::Layout(file) = self else { return None };
        Some(file)
    }

    /// What the reader has found, if the text is in a notation that is read whole.
    pub fn record(&self) -> Option<&Record> {
        let Self::Whole { record, .. } = self else { return None };
        Some(record)
    }

    /// The line that holds a place, if edges are written there as in a `.tree` file.
    pub fn edge_line(&self, place: Place) -> Option<Arc<Line>> {
        match self {
            Self::Lines(file) => Some(file.line_at(place)),
            Self::Layout(file) => file.edge_line(place),
            Self::Whole { .. } => None,
        }
    }

    /// What the reader assumed or dropped.
    pub fn notes(&self, labels: LabelUse) -> Vec<String> {
        match self {
            Self::Lines(_) => Vec::new(),
            Self::Layout(file) => file.notes(labels),
            Self::Whole { record, .. } => record.notes.for_use(labels),
        }
    }

    /// The lines that say nothing about any tree, of those that a range touches.
    pub fn ignored_in(
        &self,
        range: Range,
        labels: LabelUse,
    ) -> Box<dyn Iterator<Item = Range> + '_> {
        match self {
            Self::Lines(_) => Box::new(std::iter::empty()),
            Self::Layout(file) => Box::new(file.ignored_in(range, labels)),
            Self::Whole { text, record } => {
                let ignored = record.ignored.iter().map(|&span| text.range_of(span));
                Box::new(ignored.filter(move |ignored| {
                    ignored.start.line <= range.end.line && range.start.line <= ignored.end.line
                }))
            }
        }
    }

    pub fn has_test_count(&self) -> bool {
        match self {
            Self::Lines(file) => file.test_count_line().is_some(),
            Self::Layout(file) => file.layout().has_tests,
            Self::Whole { .. } => false,
        }
    }

    /// Gives the facts of some whole trees, the first of which starts at `places.start`.
    pub fn read_facts(
        &self,
        places: &ops::Range<Place>,
        sink: &mut impl FactSink,
    ) -> Result<(), Limit> {
        match self {
            Self::Lines(file) => file.read_facts(places, sink),
            Self::Layout(file) => file.read_facts(places, sink),
            Self::Whole { record, .. } => record.read_facts(places, sink),
        }
    }

    /// About the most vertices that some whole trees can have, told without reading them.
    pub fn vertex_estimate(&self, places: &ops::Range<Place>) -> usize {
        match self {
            Self::Lines(file) => file.text().bytes_between(places) / BYTES_PER_EDGE + 1,
            Self::Layout(file) => file.vertex_estimate(places),
            Self::Whole { record, .. } => record.mention_count(places),
        }
    }

    /// The mention at a place, which must be that of a mention.
    pub fn mention(&self, place: Place) -> LocatedMention {
        match self {
            Self::Lines(file) => file.line_at(place).mention(place.index()),
            Self::Layout(file) => file.mention(place),
            Self::Whole { text, record } => locate(text, record.mention(place)),
        }
    }

    /// The mention under a cursor, which may stand at either end of it.
    pub fn mention_at(&self, point: Point) -> Option<LocatedMention> {
        let end = Point { column: usize::MAX, ..point };
        let next = self.mentions_in(Range { start: point, end }).next()?;
        if next.range.start <= point { Some(next) } else { None }
    }

    /// The mentions that end within a range or at either end of it, in the order of the text.
    pub fn mentions_in(&self, range: Range) -> Box<dyn Iterator<Item = LocatedMention> + '_> {
        match self {
            Self::Lines(file) => Box::new(file.mentions_in(range)),
            Self::Layout(file) => Box::new(file.mentions_in(range)),
            Self::Whole { text, record } => {
                let mentions = record.mentions_from(text.offset(range.start));
                let located = mentions.map(|mention| locate(text, mention));
                Box::new(located.take_while(move |mention| mention.range.end <= range.end))
            }
        }
    }

    /// The range of the edge at a place, which must be that of an edge.
    pub fn edge_range(&self, place: Place) -> Range {
        match self {
            Self::Lines(file) => {
                let line = file.line_at(place);
                line.range(line.statement.edge_span(place.index()))
            }
            Self::Layout(file) => file.edge_range(place),
            Self::Whole { text, record } => text.range_of(record.edge(place).span),
        }
    }

    /// The range of the statement that holds a mark or a mention.
    pub fn statement_range(&self, place: Place) -> Range {
        match self {
            Self::Lines(file) => file.line_at(place).code_range(),
            Self::Layout(file) => file.statement_range(place),
            Self::Whole { text, record } => text.range_of(record.span(place)),
        }
    }

    /// The range from a tree's first statement, at `places.start`, to its last.
    pub fn extent(&self, places: &ops::Range<Place>) -> Option<Range> {
        match self {
            Self::Lines(file) => {
                let last = file.line_at(file.boundaries().last_statement(places)?);
                let start = self.statement_range(places.start).start;
                Some(Range { start, end: last.code_range().end })
            }
            Self::Layout(file) => file.extent(places.start),
            Self::Whole { text, record } => Some(text.range_of(record.extent(places.start)?)),
        }
    }

    /// A place in the tree that a point belongs to.
    pub fn place_near(&self, point: Point) -> Option<Place> {
        match self {
            Self::Lines(_) | Self::Layout(_) => self.text().place_of(point.line),
            Self::Whole { text, record } => {
                let next = record.mentions_from(text.offset(point)).next();
                Some(next.map_or(Place::END, |mention| mention.place))
            }
        }
    }

    // Labels, roots and sides.

    /// The label of the vertex with a first mention. If the vertex is a number, `position` says
    /// how far that is past the first of its tree.
    pub fn vertex_label(&self, first_mention: Place, position: Option<usize>) -> Option<String> {
        match self {
            Self::Lines(_) => None,
            Self::Layout(file) => Labels::new(file).vertex_label(first_mention, position?),
            Self::Whole { text, record } => labels::vertex_label(record, text, first_mention),
        }
    }

    /// The label of the edge at a place, which must be that of an edge.
    pub fn edge_label(&self, edge: Place) -> Option<String> {
        match self {
            Self::Lines(file) => file.line_at(edge).edge_label(),
            Self::Layout(file) => Labels::new(file).edge_label(edge),
            Self::Whole { text, record } => labels::edge_label(record, text, edge),
        }
    }

    /// The root that the notation gives the tree around a place, if it gives one.
    pub fn root(&self, place: Place) -> Option<&Name> {
        match self {
            Self::Lines(_) => None,
            Self::Layout(file) => file.root(place),
            Self::Whole { record, .. } => record.root(place),
        }
    }

    /// The side on which the second end of the edge at a place hangs from its first.
    pub fn side(&self, edge: Place) -> Option<Side> {
        match self {
            Self::Lines(_) => None,
            Self::Layout(file) => Labels::new(file).side(edge),
            Self::Whole { record, .. } => record.side(edge),
        }
    }
}

fn locate(text: &Text, Mention { place, name, role, span }: &Mention) -> LocatedMention {
    LocatedMention { place: *place, name: name.clone(), role: *role, range: text.range_of(*span) }
}

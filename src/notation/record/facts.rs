//! The facts of a text that was read whole.

use std::cell::OnceCell;
use std::ops::Range;

use hashbrown::HashMap;

use super::label_spans::{ByEdge, LabelSpan, Labelled, VertexLabel, VertexLabels};
use super::notes::Notes;
use super::root::{Root, row_with};
use crate::limits::{Limit, MAX_VERTICES};
use crate::notation::error::ParseError;
use crate::notation::facts::{Edge, FactSink, Facts, Mark, MarkKind, Mention, Role};
use crate::notation::labels::Side;
use crate::notation::name::Name;
use crate::notation::reading::Reading;
use crate::text::{Place, Span, line_of_offset};
use crate::wording::excerpt;

/// A vertex may be declared once, and be named at both ends of one edge and copied for one more.
const MOST_MENTIONS: u64 = 4 * MAX_VERTICES as u64;

#[derive(Debug, Default)]
pub(super) struct RecordedTree {
    pub start: Place,
    pub facts: Facts,
    pub root: Option<Root>,
    /// A mention of that root, once it has been asked for.
    pub found_root: OnceCell<Option<u32>>,
}

/// A reader writes its facts into a record, and each gets the next place.
///
/// So the reader chooses the order in which vertices are listed and ties are broken, and that
/// need not be the order of the spans: Newick records a parent first, but names it last.
#[derive(Debug)]
pub struct Record {
    /// The text's trees. There is always at least one, though it may have no facts.
    trees: Vec<RecordedTree>,
    fact_count: u64,
    /// How many edges and trees there are. A forest has as many vertices as that.
    size: usize,
    removals: ByEdge<Span>,
    sides: ByEdge<Side>,
    /// The end of each mention's span with the mention's place, sorted.
    ends: OnceCell<Vec<(usize, Place)>>,
    pub(super) vertex_labels: VertexLabels,
    pub(super) edge_labels: ByEdge<LabelSpan>,
    pub notes: Notes,
    /// A problem that only the reader can see, and that has not stopped it.
    pub problem: Option<ParseError>,
    /// What the reader took the text for, where another reading may be the one that is meant.
    pub doubt: Option<(&'static str, Reading)>,
    /// Whole lines that say nothing about the trees, in the order of the text.
    pub ignored: Vec<Span>,
    /// Some edge's label is a number such as `1,5`.
    pub has_decimal_commas: bool,
    /// Gives the text that a label's span stands for, without the notation's quotes and escapes.
    pub unquote: fn(&str, Labelled<'_>) -> String,
}

impl Default for Record {
    fn default() -> Self {
        Self {
            trees: vec![RecordedTree::default()],
            fact_count: 0,
            size: 1,
            removals: ByEdge::EMPTY,
            sides: ByEdge::EMPTY,
            ends: OnceCell::new(),
            vertex_labels: VertexLabels::default(),
            edge_labels: ByEdge::EMPTY,
            notes: Notes::default(),
            problem: None,
            doubt: None,
            ignored: Vec::new(),
            has_decimal_commas: false,
            unquote: |written, _| written.to_owned(),
        }
    }
}

impl Record {
    /// The facts that follow belong to a new tree, unless there have been none yet.
    pub fn start_tree(&mut self) {
        if self.fact_count > 0 {
            let start = Place::from_id(self.fact_count + 1);
            self.trees.push(RecordedTree { start, ..RecordedTree::default() });
            self.size += 1;
        }
    }

    /// Returns the index by which an edge of the current tree can refer to the mention.
    pub fn add_mention(&mut self, name: Name, role: Role, span: Span) -> usize {
        let place = self.next_place();
        let mentions = &mut self.last_tree_mut().mentions;
        mentions.push(Mention { place, name, role, span });
        mentions.len() - 1
    }

    /// Joins two mentions of the current tree. The second must come after the second ends of all
    /// earlier edges.
    pub fn add_edge(&mut self, ends: [usize; 2], span: Span) {
        let edges = &mut self.last_tree_mut().edges;
        debug_assert!(edges.last().is_none_or(|last| last.ends[1] < ends[1]));
        edges.push(Edge { ends, span });
        self.size += 1;
    }

    /// Keeps only the first copy of each edge of the current tree. For the second end of each
    /// other copy, it gives that of the one that is kept.
    pub fn merge_repeated_edges(&mut self, is_directed: bool) -> HashMap<usize, usize> {
        let Facts { mentions, edges, .. } = self.last_tree_mut();
        let (mut first_ends, mut merged) = (HashMap::with_capacity(edges.len()), HashMap::new());
        edges.retain(|edge| {
            let mut names = edge.ends.map(|end| &mentions[end].name);
            if !is_directed {
                names.sort();
            }
            let end = edge.ends[1];
            let kept = *first_ends.entry(names).or_insert(end);
            if kept != end {
                merged.insert(end, kept);
            }
            kept == end
        });
        merged
    }

    /// Says what to delete for the edge that the last mention ends to go, and nothing else.
    pub fn set_removal(&mut self, span: Span) {
        self.removals.add(Place::from_id(self.fact_count), span);
    }

    /// Fails once the facts are too many for any forest within the limit. A reader calls this as it
    /// goes, so that it stops early.
    pub fn check_size(&self) -> Result<(), ParseError> {
        if self.size > MAX_VERTICES || self.fact_count > MOST_MENTIONS {
            return Err(ParseError::too_large(Limit::Edges));
        }
        Ok(())
    }

    pub fn mention_in_current(&self, index: usize) -> &Mention {
        &self.last_tree().mentions[index]
    }

    pub fn names_in_current(&self) -> impl Iterator<Item = &Name> {
        self.last_tree().mentions.iter().map(|mention| &mention.name)
    }

    /// The second end of the current tree's last edge, which that of the next must come after.
    pub fn last_edge_end(&self) -> Option<usize> {
        self.last_tree().edges.last().map(|edge| edge.ends[1])
    }

    /// `01` and `1` name one vertex here, but may be two in the program that wrote the file.
    pub fn refuse_mixed_padding(&self, text: &str) -> Result<(), ParseError> {
        for facts in self.trees() {
            let numbers = || {
                let mentions = facts.mentions.iter();
                mentions.filter(|it| it.role == Role::Written && it.name.is_number())
            };
            if !numbers().any(|mention| matches!(digits(mention, text).as_bytes(), [b'0', _, ..])) {
                continue;
            }
            let mut first_mentions = HashMap::new();
            for mention in numbers() {
                let first = *first_mentions.entry(&mention.name).or_insert(mention);
                if digits(first, text) != digits(mention, text) {
                    return Err(mixed_padding(first, mention, text));
                }
            }
        }
        Ok(())
    }

    pub fn add_mark(&mut self, kind: MarkKind, span: Span) {
        let place = self.next_place();
        self.last_tree_mut().marks.push(Mark { place, kind, span });
    }

    /// Labels the vertex of a mention of the current tree. Of several labels, the last counts.
    pub fn label_vertex(&mut self, mention: usize, span: LabelSpan) {
        let place = self.mention_in_current(mention).place;
        self.vertex_labels.add(place, VertexLabel { span, is_record: false });
    }

    /// Does the same for a vertex that is [`Labelled::Record`].
    pub fn label_record(&mut self, mention: usize, span: LabelSpan) {
        let place = self.mention_in_current(mention).place;
        self.vertex_labels.add(place, VertexLabel { span, is_record: true });
    }

    /// Labels the edge that a mention of the current tree ends. Edges are labelled in order.
    pub fn label_edge(&mut self, second_end: usize, label: LabelSpan) {
        self.edge_labels.add(self.mention_in_current(second_end).place, label);
    }

    /// Puts the edge that a mention of the current tree ends on a side. Edges come in order.
    pub fn set_side(&mut self, second_end: usize, side: Side) {
        self.sides.add(self.mention_in_current(second_end).place, side);
    }

    /// Says which vertex is the current tree's root.
    pub fn set_root(&mut self, root: Root) {
        self.current_tree().root = Some(root);
    }

    pub fn root(&self, place: Place) -> Option<&Name> {
        let tree = self.tree_around(place);
        let root = tree.root?;
        let mention = (*tree.found_root.get_or_init(|| root.find(&tree.facts)))?;
        Some(&tree.facts.mentions[mention as usize].name)
    }

    /// Whether the edges of the tree around a place lead from their first ends to their second.
    pub fn has_arrows(&self, place: Place) -> bool {
        matches!(self.tree_around(place).root, Some(Root::OfArrows))
    }

    /// Dims some lines, and says in a note what they are taken for.
    pub fn ignore(&mut self, text: &str, lines: &str, taken_for: &str) {
        let span = Span::within(text, lines);
        let [first, last] = [span.start, span.end].map(|offset| line_of_offset(text, offset));
        let subject = if first == last {
            format!("line {first} is")
        } else {
            format!("lines {first} to {last} are")
        };
        self.notes.add(format!("{subject} taken as {taken_for}, and ignored"));
        self.ignored.push(span);
    }

    pub fn trees(&self) -> impl ExactSizeIterator<Item = &Facts> {
        self.trees.iter().map(|tree| &tree.facts)
    }

    /// Gives the facts of the trees that start within `places`.
    pub fn read_facts(&self, places: &Range<Place>, sink: &mut impl FactSink) -> Result<(), Limit> {
        for tree in self.trees_within(places) {
            if tree.start != places.start {
                sink.start_tree(tree.start)?;
            }
            sink.add(&tree.facts)?;
        }
        Ok(())
    }

    pub fn mention_count(&self, places: &Range<Place>) -> usize {
        self.trees_within(places).iter().map(|tree| tree.facts.mentions.len()).sum()
    }

    /// The mention at a place, which must be that of a mention.
    pub fn mention(&self, place: Place) -> &Mention {
        &self.facts_around(place).mentions[self.mention_index(place)]
    }

    fn mention_index(&self, place: Place) -> usize {
        self.facts_around(place).mentions.partition_point(|mention| mention.place < place)
    }

    /// The span of the edge that has a mention as one of its columns, if it goes on past both ends.
    pub fn row_around(&self, mention: Place) -> Option<Span> {
        let (facts, index) = (self.facts_around(mention), self.mention_index(mention));
        let edge = row_with(facts, index)?;
        let [a, b] = edge.ends.map(|end| facts.mentions[end].span);
        let is_row = edge.span.start < a.start.min(b.start) && a.end.max(b.end) < edge.span.end;
        if is_row { Some(edge.span) } else { None }
    }

    /// The edge at a place, which must be that of an edge.
    pub fn edge(&self, place: Place) -> &Edge {
        let Facts { mentions, edges, .. } = self.facts_around(place);
        &edges[edges.partition_point(|edge| mentions[edge.ends[1]].place < place)]
    }

    /// What to delete for an edge to go, where the notation allows it.
    pub fn removal(&self, edge: Place) -> Option<Span> {
        self.removals.get(edge)
    }

    pub fn side(&self, edge: Place) -> Option<Side> {
        self.sides.get(edge)
    }

    /// The span of the mark or the mention at a place, which must hold one of the two.
    pub fn span(&self, place: Place) -> Span {
        let marks = &self.facts_around(place).marks;
        match marks.binary_search_by_key(&place, |mark| mark.place) {
            Ok(index) => marks[index].span,
            Err(_) => self.mention(place).span,
        }
    }

    /// The stretch of the text that holds all facts of the tree around a place.
    pub fn extent(&self, place: Place) -> Option<Span> {
        let Facts { mentions, marks, .. } = self.facts_around(place);
        let spans = mentions.iter().map(|mention| mention.span);
        spans.chain(marks.iter().map(|mark| mark.span)).reduce(Span::cover)
    }

    /// The mentions that end at or after an offset, in the order of the text.
    pub fn mentions_from(&self, offset: usize) -> impl Iterator<Item = &Mention> {
        let ends = self.ends.get_or_init(|| {
            let mentions = self.trees().flat_map(|facts| &facts.mentions);
            let mut ends: Vec<_> =
                mentions.map(|mention| (mention.span.end, mention.place)).collect();
            ends.sort_unstable();
            ends
        });
        let first = ends.partition_point(|&(end, _)| end < offset);
        ends[first..].iter().map(|&(_, place)| self.mention(place))
    }

    fn next_place(&mut self) -> Place {
        self.fact_count += 1;
        Place::from_id(self.fact_count)
    }

    pub fn last_tree_mut(&mut self) -> &mut Facts {
        &mut self.current_tree().facts
    }

    pub fn last_tree(&self) -> &Facts {
        &self.trees[self.trees.len() - 1].facts
    }

    fn trees_within(&self, places: &Range<Place>) -> &[RecordedTree] {
        let first = self.trees.partition_point(|tree| tree.start < places.start);
        &self.trees[first..self.trees.partition_point(|tree| tree.start < places.end)]
    }

    fn facts_around(&self, place: Place) -> &Facts {
        &self.tree_around(place).facts
    }

    pub(super) fn tree_around(&self, place: Place) -> &RecordedTree {
        &self.trees[self.trees.partition_point(|tree| tree.start <= place) - 1]
    }

    fn current_tree(&mut self) -> &mut RecordedTree {
        let last = self.trees.len() - 1;
        &mut self.trees[last]
    }
}

/// The digits with which a number is written, without any quotes.
fn digits<'a>(mention: &Mention, text: &'a str) -> &'a str {
    let is_other = |c: char| !c.is_ascii_digit();
    mention.span.of(text).trim_start_matches(is_other).split(is_other).next().unwrap_or_default()
}

fn mixed_padding(first: &Mention, second: &Mention, text: &str) -> ParseError {
    let [earlier, later] = [first, second].map(|mention| excerpt(digits(mention, text)));
    let line = line_of_offset(text, first.span.start);
    let message = format!("{later} and {earlier} on line {line} would be read as one number");
    let remedy = "spell them alike if they are one vertex, or put a letter before each if not";
    ParseError::new(second.span, message).with_remedy(remedy)
}

/// Refuses a name that another format allows, but that a line of a `.tree` file cannot hold.
pub fn checked_name(name: Name, span: Span) -> Result<Name, ParseError> {
    if let Name::Word(text) = &name
        && (text.is_empty() || text.contains(['\n', '\r']))
    {
        let message = format!("a name cannot be empty or span lines, but found {}", excerpt(text));
        return Err(ParseError::new(span, message));
    }
    Ok(name)
}

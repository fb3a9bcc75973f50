//! Which `label` or `weight` belongs to which node or edge of a graph.

use hashbrown::{HashMap, HashSet};

use crate::notation::name::Name;
use crate::notation::record::{LabelSpan, Record};
use crate::text::Span;

/// What an attribute has been set to.
#[derive(Clone, Copy)]
pub struct Setting {
    pub span: LabelSpan,
    /// The value is empty or `\N`, and so only undoes an earlier setting.
    is_blank: bool,
}

impl Setting {
    pub fn new(value: &Name, span: Span) -> Self {
        let is_blank = matches!(value, Name::Word(word) if matches!(word.trim(), "" | "\\N"));
        Self { span: span.into(), is_blank }
    }
}

/// The attributes of a statement that can give a label.
#[derive(Clone, Copy, Default)]
pub struct Attributes {
    pub label: Option<Setting>,
    pub weight: Option<Setting>,
}

impl Attributes {
    /// These, and the earlier ones that they leave as they were.
    pub fn over(self, earlier: Self) -> Self {
        Self { label: self.label.or(earlier.label), weight: self.weight.or(earlier.weight) }
    }

    fn edge_label(self) -> Option<LabelSpan> {
        span_of(self.label).or(span_of(self.weight))
    }

    fn is_empty(self) -> bool {
        self.label.is_none() && self.weight.is_none()
    }
}

fn span_of(setting: Option<Setting>) -> Option<LabelSpan> {
    setting.filter(|it| !it.is_blank).map(|it| it.span)
}

/// What `node […]` and `edge […]` have set. It holds for the nodes and edges that are made after
/// it, up to the end of its subgraph.
#[derive(Clone, Copy, Default)]
pub struct Defaults {
    pub node: Attributes,
    pub edge: Attributes,
}

/// The labels of one graph, which are settled at its end. Each entry starts with the index of a
/// mention: one of the node, or the second end of the edge.
#[derive(Default)]
pub struct GraphLabels {
    node_defaults: Vec<(u32, LabelSpan)>,
    nodes: Vec<(u32, LabelSpan)>,
    edge_defaults: Vec<(u32, Attributes)>,
    edges: Vec<(u32, Attributes)>,
}

impl GraphLabels {
    pub fn add_mention(&mut self, mention: usize, defaults: &Defaults) {
        if let Some(label) = span_of(defaults.node.label) {
            self.node_defaults.push((mention as u32, label));
        }
    }

    /// Even a blank label counts, since it takes the place of an earlier one.
    pub fn label_node(&mut self, mention: usize, label: LabelSpan) {
        self.nodes.push((mention as u32, label));
    }

    pub fn add_edge(&mut self, second_end: usize, own: Attributes, defaults: &Defaults) {
        if !defaults.edge.is_empty() {
            self.edge_defaults.push((second_end as u32, defaults.edge));
        }
        if !own.is_empty() {
            self.edges.push((second_end as u32, own));
        }
    }

    /// `merged` gives, for each copy of an edge that a strict graph has dropped, the one it kept.
    pub fn record(mut self, merged: &HashMap<usize, usize>, record: &mut Record) {
        keep_first_mentions(&mut self.node_defaults, record);
        for (mention, label) in self.node_defaults.into_iter().chain(self.nodes) {
            record.label_vertex(mention as usize, label);
        }

        // A copy changes the attributes that it names, but takes no defaults.
        self.edge_defaults.retain(|&(end, _)| !merged.contains_key(&(end as usize)));
        for (end, _) in &mut self.edges {
            *end = merged.get(&(*end as usize)).map_or(*end, |&kept| kept as u32);
        }
        self.edges.splice(..0, self.edge_defaults);
        self.edges.sort_by_key(|&(end, _)| end);
        for entries in self.edges.chunk_by(|a, b| a.0 == b.0) {
            let last = entries.iter().fold(Attributes::default(), |all, (_, it)| it.over(all));
            if let Some(label) = last.edge_label() {
                record.label_edge(entries[0].0 as usize, label);
            }
        }
    }
}

/// A node takes the defaults only where it is made, which is at its first mention.
fn keep_first_mentions(labels: &mut Vec<(u32, LabelSpan)>, record: &Record) {
    if labels.is_empty() {
        return;
    }
    let mut seen = HashSet::new();
    let is_first = Vec::from_iter(record.names_in_current().map(|name| seen.insert(name)));
    labels.retain(|&(mention, _)| is_first[mention as usize]);
}

//! Which attributes belong to which node or edge of a graph.

use hashbrown::{HashMap, HashSet};

use super::invisible;
use crate::notation::name::Name;
use crate::notation::record::{LabelSpan, Record};
use crate::text::Span;

/// What a label or a weight has been set to.
#[derive(Clone, Copy)]
struct Setting {
    span: LabelSpan,
    is_empty: bool,
    /// The value is `\N`, which only undoes an earlier setting.
    is_id: bool,
}

impl Setting {
    fn new(value: &str, span: Span) -> Self {
        Self { span: span.into(), is_empty: value.trim().is_empty(), is_id: value == "\\N" }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// Its label has fields and ports.
    Record,
    /// Nothing is drawn but its label.
    Bare,
    Other,
}

impl Shape {
    fn named(name: &str) -> Self {
        match name {
            "record" | "Mrecord" => Self::Record,
            "none" | "plain" | "plaintext" => Self::Bare,
            _ => Self::Other,
        }
    }
}

/// What a list of attributes is for.
#[derive(Clone, Copy)]
pub enum Subject {
    /// A graph or a subgraph.
    Other,
    Nodes,
    Edges,
}

/// The attributes of a statement that decide what is shown.
#[derive(Clone, Copy, Default)]
pub struct Attributes {
    label: Option<Setting>,
    weight: Option<Setting>,
    shape: Option<Shape>,
    is_invisible: Option<bool>,
}

impl Attributes {
    /// Returns whether the value is shown.
    pub fn set(&mut self, subject: Subject, key: &str, value: &str, span: Span) -> bool {
        match (subject, key) {
            (Subject::Other, _) => return false,
            (_, "label") => self.label = Some(Setting::new(value, span)),
            (Subject::Edges, "weight") => self.weight = Some(Setting::new(value, span)),
            (Subject::Nodes, "shape") => self.shape = Some(Shape::named(value)),
            (_, "style") => self.is_invisible = Some(is_invisible(value)),
            _ => return false,
        }
        matches!(key, "label" | "weight")
    }

    /// A node with no label shows its id, and does so with any entities in it decoded.
    pub fn or_id(self, text: &str, id: Span) -> Self {
        let written = id.of(text);
        if self.label.is_none() && written.contains('&') {
            return Self { label: Some(Setting::new(written, id)), ..self };
        }
        self
    }

    /// These, and the earlier ones that they leave as they were.
    fn over(self, earlier: Self) -> Self {
        Self {
            label: self.label.or(earlier.label),
            weight: self.weight.or(earlier.weight),
            shape: self.shape.or(earlier.shape),
            is_invisible: self.is_invisible.or(earlier.is_invisible),
        }
    }

    fn edge_label(self) -> Option<LabelSpan> {
        let span_of = |setting: Option<Setting>| {
            setting.filter(|it| !it.is_empty && !it.is_id).map(|it| it.span)
        };
        span_of(self.label).or(span_of(self.weight))
    }

    fn is_empty(self) -> bool {
        self.label.is_none()
            && self.weight.is_none()
            && self.shape.is_none()
            && self.is_invisible.is_none()
    }

    /// Whether these make a node or an edge differ from one that has none.
    fn has_effect(self) -> bool {
        self.label.is_some_and(|label| !label.is_id) || self.weight.is_some() || !self.is_ordinary()
    }

    fn is_ordinary(self) -> bool {
        matches!(self.shape, None | Some(Shape::Other)) && !self.is_hidden()
    }

    fn is_hidden(self) -> bool {
        let has_no_text = self.label.is_some_and(|label| label.is_empty);
        self.is_invisible == Some(true) || (self.shape == Some(Shape::Bare) && has_no_text)
    }
}

fn is_invisible(styles: &str) -> bool {
    styles.split(',').any(|style| matches!(style.trim(), "invis" | "invisible"))
}

/// What `node […]` and `edge […]` have set. It holds for the nodes and edges that are made after
/// it, up to the end of its subgraph.
#[derive(Clone, Copy, Default)]
pub struct Defaults {
    pub node: Attributes,
    pub edge: Attributes,
}

impl Defaults {
    pub fn over(self, earlier: Self) -> Self {
        Self { node: self.node.over(earlier.node), edge: self.edge.over(earlier.edge) }
    }
}

/// The attributes in one graph, which are settled at its end. Each entry starts with the index of a
/// mention: one of the node, or the second end of the edge.
#[derive(Default)]
pub struct GraphAttributes {
    node_defaults: Vec<(u32, Attributes)>,
    nodes: Vec<(u32, Attributes)>,
    edge_defaults: Vec<(u32, Attributes)>,
    edges: Vec<(u32, Attributes)>,
}

impl GraphAttributes {
    pub fn add_mention(&mut self, mention: usize, defaults: Attributes) {
        if defaults.has_effect() {
            self.node_defaults.push((mention as u32, defaults));
        }
    }

    /// Even a blank label counts, since it takes the place of an earlier one.
    pub fn set_on_node(&mut self, mention: usize, own: Attributes) {
        if !own.is_empty() {
            self.nodes.push((mention as u32, own));
        }
    }

    pub fn add_edge(&mut self, second_end: usize, own: Attributes, defaults: &Defaults) {
        if defaults.edge.has_effect() {
            self.edge_defaults.push((second_end as u32, defaults.edge));
        }
        if !own.is_empty() {
            self.edges.push((second_end as u32, own));
        }
    }

    /// `merged` gives, for each copy of an edge that a strict graph has dropped, the one it kept.
    pub fn record(mut self, merged: &HashMap<usize, usize>, record: &mut Record) {
        let mut invisible_edges = HashSet::new();
        for (end, attributes) in self.of_edges(merged) {
            if attributes.is_hidden() {
                invisible_edges.insert(end as usize);
            } else if let Some(label) = attributes.edge_label() {
                record.label_edge(end as usize, label);
            }
        }
        let mut invisible_nodes = HashSet::new();
        for (mention, attributes) in self.of_nodes(record) {
            let (mention, label) = (mention as usize, attributes.label.map(|it| it.span));
            if attributes.is_hidden() {
                invisible_nodes.insert(record.mention_in_current(mention).name.clone());
            } else if let Some(label) = label {
                if attributes.shape == Some(Shape::Record) {
                    record.label_record(mention, label);
                } else {
                    record.label_vertex(mention, label);
                }
            }
        }
        invisible::leave_out(&invisible_edges, invisible_nodes, record);
    }

    /// Each edge that has attributes, in order, with what they come to.
    fn of_edges(&mut self, merged: &HashMap<usize, usize>) -> Vec<(u32, Attributes)> {
        // A copy changes the attributes that it names, but takes no defaults.
        let mut entries = std::mem::take(&mut self.edge_defaults);
        entries.retain(|&(end, _)| !merged.contains_key(&(end as usize)));
        for (end, own) in self.edges.drain(..) {
            entries.push((merged.get(&(end as usize)).map_or(end, |&kept| kept as u32), own));
        }
        combined(entries)
    }

    /// The same for the nodes.
    fn of_nodes(self, record: &Record) -> Vec<(u32, Attributes)> {
        // The record takes the last of a node's labels by itself, and only once one is asked for.
        if self.node_defaults.is_empty() && self.nodes.iter().all(|(_, own)| own.is_ordinary()) {
            return self.nodes;
        }
        let mut by_name: HashMap<&Name, u32> = HashMap::new();
        let names = (0..).zip(record.names_in_current());
        let firsts = Vec::from_iter(names.map(|(at, name)| *by_name.entry(name).or_insert(at)));
        // A node takes the defaults only where it is made, which is at its first mention.
        let mut entries = self.node_defaults;
        entries.retain(|&(mention, _)| firsts[mention as usize] == mention);
        entries.extend(self.nodes.into_iter().map(|(at, own)| (firsts[at as usize], own)));
        combined(entries)
    }
}

/// Sorts some entries by their mentions, and lays those of each over one another.
fn combined(mut entries: Vec<(u32, Attributes)>) -> Vec<(u32, Attributes)> {
    entries.sort_by_key(|&(mention, _)| mention);
    entries.dedup_by(|later, earlier| {
        let is_same = later.0 == earlier.0;
        if is_same {
            earlier.1 = later.1.over(earlier.1);
        }
        is_same
    });
    entries
}

//! Trees that are written as nested nodes, where each node is a vertex whatever it is called.

use hashbrown::{HashMap, HashSet};

use crate::limits::{Limit, MAX_VERTICES};
use crate::notation::error::ParseError;
use crate::notation::facts::{MarkKind, Role};
use crate::notation::labels::Side;
use crate::notation::name::Name;
use crate::notation::record::{LabelSpan, Record, Root};
use crate::text::Span;
use crate::wording::counted;

#[derive(Default)]
pub struct Node {
    /// This is an index into the nodes of the same tree.
    pub parent: Option<u32>,
    /// The name as written, which other nodes may have too.
    pub name: Option<Name>,
    /// The name may be something else, such as a support value, so any other node has a better
    /// claim to it.
    pub has_weak_name: bool,
    /// The name. A node without one has some other text of its own here.
    pub span: Span,
    pub label: Option<LabelSpan>,
    /// These two belong to the edge to the parent.
    pub edge_label: Option<LabelSpan>,
    pub side: Option<Side>,
}

/// The nodes of a file's trees. Each parent comes before its children.
#[derive(Default)]
pub struct Nodes {
    nodes: Vec<Node>,
    /// For each tree, the index of its first node and where it starts in the text.
    starts: Vec<(usize, Span)>,
}

impl Nodes {
    pub fn start_tree(&mut self, start: Span) {
        self.starts.push((self.nodes.len(), start));
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Adds a node with no name to the current tree, and returns its index there.
    pub fn add(&mut self, parent: Option<u32>, span: Span) -> Result<u32, ParseError> {
        if self.nodes.len() == MAX_VERTICES {
            return Err(ParseError::too_large(Limit::Vertices));
        }
        self.nodes.push(Node { parent, span, ..Node::default() });
        Ok((self.nodes.len() - 1 - self.first_of_current()) as u32)
    }

    pub fn get_mut(&mut self, index: u32) -> &mut Node {
        let first = self.first_of_current();
        &mut self.nodes[first + index as usize]
    }

    /// The nodes of the current tree.
    pub fn current(&self) -> &[Node] {
        &self.nodes[self.first_of_current()..]
    }

    fn first_of_current(&self) -> usize {
        self.starts.last().map_or(0, |&(first, _)| first)
    }

    /// Gives each node one mention, under a name of its own.
    pub fn record(self, record: &mut Record) {
        let mut made_up = 0;
        if self.starts.len() <= 1 {
            made_up += record_tree(&self.nodes, record);
        } else {
            for (index, &(first, start)) in self.starts.iter().enumerate() {
                let end = self.starts.get(index + 1).map_or(self.nodes.len(), |&(next, _)| next);
                record.start_tree();
                record.add_mark(MarkKind::Title(None), start);
                made_up += record_tree(&self.nodes[first..end], record);
            }
        }
        if made_up > 0 {
            let nodes = counted(made_up, "unnamed or repeated node");
            record.notes.add(format!("made up names, such as `node1` or `a_2`, for {nodes}"));
        }
    }
}

/// Returns for how many nodes a name had to be made up.
fn record_tree(nodes: &[Node], record: &mut Record) -> usize {
    // All written names are claimed first, so that no made-up name takes that of a later node.
    let mut namer = Namer { taken: HashSet::with_capacity(nodes.len()), ..Namer::default() };
    let mut keeps_name = vec![false; nodes.len()];
    for is_weak in [false, true] {
        for (index, node) in nodes.iter().enumerate() {
            if node.has_weak_name == is_weak
                && let Some(name) = &node.name
            {
                keeps_name[index] = namer.taken.insert(name.clone());
            }
        }
    }
    let mut made_up = 0;
    for (node, keeps_name) in nodes.iter().zip(keeps_name) {
        let (name, role) = match node.name.clone() {
            Some(written) if keeps_name => (written, Role::Written),
            written => {
                made_up += 1;
                let role = if written.is_some() { Role::Repeated } else { Role::Implied };
                (namer.make_up(written), role)
            }
        };
        record_node(node, name, role, record);
    }
    if !nodes.is_empty() {
        record.set_root(Root::Mention(0));
    }
    made_up
}

fn record_node(node: &Node, name: Name, role: Role, record: &mut Record) {
    let mention = record.add_mention(name, role, node.span);
    if let Some(label) = node.label {
        record.label_vertex(mention, label);
    }
    let Some(parent) = node.parent else { return };
    record.add_edge([parent as usize, mention], node.span);
    if let Some(label) = node.edge_label {
        record.label_edge(mention, label);
    }
    if let Some(side) = node.side {
        record.set_side(mention, side);
    }
}

/// Names the unnamed nodes `node1`, `node2` and so on, and the repeats of `a` from `a_2` on.
#[derive(Default)]
struct Namer {
    taken: HashSet<Name>,
    last_serials: HashMap<Option<Name>, usize>,
}

impl Namer {
    fn make_up(&mut self, repeated_label: Option<Name>) -> Name {
        let (stem, serials_used) = match &repeated_label {
            Some(label) => (format!("{label}_"), 1),
            None => ("node".to_owned(), 0),
        };
        let serial = self.last_serials.entry(repeated_label).or_insert(serials_used);
        loop {
            *serial += 1;
            let name = Name::new(&format!("{stem}{serial}"));
            if self.taken.insert(name.clone()) {
                return name;
            }
        }
    }
}

//! Says what the answer at a vertex of a broken tree leaves out.

use super::prose::Style;
use crate::forest::{Edge, Vertex};
use crate::model::{LeftOutReason, Tree};
use crate::wording::{counted, listed};

/// An edge at the vertex itself is looked for among this many left-out edges of each kind.
const EDGES_SEARCHED: usize = 1000;

pub struct Omissions {
    /// A phrase that opens the verdict, such as "Without `d - a`".
    pub condition: String,
    pub sentence: String,
}

pub fn at(tree: &Tree, vertex: Vertex, style: Style) -> Omissions {
    let mut condition = "For now".to_owned();
    let mut parts = Vec::new();

    let elsewhere = tree.size() - tree.verdict(vertex).vertices();
    if elsewhere > 0 {
        condition = "In this piece".to_owned();
    }
    if let Some((reason, edge)) = nearest_left_out(tree, vertex) {
        let [a, b] = edge.ends.map(|end| tree.name(end).shown());
        let edge = style.code(&format!("{a} - {b}"));
        parts.push(format!("{edge} (it {})", reason.description()));
        if reason == LeftOutReason::Cycle {
            condition = format!("Without {edge}");
        }
        let total: usize = LeftOutReason::ALL.map(|it| tree.left_out(it).len()).iter().sum();
        if total > 1 {
            parts.push(counted(total - 1, "more edge"));
        }
    }
    if elsewhere > 0 {
        let pieces = counted(tree.pieces().len() - 1, "other piece");
        parts.push(format!("{} in {pieces}", counted(elsewhere, "vertex")));
    }
    let malformed = tree.marks().malformed.len();
    if malformed > 0 {
        parts.push(format!("the rest of {}", counted(malformed, "malformed line")));
    }

    let total = parts.len();
    let sentence = if total == 0 {
        "The tree has an error, and mending it may change this.".to_owned()
    } else {
        format!("The tree has errors, so this leaves out {}.", listed(parts, total))
    };
    Omissions { condition, sentence }
}

/// A left-out edge at the vertex, or else any. One that closes a cycle matters most.
fn nearest_left_out(tree: &Tree, vertex: Vertex) -> Option<(LeftOutReason, Edge)> {
    let mut edges = Vec::new();
    for reason in [LeftOutReason::Cycle, LeftOutReason::SelfLoop, LeftOutReason::Duplicate] {
        edges.extend(tree.left_out(reason).take(EDGES_SEARCHED).map(|edge| (reason, edge)));
    }
    edges.iter().find(|(_, edge)| edge.ends.contains(&vertex)).or(edges.first()).copied()
}

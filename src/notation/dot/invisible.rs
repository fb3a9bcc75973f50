//! Invisible edges and nodes only arrange a picture, as by ordering children or by standing in for
//! a missing one. They are no part of the tree.

use hashbrown::HashSet;

use crate::notation::facts::Facts;
use crate::notation::name::Name;
use crate::notation::record::Record;

/// Takes them out of the current tree. Each of the `edges` is given by its second end. One of the
/// `nodes` stays if a visible edge leads to it, as at a bend or a fork.
pub fn leave_out(edges: &HashSet<usize>, mut nodes: HashSet<Name>, record: &mut Record) {
    if edges.is_empty() && nodes.is_empty() {
        return;
    }
    let facts = record.last_tree_mut();
    facts.edges.retain(|edge| !edges.contains(&edge.ends[1]));
    for end in facts.edges.iter().flat_map(|edge| edge.ends) {
        nodes.remove(&facts.mentions[end].name);
    }
    remove_mentions(facts, &nodes);
    if !edges.is_empty() || !nodes.is_empty() {
        record.notes.add("what has `style=invis` is left out");
    }
}

/// No edge may have one of these names at an end.
fn remove_mentions(facts: &mut Facts, names: &HashSet<Name>) {
    let (mut new_indices, mut kept) = (Vec::with_capacity(facts.mentions.len()), 0);
    facts.mentions.retain(|mention| {
        let is_kept = !names.contains(&mention.name);
        new_indices.push(kept);
        kept += usize::from(is_kept);
        is_kept
    });
    for edge in &mut facts.edges {
        edge.ends = edge.ends.map(|end| new_indices[end]);
    }
}

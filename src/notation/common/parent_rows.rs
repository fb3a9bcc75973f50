//! Tables and records that give each vertex a row with its parent. The edges alone do not show
//! which row is at fault when a parent is misspelt, or when a vertex has two.

use hashbrown::HashMap;

use super::distinct::distinct_count;
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::facts::Mention;
use crate::notation::name::Name;
use crate::notation::record::Record;

/// Both are indices of mentions in the record's current tree.
pub struct ParentRow {
    pub child: usize,
    /// The root has none.
    pub parent: Option<usize>,
}

/// The first vertex with two parents, or else the first parent that would be a second root.
pub fn find_problem(record: &Record, rows: &[ParentRow]) -> Option<ParseError> {
    let mention = |index| record.mention_in_current(index);
    let are_children_distinct =
        distinct_count(rows.iter().map(|row| &mention(row.child).name)) == rows.len();
    let has_one_root =
        || distinct_count(record.names_in_current()) <= record.last_tree().edges.len() + 1;
    // Nearly every table passes these, which are much quicker than the search for a culprit.
    if rows.is_empty() || (are_children_distinct && has_one_root()) {
        return None;
    }

    let mut parents: HashMap<&Name, Option<&Name>> = HashMap::with_capacity(rows.len());
    for row in rows {
        let child = &mention(row.child).name;
        let known = parents.entry(child).or_default();
        let Some(parent) = row.parent.map(mention) else { continue };
        let first = *known.get_or_insert(&parent.name);
        if *first != parent.name {
            return Some(second_parent(child, first, parent));
        }
    }

    // Where no row says which vertex is the root, one parent may go without a row.
    let mut children = rows.iter().map(|row| &mention(row.child).name);
    let mut root = children.find(|child| parents[child].is_none());
    for parent in rows.iter().filter_map(|row| row.parent).map(mention) {
        if !parents.contains_key(&parent.name) {
            let root = *root.get_or_insert(&parent.name);
            if *root != parent.name {
                return Some(unknown_parent(parent, root));
            }
        }
    }
    None
}

fn second_parent(child: &Name, first: &Name, second: &Mention) -> ParseError {
    let [child, first, other] = [child, first, &second.name].map(Name::cited);
    let message = format!("{child} has two parents, {first} and {other}, and is joined to both");
    ParseError { kind: ErrorKind::SecondParent, ..ParseError::new(second.span, message) }
}

fn unknown_parent(parent: &Mention, root: &Name) -> ParseError {
    let [name, root] = [&parent.name, root].map(Name::cited);
    let message = format!("the parent {name} has no row of its own, and the root is {root}");
    ParseError { kind: ErrorKind::UnknownParent, ..ParseError::new(parent.span, message) }
        .with_remedy("check its spelling, or give it a row")
}

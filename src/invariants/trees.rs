//! A document's trees as plain data, to compare across formats.

use std::collections::BTreeSet;

use crate::document::Document;
use crate::export;
use crate::model::EdgeList;
use crate::notation::Name;

/// Each tree's edges by name, in an order that no format changes. A lone vertex is a loop.
pub fn edge_sets(document: &Document) -> Vec<BTreeSet<[Name; 2]>> {
    let mut sets = Vec::new();
    for EdgeList { names: listing, mut edges, .. } in export::all_prepared(document) {
        if edges.is_empty() {
            edges.push([0, 0]);
        }
        let mut set = BTreeSet::new();
        for ends in edges {
            let mut names = ends.map(|end| listing.get(end as usize));
            names.sort();
            set.insert(names);
        }
        sets.push(set);
    }
    sets
}

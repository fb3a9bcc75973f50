//! Chooses a writer, and says what its format cannot keep.

use super::{contest, csv, json, newick, tree};
use crate::game::Player;
use crate::model::{EdgeList, VertexNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Tree,
    /// Several trees always get a test count.
    Contest {
        has_test_count: bool,
    },
    Parents,
    Csv,
    Json,
    Newick,
}

/// Writes valid trees, numbered from `base` if that is given or the target needs numbers.
/// Returns the text, and notes on what the target cannot keep.
pub fn write(mut trees: Vec<EdgeList>, target: Target, base: Option<u64>) -> (String, Vec<String>) {
    let mut notes = Vec::new();
    let needs_numbers = matches!(target, Target::Contest { .. } | Target::Parents);
    if needs_numbers || base.is_some() {
        let mut has_lost_names = false;
        for tree in &mut trees {
            // A count of 1 alone always means the vertex 1.
            let base = if needs_numbers && tree.edges.is_empty() { Some(1) } else { base };
            has_lost_names |= renumber(tree, base);
        }
        if has_lost_names {
            notes.push("vertex names are not kept: the vertices are numbered in listing order");
        }
    }
    if !matches!(target, Target::Tree | Target::Json) {
        if trees.iter().any(|tree| tree.title.is_some()) {
            notes.push("the trees' names are not kept");
        }
        if trees.iter().any(|tree| tree.first == Player::Bob) {
            notes.push("`@first bob` is not kept, which changes who wins");
        }
    }
    let text = match target {
        Target::Tree => tree::write(&trees),
        Target::Contest { has_test_count } => {
            contest::write_edges(&trees, has_test_count || trees.len() != 1)
        }
        Target::Parents => contest::write_parents(&trees),
        Target::Csv => csv::write(&trees),
        Target::Json => json::write(&trees),
        Target::Newick => newick::write(&trees),
    };
    (text, notes.into_iter().map(String::from).collect())
}

/// Numbers the vertices from `base`, or else as they are, or else from 1. Returns whether that
/// loses their names.
fn renumber(tree: &mut EdgeList, base: Option<u64>) -> bool {
    let own_base = tree.names.base();
    tree.names =
        VertexNames::Numbers { base: base.or(own_base).unwrap_or(1), len: tree.names.len() };
    own_base.is_none() || (tree.edges.is_empty() && own_base != base)
}

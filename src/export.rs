//! Writes trees in each format that the notations read, and says what a format cannot keep.

use serde::Serialize;

use crate::forest::Vertex;
use crate::game::Player;
use crate::model::{EdgeList, VertexNames};
use crate::notation::Name;
use crate::notation::csv::{OWN_HEADER, cell_for};
use crate::notation::newick::label_for;
use crate::notation::tree::lone_vertex;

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
        Target::Tree => tree_file(&trees),
        Target::Contest { has_test_count } => {
            contest_input(&trees, has_test_count || trees.len() != 1)
        }
        Target::Parents => parent_lists(&trees),
        Target::Csv => csv_table(&trees),
        Target::Json => json(&trees),
        Target::Newick => newick(&trees),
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

/// Writes a contest input where that loses nothing, and otherwise `@tree` lines and connectors.
fn tree_file(trees: &[EdgeList]) -> String {
    if trees.iter().all(fits_contest_input) {
        return contest_input(trees, trees.len() != 1);
    }
    let mut text = String::new();
    for (index, tree) in trees.iter().enumerate() {
        if index > 0 {
            text += "\n";
        }
        if tree.title.is_some() || trees.len() > 1 {
            text += &title_line(tree.title.as_ref());
        }
        if tree.first == Player::Bob {
            text += &first_line(tree.first);
        }
        for ends in &tree.edges {
            let [a, b] = ends.map(|end| tree.names.get(end as usize));
            text += &edge_line(&a, &b);
        }
        if tree.edges.is_empty() {
            text += &vertex_line(&tree.names.get(0));
        }
    }
    text
}

fn fits_contest_input(tree: &EdgeList) -> bool {
    let is_numbered = match tree.names.base() {
        // A count of 1 alone always means the vertex 1.
        Some(0) => !tree.edges.is_empty(),
        Some(_) => true,
        None => false,
    };
    is_numbered && tree.title.is_none() && tree.first == Player::Alice
}

/// An edge with a connector cannot be taken for a header.
const CONNECTOR: &str = " - ";

fn title_line(title: Option<&Name>) -> String {
    match title {
        Some(title) => format!("@tree {}\n", title.spelled()),
        None => "@tree\n".to_owned(),
    }
}

fn first_line(player: Player) -> String {
    format!("@first {}\n", player.keyword())
}

fn edge_line(a: &Name, b: &Name) -> String {
    format!("{}{CONNECTOR}{}\n", a.spelled(), b.spelled())
}

fn vertex_line(name: &Name) -> String {
    lone_vertex(&name.spelled()) + "\n"
}

/// Writes each tree as its size and its edges. The trees must be numbered from 0 or 1.
pub fn contest_input(trees: &[EdgeList], with_test_count: bool) -> String {
    let mut text = if with_test_count { format!("{}\n", trees.len()) } else { String::new() };
    let mut digits = itoa::Buffer::new();
    for tree in trees {
        text += &format!("{}\n", tree.names.len());
        for &[a, b] in &tree.edges {
            text += tree.names.text(a as usize, &mut digits);
            text += " ";
            text += tree.names.text(b as usize, &mut digits);
            text += "\n";
        }
    }
    text
}

/// Writes each tree as its size and the parents of all vertices but the first, which is the root.
/// The trees must be numbered from 0 or 1.
fn parent_lists(trees: &[EdgeList]) -> String {
    let mut text = if trees.len() == 1 { String::new() } else { format!("{}\n", trees.len()) };
    for tree in trees {
        let mut parents = vec![String::new(); tree.names.len()];
        for (parent, child) in tree.preorder_from(&[0]) {
            if let Some(parent) = parent {
                parents[child as usize] = tree.names.get(parent as usize).to_string();
            }
        }
        text += &format!("{}\n{}\n", parents.len(), parents[1..].join(" "));
    }
    text
}

/// Writes a row for each edge. Several trees get a third column with the tree's number.
fn csv_table(trees: &[EdgeList]) -> String {
    let width = if trees.len() > 1 { 3 } else { 2 };
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut write_row = |cells: [&str; 3]| {
        writer.write_record(&cells[..width]).expect("writing to memory cannot fail");
    };
    write_row(OWN_HEADER);
    for (index, tree) in trees.iter().enumerate() {
        let number = (index + 1).to_string();
        let cell = |vertex: Vertex| cell_for(&tree.names.get(vertex as usize));
        for &[a, b] in &tree.edges {
            write_row([&cell(a), &cell(b), &number]);
        }
        if tree.edges.is_empty() {
            write_row([&cell(0), "", &number]);
        }
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

#[derive(Serialize)]
struct JsonFile {
    trees: Vec<JsonTree>,
}

#[derive(Serialize)]
struct JsonTree {
    name: Option<String>,
    first: &'static str,
    vertices: Vec<String>,
    edges: Vec<[String; 2]>,
}

/// Writes the project's own JSON, which keeps the trees' names and who moves first.
fn json(trees: &[EdgeList]) -> String {
    let file = JsonFile { trees: trees.iter().map(json_tree).collect() };
    serde_json::to_string(&file).expect("strings and lists can always be written") + "\n"
}

fn json_tree(tree: &EdgeList) -> JsonTree {
    let name = |vertex: Vertex| tree.names.get(vertex as usize).to_string();
    JsonTree {
        name: tree.title.as_ref().map(Name::to_string),
        first: tree.first.keyword(),
        vertices: tree.names.iter().map(|name| name.to_string()).collect(),
        edges: tree.edges.iter().map(|ends| ends.map(name)).collect(),
    }
}

/// A Newick node whose label has yet to be written.
struct OpenNode {
    vertex: Vertex,
    has_children: bool,
}

/// Writes a line for each tree, rooted at its first vertex, without recursing on the depth.
fn newick(trees: &[EdgeList]) -> String {
    let mut text = String::new();
    // With no parenthesis, only the usual mark of a rooted tree shows that the text is Newick.
    if trees.iter().all(|tree| tree.edges.is_empty()) {
        text += "[&R] ";
    }
    for tree in trees {
        // This is the way from the root to the last vertex that was reached.
        let mut open: Vec<OpenNode> = Vec::new();
        for (parent, vertex) in tree.preorder_from(&[0]) {
            while let Some(finished) = open.pop_if(|node| Some(node.vertex) != parent) {
                close_node(&finished, tree, &mut text);
            }
            if let Some(parent) = open.last_mut() {
                text.push(if parent.has_children { ',' } else { '(' });
                parent.has_children = true;
            }
            open.push(OpenNode { vertex, has_children: false });
        }
        for finished in open.iter().rev() {
            close_node(finished, tree, &mut text);
        }
        text += ";\n";
    }
    text
}

fn close_node(node: &OpenNode, tree: &EdgeList, text: &mut String) {
    if node.has_children {
        text.push(')');
    }
    *text += &label_for(&tree.names.get(node.vertex as usize));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::document::Document;
    use crate::invariants;
    use crate::notation::Name;
    use crate::testing::{self, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn every_format_reads_back(
            trees in prop::collection::vec(testing::tree_edges(1..9), 1..4),
            names in prop::collection::btree_set("[1-9]|null|source|target|[a=+'\"\\\\ ,;|#()\\[:_\té🌳-]{1,4}", 8),
        ) {
            let names: Vec<String> = names.iter().map(|name| Name::new(name).spelled()).collect();
            let mut text = String::new();
            for edges in &trees {
                text += &format!("@tree\n{}:\n", names[0]);
                for &[a, b] in edges {
                    text += &format!("{} - {}\n", names[a], names[b]);
                }
            }
            let document = Document::new(&text);
            assert_eq!(document.tree_count(), trees.len(), "{text:?}");
            invariants::round_trips(&document);
        }
    }
}

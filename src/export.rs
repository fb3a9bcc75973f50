//! Writes trees in each format that the notations read, and says what a format cannot keep.

use serde::Serialize;

use crate::document::Document;
use crate::forest::Vertex;
use crate::game::Player;
use crate::model::{EdgeList, Tree, VertexNames};
use crate::notation::csv::{OWN_HEADER, cell_for};
use crate::notation::list::NumberedList;
use crate::notation::newick::label_for;
use crate::notation::tree::lone_vertex;
use crate::notation::{Name, Source};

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

/// Each of a document's trees that has a vertex, [`prepared`].
pub fn all_prepared(document: &Document) -> Vec<EdgeList> {
    let trees = document.trees().filter(|tree| tree.size() > 0);
    trees.map(|tree| prepared(&tree, document.source())).collect()
}

/// A tree as it is to be written, with its root. Arrows keep their direction, and any other edge of
/// a tree that has a root leads away from that.
pub fn prepared(tree: &Tree, source: &Source) -> EdgeList {
    let mut list = tree.edge_list();
    if let Some(root) = tree.own_root(source) {
        let position = list.names.iter().position(|name| name == *tree.name(root));
        list.root = position.map(|position| position as Vertex);
    }
    let arrows = source.record().zip(tree.main_piece());
    if let Some(root) = list.root
        && !arrows.is_some_and(|(record, place)| record.has_arrows(place))
    {
        list.put_parents_first(root);
    }
    list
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
    let has_root = matches!(target, Target::Parents | Target::Csv | Target::Newick);
    if !has_root && trees.iter().any(|tree| !starts_at_root(tree)) {
        notes.push("the root is not kept, since this format has none");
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

/// Whether the root is the vertex that is listed first once the edges have been read back.
fn starts_at_root(tree: &EdgeList) -> bool {
    let Some(root) = tree.root else { return true };
    let is_numbered = tree.names.iter().all(|name| name.is_number());
    let first = if is_numbered { 0 } else { tree.edges.first().map_or(0, |ends| ends[0]) };
    root == first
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
        match &tree.title {
            Some(title) => text += &format!("@tree {}\n", title.spelled()),
            None if trees.len() > 1 => text += "@tree\n",
            None => {}
        }
        if tree.first == Player::Bob {
            text += "@first bob\n";
        }
        for ends in &tree.edges {
            let [a, b] = ends.map(|end| tree.names.get(end as usize).spelled());
            // An edge with a connector cannot be taken for a header.
            text += &format!("{a} - {b}\n");
        }
        if tree.edges.is_empty() {
            text += &format!("{}\n", lone_vertex(&tree.names.get(0).spelled()));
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

/// Writes each tree as its size and its parents. If every root is a first vertex, the roots have no
/// entries. The trees must be numbered from 0 or 1.
fn parent_lists(trees: &[EdgeList]) -> String {
    let mut text = if trees.len() == 1 { String::new() } else { format!("{}\n", trees.len()) };
    let has_root_entries = trees.iter().any(|tree| tree.root.is_some_and(|root| root > 0));
    for tree in trees {
        let (root, base) = (tree.root.unwrap_or(0), tree.names.base().unwrap_or(1) as i64);
        let number = |parent: Option<Vertex>| i64::from(parent.unwrap_or(root)) + base;
        let mut parents = Vec::from_iter(tree.parents(root).into_iter().map(number));
        if has_root_entries {
            mark_root(&mut parents, root as usize, base);
        } else {
            parents.remove(0);
        }
        let entries = Vec::from_iter(parents.iter().map(i64::to_string));
        text += &format!("{}\n{}\n", tree.names.len(), entries.join(" "));
    }
    text
}

/// The usual mark is the number before the first vertex. With that, a few lists are a tree under
/// both numberings, and then the other mark rules one out.
fn mark_root(parents: &mut [i64], root: usize, base: i64) {
    parents[root] = base - 1;
    if NumberedList::of_parents(parents, None).is_ambiguous {
        parents[root] = if base == 1 { -1 } else { root as i64 };
    }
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

/// Writes a line for each tree, without recursing on the depth.
fn newick(trees: &[EdgeList]) -> String {
    let mut text = String::new();
    // With no parenthesis, only the usual mark of a rooted tree shows that the text is Newick.
    if trees.iter().all(|tree| tree.edges.is_empty()) {
        text += "[&R] ";
    }
    for tree in trees {
        // This is the way from the root to the last vertex that was reached.
        let mut open: Vec<Vertex> = Vec::new();
        for (parent, vertex) in tree.preorder_from(&[tree.root.unwrap_or(0)]) {
            if let Some(at) = open.iter().rposition(|&above| Some(above) == parent) {
                let finished = open.split_off(at + 1);
                text += &labels_upwards(&finished, tree);
                text.push(if finished.is_empty() { '(' } else { ',' });
            }
            open.push(vertex);
        }
        text += &labels_upwards(&open, tree);
        text += ";\n";
    }
    text
}

/// Ends the Newick nodes on a way down to a leaf.
fn labels_upwards(way: &[Vertex], tree: &EdgeList) -> String {
    let labels = way.iter().rev().map(|&vertex| label_for(&tree.names.get(vertex as usize)));
    Vec::from_iter(labels).join(")")
}

#[cfg(test)]
mod tests {
    use expect_test::expect;
    use proptest::prelude::*;

    use super::*;
    use crate::invariants;
    use crate::testing::{self, seeded};

    #[test]
    fn a_root_and_a_direction_are_kept_or_said_to_be_lost() {
        let inputs = [
            ("newick", "((1)2,4)3;"),
            ("csv", "id,parent\n1,2\n2,3\n3,\n4,3"),
            ("csv", "to,from\na,r\nb,r"),
            ("dot", "digraph { x -> m; y -> m; m -> top; z -> top }"),
            ("n, parents1", "3\n2 0 2"),
            ("n, parents0", "3\n2 -1 1"),
            ("tree", "2 1\n2 3"),
        ];
        let mut outcome = String::new();
        for (name, text) in inputs {
            let document = Document::read(text, testing::reading(name));
            let tree = prepared(document.tree(0).unwrap(), document.source());
            outcome += &format!("{text:?}\n");
            for target in [Target::Newick, Target::Parents, Target::Csv, Target::Tree] {
                let (written, notes) = write(vec![tree.clone()], target, None);
                outcome += &format!("  {written:?} {}\n", notes.join("; "));
            }
        }
        expect![[r#"
            "((1)2,4)3;"
              "((1)2,4)3;\n" 
              "4\n2 3 0 3\n" 
              "source,target\n3,2\n2,1\n3,4\n" 
              "4\n3 2\n2 1\n3 4\n" the root is not kept, since this format has none
            "id,parent\n1,2\n2,3\n3,\n4,3"
              "((1)2,4)3;\n" 
              "4\n2 3 0 3\n" 
              "source,target\n2,1\n3,2\n3,4\n" 
              "4\n2 1\n3 2\n3 4\n" the root is not kept, since this format has none
            "to,from\na,r\nb,r"
              "(a,b)r;\n" 
              "3\n1 1\n" vertex names are not kept: the vertices are numbered in listing order
              "source,target\nr,a\nr,b\n" 
              "r - a\nr - b\n" 
            "digraph { x -> m; y -> m; m -> top; z -> top }"
              "((x,y)m,z)top;\n" 
              "5\n2 4 2 0 4\n" vertex names are not kept: the vertices are numbered in listing order
              "source,target\nx,m\ny,m\nm,top\nz,top\n" 
              "x - m\ny - m\nm - top\nz - top\n" the root is not kept, since this format has none
            "3\n2 0 2"
              "(1,3)2;\n" 
              "3\n2 -1 2\n" 
              "source,target\n2,1\n2,3\n" 
              "3\n2 1\n2 3\n" the root is not kept, since this format has none
            "3\n2 -1 1"
              "((0)2)1;\n" 
              "3\n2 1 1\n" 
              "source,target\n2,0\n1,2\n" 
              "3\n2 0\n1 2\n" the root is not kept, since this format has none
            "2 1\n2 3"
              "((3)2)1;\n" 
              "3\n1 2\n" 
              "source,target\n2,1\n2,3\n" 
              "3\n2 1\n2 3\n" 
        "#]]
        .assert_eq(&outcome);
    }

    /// A tree whose root is its vertex 0, in each way that names a root, with the readings' names.
    fn rooted_texts(edges: &[[usize; 2]], names: &[String]) -> [(&'static str, String); 5] {
        let rows = |row: fn(&str, &str) -> String| -> String {
            edges.iter().rev().map(|&[parent, child]| row(&names[parent], &names[child])).collect()
        };
        let root = &names[0];
        let records = rows(|parent, child| format!(r#"{{"id":"{child}","parent":"{parent}"}},"#));
        [
            ("csv", format!("id,parent\n{}{root},", rows(|a, b| format!("{b},{a}\n")))),
            ("csv", format!("parent,child\n{}", rows(|a, b| format!("{a},{b}\n")))),
            ("csv", format!("to,from\n{}", rows(|a, b| format!("{b},{a}\n")))),
            ("dot", format!("digraph {{{}}}", rows(|a, b| format!("{a} -> {b};")))),
            ("json", format!(r#"[{records}{{"id":"{root}"}}]"#)),
        ]
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_conversion_keeps_the_root(
            (edges, order) in testing::tree_edges(2..7).prop_flat_map(|edges| {
                let order = Just(Vec::from_iter(0..=edges.len())).prop_shuffle();
                (Just(edges), order)
            }),
            (prefix, base) in prop::sample::select(vec![("", 0), ("", 1), ("v", 1)]),
        ) {
            let names = Vec::from_iter(order.iter().map(|at| format!("{prefix}{}", at + base)));
            for (name, text) in rooted_texts(&edges, &names) {
                let document = Document::read(&text, testing::reading(name));
                let tree = prepared(document.tree(0).unwrap(), document.source());
                let root = tree.names.get(tree.root.unwrap() as usize);
                assert_eq!(root, Name::new(&names[0]), "{text:?}");
                invariants::round_trips(&document);
            }
        }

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

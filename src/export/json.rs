//! Writes the project's own JSON, which keeps the trees' names and who moves first.

use serde::Serialize;

use crate::forest::Vertex;
use crate::model::EdgeList;
use crate::notation::Name;

#[derive(Serialize)]
struct File {
    trees: Vec<Tree>,
}

#[derive(Serialize)]
struct Tree {
    name: Option<String>,
    first: &'static str,
    vertices: Vec<String>,
    edges: Vec<[String; 2]>,
}

pub fn write(trees: &[EdgeList]) -> String {
    let file = File { trees: trees.iter().map(tree).collect() };
    serde_json::to_string(&file).expect("strings and lists can always be written") + "\n"
}

fn tree(tree: &EdgeList) -> Tree {
    let name = |vertex: Vertex| tree.names.get(vertex as usize).to_string();
    Tree {
        name: tree.title.as_ref().map(Name::to_string),
        first: tree.first.keyword(),
        vertices: tree.names.iter().map(|name| name.to_string()).collect(),
        edges: tree.edges.iter().map(|ends| ends.map(name)).collect(),
    }
}

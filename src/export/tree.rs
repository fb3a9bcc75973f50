//! Writes `.tree` files.

use super::contest;
use crate::game::Player;
use crate::model::EdgeList;
use crate::notation::Name;
use crate::notation::tree::lone_vertex;

/// Writes a contest input where that loses nothing, and otherwise `@tree` lines and connectors.
pub fn write(trees: &[EdgeList]) -> String {
    if trees.iter().all(fits_contest_input) {
        return contest::write_edges(trees, trees.len() != 1);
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

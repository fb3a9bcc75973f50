//! Writes `.tree` files.

use super::{Converted, contest};
use crate::document::PlainTree;
use crate::game::Player;
use crate::syntax::Name;

/// As a contest input where that loses nothing, else with `@tree` lines and connectors.
pub fn write(trees: &[PlainTree]) -> String {
    let fits_contest = |tree: &PlainTree| {
        let is_numbered =
            tree.labels.base().is_some_and(|base| base == 1 || !tree.edges.is_empty());
        is_numbered && tree.title.is_none() && tree.first == Player::Alice
    };
    if trees.iter().all(fits_contest) {
        return contest::write(trees, trees.len() != 1);
    }
    let mut file = Converted::default();
    for (index, tree) in trees.iter().enumerate() {
        if index > 0 {
            file.line(0, "");
        }
        heading(&mut file, 0, tree.title.as_ref(), tree.first, trees.len() > 1);
        for &[a, b] in &tree.edges {
            file.edge(0, &tree.labels.get(a as usize), &tree.labels.get(b as usize));
        }
        if tree.edges.is_empty() {
            file.vertex(0, &tree.labels.get(0));
        }
    }
    file.text
}

/// The directives that a tree needs above its edges, if any.
pub(super) fn heading(
    file: &mut Converted,
    origin: usize,
    title: Option<&Name>,
    first: Player,
    has_others: bool,
) {
    match title {
        Some(title) => file.line(origin, format_args!("@tree {}", title.spelled())),
        None if has_others => file.line(origin, "@tree"),
        None => {}
    }
    if first == Player::Bob {
        file.line(origin, "@first bob");
    }
}

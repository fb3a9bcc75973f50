//! One entry for each tree: what symbols, folds and code lenses show.

use super::UNPROMPTED_LIMIT;
use crate::document::{Document, Range, Tree};
use crate::wording::counted;

pub struct Entry {
    pub title: String,
    /// Such as `8 vertices · Alice wins at root, d`.
    pub summary: String,
    pub heading: Range,
    pub extent: Range,
    /// The first mentions of the centroids: Alice's vertices, if she has any.
    pub centroids: Vec<Range>,
}

pub fn overview(document: &Document) -> Vec<Entry> {
    let trees = (1..).zip(document.trees()).take(UNPROMPTED_LIMIT);
    trees.filter_map(|(number, tree)| entry(document, tree, number)).collect()
}

fn entry(document: &Document, tree: &Tree, number: usize) -> Option<Entry> {
    let text = document.text();
    let heading = text.line_at(tree.heading()?).code_range();
    let main = document.main_vertex(tree);
    let centroids = main.map(|vertex| tree.centroids(vertex)).unwrap_or_default();
    Some(Entry {
        title: tree.title().map_or_else(|| format!("tree {number}"), |title| title.shown()),
        summary: summary(document, tree),
        heading,
        extent: Range { start: heading.start, end: document.last_line_of(tree)?.code_range().end },
        centroids: centroids
            .into_iter()
            .map(|centroid| text.name_range(tree.first_mention(centroid)))
            .collect(),
    })
}

pub fn summary(document: &Document, tree: &Tree) -> String {
    let size = counted(tree.size(), "vertex");
    if tree.is_broken() {
        return format!("{size} · has errors");
    }
    let Some(vertex) = document.main_vertex(tree) else { return size };
    let winners: Vec<String> =
        tree.alices_vertices(vertex).into_iter().map(|winner| tree.name(winner).shown()).collect();
    if winners.is_empty() {
        format!("{size} · Alice wins nowhere")
    } else {
        format!("{size} · Alice wins at {}", winners.join(", "))
    }
}

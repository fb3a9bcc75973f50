//! What symbols, folds and code lenses show of each tree.

use std::ops::RangeInclusive;

use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::forest::Vertex;
use crate::game::Player;
use crate::limits::MAX_UNPROMPTED;
use crate::notation::{Name, Source};
use crate::text::Range;
use crate::wording::counted;

#[derive(Debug)]
pub struct Symbol {
    pub title: String,
    pub summary: String,
    pub first_statement: Range,
    pub extent: Range,
}

#[derive(Debug)]
pub struct Lens {
    pub summary: String,
    pub first_statement: Range,
    /// The first mentions of the centroids, which are Alice's vertices if she has any.
    pub centroids: Vec<Range>,
}

fn first_trees(document: &Document) -> impl Iterator<Item = (usize, &CheckedTree)> {
    (0..MAX_UNPROMPTED).map_while(|index| Some((index, document.tree(index)?)))
}

pub fn symbols(document: &Document) -> Vec<Symbol> {
    let source = document.source();
    let symbol = |(index, tree): (usize, &CheckedTree)| {
        let (first_statement, extent) = document.extent_of(tree)?;
        let title = tree.title().map_or_else(|| format!("tree {}", index + 1), Name::shown);
        Some(Symbol { title, summary: summary(source, tree), first_statement, extent })
    };
    first_trees(document).filter_map(symbol).collect()
}

pub fn lenses(document: &Document) -> Vec<Lens> {
    let source = document.source();
    let lens = |(_, tree): (usize, &CheckedTree)| {
        let centroids = centroids(source, tree);
        let first_mention = |&vertex| source.mention(tree.first_mention(vertex)).range;
        Some(Lens {
            summary: summary_with(tree, &centroids),
            first_statement: source.statement_range(tree.first_statement()?),
            centroids: centroids.iter().map(first_mention).collect(),
        })
    };
    first_trees(document).filter_map(lens).collect()
}

/// The lines of each tree that has more than one.
pub fn folds(document: &Document) -> Vec<RangeInclusive<usize>> {
    let lines = first_trees(document).filter_map(|(_, tree)| document.lines_of(tree));
    lines.filter(|lines| lines.start() < lines.end()).collect()
}

/// This reads like `8 vertices · Alice wins at root, d`.
pub fn summary(source: &Source, tree: &CheckedTree) -> String {
    summary_with(tree, &centroids(source, tree))
}

/// The centroids of the largest piece.
fn centroids(source: &Source, tree: &CheckedTree) -> Vec<Vertex> {
    // In a tree of one piece any vertex will do, and finding one takes no look at the text.
    let vertex =
        if tree.pieces().len() == 1 { tree.names().least() } else { tree.main_vertex(source) };
    vertex.map(|vertex| tree.state().centroids(vertex)).unwrap_or_default()
}

fn summary_with(tree: &CheckedTree, centroids: &[Vertex]) -> String {
    let size = counted(tree.size(), "vertex");
    if tree.is_broken() {
        return format!("{size} · has errors");
    }
    let Some(&first) = centroids.first() else { return size };
    // Two centroids have equal largest branches, so Alice wins at both or at neither.
    if tree.verdict(first).winner() == Player::Bob {
        return format!("{size} · Alice wins nowhere");
    }
    let winners: Vec<String> = centroids.iter().map(|&winner| tree.name(winner).shown()).collect();
    format!("{size} · Alice wins at {}", winners.join(", "))
}

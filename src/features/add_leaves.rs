//! The action that adds the leaves which make Alice win at a vertex.

use super::cursor::VertexAtCursor;
use crate::diagnostics::ContestHeader;
use crate::document::Document;
use crate::model::Tree;
use crate::notation::tree::edits::insert_line_below;
use crate::notation::tree::{Extra, Kind, Line};
use crate::notation::{Name, Role, Source};
use crate::text::{Action, Edit, Point};
use crate::wording::counted;

/// More leaves than this would make another tree, and no longer show what this one lacks.
const MOST_LEAVES: usize = 10;

pub fn action(document: &Document, point: Point) -> Option<Action> {
    let VertexAtCursor { tree, vertex, mention } = VertexAtCursor::find(document, point)?;
    let leaves = tree.verdict(vertex).leaves_to_win();
    if tree.is_broken() || mention.role != Role::Written || !(1..=MOST_LEAVES).contains(&leaves) {
        return None;
    }
    let source = document.source();
    let line = source.edge_line(mention.place)?;
    if !has_room(source, tree, &line) || would_gain_header(source, tree, leaves) {
        return None;
    }

    let mut edits = Vec::new();
    if let Some((place, _)) = tree.count() {
        let count = (tree.size() + leaves).to_string();
        edits.push(Edit::replace(source.statement_range(place), count));
    }
    let lines = new_lines(source, tree, &mention.name, leaves);
    edits.push(insert_line_below(
        source.text(),
        &line,
        &lines.join(source.text().newline(line.number)),
    ));
    let mut title =
        format!("Add {} at {}, so that Alice wins", counted(leaves, "leaf"), mention.name.cited());
    let spoiled = games_that_remove(tree, &mention.name);
    if spoiled > 0 {
        title += &format!(" (this makes {} illegal)", counted(spoiled, "recorded game"));
    }
    Some(Action { title, edits })
}

/// Counts the legal games that remove a vertex. New leaves there would keep it from being a leaf.
fn games_that_remove(tree: &Tree, name: &Name) -> usize {
    let games = tree.marks().games.iter();
    let legal = games.filter(|(line, _)| !tree.illegal_moves().contains_key(line));
    legal.filter(|(_, names)| names[1..].contains(name)).count()
}

fn new_lines(source: &Source, tree: &Tree, at: &Name, leaves: usize) -> Vec<String> {
    let at = at.spelled();
    let names: Vec<String> = if tree.is_numbered() {
        tree.names().missing_numbers().take(leaves).map(|number| number.to_string()).collect()
    } else {
        let words = (1..).map(|number: usize| format!("leaf{number}"));
        words.filter(|word| tree.vertex(&Name::new(word)).is_none()).take(leaves).collect()
    };
    // A contest input must stay one, so each of its edges gets a plain line.
    if tree.is_numbered() || source.layout_file().is_some() {
        return names.iter().map(|leaf| format!("{at} {leaf}")).collect();
    }
    vec![format!("{at}: {}", names.join(" "))]
}

/// Whether new edges and a new count are all that the input needs. A weight or a value would have
/// to be made up, and the user's own program may read the number of edges from the header.
fn has_room(source: &Source, tree: &Tree, line: &Line) -> bool {
    if matches!(line.statement.kind, Kind::Edge(Extra::Weight(_) | Extra::Ignored(_))) {
        return false;
    }
    let (Some(file), Some((place, _))) = (source.layout_file(), tree.count()) else { return true };
    let (header, edges) = (source.text().line_at(place).content(), tree.size() - 1);
    let mut numbers = header.split(|c: char| !c.is_ascii_digit());
    !file.layout().has_part_for_each_vertex() && !numbers.any(|it| it.parse() == Ok(edges))
}

/// Whether the new leaves would make the opening edge `n m` pass for a contest's header, as it does
/// once the tree has `n` edges.
fn would_gain_header(source: &Source, tree: &Tree, leaves: usize) -> bool {
    let (Some(file), Some(opening)) = (source.tree_file(), tree.opening_line()) else {
        return false;
    };
    let header = ContestHeader { is_certain: true };
    tree.count().is_none()
        && header.describes(&file.line_at(opening), tree.edges_written() + leaves)
}

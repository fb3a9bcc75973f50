//! Renames a vertex throughout its tree.

use super::cursor::VertexAtCursor;
use super::navigation;
use crate::document::Document;
use crate::model::Tree;
use crate::notation::tree::{Kind, lone_vertex};
use crate::notation::{Name, Role, spell_in};
use crate::text::{Edit, Point, Range};

/// The name that would be replaced, and its spelling.
pub fn prepare(document: &Document, point: Point) -> Result<(Range, String), String> {
    let found = renamable(document, point)?;
    Ok((found.mention.range, found.mention.name.spelled()))
}

/// `input` is the new name, with or without quotes.
pub fn rename(document: &Document, point: Point, input: &str) -> Result<Vec<Edit>, String> {
    let found = renamable(document, point)?;
    let input = input.trim();
    if input.is_empty() || input == "\"\"" || input.contains(['\n', '\r']) {
        return Err("A name cannot be empty or span lines.".into());
    }
    let name = Name::from_input(input);
    if found.tree.vertex(&name).is_some_and(|other| other != found.vertex) {
        return Err(format!(
            "This tree already has a vertex {}; renaming would merge the two.",
            name.cited()
        ));
    }
    let source = document.source();
    let mut edits = Vec::new();
    for place in navigation::places(&found, usize::MAX) {
        let range = source.mention(place).range;
        let mut text = spell_in(document.reading(), &name, &source.text().slice(range));
        if source.tree_line(place).is_some_and(|line| line.statement.kind == Kind::Vertex) {
            text = lone_vertex(&text);
        }
        edits.push(Edit::replace(range, text));
    }
    if source.tree_file().is_none() {
        edits.sort_by_key(|edit| edit.range);
        edits.dedup();
        if !keeps_meaning(document, &edits, &name) {
            let (reading, name) = (document.reading(), name.cited());
            return Err(format!(
                "Read as {reading}, the file would not keep its meaning with {name}."
            ));
        }
    }
    Ok(edits)
}

fn renamable(document: &Document, point: Point) -> Result<VertexAtCursor<'_>, String> {
    let found = VertexAtCursor::find(document, point).ok_or("Only a vertex can be renamed.")?;
    let (source, tree) = (document.source(), found.tree);
    if source.tree_file().is_some() {
        if source.mention(tree.first_mention(found.vertex)).role == Role::Count {
            return Err(
                "This vertex comes from the count. Write `1:` below the count, and rename that."
                    .into(),
            );
        }
    } else if tree.mentions(found.vertex).any(|place| source.mention(place).role == Role::Implied) {
        return Err(
            "This vertex is known by its position, and has no name of its own to change.".into()
        );
    } else if source.layout_file().is_some() && tree.is_numbered() && !tree.is_broken() {
        return Err("A contest input numbers its vertices, and this one uses every number.".into());
    }
    Ok(found)
}

/// Other notations have names that mean something else, such as `NULL` in a table or `- a` in an
/// outline. Reading the result is the one check that covers them all.
fn keeps_meaning(document: &Document, edits: &[Edit], name: &Name) -> bool {
    let text = document.text().after_edits(edits.to_vec());
    let renamed = Document::read(&text, document.reading().clone());
    let problems = |document: &Document| document.report().shown.len() + document.report().omitted;
    let sizes = |tree: &Tree| (tree.size(), tree.edges_written());
    problems(&renamed) <= problems(document)
        && renamed.trees().map(|tree| sizes(tree)).eq(document.trees().map(|tree| sizes(tree)))
        && renamed.trees().any(|tree| tree.vertex(name).is_some())
}

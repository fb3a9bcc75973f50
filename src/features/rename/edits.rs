//! The edits of a rename.

use super::harm;
use crate::document::Document;
use crate::features::cursor::VertexAtCursor;
use crate::features::navigation;
use crate::notation::tree::{Kind, lone_vertex};
use crate::notation::{LocatedMention, Name, Role, repeated_label, spell_in};
use crate::text::{Edit, Point, Range};

/// The name that would be replaced, and its spelling.
pub fn prepare(document: &Document, point: Point) -> Result<(Range, String), String> {
    let LocatedMention { name, role, range, .. } = renamable(document, point)?.mention;
    let written = if role == Role::Repeated { repeated_label(&name) } else { name };
    Ok((range, written.spelled()))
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
    harm::to_numbering(&found, &name)?;
    let edits = edits_for(document, &found, &name);
    if document.tree_file().is_some() {
        harm::to_opening_line(document, &found, &name)?;
    } else {
        harm::to_meaning(document, &found, &name, &edits)?;
    }
    Ok(document.text().merge_if_many(edits))
}

fn edits_for(document: &Document, found: &VertexAtCursor<'_>, name: &Name) -> Vec<Edit> {
    let source = document.source();
    let mut edits: Vec<Edit> = Vec::new();
    for place in navigation::places(found, usize::MAX) {
        let range = source.mention(place).range;
        let mut text = spell_in(document.reading(), name, &source.text().slice(range));
        if source.tree_line(place).is_some_and(|line| line.statement.kind == Kind::Vertex) {
            text = lone_vertex(&text);
        }
        edits.push(Edit { range, text });
    }
    // One name may be mentioned for each of several edges, as in DOT's `a -> {b c} -> d`.
    edits.sort_unstable_by_key(|edit| edit.range);
    edits.dedup();
    edits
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
    } else if source.is_contest_input() && tree.is_numbered() && !tree.is_broken() {
        return Err("A contest input numbers its vertices, and this one uses every number.".into());
    }
    harm::by_omission(source, &found)?;
    Ok(found)
}

//! Renames a vertex throughout its tree.

use super::{Edit, Mention, navigation};
use crate::document::{Document, Point, Range};
use crate::syntax::{Kind, Name, lone_vertex};

/// The name that would be replaced, and its spelling.
pub fn prepare(document: &Document, point: Point) -> Result<(Range, String), String> {
    let mention = renamable(document, point)?;
    Ok((mention.range(), mention.tree.name(mention.vertex).spelled()))
}

/// `input` is the new name, with or without quotes.
pub fn rename(document: &Document, point: Point, input: &str) -> Result<Vec<Edit>, String> {
    let mention = renamable(document, point)?;
    let input = input.trim();
    if input.is_empty() || input == "\"\"" || input.contains(['\n', '\r']) {
        return Err("A name cannot be empty or span lines.".into());
    }
    let name = Name::from_input(input);
    if mention.tree.vertex(&name).is_some_and(|other| other != mention.vertex) {
        return Err(format!(
            "This tree already has a vertex {}; renaming would merge the two.",
            name.cited()
        ));
    }
    let spelling = name.spelled();
    let edit = |place| {
        let line = document.text().line_at(place);
        let text = if line.statement.kind == Kind::Vertex {
            lone_vertex(&spelling)
        } else {
            spelling.clone()
        };
        Edit::replace(line.name_range(place.index()), text)
    };
    Ok(navigation::places(&mention, usize::MAX).into_iter().map(edit).collect())
}

fn renamable(document: &Document, point: Point) -> Result<Mention<'_>, String> {
    let mention = Mention::at(document, point).ok_or("Only a vertex can be renamed.")?;
    if document.text().line_at(mention.tree.first_mention(mention.vertex)).statement.kind
        == Kind::Number
    {
        return Err(
            "This vertex comes from the count. Write `1:` below the count, and rename that.".into(),
        );
    }
    Ok(mention)
}

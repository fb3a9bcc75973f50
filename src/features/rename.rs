//! Renames a vertex throughout its tree, or says why that would do harm.
//!
//! Each `check_` function gives the reason to refuse as its error. None builds the renamed tree,
//! which would double the memory that a large file takes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;

use super::cursor::VertexAtCursor;
use super::navigation;
use crate::diagnostics::ContestHeader;
use crate::document::Document;
use crate::limits::Limit;
use crate::notation::tree::{self, Kind, Line, TreeFile, foreign_format, lone_vertex};
use crate::notation::{
    FactSink, Facts, LocatedMention, Name, Role, Source, parse, repeated_label, spell_in,
};
use crate::text::{Edit, Place, Point, Range};
use crate::wording::excerpt;

/// The name that would be replaced, and its spelling.
pub fn prepare(document: &Document, point: Point) -> Result<(Range, String), String> {
    let LocatedMention { name, role, range, .. } = renamable(document, point)?.mention;
    let written = if role == Role::Repeated { repeated_label(&name) } else { name };
    Ok((range, written.spelled()))
}

/// The edits that rename the vertex at a point. `input` is the new name, with or without quotes.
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
    check_numbering(&found, &name)?;
    let edits = edits_for(document, &found, &name);
    match document.tree_file() {
        Some(file) => check_opening_line(document, file, &found, &name)?,
        None => check_meaning(document, &found, &name, &edits)?,
    }
    Ok(document.text().merge_if_many(edits))
}

fn edits_for(document: &Document, found: &VertexAtCursor<'_>, name: &Name) -> Vec<Edit> {
    let source = document.source();
    let mut edits: Vec<Edit> = Vec::new();
    for place in navigation::places(found, usize::MAX) {
        let range = source.mention(place).range;
        let mut text = spell_in(document.reading(), name, &source.text().slice(range));
        if source.tree_file().is_some_and(|it| it.line_at(place).statement.kind == Kind::Vertex) {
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
    } else if source.layout_file().is_some() && tree.is_numbered() && !tree.is_broken() {
        return Err("A contest input numbers its vertices, and this one uses every number.".into());
    }
    check_malformed_lines(source, &found)?;
    Ok(found)
}

/// Refuses if the name stands on a malformed line. What follows the fault has no mentions, so the
/// old name could stay there.
fn check_malformed_lines(source: &Source, found: &VertexAtCursor<'_>) -> Result<(), String> {
    let (marks, name) = (found.tree.marks(), &found.mention.name);
    let mut lines =
        marks.malformed.union(&marks.malformed_games).filter_map(|&it| source.edge_line(it));
    match lines.find(|line| line.holds(name)) {
        None => Ok(()),
        Some(line) => Err(format!(
            "Line {} holds {} too, but has a syntax error. Mend it or comment it out first.",
            line.number + 1,
            name.cited()
        )),
    }
}

/// Refuses a name that the tree's count rules out. A count allows words alone, or the numbers from
/// 0 or from 1 alone.
fn check_numbering(found: &VertexAtCursor<'_>, new: &Name) -> Result<(), String> {
    let (tree, old) = (found.tree, &found.mention.name);
    let Some((_, count)) = tree.count() else { return Ok(()) };
    let (zero, one) = (Name::Number(0), Name::Number(1));
    let fits = if tree.size() == 1 {
        !new.is_number() || *new == zero || *new == one
    } else if tree.is_numbered() {
        // Numbering from 0 and from 1 differ in just one vertex.
        new == old || (old == count && *new == zero) || (*old == zero && new == count)
    } else {
        !new.is_number()
    };
    if fits || tree.is_broken() {
        return Ok(());
    }
    let (new, count) = (new.cited(), count.shown());
    Err(if tree.is_numbered() {
        let (first, last) = (tree.names().base(), tree.names().base() + tree.size() as u64 - 1);
        format!(
            "{new} would break this tree: under its count of {count}, the vertices are the numbers {first} to {last}."
        )
    } else {
        format!(
            "{new} would break this tree: under its count of {count}, one vertex cannot be a number while others are words."
        )
    })
}

/// Refuses a name with which the tree's first line would be misread, for example as a header.
fn check_opening_line(
    document: &Document,
    file: &TreeFile,
    found: &VertexAtCursor<'_>,
    new: &Name,
) -> Result<(), String> {
    let tree = found.tree;
    let opening = tree.opening_line().map(|place| file.line_at(place));
    let Some(opening) = opening.filter(|line| line.statement.names.len() == 2) else {
        return Ok(());
    };
    let mut text = opening.text.clone();
    for (index, span) in opening.statement.names.iter().enumerate().rev() {
        if opening.name(index) == found.mention.name {
            text.replace_range(span.start..span.end, &new.spelled());
        }
    }
    let renamed = Line::new(opening.number, opening.place, text.clone(), tree::parse(&text));

    let is_first_of_file = document.tree_index(opening.place) == Some(0)
        && tree.first_statement() == Some(opening.place);
    let is_header = !tree.is_broken()
        && tree.count().is_none()
        && ContestHeader { is_certain: true }.describes(&renamed, tree.edges_written());
    if is_header || (is_first_of_file && foreign_format(&text).is_some()) {
        return Err(format!(
            "Line {} would become {}, which is read as a header. Write its edge with `-` first.",
            opening.number + 1,
            excerpt(renamed.code())
        ));
    }
    Ok(())
}

/// Refuses a name that means something else in the document's notation, such as `NULL` in a table
/// or `- a` in an outline. Reading the result is the one check that covers them all.
fn check_meaning(
    document: &Document,
    found: &VertexAtCursor<'_>,
    new: &Name,
    edits: &[Edit],
) -> Result<(), String> {
    let text = document.text().after_sorted_edits(edits.iter().cloned());
    let (renamed, error) = Source::new(&text, parse(&text, document.reading()));
    let tree = document.tree_index(found.mention.place).unwrap_or_default();
    let expected = Fingerprint::of(document.source(), tree, &found.mention.name, new);
    if error.is_none() && Fingerprint::of(&renamed, tree, new, new) == expected {
        return Ok(());
    }
    let (reading, name) = (document.reading(), new.cited());
    Err(format!("Read as {reading}, the file would not keep its meaning with {name}."))
}

/// Hashes the facts of a text, without their spans, as if one name in one tree were another.
struct Fingerprint<'a> {
    hasher: DefaultHasher,
    current_tree: usize,
    tree: usize,
    old: &'a Name,
    new: &'a Name,
}

impl<'a> Fingerprint<'a> {
    fn of(source: &Source, tree: usize, old: &'a Name, new: &'a Name) -> Option<u64> {
        let mut sink = Self { hasher: DefaultHasher::new(), current_tree: 0, tree, old, new };
        source.read_facts(&(Place::START..Place::END), &mut sink).ok()?;
        Some(sink.hasher.finish())
    }
}

impl FactSink for Fingerprint<'_> {
    fn add(&mut self, facts: &Facts) -> Result<(), Limit> {
        // A name that a reader makes up may depend on the names around it.
        for mention in facts.mentions.iter().filter(|mention| mention.role != Role::Implied) {
            let is_renamed = self.current_tree == self.tree && mention.name == *self.old;
            if is_renamed {
                self.new.hash(&mut self.hasher);
            } else if mention.role == Role::Repeated {
                repeated_label(&mention.name).hash(&mut self.hasher);
            } else {
                mention.name.hash(&mut self.hasher);
            }
        }
        for edge in &facts.edges {
            edge.ends.hash(&mut self.hasher);
        }
        for mark in &facts.marks {
            discriminant(&mark.kind).hash(&mut self.hasher);
        }
        Ok(())
    }

    fn start_tree(&mut self, _: Place) -> Result<(), Limit> {
        self.current_tree += 1;
        self.current_tree.hash(&mut self.hasher);
        Ok(())
    }
}

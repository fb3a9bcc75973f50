//! Reads a record's labels out of its text.

use super::facts::Record;
use super::label_spans::{LabelSpan, Labelled, VertexLabel};
use crate::text::{Place, Text};

/// A label that only repeats the vertex's name is none.
pub fn vertex_label(record: &Record, text: &Text, mention: Place) -> Option<String> {
    let vertex_at = |place| (record.tree_around(place).start, &record.mention(place).name);
    let VertexLabel { span, is_record } = record.vertex_labels.get(mention, vertex_at)?;
    let name = &record.mention(mention).name;
    let owner = if is_record { Labelled::Record(name) } else { Labelled::Vertex(name) };
    read(record, text, span, owner).filter(|label| *label != name.text())
}

pub fn edge_label(record: &Record, text: &Text, edge: Place) -> Option<String> {
    let span = record.edge_labels.get(edge)?;
    let mentions = &record.tree_around(edge).facts.mentions;
    let ends = record.edge(edge).ends.map(|end| &mentions[end].name);
    read(record, text, span, Labelled::Edge(ends))
}

/// The label on one line, with no spaces around it. An empty one is none.
fn read(record: &Record, text: &Text, span: LabelSpan, owner: Labelled<'_>) -> Option<String> {
    let label = (record.unquote)(&text.slice(text.range_of(span.into())), owner);
    let lines = label.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let label = Vec::from_iter(lines).join(" ");
    if label.is_empty() { None } else { Some(label) }
}

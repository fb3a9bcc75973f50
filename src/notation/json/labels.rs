//! Finds the labels among the fields of objects, and in the third items of edges.

use hashbrown::HashMap;

use super::python::as_json;
use super::values::{fields, is_scalar};
use crate::notation::common::label_names::{
    VertexRank, edge_list_rank, edge_rank, vertex_rank, what_labels_what,
};
use crate::notation::labels::LabelUse;
use crate::notation::record::{Labelled, Record};
use crate::wording::excerpt;

/// A note names this many keys for the vertices, and as many for the edges.
const KEYS_NOTED: usize = 4;

/// A key without its quotes, and its value.
pub type Field<'a> = (&'a str, &'a str);

/// Chooses the labels of one object after another.
#[derive(Default)]
pub struct LabelKeys<'a> {
    /// The ranks of a key, by that key and the one that names the vertex. Nearly all objects have
    /// the same few keys, and ranking one is slow.
    ranks: HashMap<[&'a str; 2], (Option<VertexRank>, Option<usize>)>,
    /// A key that labels the edges whatever it is called.
    of_edges: Option<&'a str>,
    /// The keys that have labelled a vertex, and those that have labelled an edge.
    used: [Vec<&'a str>; 2],
}

impl<'a> LabelKeys<'a> {
    pub fn new(of_edges: Option<&'a str>) -> Self {
        Self { of_edges, ..Self::default() }
    }

    /// The values that label an object's vertex and the edge to its parent. `id` is the key that
    /// names the vertex.
    pub fn choose(
        &mut self,
        fields: &[Field<'a>],
        id: &'a str,
        has_parent: bool,
    ) -> [Option<&'a str>; 2] {
        let (mut of_vertex, mut of_edge) = (None, None);
        for &(key, value) in fields.iter().filter(|&&(key, value)| key != id && is_label(value)) {
            let ranks = self.ranks.entry([key, id]).or_insert_with(|| {
                if self.of_edges == Some(key) {
                    (None, Some(0))
                } else {
                    (vertex_rank(key, id), edge_rank(key))
                }
            });
            match *ranks {
                (_, Some(rank)) if has_parent => keep_better(&mut of_edge, rank, (key, value)),
                (Some(rank), None) => keep_better(&mut of_vertex, rank, (key, value)),
                _ => {}
            }
        }
        let chosen = [of_vertex.map(|(_, field)| field), of_edge.map(|(_, field)| field)];
        for (field, used) in chosen.iter().zip(&mut self.used) {
            if let Some((key, _)) = field
                && used.len() < KEYS_NOTED
                && !used.contains(key)
            {
                used.push(key);
            }
        }
        chosen.map(|field| field.map(|(_, value)| value))
    }

    pub fn note(self, record: &mut Record) {
        let [of_vertices, of_edges] =
            self.used.map(|keys| Vec::from_iter(keys.into_iter().map(excerpt)));
        let uses = what_labels_what(&of_vertices, &of_edges);
        if !uses.is_empty() {
            record.notes.add_if(LabelUse::Shown, &uses.join("; "));
        }
    }
}

/// Finds the label in what follows the ends of one edge after another.
#[derive(Default)]
pub struct ThirdItems<'a> {
    ranks: HashMap<&'a str, Option<usize>>,
}

impl<'a> ThirdItems<'a> {
    /// The item is the label, or else holds it, as NetworkX's `{'weight': 3}` does.
    pub fn label_in(&mut self, third: &'a str, record: &mut Record) -> Option<&'a str> {
        record.notes.add_if(LabelUse::Dropped, "the edges' third items are ignored");
        if is_scalar(third) {
            return Some(third).filter(|&third| is_label(third));
        }
        let (mut best, mut last, mut count) = (None, None, 0);
        for (key, value) in fields(third) {
            count += 1;
            if is_label(value) {
                last = Some(value);
                if let Some(rank) = *self.ranks.entry(key).or_insert_with(|| edge_list_rank(key)) {
                    keep_better(&mut best, rank, (key, value));
                }
            }
        }
        let label = if count == 1 { last } else { best.map(|(_, (_, value))| value) };
        if count > usize::from(label.is_some()) || third.starts_with('[') {
            let note = "of an edge's third item, only one number or string is read";
            record.notes.add_if(LabelUse::Shown, note);
        }
        label
    }
}

fn keep_better<'a, Rank: Ord>(best: &mut Option<(Rank, Field<'a>)>, rank: Rank, field: Field<'a>) {
    if best.as_ref().is_none_or(|(best, _)| rank < *best) {
        *best = Some((rank, field));
    }
}

/// Whether a value is a number, or a string that is not empty.
fn is_label(value: &str) -> bool {
    is_scalar(value) && !matches!(value, "null" | "true" | "false" | "\"\"")
}

/// The text of a string, in either kind of quotes, or a number as it is written.
pub fn unquote(written: &str, _: Labelled<'_>) -> String {
    if !written.starts_with(['"', '\'']) {
        return written.to_owned();
    }
    // Half of a surrogate pair is well formed but no text, so such a string keeps its escapes.
    serde_json::from_str(&as_json(written))
        .unwrap_or_else(|_| written[1..written.len() - 1].to_owned())
}

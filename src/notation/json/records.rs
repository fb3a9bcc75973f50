//! A list of records, each with an id and the id of its parent.

use hashbrown::HashSet;

use super::labels::LabelKeys;
use super::values::{Json, field, fields, is_scalar, without_point};
use crate::notation::common::column_names::{
    has_parent_word, is_about_parent, means_child, means_parent, squeezed,
};
use crate::notation::common::label_names::vertex_rank;
use crate::notation::common::parent_rows::{self, ParentRow};
use crate::notation::error::ParseError;
use crate::notation::facts::Role;
use crate::notation::record::{Record, Root};
use crate::wording::excerpt;

/// The keys are told from this many records. A root may have no key for its parent.
pub const RECORDS_SAMPLED: usize = 100;
/// Where the parents do not show which key holds the ids, it is the first of these.
const ID_KEYS: [&str; 3] = ["id", "key", "name"];
/// What a root may have for its parent.
const NO_PARENT: [&str; 5] = ["null", "false", "-1", "\"\"", "\"#\""];

#[derive(Clone, Copy)]
pub struct Keys<'a> {
    id: &'a str,
    parent: &'a str,
}

pub fn find_keys<'a>(records: &[&'a str]) -> Option<Keys<'a>> {
    let sample = sample(records);
    let all_keys = || sample.iter().flat_map(|record| fields(record)).map(|(key, _)| key);
    let parent = all_keys()
        .find(|key| means_parent(key) || squeezed(key) == "pid")
        .or_else(|| all_keys().find(|key| has_parent_word(key)))?;

    // The ids are under the key to which most parents refer.
    let values = |key| sample.iter().filter_map(move |record| field(record, key)).map(unquoted);
    let parents: HashSet<&str> = values(parent).collect();
    let (mut best, mut best_evidence) = (None, (0, 0));
    for (key, _) in fields(sample[0]).take(RECORDS_SAMPLED).filter(|&(key, _)| key != parent) {
        let referred: HashSet<&str> = values(key).filter(|id| parents.contains(id)).collect();
        let rank = ID_KEYS.iter().position(|&usual| squeezed(key) == usual);
        let evidence = (referred.len(), rank.map_or(0, |rank| ID_KEYS.len() - rank));
        // Any field that counts from 0 or 1 matches some parents by chance, so `id` comes first.
        if rank == Some(0) && !referred.is_empty() {
            return Some(Keys { id: key, parent });
        }
        if evidence > best_evidence {
            (best, best_evidence) = (Some(key), evidence);
        }
    }
    Some(Keys { id: best?, parent })
}

fn unquoted(value: &str) -> &str {
    without_point(value).trim_matches('"')
}

fn parent_of<'a>(record: &'a str, keys: Keys<'_>) -> Option<&'a str> {
    field(record, keys.parent).filter(|&parent| is_parent(parent))
}

fn is_parent(value: &str) -> bool {
    !NO_PARENT.contains(&without_point(value))
}

/// Whether the parent 0 marks the root, as it does in a table.
fn is_zero_for_root(records: &[&str], keys: Keys<'_>) -> bool {
    let is_zero = |value: &str| unquoted(value) == "0";
    let parents = records.iter().map(|record| parent_of(record, keys));
    let mut marks = parents.filter(|parent| parent.is_none_or(is_zero));
    !means_child(keys.id)
        && matches!(marks.next(), Some(Some(_)))
        && marks.next().is_none()
        && !records.iter().filter_map(|record| field(record, keys.id)).any(is_zero)
}

/// Records such as `{"parent": "a", "child": "b", "toll": 3}` are a list of edges, whose one other
/// key labels them unless it names the child.
fn only_key_of_edges<'a>(records: &[&'a str], keys: Keys<'_>) -> Option<&'a str> {
    if !means_child(keys.id) {
        return None;
    }
    let all_keys = sample(records).iter().flat_map(|record| fields(record)).map(|(key, _)| key);
    let mut others = all_keys.filter(|&key| key != keys.id && key != keys.parent);
    let only = others.next()?;
    let is_name = vertex_rank(only, keys.id).is_some_and(|rank| !rank.is_value());
    if is_name || is_about_parent(only) || others.any(|key| key != only) {
        None
    } else {
        Some(only)
    }
}

fn sample<'a, 'b>(records: &'b [&'a str]) -> &'b [&'a str] {
    &records[..records.len().min(RECORDS_SAMPLED)]
}

/// Whether one record is the parent of another.
pub fn has_any_parent(records: &[&str], keys: Keys<'_>) -> bool {
    let ids = records.iter().filter_map(|record| field(record, keys.id));
    let ids: HashSet<&str> = ids.filter(|id| is_scalar(id)).map(unquoted).collect();
    records.iter().filter_map(|record| parent_of(record, keys)).any(|it| ids.contains(unquoted(it)))
}

pub fn read<'a>(json: Json<'a>, records: &[&'a str], keys: Keys<'a>) -> Result<Record, ParseError> {
    let mut record = Record::default();
    let [id_key, parent_key] = [keys.id, keys.parent].map(excerpt);
    record.notes.add(format!("each record joins its {id_key} to its {parent_key}"));

    let zero_marks_root = is_zero_for_root(records, keys);
    if zero_marks_root {
        record.notes.add("the parent `0` is taken to mark the root");
    }
    let is_vertex =
        |parent: &&str| is_parent(parent) && !(zero_marks_root && unquoted(parent) == "0");

    let mut ids = HashSet::with_capacity(records.len());
    let mut rows = Vec::with_capacity(records.len());
    let mut label_keys = LabelKeys::new(only_key_of_edges(records, keys));
    let mut own_fields = Vec::new();
    for object in records {
        own_fields.clear();
        own_fields.extend(fields(object));
        let value = |wanted| own_fields.iter().find(|&&(key, _)| key == wanted).map(|it| it.1);
        let Some(id) = value(keys.id) else {
            return Err(json.unexpected(&format!("a record with {id_key}"), object));
        };
        let name = json.name(id)?;
        if !ids.insert(name.clone()) {
            let message = format!("an earlier record has the {id_key} {} too", name.cited());
            return Err(ParseError::new(json.span(id), message));
        }
        let mut start = None;
        if let Some(parent) = value(keys.parent).filter(is_vertex) {
            // The root may be marked as its own parent.
            let parent_name = json.name(parent)?;
            if parent_name != name {
                start = Some(record.add_mention(parent_name, Role::Written, json.span(parent)));
            } else {
                record.add_mention(parent_name, Role::Reference, json.span(parent));
            }
        }
        let end = record.add_mention(name, Role::Written, json.span(id));
        if let Some(start) = start {
            record.add_edge([start, end], json.span(object));
        }
        rows.push(ParentRow { child: end, parent: start });

        let [of_vertex, of_edge] = label_keys.choose(&own_fields, keys.id, start.is_some());
        if let Some(label) = of_vertex {
            record.label_vertex(end, json.span(label).into());
        }
        if let Some(label) = of_edge {
            record.label_edge(end, json.span(label).into());
        }
    }
    record.set_root(Root::AboveParents(0));
    label_keys.note(&mut record);
    record.problem = parent_rows::find_problem(&record, &rows);
    let outsider = record.names_in_current().find(|&name| !ids.contains(name)).cloned();
    if let Some(parent) = outsider
        && record.problem.is_none()
    {
        record.notes.add(format!(
            "the parent {} has no record, but is read as a vertex; if it marks the root, write `null`",
            parent.cited()
        ));
    }
    Ok(record)
}

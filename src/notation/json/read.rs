//! Tells which shape some JSON has, and hands it to the reader of that shape.

use hashbrown::HashSet;

use super::values::{Json, body, field, fields, is_scalar, items, items_within_limit};
use super::{edges, nested, parents, records};
use crate::notation::common::matrix::{WIDEST, is_matrix};
use crate::notation::error::ParseError;
use crate::notation::reading::Unsupported;
use crate::notation::record::Record;

pub fn read(text: &str) -> Result<Record, ParseError> {
    let json = Json { text };
    let root = json.checked(body(text))?;
    let record =
        if root.starts_with('[') { read_list(json, root)? } else { read_object(json, root)? };
    record.refuse_mixed_padding(text)?;
    Ok(record)
}

fn read_object<'a>(json: Json<'a>, root: &'a str) -> Result<Record, ParseError> {
    if let Some(trees) = field(root, "trees") {
        edges::read_trees(json, trees)
    } else if has_children(root) {
        nested::read(json, &[root])
    } else {
        Err(json.unknown_shape("this value has neither `children` nor `trees`", root))
    }
}

fn read_list<'a>(json: Json<'a>, root: &'a str) -> Result<Record, ParseError> {
    let list = items_within_limit(root)?;
    let Some(first) = list.first() else { return Ok(Record::default()) };
    if is_scalar(first) {
        return parents::read(json, &list);
    }
    if first.starts_with('[') {
        if is_matrix(list.iter().map(|row| items(row).take(WIDEST).collect())) {
            return Err(ParseError::unsupported(Unsupported::Matrix, json.span(first)));
        }
        return edges::read_list(json, &list);
    }
    let is_nested = list.iter().any(|item| has_children(item));
    match records::find_keys(&list) {
        // A record may list its children too, but no node below the top names its parent there.
        Some(keys) if !is_nested || records::has_any_parent(&list, keys) => {
            records::read(json, &list, keys)
        }
        _ if is_nested => {
            refuse_children_by_id(json, &list)?;
            nested::read(json, &list)
        }
        _ => {
            Err(json.unknown_shape("these objects have no `children`, and no id and parent", first))
        }
    }
}

/// Each of these records would pass for a small tree of its own.
fn refuse_children_by_id<'a>(json: Json<'a>, list: &[&'a str]) -> Result<(), ParseError> {
    let labels = |object| {
        let labels = fields(object).filter(|&(key, _)| nested::is_label_key(key));
        labels.map(|(_, label)| label).filter(|&label| label != "null")
    };
    let ids: HashSet<&str> = list.iter().copied().flat_map(labels).collect();
    for object in list {
        let own: HashSet<&str> = labels(object).collect();
        let lists = fields(object).filter(|(key, _)| nested::is_children_key(key));
        let mut children = lists.flat_map(|(_, children)| items(children));
        if let Some(child) = children.find(|it| ids.contains(it) && !own.contains(it)) {
            let message = "this child is the id of another record: give each record its `parent`, \
                           or nest the records";
            return Err(ParseError::new(json.span(child), message));
        }
    }
    Ok(())
}

fn has_children(object: &str) -> bool {
    fields(object).any(|(key, _)| nested::is_children_key(key))
}

//! Tells which shape some JSON has, and hands it to the reader of that shape.

use hashbrown::HashSet;

use super::arguments::{Argument, Arguments};
use super::nested::{Node, has_children};
use super::python::as_json;
use super::values::{Brackets, Json, field, fields, is_scalar, items, items_within_limit};
use super::{edges, labels, nested, parents, records};
use crate::notation::common::matrix::{WIDEST, is_matrix};
use crate::notation::error::ParseError;
use crate::notation::reading::Unsupported;
use crate::notation::record::Record;
use crate::wording::excerpt;

/// A tree is looked for inside this many objects that wrap it.
const MOST_WRAPPERS: usize = 4;

pub fn read(text: &str) -> Result<Record, ParseError> {
    let json = Json { text: &as_json(text) };
    let arguments = Arguments::read(json, Argument::has_shape_of_tree)?;
    let mut record = if arguments.tree.starts_with('[') {
        read_list(json, arguments.tree)?
    } else {
        read_object(json, arguments.tree)?
    };
    record.unquote = labels::unquote;
    arguments.account_for(&mut record)?;
    record.refuse_mixed_padding(text)?;
    Ok(record)
}

fn read_object<'a>(json: Json<'a>, root: &'a str) -> Result<Record, ParseError> {
    if let Some(trees) = field(root, "trees").filter(|trees| !trees.starts_with('{')) {
        return edges::read_trees(json, trees);
    }
    if !root.starts_with('{') {
        return Err(json.unknown_shape("this value is neither a list nor an object", root));
    }
    let brackets = Brackets::new(root);
    if has_children(root) {
        return nested::read(json, &brackets, &[Node { key: None, value: root }]);
    }
    let (key, value) = unwrapped(json, &brackets, root)?;
    let mut record = if value.starts_with('[') {
        read_list(json, value)?
    } else {
        nested::read(json, &brackets, &[Node { key: Some(key), value }])?
    };
    let key = cited_key(key);
    record.notes.add_first(format!("the tree is under {key}; anything around it is ignored"));
    Ok(record)
}

/// The key, in its quotes, and the value of the one tree that some objects are wrapped around.
fn unwrapped<'a>(
    json: Json<'a>,
    brackets: &'a Brackets<'a>,
    root: &'a str,
) -> Result<(&'a str, &'a str), ParseError> {
    let (mut wrappers, mut found) = (vec![root], None);
    for _ in 0..MOST_WRAPPERS {
        for wrapper in std::mem::take(&mut wrappers) {
            let mut contents = brackets.contents(wrapper);
            while let (Some(key), Some(value)) = (contents.next(), contents.next()) {
                if holds_tree(value) {
                    if let Some((other, _)) = found {
                        return Err(two_trees(json, other, key));
                    }
                    found = Some((key, value));
                } else if value.starts_with('{') {
                    wrappers.push(value);
                }
            }
        }
    }
    found.ok_or_else(|| json.unknown_shape("this value has neither `children` nor `trees`", root))
}

fn two_trees(json: Json<'_>, first_key: &str, second_key: &str) -> ParseError {
    let [a, b] = [first_key, second_key].map(cited_key);
    ParseError::new(
        json.span(second_key),
        format!("{a} and {b} both hold a tree: keep one of them"),
    )
}

fn cited_key(quoted: &str) -> String {
    excerpt(quoted.trim_matches('"'))
}

fn holds_tree(value: &str) -> bool {
    let sample: Vec<&str> = items(value).take(records::RECORDS_SAMPLED).collect();
    has_children(value)
        || sample.iter().any(|item| has_children(item))
        || (!sample.is_empty() && records::find_keys(&sample).is_some())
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
    // A record may list its children too, but no node below the top names its parent there.
    if let Some(keys) = records::find_keys(&list)
        && (!list.iter().any(|item| has_children(item)) || records::has_any_parent(&list, keys))
    {
        return records::read(json, &list, keys);
    }
    let brackets = Brackets::new(root);
    let roots: Vec<Node<'_>> = list.iter().map(|item| Node::in_list(item, &brackets)).collect();
    if !roots.iter().any(|root| has_children(root.value)) {
        let complaint = "these objects have no `children`, and no id and parent";
        return Err(json.unknown_shape(complaint, first));
    }
    refuse_children_by_id(json, &list)?;
    nested::read(json, &brackets, &roots)
}

/// Each of these records would pass for a small tree of its own.
fn refuse_children_by_id<'a>(json: Json<'a>, list: &[&'a str]) -> Result<(), ParseError> {
    let names = |object| {
        let names = fields(object).filter(|&(key, _)| nested::is_name_key(key));
        names.map(|(_, name)| name).filter(|&name| name != "null")
    };
    let ids: HashSet<&str> = list.iter().copied().flat_map(names).collect();
    for object in list {
        let own: HashSet<&str> = names(object).collect();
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

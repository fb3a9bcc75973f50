//! Level-order arrays, such as `[3,9,20,null,null,15,7]`: a binary tree's root, and then the two
//! children of each node in turn.

use super::arguments::{Arguments, first_list};
use super::python::as_json;
use super::values::{Json, items};
use crate::notation::common::nodes::Nodes;
use crate::notation::error::ParseError;
use crate::notation::labels::Side;
use crate::notation::record::Record;

/// Whether the text's first list is called `root`, or starts with a number and has a `null`, as no
/// parent list has.
pub fn is_level_order(text: &str) -> bool {
    let Some(list) = first_list(text) else { return false };
    if list.name == "root" {
        return true;
    }
    let starts_with_number =
        list.value[1..].trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-');
    starts_with_number && items(&as_json(list.value)).any(|entry| entry == "null")
}

pub fn read_level_order(text: &str) -> Result<Record, ParseError> {
    let json = Json { text: &as_json(text) };
    let arguments = Arguments::read(json, |argument| argument.value.starts_with('['))?;
    let list = arguments.tree;
    if !list.starts_with('[') {
        return Err(json.unexpected("a list such as `[1,null,2]`", list));
    }
    let mut nodes = Nodes::default();
    let entries = items(list).enumerate().filter(|&(_, entry)| entry != "null");
    for (node_count, (index, entry)) in entries.enumerate() {
        // Nodes are numbered in the order of the list, and each has the next two entries.
        let parent = index.checked_sub(1).map(|after_root| after_root / 2);
        if parent.is_some_and(|parent| parent >= node_count) {
            let message = "this entry has no parent: every place above it is taken or `null`";
            return Err(ParseError::new(json.span(entry), message));
        }
        let node = nodes.add(parent.map(|parent| parent as u32), json.span(entry))?;
        let node = nodes.get_mut(node);
        node.name = json.node_name(entry)?;
        node.side = Some(if index % 2 == 1 { Side::Left } else { Side::Right });
    }
    let mut record = Record::default();
    nodes.record(&mut record);
    arguments.account_for(&mut record)?;
    Ok(record)
}

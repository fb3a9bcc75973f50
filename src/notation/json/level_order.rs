//! Level-order arrays, such as `[3,9,20,null,null,15,7]`: a binary tree's root, and then the two
//! children of each node in turn.

use super::values::{Json, body, items};
use crate::notation::common::nodes::Nodes;
use crate::notation::error::ParseError;
use crate::notation::record::Record;

/// Whether the text is a list that starts with a number and has a `null`, as no parent list has.
pub fn is_level_order(text: &str) -> bool {
    let mut entries = items(without_variable(body(text)));
    let starts_with_number = entries.next().is_some_and(|first| first.parse::<f64>().is_ok());
    starts_with_number && text.contains("null") && entries.any(|entry| entry == "null")
}

pub fn read_level_order(text: &str) -> Result<Record, ParseError> {
    let json = Json { text };
    let list = json.checked(without_variable(body(text)))?;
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
        nodes.get_mut(node).label = json.label(entry)?;
    }
    let mut record = Record::default();
    nodes.record(&mut record);
    Ok(record)
}

/// Problem statements write their examples as `root = [1,2]`.
fn without_variable(text: &str) -> &str {
    let after_word = text.trim_start_matches(char::is_alphanumeric).trim_start();
    after_word.strip_prefix('=').unwrap_or(text)
}

//! Objects that are nested by `children`. The text is read in one pass, at any depth.

use super::values::{Cursor, Json, is_scalar};
use crate::notation::common::nodes::Nodes;
use crate::notation::error::ParseError;
use crate::notation::record::Record;

/// A node is named by the first of these that it has.
const LABEL_KEYS: [&str; 8] = ["name", "id", "label", "title", "text", "key", "value", "val"];

pub fn is_children_key(key: &str) -> bool {
    key.eq_ignore_ascii_case("children")
}

pub fn is_label_key(key: &str) -> bool {
    LABEL_KEYS.iter().any(|label| key.eq_ignore_ascii_case(label))
}

/// Each root is a tree of its own.
pub fn read<'a>(json: Json<'a>, roots: &[&'a str]) -> Result<Record, ParseError> {
    let mut reader = Reader { json, nodes: Nodes::default(), record: Record::default() };
    for root in roots {
        reader.tree(root)?;
    }
    reader.nodes.record(&mut reader.record);
    Ok(reader.record)
}

/// An object whose `}` has yet to come.
struct OpenNode {
    node: u32,
    /// The index in [`LABEL_KEYS`] of the key that has named it so far.
    label_rank: usize,
    is_in_children: bool,
}

struct Reader<'a> {
    json: Json<'a>,
    nodes: Nodes,
    record: Record,
}

impl<'a> Reader<'a> {
    fn tree(&mut self, root: &'a str) -> Result<(), ParseError> {
        let mut cursor = Cursor::new(root);
        self.nodes.start_tree(self.json.span(&root[..1]));
        let mut open = Vec::from_iter(self.node(&mut cursor, None)?);
        while let Some(innermost) = open.last_mut() {
            if !innermost.is_in_children {
                if cursor.eat('}').is_some() {
                    open.pop();
                } else {
                    self.field(&mut cursor, innermost)?;
                }
            } else if cursor.eat(']').is_some() {
                innermost.is_in_children = false;
            } else {
                let parent = Some(innermost.node);
                open.extend(self.node(&mut cursor, parent)?);
            }
        }
        Ok(())
    }

    /// Opens an object, or reads a leaf that is nothing but its label.
    fn node(
        &mut self,
        cursor: &mut Cursor<'a>,
        parent: Option<u32>,
    ) -> Result<Option<OpenNode>, ParseError> {
        if let Some(brace) = cursor.eat('{') {
            let node = self.nodes.add(parent, self.json.span(brace))?;
            return Ok(Some(OpenNode {
                node,
                label_rank: LABEL_KEYS.len(),
                is_in_children: false,
            }));
        }
        let value = cursor.value().expect("the syntax has been checked");
        // A binary tree may have `null` for a child that is missing.
        if value != "null" {
            let node = self.nodes.add(parent, self.json.span(value))?;
            self.nodes.get_mut(node).label = self.json.label(value)?;
        }
        Ok(None)
    }

    fn field(&mut self, cursor: &mut Cursor<'a>, open: &mut OpenNode) -> Result<(), ParseError> {
        let key = cursor.key().expect("the syntax has been checked");
        if is_children_key(key) && cursor.eat('[').is_some() {
            open.is_in_children = true;
            return Ok(());
        }
        let value = cursor.value().expect("the syntax has been checked");
        if is_children_key(key) && value != "null" {
            return Err(self.json.unexpected("a list of children", value));
        }
        if !is_scalar(value) {
            self.record.note_once("lists and objects outside `children` are ignored");
            return Ok(());
        }
        let better_keys = &LABEL_KEYS[..open.label_rank];
        if let Some(rank) = better_keys.iter().position(|better| key.eq_ignore_ascii_case(better))
            && let Some(label) = self.json.label(value)?
        {
            open.label_rank = rank;
            let node = self.nodes.get_mut(open.node);
            node.label = Some(label);
            node.span = self.json.span(value);
        }
        Ok(())
    }
}

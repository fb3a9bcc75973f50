//! Objects that are nested by `children`. Open nodes are kept on a stack, so nothing recurses on
//! their depth.

use super::values::{Brackets, Contents, Json, fields, is_scalar};
use crate::notation::common::nodes::Nodes;
use crate::notation::error::{Help, ParseError};
use crate::notation::record::Record;
use crate::wording::excerpt;

/// A node is named by the first of these that it has, and otherwise by the key that it is under.
const LABEL_KEYS: [&str; 8] = ["name", "id", "label", "title", "text", "key", "value", "val"];
/// D3 moves the children of a collapsed node here.
const COLLAPSED_KEY: &str = "_children";
/// treelib keeps a node's attributes here.
const ATTRIBUTES_KEY: &str = "data";

pub fn is_children_key(key: &str) -> bool {
    key.eq_ignore_ascii_case("children")
}

pub fn is_label_key(key: &str) -> bool {
    LABEL_KEYS.iter().any(|label| key.eq_ignore_ascii_case(label))
}

pub fn has_children(object: &str) -> bool {
    fields(object).any(|(key, _)| is_children_key(key))
}

/// A node's value, with the key in quotes that it is under, if it is under one.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub key: Option<&'a str>,
    pub value: &'a str,
}

impl<'a> Node<'a> {
    /// An item of a list may be wrapped in its name, as in `{"tools": {"children": []}}` or
    /// `{"tools": []}`.
    pub fn in_list(item: &'a str, brackets: &'a Brackets<'a>) -> Self {
        if item.starts_with('{') {
            let mut contents = brackets.contents(item);
            if let [Some(key), Some(value), None] = std::array::from_fn(|_| contents.next())
                && !is_scalar(value)
                && !is_children_key(key.trim_matches('"'))
            {
                return Self { key: Some(key), value };
            }
        }
        Self { key: None, value: item }
    }
}

/// Each root is a tree of its own.
pub fn read<'a>(
    json: Json<'a>,
    brackets: &'a Brackets<'a>,
    roots: &[Node<'a>],
) -> Result<Record, ParseError> {
    let mut reader = Reader { json, brackets, nodes: Nodes::default(), record: Record::default() };
    for &root in roots {
        reader.tree(root)?;
    }
    reader.nodes.record(&mut reader.record);
    Ok(reader.record)
}

/// Whether a value can stand under a child's name, in an object of children.
fn may_be_named_child(value: &str) -> bool {
    !is_scalar(value) || value == "null"
}

/// The children of a node that have yet to be read.
enum Children<'a> {
    List(Contents<'a>),
    ByName(Contents<'a>),
    /// Programs that convert XML write no list around an only child.
    Only(Option<&'a str>),
}

struct Reader<'a> {
    json: Json<'a>,
    brackets: &'a Brackets<'a>,
    nodes: Nodes,
    record: Record,
}

impl<'a> Reader<'a> {
    fn tree(&mut self, root: Node<'a>) -> Result<(), ParseError> {
        self.nodes.start_tree(self.json.span(&root.value[..1]));
        let mut open = Vec::from_iter(self.node(root, None)?);
        while let Some((parent, children)) = open.last_mut() {
            let child = match children {
                Children::List(list) => list.next().map(|it| Node::in_list(it, self.brackets)),
                Children::ByName(map) => {
                    let key = map.next();
                    map.next().map(|value| Node { key, value })
                }
                Children::Only(only) => only.take().map(|value| Node { key: None, value }),
            };
            let parent = Some(*parent);
            match child {
                Some(child) => open.extend(self.node(child, parent)?),
                None => _ = open.pop(),
            }
        }
        Ok(())
    }

    /// Adds a node, and gives its index with its children if it has any.
    fn node(
        &mut self,
        Node { key, value }: Node<'a>,
        parent: Option<u32>,
    ) -> Result<Option<(u32, Children<'a>)>, ParseError> {
        // A binary tree may have `null` for a child that is missing.
        if value == "null" {
            return Ok(None);
        }
        let (label, children) = if value.starts_with('{') {
            let (label, children) = self.label_and_children(value)?;
            if key.is_some() && label.is_none() && children.is_none() {
                self.refuse_unmarked_children(value)?;
            }
            (label.or(key), children)
        } else if value.starts_with('[') && key.is_some() {
            (key, Some(value))
        } else {
            (Some(value), None)
        };
        let node = self.nodes.add(parent, self.json.span(label.unwrap_or_else(|| &value[..1])))?;
        if let Some(label) = label {
            self.nodes.get_mut(node).label = self.json.label(label)?;
        }
        let Some(children) = children else { return Ok(None) };
        Ok(Some((node, self.children(children)?)))
    }

    fn label_and_children(
        &mut self,
        object: &'a str,
    ) -> Result<(Option<&'a str>, Option<&'a str>), ParseError> {
        let mut labels = [None; LABEL_KEYS.len()];
        let (mut children, mut collapsed) = (None, None);
        for (key, value) in self.brackets.contents(object).fields() {
            if value == "null" || value == "\"\"" {
                continue;
            }
            if is_children_key(key) {
                if children.replace(value).is_some() {
                    let message = "this object has `children` twice";
                    return Err(ParseError::new(self.json.span(key), message));
                }
            } else if key == COLLAPSED_KEY {
                collapsed = Some(value);
            } else if !is_scalar(value) {
                self.record.note_once("lists and objects outside `children` are ignored");
            } else if let Some(rank) = LABEL_KEYS.iter().position(|it| key.eq_ignore_ascii_case(it))
            {
                labels[rank].get_or_insert(value);
            }
        }
        Ok((labels.into_iter().flatten().next(), children.or(collapsed)))
    }

    /// In `"a": {"b": {}}`, nothing shows whether `b` is a child of `a` or one of its attributes.
    fn refuse_unmarked_children(&self, object: &'a str) -> Result<(), ParseError> {
        let fields = || self.brackets.contents(object).fields();
        let is_known = |key| {
            is_children_key(key)
                || is_label_key(key)
                || matches!(key, COLLAPSED_KEY | ATTRIBUTES_KEY)
        };
        if fields().all(|(_, value)| may_be_named_child(value))
            && let Some((key, _)) = fields().find(|&(key, _)| !is_known(key))
        {
            let message =
                format!("cannot tell whether {} is a child or an attribute", excerpt(key));
            let remedy = "put it under `children`, or give the object around it a `name`";
            let error = ParseError::new(self.json.span(key), message);
            return Err(error.with_help(Help::Remedy(remedy.into())));
        }
        Ok(())
    }

    fn children(&self, value: &'a str) -> Result<Children<'a>, ParseError> {
        if value.starts_with('[') {
            return Ok(Children::List(self.brackets.contents(value)));
        }
        if value.starts_with('{') {
            let fields = || self.brackets.contents(value).fields();
            let is_own =
                |(key, value)| is_children_key(key) || (is_label_key(key) && is_scalar(value));
            if fields().any(is_own) {
                return Ok(Children::Only(Some(value)));
            }
            if fields().all(|(_, child)| may_be_named_child(child)) {
                return Ok(Children::ByName(self.brackets.contents(value)));
            }
        }
        Err(self.json.unexpected("a list of children, or an object of them", value))
    }
}

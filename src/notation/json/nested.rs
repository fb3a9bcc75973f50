//! Objects that are nested by `children`. Open nodes are kept on a stack, so nothing recurses on
//! their depth.

use super::labels::{Field, LabelKeys};
use super::values::{Brackets, Contents, Json, fields, is_scalar};
use crate::notation::common::nodes::Nodes;
use crate::notation::error::ParseError;
use crate::notation::labels::Side;
use crate::notation::record::Record;
use crate::wording::excerpt;

/// A node is named by the first of these that it has, and otherwise by the key that it is under.
const NAME_KEYS: [&str; 8] = ["name", "id", "label", "title", "text", "key", "value", "val"];
/// D3 moves the children of a collapsed node here.
const COLLAPSED_KEY: &str = "_children";
/// treelib keeps a node's attributes here.
const ATTRIBUTES_KEY: &str = "data";

pub fn is_children_key(key: &str) -> bool {
    key.eq_ignore_ascii_case("children")
}

pub fn is_name_key(key: &str) -> bool {
    NAME_KEYS.iter().any(|name| key.eq_ignore_ascii_case(name))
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
    let mut reader = Reader {
        json,
        brackets,
        nodes: Nodes::default(),
        scalars: Vec::new(),
        label_keys: LabelKeys::default(),
        record: Record::default(),
    };
    for &root in roots {
        reader.tree(root)?;
    }
    reader.label_keys.note(&mut reader.record);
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

/// A node whose children are being read.
struct Open<'a> {
    node: u32,
    children: Children<'a>,
    /// How many children have been read, with those that are `null`.
    count: usize,
    /// The nodes of the first two, unless they are `null`.
    first_two: [Option<u32>; 2],
}

struct Reader<'a> {
    json: Json<'a>,
    brackets: &'a Brackets<'a>,
    nodes: Nodes,
    /// The fields of the last object that hold a string, a number or a truth value.
    scalars: Vec<Field<'a>>,
    label_keys: LabelKeys<'a>,
    record: Record,
}

impl<'a> Reader<'a> {
    fn tree(&mut self, root: Node<'a>) -> Result<(), ParseError> {
        self.nodes.start_tree(self.json.span(&root.value[..1]));
        let mut open = Vec::new();
        self.node(root, None, &mut open)?;
        while let Some(parent) = open.last_mut() {
            let child = match &mut parent.children {
                Children::List(list) => list.next().map(|it| Node::in_list(it, self.brackets)),
                Children::ByName(map) => {
                    let key = map.next();
                    map.next().map(|value| Node { key, value })
                }
                Children::Only(only) => only.take().map(|value| Node { key: None, value }),
            };
            let Some(child) = child else {
                self.set_side_of_lone_child(parent);
                open.pop();
                continue;
            };
            let (position, parent_node) = (parent.count, parent.node);
            parent.count += 1;
            let depth = open.len() - 1;
            let node = self.node(child, Some(parent_node), &mut open)?;
            if let Some(slot) = open[depth].first_two.get_mut(position) {
                *slot = node;
            }
        }
        Ok(())
    }

    /// A binary tree may have `null` for the other of two children.
    fn set_side_of_lone_child(&mut self, parent: &Open<'a>) {
        let (child, side) = match (parent.count, parent.first_two) {
            (2, [Some(left), None]) => (left, Side::Left),
            (2, [None, Some(right)]) => (right, Side::Right),
            _ => return,
        };
        self.nodes.get_mut(child).side.get_or_insert(side);
    }

    /// Adds a node unless it is `null`, and gives its index. If it has children, it is left open.
    fn node(
        &mut self,
        Node { key, value }: Node<'a>,
        parent: Option<u32>,
        open: &mut Vec<Open<'a>>,
    ) -> Result<Option<u32>, ParseError> {
        if value == "null" {
            return Ok(None);
        }
        let mut labels = [None; 2];
        let (name, children) = if value.starts_with('{') {
            let children = self.read_fields(value)?;
            let (name_key, name) = self.name_field().unzip();
            if key.is_some() && name.is_none() && children.is_none() {
                self.refuse_unmarked_children(value)?;
            }
            let name_key = name_key.unwrap_or_default();
            labels = self.label_keys.choose(&self.scalars, name_key, parent.is_some());
            (name.or(key), children)
        } else if value.starts_with('[') && key.is_some() {
            (key, Some(value))
        } else {
            (Some(value), None)
        };
        let index = self.nodes.add(parent, self.json.span(name.unwrap_or_else(|| &value[..1])))?;
        let node = self.nodes.get_mut(index);
        if let Some(name) = name {
            node.name = self.json.node_name(name)?;
        }
        [node.label, node.edge_label] = labels.map(|label| Some(self.json.span(label?).into()));
        node.side = match key {
            Some("\"left\"") => Some(Side::Left),
            Some("\"right\"") => Some(Side::Right),
            _ => None,
        };
        if let Some(children) = children {
            let children = self.children(children)?;
            open.push(Open { node: index, children, count: 0, first_two: [None; 2] });
        }
        Ok(Some(index))
    }

    /// Puts an object's scalars aside, and gives its children.
    fn read_fields(&mut self, object: &'a str) -> Result<Option<&'a str>, ParseError> {
        self.scalars.clear();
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
            } else if is_scalar(value) {
                self.scalars.push((key, value));
            } else {
                self.record.notes.add("lists and objects outside `children` are ignored");
            }
        }
        Ok(children.or(collapsed))
    }

    /// The field that names the last object.
    fn name_field(&self) -> Option<Field<'a>> {
        let under = |name| self.scalars.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        NAME_KEYS.into_iter().find_map(under).copied()
    }

    /// In `"a": {"b": {}}`, nothing shows whether `b` is a child of `a` or one of its attributes.
    fn refuse_unmarked_children(&self, object: &'a str) -> Result<(), ParseError> {
        let fields = || self.brackets.contents(object).fields();
        let is_known = |key| {
            is_children_key(key)
                || is_name_key(key)
                || matches!(key, COLLAPSED_KEY | ATTRIBUTES_KEY)
        };
        if fields().all(|(_, value)| may_be_named_child(value))
            && let Some((key, _)) = fields().find(|&(key, _)| !is_known(key))
        {
            let message =
                format!("cannot tell whether {} is a child or an attribute", excerpt(key));
            let remedy = "put it under `children`, or give the object around it a `name`";
            let error = ParseError::new(self.json.span(key), message);
            return Err(error.with_remedy(remedy));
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
                |(key, value)| is_children_key(key) || (is_name_key(key) && is_scalar(value));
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

//! A list of edges, and the project's own `{"trees": […]}`.

use hashbrown::HashSet;

use super::labels::ThirdItems;
use super::values::{Json, fields, items, items_within_limit};
use crate::game::Player;
use crate::notation::error::ParseError;
use crate::notation::facts::{MarkKind, Role};
use crate::notation::name::Name;
use crate::notation::record::Record;
use crate::text::Span;

pub fn read_list<'a>(json: Json<'a>, edges: &[&'a str]) -> Result<Record, ParseError> {
    let mut record = Record::default();
    add_edges(json, edges, &mut record)?;
    Ok(record)
}

pub fn read_trees<'a>(json: Json<'a>, trees: &'a str) -> Result<Record, ParseError> {
    let trees = list(json, trees)?;
    let mut record = Record::default();
    for tree in &trees {
        add_tree(json, tree, trees.len() > 1, &mut record)?;
    }
    Ok(record)
}

fn list<'a>(json: Json<'a>, value: &'a str) -> Result<Vec<&'a str>, ParseError> {
    if value.starts_with('[') {
        items_within_limit(value)
    } else {
        Err(json.unexpected("a list", value))
    }
}

fn add_tree<'a>(
    json: Json<'a>,
    tree: &'a str,
    is_one_of_several: bool,
    record: &mut Record,
) -> Result<(), ParseError> {
    let (mut title, mut first, mut vertices, mut edges) = (None, None, Vec::new(), None);
    for (key, value) in fields(tree).filter(|&(_, value)| value != "null") {
        match key {
            "name" => title = Some(json.name(value)?),
            "first" => first = Some(value),
            "vertices" => vertices = list(json, value)?,
            "edges" if edges.is_none() => edges = Some(list(json, value)?),
            "edges" => return Err(ParseError::new(json.span(key), "this tree has `edges` twice")),
            _ => {}
        }
    }
    let edges = edges.ok_or_else(|| json.unknown_shape("this tree has no `edges`", tree))?;
    if title.is_some() || is_one_of_several {
        record.start_tree();
        record.add_mark(MarkKind::Title(title), json.span(&tree[..1]));
    }
    match first {
        None | Some("\"alice\"") => {}
        Some(bob @ "\"bob\"") => record.add_mark(MarkKind::First(Player::Bob), json.span(bob)),
        Some(other) => return Err(json.unexpected("`first` to be \"alice\" or \"bob\"", other)),
    }

    add_edges(json, &edges, record)?;
    let joined: HashSet<Name> = record.names_in_current().cloned().collect();
    for vertex in vertices {
        let name = json.name(vertex)?;
        let role = if joined.contains(&name) { Role::Reference } else { Role::Written };
        record.check_size()?;
        record.add_mention(name, role, json.span(vertex));
    }
    Ok(())
}

fn add_edges<'a>(json: Json<'a>, edges: &[&'a str], record: &mut Record) -> Result<(), ParseError> {
    let mut third_items = ThirdItems::default();
    for (index, &edge) in edges.iter().enumerate() {
        let mut parts = items(edge);
        let [Some(a), Some(b), third, None] = std::array::from_fn(|_| parts.next()) else {
            return Err(json.unexpected("an edge such as `[0, 1]`", edge));
        };
        record.check_size()?;
        let start = record.add_mention(json.name(a)?, Role::Written, json.span(a));
        let end = record.add_mention(json.name(b)?, Role::Written, json.span(b));
        record.add_edge([start, end], json.span(edge));
        if let Some(label) = third.and_then(|third| third_items.label_in(third, record)) {
            record.label_edge(end, json.span(label).into());
        }
        // The comma before an edge goes with it. The first edge is never one too many.
        if index > 0 {
            record.set_removal(Span::new(json.span(edges[index - 1]).end, json.span(edge).end));
        }
    }
    Ok(())
}

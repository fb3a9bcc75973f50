//! A list of numbers, each of which is the parent of the vertex at its index.

use super::values::Json;
use crate::notation::common::parents::{Flaw, Link, ParentList};
use crate::notation::error::{Help, ParseError};
use crate::notation::facts::Role;
use crate::notation::name::Name;
use crate::notation::reading::Reading;
use crate::notation::record::{Record, Root};

pub fn read(json: Json<'_>, entries: &[&str]) -> Result<Record, ParseError> {
    let mut parents = Vec::with_capacity(entries.len());
    for entry in entries {
        let Ok(parent) = entry.parse() else {
            let error = json.unexpected("a parent's number, or -1 for the root", entry);
            // No level-order array has anything below a root that is missing.
            let may_be_level_order = entries[0] != "null";
            return Err(if may_be_level_order { or_level_order(error) } else { error });
        };
        parents.push(parent);
    }
    // An array's own indices start at 0, so that numbering wins a tie.
    let base = if let [-1 | 0] = parents[..] { Some(0) } else { None };
    let list = ParentList::new(parents, true, base);
    if let Some(Flaw { entry, message }) = list.flaw() {
        return Err(or_level_order(ParseError::new(json.span(entries[entry]), message)));
    }

    let mut record = Record::default();
    record.doubt = Some(("a list of parents", Reading::LevelOrder));
    if list.is_ambiguous {
        record.notes.add("the parents are taken as indices from 0");
    }
    let number = |vertex: u32| Name::Number(vertex.into());
    for (Link { child, parent }, entry) in list.links().zip(entries) {
        let span = json.span(entry);
        let parent = parent.map(|parent| record.add_mention(number(parent), Role::Reference, span));
        let child = record.add_mention(number(child), Role::Implied, span);
        match parent {
            Some(parent) => record.add_edge([parent, child], span),
            None => record.set_root(Root::Mention(child as u32)),
        }
    }
    Ok(record)
}

fn or_level_order(error: ParseError) -> ParseError {
    error.with_help(Help::ReadAs(Reading::LevelOrder))
}

//! A list of numbers, each of which is the parent of the vertex at its index.

use super::values::Json;
use crate::notation::error::{Help, ParseError};
use crate::notation::facts::Role;
use crate::notation::list::{NO_NUMBER, NumberedList};
use crate::notation::name::Name;
use crate::notation::reading::Reading;
use crate::notation::record::{Record, Root};

pub fn read(json: Json<'_>, entries: &[&str]) -> Result<Record, ParseError> {
    let mut parents = Vec::with_capacity(entries.len());
    for entry in entries {
        let Some(parent) = entry.parse().ok().filter(|&parent| parent != NO_NUMBER) else {
            let error = json.unexpected("a parent's number, or -1 for the root", entry);
            // No level-order array has anything below a root that is missing.
            let may_be_level_order = entries[0] != "null";
            return Err(if may_be_level_order { or_level_order(error) } else { error });
        };
        parents.push(parent);
    }
    // An array's own indices start at 0, so that numbering wins a tie.
    let base = if let [-1 | 0] = parents[..] { Some(0) } else { None };
    let list = NumberedList::of_parents(&parents, base);
    if let Some((entry, message)) = list.flaw() {
        let span = json.span(entries[entry.shape.position as usize]);
        return Err(or_level_order(ParseError::new(span, message)));
    }

    let mut record = Record::default();
    record.doubt = Some(("a list of parents", Reading::LevelOrder));
    if list.is_ambiguous {
        record.notes.add("the parents are taken as indices from 0");
    }
    for (entry, text) in list.entries.lines(0..entries.len()).zip(entries) {
        let span = json.span(text);
        let [parent, child] = list.ends(entry.shape).map(Name::Number);
        if list.is_edge(entry.shape) {
            let parent = record.add_mention(parent, Role::Reference, span);
            let child = record.add_mention(child, Role::Implied, span);
            record.add_edge([parent, child], span);
        } else {
            let root = record.add_mention(child, Role::Implied, span);
            record.set_root(Root::Mention(root as u32));
        }
    }
    Ok(record)
}

fn or_level_order(error: ParseError) -> ParseError {
    error.with_help(Help::ReadAs(Reading::LevelOrder))
}

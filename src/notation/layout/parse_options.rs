//! Reads the words such as `root=-1` and `ends=ascending`, which say how a tree is written.

use super::parts::{Layout, List, Marker, Part};
use super::promises::{Ends, Numbering};
use crate::wording::excerpt;

pub const PROMISES: &str = "`edges` takes `ends=ascending` or `ends=downward`, and `edges` or a \
                            list takes `numbering=top-down` or `numbering=any`";

/// The options are in lower case, and follow the part that holds the tree.
pub fn parse_options(layout: &mut Layout, part: &Part, options: &[&str]) -> Result<(), String> {
    let mut keys = Vec::new();
    for &option in options {
        let (key, value) = option.split_once('=').unwrap_or((option, ""));
        if keys.contains(&key) {
            return Err(format!("`{key}=` is given twice; keep one"));
        }
        keys.push(key);
        let ends = Ends::ALL.into_iter().find(|it| it.written() == option);
        let numbering = Numbering::ALL.into_iter().find(|it| it.written() == option);
        if key == "root" || key == "none" {
            set_marker(layout, part, key, value)?;
        } else if ends.is_some() && *part == Part::Edges {
            layout.ends = ends;
        } else if numbering.is_some() {
            layout.numbering = numbering;
        } else {
            return Err(format!("`{part}` cannot take {}; {PROMISES}", excerpt(option)));
        }
    }
    Ok(())
}

fn set_marker(layout: &mut Layout, part: &Part, key: &str, value: &str) -> Result<(), String> {
    layout.marker = parse_marker(part, key, value, layout.base);
    if layout.marker.is_none() {
        let message = "`parents` and `parent-lines n` take `root=0`, `root=-1` or `root=self`, and \
                       `left-right` takes `none=0` or `none=-1`; 0 marks nothing where it is a \
                       vertex";
        return Err(message.into());
    }
    // Such a list is often a tree under both numberings, so it could not be read back.
    if layout.marker == Some(Marker::Itself) {
        layout.base.get_or_insert(1);
    }
    Ok(())
}

fn parse_marker(part: &Part, key: &str, value: &str, base: Option<u32>) -> Option<Marker> {
    let &Part::List(list) = part else { return None };
    let markers = [Marker::Zero, Marker::MinusOne, Marker::Itself];
    let marker = markers.into_iter().find(|marker| marker.to_string() == value)?;
    let is_possible = match list {
        List::Parents | List::AllParentLines => true,
        List::LeftRight => marker != Marker::Itself,
        List::ParentLines | List::Children => false,
    };
    let is_vertex = marker == Marker::Zero && base == Some(0);
    if is_possible && !is_vertex && key == list.marker_word() { Some(marker) } else { None }
}

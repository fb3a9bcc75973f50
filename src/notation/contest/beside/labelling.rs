//! Which lines of a test hold labels, and whose they are. The number of entries tells.

use std::ops::Range;

use super::entries::Split;
use crate::notation::contest::input::Input;
use crate::notation::layout::{Count, Layout, Part, Values};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Labelling {
    /// One line has an entry for each vertex.
    Vertices(Split),
    /// One line has an entry for each edge, in the order of the edges.
    Edges(Split),
    /// Each vertex has a line.
    VertexLines,
}

impl Labelling {
    /// What a part's lines label in a test of `n` vertices, if they label anything.
    pub fn of(
        input: &Input,
        layout: &Layout,
        n: i64,
        (part, lines): &(&Part, Range<usize>),
    ) -> Option<Self> {
        if lines.is_empty() {
            return None;
        }
        match part {
            _ if part.line_count() == Some(Count::Vertices) => Some(Self::VertexLines),
            Part::Values(Some(Values { table, has_count: true, is_string })) => {
                let split = if *is_string { Split::Characters } else { Split::Fields };
                match table.count {
                    Count::Vertices => Some(Self::Vertices(split)),
                    Count::Edges => Some(Self::Edges(split)),
                    Count::Letter(_) => None,
                }
            }
            Part::Values(_) => Self::of_values(input, layout, n, lines.start),
            _ => None,
        }
    }

    fn of_values(input: &Input, layout: &Layout, n: i64, line: usize) -> Option<Self> {
        let shape = input.shape(line)?;
        let (fields, characters) = (i64::from(shape.fields), i64::from(shape.word_length));
        // Between two vertices, `10` may be one weight or two values. Lines of edges would carry
        // their own weights, but a list has no room for them.
        let is_lone_weight = n == 2 && layout.is_list() && shape.is_only_numbers();
        if fields == n {
            Some(Self::Vertices(Split::Fields))
        } else if fields == 1 && characters == n && !is_lone_weight {
            Some(Self::Vertices(Split::Characters))
        } else if fields + 1 == n {
            Some(Self::Edges(Split::Fields))
        } else if fields == 1 && characters + 1 == n && !is_plain_number(input, line) {
            Some(Self::Edges(Split::Characters))
        } else {
            None
        }
    }
}

/// A number such as `250` is likelier a parameter than three weights. `101` may well be three bits.
pub fn is_plain_number(input: &Input, line: usize) -> bool {
    let is_bits = |value: i64| value.to_string().bytes().all(|digit| matches!(digit, b'0' | b'1'));
    input.numbers(line).first().is_some_and(|number| !is_bits(number.value))
}

/// Whether a part's lines hold neither a header, nor the tree, nor labels.
pub fn is_unread(input: &Input, layout: &Layout, n: i64, section: &(&Part, Range<usize>)) -> bool {
    section.0.is_beside_tree() && Labelling::of(input, layout, n, section).is_none()
}

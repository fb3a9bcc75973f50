//! Counts what a layout passes over in an input, so that the user can be told.

use std::ops::Range;

use crate::notation::contest::input::Input;
use crate::notation::layout::Part;
use crate::wording::counted;

#[derive(Clone, Copy, Default)]
pub struct Ignored {
    pub lines: usize,
    first_line: usize,
    has_edge_columns: bool,
}

impl Ignored {
    /// Parts must be added in the order of their lines.
    pub fn add(&mut self, input: &Input, part: &Part, lines: &Range<usize>) {
        match part {
            Part::Values(_) | Part::Skip(_) | Part::Lines(_) | Part::Rest => {
                if self.lines == 0 {
                    self.first_line = lines.start;
                }
                self.lines += lines.len();
            }
            Part::Edges => self.has_edge_columns |= input.shapes.totals(lines).has_extra_columns,
            Part::Header(_) | Part::List(_) => {}
        }
    }

    /// As in `3 lines, the first being line 7`.
    pub fn describe(&self, input: &Input) -> Option<String> {
        let mut dropped = Vec::new();
        if self.lines > 0 {
            let first = input.text.line_number(input.place(self.first_line)) + 1;
            dropped.push(match self.lines {
                1 => format!("line {first}"),
                count => format!("{}, the first being line {first}", counted(count, "line")),
            });
        }
        if self.has_edge_columns {
            dropped.push("the edges' columns after the second".to_owned());
        }
        if dropped.is_empty() { None } else { Some(dropped.join(", and ")) }
    }
}

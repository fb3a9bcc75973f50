//! Parses lines as they are needed, and keeps the long ones.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::line::Line;
use super::statement::Statement;
use crate::text::{LineSlice, Place, PlacedLine};

/// A line of this many bytes is parsed only once until it changes.
const LONG_LINE: usize = 512;

pub struct LineCache {
    parse: fn(&str) -> Statement,
    long_lines: RefCell<HashMap<Place, Arc<Line>>>,
}

impl LineCache {
    pub fn new(parse: fn(&str) -> Statement) -> Self {
        Self { parse, long_lines: RefCell::default() }
    }

    pub fn forget(&mut self, changed: &[PlacedLine]) {
        for line in changed {
            self.long_lines.get_mut().remove(&line.place);
        }
    }

    pub fn parsed(&self, slice: &LineSlice<'_>) -> Arc<Line> {
        let mut long_lines = self.long_lines.borrow_mut();
        if let Some(line) = long_lines.get_mut(&slice.place) {
            if line.number != slice.number {
                Arc::make_mut(line).number = slice.number;
            }
            return line.clone();
        }
        let text = slice.content();
        let statement = (self.parse)(&text);
        let line = Arc::new(Line::new(slice.number, slice.place, text, statement));
        if line.text.len() >= LONG_LINE {
            long_lines.insert(slice.place, line.clone());
        }
        line
    }
}

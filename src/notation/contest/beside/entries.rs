//! Finds an entry of a line by its index. A line may hold a value for each of a million vertices,
//! so a long one keeps where its entries start.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use crate::notation::common::lexical::is_gap_char;
use crate::notation::contest::shape::fields;
use crate::text::{Place, PlacedLine, Span, Text};

/// A line with this many entries is split only once until it changes.
const MANY_ENTRIES: usize = if cfg!(any(test, fuzzing)) { 4 } else { 256 };

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Split {
    Fields,
    /// The line is one word, such as `RBBR`.
    Characters,
}

pub struct Entries {
    line: Place,
    /// The column at which each entry starts, and then that at which the last one ends.
    columns: Box<[u32]>,
}

impl Entries {
    fn new(text: &Text, line: Place, split: Split) -> Self {
        let content = text.line_at(line).content();
        let (mut columns, mut end) = (Vec::new(), 0);
        for field in fields(&content) {
            let span = Span::within(&content, field);
            match split {
                Split::Fields => columns.push(span.start as u32),
                Split::Characters => {
                    columns.extend(field.char_indices().map(|(at, _)| (span.start + at) as u32))
                }
            }
            end = span.end;
        }
        columns.push(end as u32);
        Self { line, columns: columns.into() }
    }

    pub fn len(&self) -> usize {
        self.columns.len() - 1
    }

    /// The index of the last entry that starts at or before a column, or else 0.
    pub fn index_near(&self, column: usize) -> usize {
        let starts = &self.columns[..self.len()];
        starts.partition_point(|&start| start as usize <= column).saturating_sub(1)
    }

    /// An entry's text, and its span in the line.
    pub fn get(&self, text: &Text, index: usize) -> Option<(String, Span)> {
        let &[start, next] = self.columns.get(index..)?.first_chunk()?;
        let with_gap = Span::new(start as usize, next as usize);
        let mut entry = text.slice(text.range_in_line(self.line, with_gap));
        entry.truncate(entry.trim_end_matches(is_gap_char).len());
        let span = Span::new(with_gap.start, with_gap.start + entry.len());
        Some((entry, span))
    }
}

#[derive(Default)]
pub struct EntryCache(RefCell<HashMap<(Place, Split), Arc<Entries>>>);

impl EntryCache {
    pub fn forget(&mut self, changed: &[PlacedLine]) {
        for line in changed {
            for split in [Split::Fields, Split::Characters] {
                self.0.get_mut().remove(&(line.place, split));
            }
        }
    }

    pub fn entries(&self, text: &Text, line: Place, split: Split) -> Arc<Entries> {
        if let Some(entries) = self.0.borrow().get(&(line, split)) {
            return entries.clone();
        }
        let entries = Arc::new(Entries::new(text, line, split));
        if entries.len() >= MANY_ENTRIES {
            self.0.borrow_mut().insert((line, split), entries.clone());
        }
        entries
    }
}

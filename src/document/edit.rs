//! Applies edits: finds the lines that changed, and hands them to their trees.

use std::borrow::Cow;
use std::ops;

use super::head::{Head, Splitter};
use super::outline::{Outline, Slot};
use super::{Document, Encoding, Limit, Line, MAX_BYTES, Place, Point, Position, Range, Text};
use crate::syntax::{self, Kind};

/// An edit of up to this many bytes is always incremental. A larger one is, while it is a
/// small part of the trees that it touches.
const SMALL_EDIT: usize = if cfg!(any(test, fuzzing)) { 100 } else { 8192 };

#[derive(Debug)]
pub struct Change {
    /// `None` replaces the whole text.
    pub range: Option<[Position; 2]>,
    pub text: String,
}

/// Some lines before an edit, and the lines that replace them.
struct Window<'a> {
    first_line: usize,
    old: Vec<(Place, Cow<'a, str>)>,
    new: Vec<(Place, Cow<'a, str>)>,
}

impl Document {
    /// Applies changes in order, each to the text that the one before it left.
    pub fn edit(&mut self, changes: &[Change], encoding: Encoding) {
        self.report.take();
        // Past this, as in a "replace all", one rebuild is cheaper than going on.
        let mut allowance = self.text.len_bytes() + 20 * SMALL_EDIT;
        let mut is_current = self.outline.is_ok();
        for (index, change) in changes.iter().enumerate() {
            let range =
                change.range.map_or(self.text.whole(), |ends| self.text.range(ends, encoding));
            is_current &= (changes.len() - index - 1) * 200 < allowance;
            is_current &= self.text.len_bytes() + change.text.len() <= MAX_BYTES;
            if is_current {
                match self.apply(range, &change.text) {
                    Ok(bytes_read) => allowance = allowance.saturating_sub(bytes_read),
                    Err(_) => is_current = false,
                }
            } else {
                self.text.replace(range, &change.text);
            }
        }
        if !is_current {
            self.rebuild();
        }
    }

    /// Derives everything from the text again.
    pub fn rebuild(&mut self) {
        let source = self.text.source();
        *self = Self::new("");
        *self = Self::new(&source);
    }

    /// Returns how many bytes had to be read.
    fn apply(&mut self, range: Range, replacement: &str) -> Result<usize, Limit> {
        // The line above is included because a `\r` and a `\n` may have met.
        let lines = range.start.line.saturating_sub(1)..range.end.line + 1;
        let (old_source, old_count) = (self.text.excerpt(lines.clone()), self.text.line_count());
        self.text.replace(range, replacement);
        let new_lines = lines.start..lines.end + self.text.line_count() - old_count;
        let new_source = self.text.excerpt(new_lines.clone());

        let old = contents(&old_source, lines.clone());
        let Some(window) =
            Window::new(&mut self.text, lines.start, old, contents(&new_source, new_lines))
        else {
            return Ok(0);
        };
        let numbers_started_trees = self.head.numbers_start_trees();
        let head_changed = self.head.end.is_none_or(|end| window.place_before(&self.text) < end);
        if head_changed {
            self.head = Head::read(&self.text);
        }
        let outline = self.outline.as_mut().map_err(|limit| *limit)?;
        let mut update = Update { outline, text: &self.text, head: &self.head, bytes_read: 0 };
        if numbers_started_trees != self.head.numbers_start_trees() && update.outline.len() > 1 {
            update.rebuild(0..update.outline.len(), Place::START)?;
        } else {
            update.apply(window)?;
        }
        Ok(update.bytes_read)
    }
}

fn contents(source: &str, lines: ops::Range<usize>) -> Vec<Cow<'_, str>> {
    lines
        .zip(syntax::split_lines(source))
        .map(|(number, raw)| syntax::content(raw, number == 0))
        .collect()
}

impl<'a> Window<'a> {
    /// Narrows the lines to those that differ, and brings the text's keys up to date.
    fn new(
        text: &mut Text,
        first_line: usize,
        mut old: Vec<Cow<'a, str>>,
        mut new: Vec<Cow<'a, str>>,
    ) -> Option<Self> {
        let front = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let back = old[front..]
            .iter()
            .rev()
            .zip(new[front..].iter().rev())
            .take_while(|(a, b)| a == b)
            .count();
        for lines in [&mut old, &mut new] {
            lines.truncate(lines.len() - back);
            lines.drain(..front);
        }
        if old.is_empty() && new.is_empty() {
            return None;
        }

        let changed = first_line + front..first_line + front + old.len();
        let (wider, places) = text.keys.make_room(changed.clone(), new.len());
        let old_places: Vec<Place> = text.keys.iter_from(wider.start).take(wider.len()).collect();
        text.keys.splice(wider.clone(), &places);

        // Lines that only get new places count as replaced by themselves.
        let unchanged = |first, count| -> Vec<Cow<'a, str>> {
            let lines = first..first + count;
            contents(&text.excerpt(lines.clone()), lines)
                .into_iter()
                .map(|line| line.into_owned().into())
                .collect()
        };
        let above = unchanged(wider.start, changed.start - wider.start);
        let below = unchanged(changed.start + new.len(), wider.end - changed.end);
        let placed = |places: Vec<Place>, lines| {
            places
                .into_iter()
                .zip(above.iter().cloned().chain(lines).chain(below.iter().cloned()))
                .collect()
        };
        Some(Self {
            first_line: wider.start,
            old: placed(old_places, old),
            new: placed(places, new),
        })
    }

    /// The last line above the window.
    fn place_before(&self, text: &Text) -> Place {
        self.first_line.checked_sub(1).and_then(|line| text.place_of(line)).unwrap_or(Place::START)
    }
}

fn parse(first_line: usize, lines: Vec<(Place, Cow<'_, str>)>) -> Vec<Line> {
    let parse = |(number, (place, text)): (usize, (Place, Cow<'_, str>))| Line {
        number,
        place,
        statement: syntax::parse(&text),
        text: text.into_owned(),
    };
    (first_line..).zip(lines).map(parse).collect()
}

/// Cuts lines in front of each one that starts a tree. The first part may be empty.
fn parts(lines: &[Line], mut starts_tree: impl FnMut(&Line) -> bool) -> Vec<&[Line]> {
    let cuts: Vec<usize> = (0..lines.len()).filter(|&index| starts_tree(&lines[index])).collect();
    let starts = [0].into_iter().chain(cuts.iter().copied());
    starts
        .zip(cuts.iter().copied().chain([lines.len()]))
        .map(|(start, end)| &lines[start..end])
        .collect()
}

struct Update<'a> {
    outline: &'a mut Outline,
    text: &'a Text,
    head: &'a Head,
    bytes_read: usize,
}

impl Update<'_> {
    fn apply(&mut self, window: Window<'_>) -> Result<(), Limit> {
        let above = window.place_before(self.text);
        let first = self.outline.index_of(above);
        let slots =
            first..self.outline.index_of(window.old.last().map_or(above, |(place, _)| *place)) + 1;
        let start = self.outline.slots[first].start;

        let bytes: usize =
            window.old.iter().chain(&window.new).map(|(_, line)| line.len() + 1).sum();
        let is_large = bytes > SMALL_EDIT && bytes > self.bytes_of(start, slots.end) / 16;
        let content =
            self.outline.slots[first].tree.get().map(|tree| tree.first_content(self.head));
        let (false, Some(content)) = (is_large, content) else {
            return self.rebuild_and_mend(slots, start);
        };
        self.bytes_read += bytes;

        let [old, new] = [window.old, window.new].map(|lines| parse(window.first_line, lines));
        let old = parts(&old, |line| {
            self.outline.slots[self.outline.index_of(line.place)].start == line.place
        });
        let has_content = content.is_some_and(|content| content <= above);
        let mut splitter = Splitter { head: self.head, has_content };
        let new = parts(&new, |line| splitter.starts_tree(line.place, &line.statement));

        if old.len() == new.len() && self.replace(slots.clone(), &old, &new)? {
            self.mend_boundary(slots.end - 1)
        } else if first > 0
            && old.len() > 1
            && new.len() > 1
            && old[0].is_empty()
            && new[0].is_empty()
        {
            self.rebuild_and_mend(first + 1..slots.end, new[1][0].place)
        } else {
            self.rebuild_and_mend(slots, start)
        }
    }

    /// Gives each tree its part of the edit. `false` if the trees must be rebuilt instead.
    fn replace(
        &mut self,
        slots: ops::Range<usize>,
        old: &[&[Line]],
        new: &[&[Line]],
    ) -> Result<bool, Limit> {
        let mut updated = Vec::new();
        for (index, (old, new)) in slots.clone().zip(old.iter().zip(new)) {
            let slot = &mut self.outline.slots[index];
            let Some(mut tree) = slot.tree.take() else { return Ok(false) };
            if tree.replace(old, new).is_err() {
                return Ok(false);
            }
            tree.settle(self.text, self.head);
            updated.push(Slot::new(
                if index == slots.start { slot.start } else { new[0].place },
                tree,
            ));
        }
        self.outline.splice(slots, updated).map(|()| true)
    }

    /// Whether a number is a count depends on the lines above it, so an edit can move the
    /// boundary below its own lines.
    fn mend_boundary(&mut self, index: usize) -> Result<(), Limit> {
        if !self.head.numbers_start_trees() {
            return Ok(());
        }
        let Some(tree) = self.outline.tree(index, self.text, self.head) else { return Ok(()) };
        let start = self.outline.slots[index].start;
        let is_number = |slot: &Slot| self.text.line_at(slot.start).statement.kind == Kind::Number;
        if tree.stray_numbers().next().is_some() {
            self.rebuild(index..index + 1, start)?;
        } else if tree.first_content(self.head).is_none()
            && self.outline.slots.get(index + 1).is_some_and(is_number)
        {
            self.rebuild(index..index + 2, start)?;
        }
        Ok(())
    }

    fn rebuild_and_mend(&mut self, slots: ops::Range<usize>, start: Place) -> Result<(), Limit> {
        let count = self.rebuild(slots.clone(), start)?;
        self.mend_boundary(slots.start + count - 1)
    }

    fn rebuild(&mut self, slots: ops::Range<usize>, start: Place) -> Result<usize, Limit> {
        self.bytes_read += self.bytes_of(start, slots.end);
        self.outline.rebuild(slots, start, self.text, self.head)
    }

    fn bytes_of(&self, start: Place, until: usize) -> usize {
        let lines = self.outline.lines(start, until, self.text);
        let offset = |line| self.text.offset(Point { line, column: 0 });
        offset(lines.end) - offset(lines.start)
    }
}

//! Positions for an editor that ends its lines at `\n` alone, and shows a `\r` as a character.
//!
//! A `\r` still ends a line of the file, so that the file means the same everywhere. The editor and
//! the file then number their lines differently, but agree on every byte's offset.

use super::edit::Change;
use super::position::{Encoding, Point, Position, Span};
use super::rope::Text;

pub struct EditorLines {
    /// The text as of the editor's latest change.
    actual: Text,
    /// The same with a space for each `\r`, which gives it the editor's lines.
    masked: Text,
}

impl EditorLines {
    pub fn new(contents: &str) -> Self {
        Self { actual: Text::new(contents), masked: Text::new(&mask(contents)) }
    }

    /// The point of the file that one of the editor's positions means.
    pub fn point(&self, position: Position, encoding: Encoding) -> Point {
        self.point_at(self.offset(position, encoding))
    }

    pub fn position(&self, point: Point, encoding: Encoding) -> Position {
        let offset = self.actual.offset(point);
        self.masked.position(self.masked.range_of(Span::new(offset, offset)).start, encoding)
    }

    /// Follows one of the editor's changes, and gives it in the positions of the file.
    pub fn translate(&mut self, change: Change, encoding: Encoding) -> Change {
        let Some(ends) = change.range else {
            *self = Self::new(&change.text);
            return change;
        };
        let [a, b] = ends.map(|end| self.offset(end, encoding));
        let offsets = [a.min(b), a.max(b)];
        let [start, mut end] = offsets.map(|offset| self.point_at(offset));
        // No position of the file lies within a `\r\n`, so a change that ends there takes in both.
        let mut text = change.text.clone();
        if self.actual.offset(start) < offsets[0] {
            text.insert(0, '\r');
        }
        if self.actual.offset(end) < offsets[1] {
            text.push('\n');
            end = Point { line: end.line + 1, column: 0 };
        }
        let range = Some([start, end].map(|point| self.actual.position(point, encoding)));
        let translated = Change { range, text };
        self.actual.apply(&translated, encoding);
        self.masked.apply(&Change { text: mask(&change.text), ..change }, encoding);
        translated
    }

    fn offset(&self, position: Position, encoding: Encoding) -> usize {
        self.masked.offset(self.masked.point(position, encoding))
    }

    /// An offset within a `\r\n` gives the point before it.
    fn point_at(&self, offset: usize) -> Point {
        let Point { line, column } = self.actual.range_of(Span::new(offset, offset)).start;
        self.actual.point(Position { line, units: column }, Encoding::Utf8)
    }
}

fn mask(text: &str) -> String {
    text.replace('\r', " ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn position_in(text: &str, offset: usize) -> Position {
        let line_start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
        Position { line: text[..offset].matches('\n').count(), units: offset - line_start }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn the_file_stays_what_the_editor_holds(
            mut held in "[a\r\n]{0,8}",
            edits in prop::collection::vec((0..12_usize, 0..3_usize, "[b\r\n]{0,3}"), 10),
        ) {
            let (mut lines, mut file) = (EditorLines::new(&held), Text::new(&held));
            for (start, length, text) in edits {
                let [start, end] = [start, start + length].map(|offset| offset.min(held.len()));
                let range = Some([start, end].map(|offset| position_in(&held, offset)));
                held.replace_range(start..end, &text);
                file.apply(&lines.translate(Change { range, text }, Encoding::Utf8), Encoding::Utf8);
                assert_eq!(file.contents(), held);
                for (offset, _) in held.match_indices(['a', 'b']) {
                    let position = position_in(&held, offset);
                    let point = lines.point(position, Encoding::Utf8);
                    assert_eq!(file.offset(point), offset);
                    assert_eq!(lines.position(point, Encoding::Utf8), position);
                }
            }
        }
    }
}
